"""The report's figures, each with a panel for every data set."""

import io
import warnings
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import PercentFormatter

from zoomnext.evaluation.scoring import SIZE_CLASSES, MethodScores
from zoomnext.evaluation.tables import printable
from zoomnext.metrics.presence import PresenceScores

_STYLE: dict[Any, Any] = {
    "font.size": 8,
    "pdf.fonttype": 42,  # publishers refuse Type 3 fonts
    "svg.hashsalt": "zoomnext",
    "text.parse_math": False,  # a method's name is not a formula
    "text.usetex": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "axes.axisbelow": True,
    "grid.color": "0.9",
}
# Okabe and Ito's colours, which colour-blind readers can tell apart.
_COLOURS = ("#D55E00", "#0072B2", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")
_DASHES = ("-", "--", ":", "-.")
_PANELS_ACROSS = 4
_PANEL_INCHES = 3.0, 2.5
_LARGE_PANEL_INCHES = 5.0, 3.6
_BETWEEN_NUMBERS = 0.12  # along a curve, as a share of an axis
PLOT_NAMES = ("pr_curve", "f_curve", "e_curve", "uncertainty", "object_size", "misses_curve")


def render_plots(
    by_dataset: Sequence[Sequence[MethodScores]],
) -> Iterator[tuple[str, bytes, bytes]]:
    """Each figure's name, SVG and PDF."""
    panels: dict[str, Callable[[Axes, Sequence[MethodScores]], None]] = {
        "pr_curve": _precision_recall,
        "f_curve": partial(_by_threshold, name="f", label="F-measure (β² = 0.3)"),
        "e_curve": partial(_by_threshold, name="e", label="E-measure"),
        "uncertainty": _uncertainty,
        "object_size": _by_object_size,
        "misses_curve": _misses_against_false_alarms,
    }
    with_masks = [results for results in by_dataset if results[0].pictures]
    judged = [x for x in by_dataset if x[0].presence and x[0].presence.scores.metrics]
    for name, draw in panels.items():
        sets, inches = with_masks, _PANEL_INCHES
        if name == "misses_curve":
            sets, inches = judged, _LARGE_PANEL_INCHES
        if not sets:
            continue
        svg, pdf = io.BytesIO(), io.BytesIO()
        with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph .* missing")
            figure = _figure(sets, draw, inches)
            figure.savefig(svg, format="svg", metadata={"Date": None})
            figure.set_layout_engine("none")  # laid out by now
            figure.savefig(pdf, format="pdf", metadata={"CreationDate": None})
        yield name, svg.getvalue(), pdf.getvalue()


def _figure(
    by_dataset: Sequence[Sequence[MethodScores]],
    draw: Callable[[Axes, Sequence[MethodScores]], None],
    inches: tuple[float, float],
) -> Figure:
    names = [printable(result.method.name) for result in by_dataset[0]]
    across = min(len(by_dataset), _PANELS_ACROSS)
    down = -(-len(by_dataset) // across)
    width, height = inches
    legend_inches = 0.5 + 0.07 * max(map(len, names))
    legend_columns = max(1, min(len(names), int(width * across / legend_inches)))
    legend_height = 0.18 * -(-len(names) // legend_columns)
    figure = Figure((width * across, height * down + legend_height), layout="constrained")
    for index, results in enumerate(by_dataset):
        axes = figure.add_subplot(down, across, index + 1)
        axes.set_title(printable(results[0].dataset.name))
        draw(axes, results)
    handles = [Line2D([], [], **_pen(index)) for index in range(len(names))]
    figure.legend(handles, names, loc="outside lower center", ncols=legend_columns, frameon=False)
    return figure


def _pen(index: int) -> dict:
    lap, colour = divmod(index, len(_COLOURS))
    return {"color": _COLOURS[colour], "linestyle": _DASHES[lap % len(_DASHES)], "linewidth": 1.3}


def _misses_against_false_alarms(axes: Axes, results: Sequence[MethodScores]) -> None:
    for index, result in enumerate(results):
        assert result.presence is not None
        scores, pen = result.presence.scores, _pen(index)

        def points(cuts: np.ndarray, scores: PresenceScores = scores) -> np.ndarray:
            return np.array([scores.false_alarms(cuts), 1 - scores.found(cuts)])

        cuts = np.unique([0, *scores.empty, *scores.occupied])[::-1]
        curve = points(cuts)
        axes.plot(*curve, **pen)
        # Evenly along the curve and not by confidence, which may crowd into one corner.
        walked = np.append(0, np.hypot(*np.diff(curve)).cumsum())
        labelled = 0.0
        for at in range(len(cuts)):
            if walked[at] - labelled < _BETWEEN_NUMBERS:
                continue
            labelled = walked[at]
            x, y = curve[:, at]
            axes.plot(x, y, "o", color=pen["color"], markersize=2.5)
            axes.text(x + 0.012, y + 0.012, f"{cuts[at]:.3f}", color=pen["color"], fontsize=7)
        if minimum := result.presence.at_defaults["min_confidence"]:
            axes.plot(*points(np.array([minimum])), "o", color=pen["color"], markerfacecolor="none")
    axes.set(xlabel="Empty pictures let through", ylabel="Objects missed")
    axes.set(xlim=(-0.02, 1.02), ylim=(-0.02, 1.02))
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(PercentFormatter(1))


def _precision_recall(axes: Axes, results: Sequence[MethodScores]) -> None:
    for index, result in enumerate(results):
        mean = result.average.mean()
        axes.plot(mean.curve("recall"), mean.curve("precision"), **_pen(index))
    axes.set(xlabel="Recall", ylabel="Precision")


def _by_threshold(axes: Axes, results: Sequence[MethodScores], name: str, label: str) -> None:
    curves = np.array([result.average.mean().curve(name) for result in results])
    for index, curve in enumerate(curves):
        axes.plot(np.linspace(0, 1, len(curve)), curve, **_pen(index))
    # Every curve plunges at the ends, which would leave no room to tell methods apart.
    low, high = curves[:, 8:-8].min(), curves.max()
    margin = max(0.15 * (high - low), 0.02)
    axes.set(xlabel="Threshold", ylabel=label, xlim=(0, 1), ylim=(low - margin, high + margin))


def _uncertainty(axes: Axes, results: Sequence[MethodScores]) -> None:
    for index, result in enumerate(results):
        values = np.array([row.uncertainty for row in result.pictures])
        colour = _pen(index)["color"]
        if np.ptp(values) > 1e-9:  # a density needs some spread
            bodies = axes.violinplot(values, [index], widths=0.8, showextrema=False)["bodies"]
            bodies[0].set(facecolor=colour, alpha=0.45)  # type: ignore[index]
        low, median, high = np.percentile(values, [25, 50, 75])
        axes.vlines(index, low, high, color=colour, linewidth=2)
        axes.plot(index, median, "o", color=colour, markerfacecolor="white", markersize=4)
    axes.set(xticks=[], xlim=(-0.7, len(results) - 0.3), ylabel="Mean uncertainty of a map")
    axes.set_ylim(bottom=0)


def _by_object_size(axes: Axes, results: Sequence[MethodScores]) -> None:
    classes = [name for name in SIZE_CLASSES if name in results[0].by_size]
    for index, result in enumerate(results):
        scores = [result.by_size[name].mean().metrics["s_measure"] for name in classes]
        axes.plot(scores, marker="o", markersize=3.5, **_pen(index))
    labels = [f"{name}\nn = {results[0].by_size[name].count}" for name in classes]
    axes.set_xticks(range(len(classes)), labels, fontsize=7)
    axes.set(xlabel="Object's share of the picture", ylabel="S-measure")
    axes.set_xlim(-0.4, len(classes) - 0.6)
