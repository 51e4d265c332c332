"""CSV files, with every metric at full precision."""

import csv
import io
from collections.abc import Iterable, Sequence

from zoomnext.evaluation.scoring import Result
from zoomnext.evaluation.summary import Summary
from zoomnext.evaluation.tables import printable
from zoomnext.files import csv_text
from zoomnext.metrics import METRIC_NAMES


def as_csv(summary: Summary) -> str:
    """A whole set's rows have no sequence."""
    return _csv(
        ["dataset", "method", "sequence", "source", "count", *METRIC_NAMES],
        (
            [
                row.dataset,
                row.method,
                row.sequence,
                "published" if row.published else "measured",
                row.count,
                *map(row.metrics.get, METRIC_NAMES),
            ]
            for row in summary.rows + summary.sequence_rows
        ),
    )


def pictures_csv(results: Iterable[Result]) -> str:
    return _csv(
        ["dataset", "method", "sequence", "picture", "object_share", "uncertainty", *METRIC_NAMES],
        (
            [
                result.dataset.name,
                result.method.name,
                row.sequence,
                row.frame.name,
                row.object_share,
                row.uncertainty,
                *row.metrics.values(),
            ]
            for result in results
            for row in result.pictures
        ),
    )


def _csv(header: list[str], rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(header)
    writer.writerows(
        [csv_text(printable(v)) if isinstance(v, str) else v for v in row] for row in rows
    )
    return text.getvalue()
