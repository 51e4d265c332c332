"""Draw accuracy against speed from the model card's table, so that the two cannot differ."""

import re
from itertools import takewhile
from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import NullFormatter

DOCS = Path(__file__).parent
SCORES, SECONDS = ("S", "weighted F"), "seconds"


def table_rows() -> list[dict[str, str]]:
    """Of the page's first table."""
    page = (DOCS / "model-card.md").read_text(encoding="utf-8")
    lines = takewhile(bool, page[page.index("| model |") :].splitlines())
    head, _, *rows = ([cell.strip() for cell in line.strip("|").split("|")] for line in lines)
    return [dict(zip(head, row, strict=True)) for row in rows]


def accuracy_against_speed() -> Figure:
    rows = [row for row in table_rows() if re.fullmatch(r"[\d.]+", row[SECONDS])]
    ours = [row for row in rows if row["model"].startswith("`")]
    papers = [row for row in rows if row not in ours]
    figure = Figure((9, 3.6), layout="constrained")
    for axes, score in zip(figure.subplots(1, 2), SCORES, strict=True):
        for group, style, label, offset in (
            (ours, "o-", "bundled", (4, 5)),
            (papers, "s", "the paper's, as published", (-20, -13)),
        ):
            points = [(1 / float(row[SECONDS]), float(row[score])) for row in group]
            axes.plot(*zip(*points, strict=True), style, label=label)
            for row, point in zip(group, points, strict=True):
                name = row["model"].strip("`").removeprefix("the paper's ")
                axes.annotate(name, point, offset, textcoords="offset points", fontsize=8)
        axes.set(xscale="log", xlabel="photos a second on two cores", ylabel=f"{score} on CAMO")
        axes.margins(0.12)
        axes.xaxis.set_major_formatter("{x:g}")
        axes.xaxis.set_minor_formatter(NullFormatter())
        axes.grid(which="both", alpha=0.25)
    axes.legend(fontsize=8, loc="upper right")
    return figure


if __name__ == "__main__":
    accuracy_against_speed().savefig(DOCS / "images/models.png", dpi=90)
