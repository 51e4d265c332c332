"""A summary as tables of cells, and those as plain text, Markdown and HTML."""

import html
import re
import textwrap
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from rich.cells import cell_len

from zoomnext.evaluation.comparison import RESAMPLES, Difference, direction
from zoomnext.evaluation.confusion import Confusion
from zoomnext.evaluation.summary import Row, Summary
from zoomnext.metrics.presence import PRESENCE_NAMES

_LABELS = {"s_measure": "S", "weighted_f": "weighted F", "mae": "MAE"}
_LABELS |= {"presence_auc": "AUC", "found_at_5": "found at 5%", "found_at_10": "found at 10%"}
_LABELS |= {"false_alarms": "false alarms", "flagged": "flagged"}
_CAPTION_WIDTH = 110
_FAMILIES = {"e": "E", "f": "F", "dice": "Dice", "iou": "IoU"}


@dataclass(frozen=True)
class Cell:
    text: str
    best: bool = False


@dataclass(frozen=True)
class Table:
    header: list[str]
    rows: list[list[Cell]]
    name_columns: int  # the columns after these hold numbers
    caption: str = ""


def metric_label(name: str) -> str:
    """`f_mean` is "mean F": papers differ in which form they call F, so it is always said."""
    family, _, form = name.partition("_")
    return _LABELS.get(name) or f"{form} {_FAMILIES[family]}"


def method_label(row: Row) -> str:
    return f"{row.method}, published" if row.published else row.method


def score_cells(rows: Sequence[Row], columns: Sequence[str]) -> list[list[Cell]]:
    """Each row's scores. Where a set or sequence has rivals, its best printed value is marked."""
    rivals = defaultdict(list)
    for row in rows:
        for name in columns:
            if row.ranked and name in row.metrics:
                rivals[row.dataset, row.sequence, name].append(_merit(row, name))

    def cell(row: Row, name: str) -> Cell:
        if name not in row.metrics:
            return Cell("")
        merits = rivals[row.dataset, row.sequence, name]
        best = row.ranked and len(merits) > 1 and _merit(row, name) == max(merits)
        return Cell(f"{row.metrics[name]:.3f}", best)

    return [[cell(row, name) for name in columns] for row in rows]


def score_table(rows: Sequence[Row], columns: Sequence[str], part: str | None = None) -> Table:
    """`part` heads a column for rows that score a part of a set."""
    names = ["set", *([part] if part else []), "method"]
    body = []
    for row, scores in zip(rows, score_cells(rows, columns), strict=True):
        texts = [row.dataset, *([row.sequence or ""] if part else []), method_label(row)]
        body.append([*map(Cell, texts), Cell(str(row.count or "")), *scores])
    return Table([*names, "pictures", *map(metric_label, columns)], body, len(names))


def summary_tables(summary: Summary) -> list[Table]:
    """The table of outlines and that of presence, then those that were asked for."""
    tables = [score_table(summary.rows, summary.columns)] if summary.rows else []
    if summary.presence_rows:
        tables.append(_presence_table(summary))
    tables += map(_confusion_table, summary.confusions)
    if summary.spreads:
        tables.append(_spread_table(summary))
    if summary.sequence_rows:
        tables.append(score_table(summary.sequence_rows, summary.columns, "sequence"))
    if summary.gains:
        gains = [
            [Cell(method), Cell("undefined" if gain is None else f"{gain:+.2%}")]
            for method, gain in summary.gains.items()
        ]
        caption = f"Against {summary.baseline}, over S, weighted F, MAE, mean F and max E."
        tables.append(Table(["method", "average relative gain"], gains, 1, caption))
    if summary.comparisons:
        differences = [
            [
                Cell(each.dataset),
                Cell(each.method),
                Cell(metric_label(name)),
                *_difference_cells(each.differences[name]),
            ]
            for each in summary.comparisons
            for name in summary.columns
        ]
        caption = (
            f"Each method less {summary.baseline}. Paired bootstrap of pictures, or of a video "
            f"set's sequences, {RESAMPLES:,} draws."
        )
        header = ["set", "method", "metric", "difference", "95% interval", "excludes 0"]
        tables.append(Table(header, differences, 3, caption))
    return tables


def _presence_table(summary: Summary) -> Table:
    columns = [*PRESENCE_NAMES, "false_alarms", "flagged"]
    rows = [
        Row(x.dataset, x.method, None, x.metrics | x.at_defaults) for x in summary.presence_rows
    ]
    body = []
    for row, scores in zip(summary.presence_rows, score_cells(rows, columns), strict=True):
        texts = row.dataset, row.method, str(row.occupied), str(row.empty)
        minimum = Cell(f"{row.at_defaults['min_confidence']:.2f}")
        body.append([*map(Cell, texts), *scores[:-2], minimum, *scores[-2:]])
    labels = [*map(metric_label, columns)]
    header = ["set", "method", "with object", "empty", *labels[:-2], "minimum", *labels[-2:]]
    caption = (
        "Presence. Found: objects found in place when that share of the empty pictures gets "
        "through. At the default minimum confidence: the shares of the empty pictures (false "
        "alarms) and of the others (flagged) with a detection."
    )
    return Table(header, body, 2, caption)


