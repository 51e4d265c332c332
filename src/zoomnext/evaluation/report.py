"""One HTML page that needs no other file, and its plots as files of their own."""

from collections.abc import Sequence
from pathlib import Path

from zoomnext import __version__
from zoomnext.core.ownership import OwnFiles
from zoomnext.evaluation.cases import embedded_image, worst_detections, worst_outlines
from zoomnext.evaluation.plots import PLOT_NAMES, render_plots
from zoomnext.evaluation.scoring import SIZE_CLASSES, MethodScores
from zoomnext.evaluation.summary import Row, Summary
from zoomnext.evaluation.tables import as_html, html_text, score_table, summary_tables

_STYLE = """
body { font: 15px/1.5 system-ui, sans-serif; color: #1c1c1c; background: white;
       max-width: 76rem; margin: 2rem auto; padding: 0 1rem; }
h2 { margin: 2.5rem 0 .5rem; }
p, li { color: #555; max-width: 52rem; overflow-wrap: anywhere; }
.wide { overflow-x: auto; margin-bottom: 1.5rem; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .25rem .7rem; border-bottom: 1px solid #e4e4e4; white-space: nowrap; }
th { border-bottom: 2px solid #444; }
.name { text-align: left; }
.number { text-align: right; }
.plots { display: flex; flex-wrap: wrap; gap: .5rem; }
.plots img { max-width: 100%; }
.cases td { padding: .4rem .25rem; vertical-align: top; font-size: 13px; color: #555;
            white-space: normal; overflow-wrap: anywhere; width: 200px; }
.cases img { display: block; width: 200px; }
.figures { display: grid; grid-template-columns: repeat(auto-fill, minmax(240px, 1fr));
           gap: .8rem; }
figure { margin: 0; font-size: 13px; color: #555; overflow-wrap: anywhere; }
figure img { display: block; width: 100%; }
"""


def write_report(
    folder: Path,
    summary: Summary,
    by_dataset: Sequence[Sequence[MethodScores]],
    notes: Sequence[str],
) -> Path:
    own, plots = OwnFiles(folder), {}
    for name, svg, pdf in render_plots(by_dataset):
        own.write(folder / f"{name}.svg", svg)
        own.write(folder / f"{name}.pdf", pdf)
        plots[name] = embedded_image(svg, "svg+xml", name.replace("_", " "))
    for name in set(PLOT_NAMES) - plots.keys():  # an earlier report's
        for stale in filter(own.owns, (folder / f"{name}.svg", folder / f"{name}.pdf")):
            own.remove(stale)
    with_masks = [results for results in by_dataset if results[0].pictures]
    judged = [result for results in by_dataset for result in results if result.presence]
    body = [
        "<h1>Evaluation</h1>",
        "<p>Higher is better, except for MAE and false alarms. Among several methods, the best is "
        "bold.</p>",
        *map(as_html, summary_tables(summary)),
        *(f"<p>{html_text(note)}</p>" for note in summary.notes),
        *(_presence_sections(judged, plots) if judged else []),
        *(_outline_sections(with_masks, summary, plots) if with_masks else []),
        "<h2>What was scored</h2>",
        f"<ul>{''.join(f'<li>{html_text(note)}</li>' for note in notes)}</ul>",
        f"<p>Made by zoomnext {__version__}.</p>",
    ]
    head = (
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>Evaluation</title>\n<style>{_STYLE}</style>\n"
    )
    page = folder / "index.html"
    own.write(page, head + "\n".join(body) + "\n</html>\n")
    return page


def _presence_sections(judged: Sequence[MethodScores], plots: dict[str, str]) -> list[str]:
    curve = [
        "<h2>Misses against false alarms</h2>",
        "<p>Each point of a curve is one minimum confidence; the numbers along it give some. An "
        "object counts as found when the picture's most confident detection lies on it. The ring "
        "marks the method's default.</p>",
        f'<div class="plots">{plots.get("misses_curve")}</div>',
    ]
    return [
        *(curve if "misses_curve" in plots else []),
        "<h2>Worst misses and false alarms</h2>",
        "<p>Blue boxes are the labels, and the orange one is the most confident detection.</p>",
        *map(worst_detections, judged),
    ]


def _outline_sections(
    by_dataset: Sequence[Sequence[MethodScores]], summary: Summary, plots: dict[str, str]
) -> list[str]:
    return [
        "<h2>Curves</h2>",
        f'<div class="plots">{plots["pr_curve"]}{plots["f_curve"]}{plots["e_curve"]}</div>',
        "<h2>Uncertainty</h2>",
        "<p>The mean of 1 − (2p − 1)² over each map, before the stretch. A decisive method lies "
        "near zero. The dot is the median and the bar spans the quartiles.</p>",
        f'<div class="plots">{plots["uncertainty"]}</div>',
        "<h2>Scores by object size</h2>",
        "<p>Pictures are grouped by the share that their object covers, and weigh equally.</p>",
        f'<div class="plots">{plots["object_size"]}</div>',
        as_html(score_table(_size_rows(by_dataset), summary.columns, "object size")),
        "<h2>Worst cases</h2>",
        "<p>The pictures on which each method has its lowest S-measure.</p>",
        *map(worst_outlines, by_dataset),
    ]


def _size_rows(by_dataset: Sequence[Sequence[MethodScores]]) -> list[Row]:
    return [
        Row(result.dataset.name, result.method.name, part.count, part.mean().metrics, size)
        for results in by_dataset
        for size in SIZE_CLASSES
        for result in results
        if (part := result.by_size.get(size))
    ]
