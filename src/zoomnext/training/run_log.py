"""A run's losses and scores by step, as a table and for TensorBoard."""

import csv
import io
from contextlib import suppress
from pathlib import Path

from torch.utils.tensorboard import SummaryWriter

from zoomnext.core.console import warn
from zoomnext.training.run_folder import RunFolder

_COLUMNS = ("step", "loss", "learning_rate", "ual_weight", "s_measure", "weighted_f", "mae")
_HEADER = ",".join(_COLUMNS) + "\n"
Row = tuple[int, dict[str, float]]  # a step and its values


class RunLog:
    """Opens at a step, and forgets what a stopped run logged after its last save."""

    def __init__(self, folder: RunFolder, step: int) -> None:
        self._folder, self._unwritten = folder, ""
        rows = _rows_in(folder.log)
        if _holds_only(folder.log, rows):  # a killed run could not note its log's checksum
            folder.own.adopt(folder.log)
        self._lines = [_HEADER, *(_line(*row) for row in rows if step and row[0] <= step)]
        folder.own.write(folder.log, "".join(self._lines))
        self._earlier_events = set(folder.tensorboard.glob("*"))
        self._board: SummaryWriter | None = None
        try:
            self._board = SummaryWriter(str(folder.tensorboard), purge_step=step + 1)
        except UnicodeEncodeError:
            warn("TensorBoard cannot write to a path that is not UTF-8. log.csv has the same rows.")

    def add(self, step: int, values: dict[str, float]) -> None:
        self._lines.append(_line(step, values))
        self._unwritten += self._lines[-1]
        # On Windows, a spreadsheet that shows the file locks it. The rows wait until it lets go.
        with suppress(PermissionError), self._folder.log.open("ab") as file:
            file.write(self._unwritten.encode())
            self._unwritten = ""
        if self._board:
            for name, value in values.items():
                self._board.add_scalar(name, value, step)

    def close(self) -> None:
        if self._board:
            self._board.close()
        folder = self._folder
        for events in set(folder.tensorboard.glob("events.out.*")) - self._earlier_events:
            folder.own.adopt(events)
        if folder.log.is_file() and folder.log.read_bytes() == "".join(self._lines).encode():
            folder.own.adopt(folder.log)


def _line(step: int, values: dict[str, float]) -> str:
    cells = [f"{values[name]:.6g}" if name in values else "" for name in _COLUMNS[1:]]
    return ",".join([str(step), *cells]) + "\n"


def _holds_only(path: Path, rows: list[Row]) -> bool:
    """Whether the file is those rows as `RunLog` writes them. A kill may have cut the last."""
    if not path.is_file():
        return False
    content = path.read_bytes().replace(b"\r\n", b"\n")
    whole_lines, _, cut = content.rpartition(b"\n")
    written = _HEADER + "".join(_line(*row) for row in rows)
    return not cut.strip(b"0123456789.,+-e\0") and written.encode().startswith(whole_lines + b"\n")


def _rows_in(path: Path) -> list[Row]:
    """Also from a log that a spreadsheet saved, with its own delimiter and decimal mark."""
    content = path.read_bytes() if path.is_file() else b""
    encoding = "utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
    text = content.decode(encoding, "replace").lstrip()
    delimiter = max(",;\t", key=text.partition("\n")[0].count)
    rows = []
    with suppress(csv.Error):
        for row in csv.DictReader(io.StringIO(text, newline=""), delimiter=delimiter):
            with suppress(ValueError, KeyError, OverflowError):  # a row of the user's own
                values = {x: float(row[x].replace(",", ".")) for x in _COLUMNS if row.get(x)}
                rows.append((int(values.pop("step")), values))
    return rows
