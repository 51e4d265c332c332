"""A job's reports, pictures and corrections as one zip file, sent while it is made."""

import io
import zipfile
from collections.abc import Iterator

from zoomnext.app.page_job import PageJob
from zoomnext.store.edit_log import logs_in
from zoomnext.survey.privacy import WITHHELD

_CHUNK = 1 << 20
_TEXTS = (".csv", ".json", ".jsonl", ".html")  # the rest is compressed already


class _Outbox(io.RawIOBase):
    def __init__(self) -> None:
        self.chunks: list[bytes] = []

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self.chunks.append(bytes(data))
        return len(data)

    def taken(self) -> bytes:
        taken, self.chunks = b"".join(self.chunks), []
        return taken


def zipped(job: PageJob) -> Iterator[bytes]:
    logs = (x.relative_to(job.folder).as_posix() for x in logs_in(job.folder))
    outputs = job.db.column("SELECT name FROM outputs WHERE name NOT GLOB ?", f"{WITHHELD}/*")
    names = [*job.reports(), *logs, *outputs]
    outbox = _Outbox()
    with zipfile.ZipFile(outbox, "w") as archive:
        for name in names:
            if not (path := job.folder / name).is_file():
                continue
            inside = name.encode(errors="backslashreplace").decode()
            entry = zipfile.ZipInfo.from_file(path, inside, strict_timestamps=False)
            if name.endswith(_TEXTS):
                entry.compress_type = zipfile.ZIP_DEFLATED
            with path.open("rb") as source, archive.open(entry, "w") as target:
                while chunk := source.read(_CHUNK):
                    target.write(chunk)
                    yield outbox.taken()
    yield outbox.taken()