def _confusion_table(x: Confusion) -> Table:
    body = [
        [
            Cell(label),
            *(Cell(str(x.counts[label, answer]), answer == label) for answer in x.answers),
            Cell(f"{x.counts[label, label] / x.total(label):.3f}"),
        ]
        for label in x.labels
    ]
    caption = f"{x.dataset}, {x.method}: {x.right:.1%} of the {x.subject} are right. {x.caption}"
    return Table(["label", *x.answers, "right"], body, 1, caption)


def _spread_table(summary: Summary) -> Table:
    names = (*summary.columns, *PRESENCE_NAMES)
    columns = [name for name in names if any(name in spread.mean for spread in summary.spreads)]
    body = []
    for x in summary.spreads:
        scores = [
            f"{x.mean[name]:.3f} ± {x.standard_deviation[name]:.3f}" if name in x.mean else ""
            for name in columns
        ]
        body.append([*map(Cell, (x.dataset, x.method, str(len(x.runs)), *scores))])
    header = ["set", "method", "runs", *map(metric_label, columns)]
    return Table(header, body, 2, "The mean and the sample standard deviation over seeds.")


def _merit(row: Row, name: str) -> float:
    return direction(name) * round(row.metrics[name], 3)


def _difference_cells(difference: Difference) -> list[Cell]:
    if difference.low is None:
        return [Cell(f"{difference.value:+.4f}"), Cell("too few to draw from"), Cell("")]
    interval = f"{difference.low:+.4f} to {difference.high:+.4f}"
    verdict = "yes" if difference.excludes_zero else "no"
    return [Cell(f"{difference.value:+.4f}"), Cell(interval), Cell(verdict)]


def printable(text: str) -> str:
    """Without control characters, or the stand-ins for a file name's undecodable bytes."""
    return re.sub("[\x00-\x1f\x7f-\x9f\ud800-\udfff]", "\N{REPLACEMENT CHARACTER}", text)


def as_text(summary: Summary) -> str:
    blocks = []
    for table in summary_tables(summary):
        lines = [
            [*map(printable, table.header)],
            *([printable(cell.text) for cell in row] for row in table.rows),
        ]
        widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
        block = textwrap.wrap(printable(table.caption), _CAPTION_WIDTH)
        for line in lines:
            gaps = [" " * (width - cell_len(t)) for t, width in zip(line, widths, strict=True)]
            cells = [
                text + gap if index < table.name_columns else gap + text
                for index, (text, gap) in enumerate(zip(line, gaps, strict=True))
            ]
            block.append("  ".join(cells).rstrip())
        blocks.append("\n".join(block))
    return "\n\n".join(blocks + [printable(note) for note in summary.notes]) + "\n"


def as_markdown(summary: Summary) -> str:
    def escape(text: str) -> str:
        return re.sub(r"([\\`*_\[\]<>|&~$#])", r"\\\1", printable(text))

    blocks = []
    for table in summary_tables(summary):
        rules = ["---"] * table.name_columns + ["---:"] * (len(table.header) - table.name_columns)
        body = [[f"**{c.text}**" if c.best else escape(c.text) for c in row] for row in table.rows]
        header = [*map(escape, table.header)]
        blocks += [escape(table.caption)] if table.caption else []
        blocks.append("\n".join(f"| {' | '.join(row)} |" for row in [header, rules, *body]))
    return "\n\n".join(blocks + [escape(note) for note in summary.notes]) + "\n"


def html_text(text: str) -> str:
    return html.escape(printable(text))


def as_html(table: Table) -> str:
    def line(tag: str, cells: Sequence[Cell]) -> str:
        parts = []
        for index, cell in enumerate(cells):
            kind = "name" if index < table.name_columns else "number"
            text = f"<b>{cell.text}</b>" if cell.best else html_text(cell.text)
            parts.append(f'<{tag} class="{kind}">{text}</{tag}>')
        return f"<tr>{''.join(parts)}</tr>\n"

    caption = f"<p>{html_text(table.caption)}</p>" if table.caption else ""
    head = line("th", [Cell(title) for title in table.header])
    body = "".join(line("td", row) for row in table.rows)
    return f'{caption}<div class="wide"><table><thead>{head}</thead>{body}</table></div>'
