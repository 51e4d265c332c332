"""A summary as files: CSV at full precision, and LaTeX tables for a manuscript."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

from zoomnext.core.files import csv_text
from zoomnext.evaluation.comparison import direction
from zoomnext.evaluation.scoring import MethodScores
from zoomnext.evaluation.summary import Row, Summary
from zoomnext.evaluation.tables import (
    Cell,
    Table,
    method_label,
    printable,
    score_cells,
    summary_tables,
)
from zoomnext.metrics import METRIC_NAMES
from zoomnext.metrics.presence import PRESENCE_NAMES

_PRESENCE_COLUMNS = (
    *("with_object", "empty", *PRESENCE_NAMES),
    *("min_confidence", "false_alarms", "flagged"),
)


def as_csv(summary: Summary) -> str:
    """A whole set's rows have no sequence. Presence has columns only where it was scored."""
    presence = {
        (x.dataset, x.method): x.metrics
        | x.at_defaults
        | {"with_object": x.occupied, "empty": x.empty}
        for x in summary.presence_rows
    }
    with_masks = {(row.dataset, row.method) for row in summary.rows if not row.published}
    rows = summary.rows + [Row(*key, 0, {}) for key in presence if key not in with_masks]
    columns = [*METRIC_NAMES, *(_PRESENCE_COLUMNS if presence else ())]

    def cells(row: Row) -> list[object]:
        more = {} if row.published or row.sequence else presence.get((row.dataset, row.method), {})
        count = more["with_object"] + more["empty"] if more else row.count
        source = "published" if row.published else "measured"
        values = map((row.metrics | more).get, columns)
        return [row.dataset, row.method, row.sequence, source, count, *values]

    header = ["dataset", "method", "sequence", "source", "count", *columns]
    return _csv(header, map(cells, rows + summary.sequence_rows))


def pictures_csv(results: Sequence[MethodScores]) -> str:
    judged = any(result.presence for result in results)
    columns = ["object_share", "uncertainty", *METRIC_NAMES]
    columns += ["has_object", "confidence", "in_place", "flagged"] if judged else []

    def lines(result: MethodScores) -> Iterator[list[object]]:
        values: dict[str, dict[str, object]] = {
            row.frame.name: dict(
                row.metrics, object_share=row.object_share, uncertainty=row.uncertainty
            )
            for row in result.pictures
        }
        for x in result.presence.pictures if result.presence else ():
            values.setdefault(x.frame.name, {}).update(
                has_object=int(x.present),
                confidence=x.verdict.confidence,
                in_place=int(x.placed) if x.places else None,
                flagged=int(x.verdict.flagged),
            )
        dataset = result.dataset
        for sequence in dataset.sequences:
            group = sequence.name if dataset.is_video or dataset.is_bursts else None
            for name in (frame.name for frame in sequence.frames if frame.name in values):
                yield [
                    dataset.name,
                    result.method.name,
                    group,
                    name,
                    *map(values[name].get, columns),
                ]

    header = ["dataset", "method", "sequence", "picture", *columns]
    return _csv(header, (line for result in results for line in lines(result)))


def _csv(header: list[str], rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(header)
    writer.writerows(
        [csv_text(printable(v)) if isinstance(v, str) else v for v in row] for row in rows
    )
    return text.getvalue()


_ESCAPES = str.maketrans(
    {character: f"\\{character}" for character in "&%$#_{}"}
    # Brackets and stars would be read as arguments of the `\\` that ends the row above.
    | {character: f"{{{character}}}" for character in "[]*"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}"}
    | {"\N{REPLACEMENT CHARACTER}": "?", "±": r"$\pm$"}
)
_SYMBOLS = {"s_measure": "$S_m$", "weighted_f": r"$F^\omega_\beta$", "mae": "MAE"}
_FAMILIES = {"e": "$E_m$", "f": r"$F_\beta$", "dice": "Dice", "iou": "IoU"}


def as_latex(summary: Summary) -> str:
    blocks = [r"% Needs \usepackage{booktabs}. The best value of each column is bold."]
    blocks += [_main_table(summary)] if summary.rows else []
    blocks += [_plain_table(table) for table in summary_tables(summary)[bool(summary.rows) :]]
    blocks += [_escape(note) for note in summary.notes]
    return "\n\n".join(blocks) + "\n"


def _main_table(summary: Summary) -> str:
    width = len(summary.columns)
    datasets = list(dict.fromkeys(row.dataset for row in summary.rows))
    scores: dict[tuple[bool, str], dict[str, list[Cell]]] = {}
    for row, cells in zip(summary.rows, score_cells(summary.rows, summary.columns), strict=True):
        scores.setdefault((row.published, method_label(row)), {})[row.dataset] = cells
    head = [
        _line(["", *(rf"\multicolumn{{{width}}}{{c}}{{{_escape(name)}}}" for name in datasets)]),
        " ".join(
            rf"\cmidrule(lr){{{2 + index * width}-{1 + (index + 1) * width}}}"
            for index in range(len(datasets))
        ),
        _line(["Method", *[_symbol(name) for name in summary.columns] * len(datasets)]),
    ]
    blank = [Cell("")] * width
    body = [
        _row([Cell(method), *(cell for name in datasets for cell in by_set.get(name, blank))])
        for (_, method), by_set in scores.items()
    ]
    return _tabular("l" + "c" * width * len(datasets), head, body)


def _plain_table(table: Table) -> str:
    alignment = ("l" * table.name_columns).ljust(len(table.header), "r")
    head = [_line([_escape(title) for title in table.header])]
    tabular = _tabular(alignment, head, [_row(row) for row in table.rows])
    return f"{_escape(table.caption)}\n\n{tabular}" if table.caption else tabular


def _tabular(alignment: str, head: list[str], body: list[str]) -> str:
    start = [rf"\begin{{tabular}}{{{alignment}}}", r"\toprule"]
    return "\n".join([*start, *head, r"\midrule", *body, r"\bottomrule", r"\end{tabular}"])


def _symbol(name: str) -> str:
    family, _, form = name.partition("_")
    arrow = r"$\uparrow$" if direction(name) > 0 else r"$\downarrow$"
    return f"{_SYMBOLS.get(name) or f'{form} {_FAMILIES[family]}'}~{arrow}"


def _row(cells: Sequence[Cell]) -> str:
    return _line([rf"\textbf{{{c.text}}}" if c.best else _escape(c.text) for c in cells])


def _line(texts: Sequence[str]) -> str:
    return " & ".join(texts) + r" \\"


def _escape(text: str) -> str:
    escaped = printable(text).translate(_ESCAPES)
    return f"{{}}{escaped}" if escaped.startswith("(") else escaped
