"""Where everything goes in an output folder."""

import contextlib
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path

from zoomnext.core.files import JOB_RECORD
from zoomnext.jobs.naming import FRAME_NUMBER
from zoomnext.jobs.settings import KINDS

LOCK = ".zoomnext-job.lock"
RESULTS = "results.json"
REPORTS = {"coco": "coco.json", "csv": "results.csv"}
LABELME = "labelme"
OUTPUT_FOLDERS = (*KINDS, LABELME)


def is_output_folder(folder: Path) -> bool:
    """Whether a job, this one or any other, keeps its pictures here."""
    return folder.name in OUTPUT_FOLDERS and (folder.parent / JOB_RECORD).exists()


def written_by(save: Iterable[str], formats: Iterable[str]) -> tuple[list[str], list[str]]:
    """The folders and the reports that these settings fill."""
    formats = list(formats)
    folders = [*save, *([LABELME] if LABELME in formats else [])]
    return folders, [RESULTS, *(REPORTS[name] for name in formats if name in REPORTS)]


def frame_name(video_name: str, number: int) -> str:
    return f"{video_name}/{number:06}"


def fingerprint(path: Path) -> int:
    """Enough to notice a picture lost in a power cut, or any edit to a label. 0 if it is gone."""
    try:
        return zlib.crc32(path.read_bytes()) if path.suffix == ".json" else path.stat().st_size
    except FileNotFoundError:
        return 0


def remove_outputs(
    out: Path, folders: Iterable[str], kind: str, name: str, frame_names: Iterable[str]
) -> None:
    """Delete whatever one task may have written, finished or not, and nothing else."""
    pictures = [name] if kind == "picture" else list(frame_names)
    for folder in folders:
        for path in _possible_outputs(out / folder, kind, name, pictures):
            if path.is_relative_to(out) and ".." not in path.relative_to(out).parts:
                _remove(path, out)


def _possible_outputs(folder: Path, kind: str, name: str, pictures: list[str]) -> Iterator[Path]:
    if kind != "picture" and folder.name == "overlay":
        yield folder / f"{name}.mp4"
    elif kind == "video":
        frames = list((folder / name).glob("*"))
        yield from (path for path in frames if FRAME_NUMBER.fullmatch(path.stem))
    else:
        suffixes = {LABELME: [".json"], "overlay": [".jpg", ".png"]}.get(folder.name, [".png"])
        yield from (folder / f"{picture}{suffix}" for picture in pictures for suffix in suffixes)


def _remove(path: Path, out: Path) -> None:
    # Ends at a file that was never written, or at the first folder that still holds something.
    with contextlib.suppress(OSError):
        path.unlink()
        for parent in path.relative_to(out).parents[:-1]:
            (out / parent).rmdir()
