"""From the sources that a user names to the job's tasks."""

import hashlib
import os
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from zoomnext.core.console import counted, say, warn
from zoomnext.core.errors import ZoomNextError
from zoomnext.jobs.folder import OUTPUT_FOLDERS, is_output_folder
from zoomnext.jobs.naming import Candidate, Kind, output_names
from zoomnext.media.frames import VIDEO_SUFFIXES
from zoomnext.media.listing import natural_key, walk_files
from zoomnext.media.pictures import PICTURE_SUFFIXES

_MEDIA_SUFFIXES = PICTURE_SUFFIXES | VIDEO_SUFFIXES
_NOT_THERE = "there is no such file or folder. Check the path"


@dataclass(frozen=True, slots=True)
class Task:
    """What is done, or redone, as a whole: a picture, a video file or a folder of frames."""

    kind: Kind
    path: str  # absolute
    name: str  # of its outputs, below each kind's folder and without their extension
    stamp: str  # changes when the input does, but not when its folder is moved
    frames: tuple[tuple[str, str], ...] = ()  # a sequence's file names and output names

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.name}"


def find_tasks(sources: Sequence[Path], out: Path, read_as: str) -> tuple[list[Task], Path]:
    """The tasks in natural order, and the deepest folder that holds every source."""
    found = _find_files(sources, out)
    roots = set(found.values())
    try:
        base = Path(os.path.commonpath(roots))
    except ValueError as error:
        raise ZoomNextError("The sources are on different drives. Run a job for each.") from error
    shown = {root: root.relative_to(base).as_posix() for root in roots}
    paths = list(found)
    candidates = [
        Candidate(kind_of_file(path), shown[root], Path(path).relative_to(root).as_posix())
        for path, root in found.items()
    ]
    members: dict[str, list[int]] = defaultdict(list)
    if read_as == "video":
        for index, path in enumerate(paths):
            if candidates[index].kind == "picture":
                members[str(Path(path).parent)].append(index)
    for folder, indices in members.items():
        root = found[paths[indices[0]]]
        relative = Path(folder).relative_to(root).as_posix()
        own_name = root.name or "frames"
        candidates.append(
            Candidate("sequence", shown[root], own_name if relative == "." else relative)
        )
    names = output_names(candidates)
    tasks = [
        Task(candidate.kind, path, name, _stamp(path))
        for path, candidate, name in zip(paths, candidates, names, strict=False)
        if candidate.kind == "video" or not members
    ]
    for (folder, indices), name in zip(members.items(), names[len(paths) :], strict=True):
        indices.sort(key=lambda index: natural_key(paths[index]))
        frames = tuple((Path(paths[index]).name, names[index]) for index in indices)
        stamps = ascii([(_stamp(paths[index]), names[index]) for index in indices])
        stamp = hashlib.sha256(stamps.encode()).hexdigest()
        tasks.append(Task("sequence", folder, name, stamp, frames))
    return tasks, base


def kind_of_file(path: str) -> Kind:
    return "video" if Path(path).suffix.lower() in VIDEO_SUFFIXES else "picture"


def _stamp(path: str) -> str:
    try:
        status = Path(path).stat()
    except OSError:
        return ""  # reading it will fail, and say why
    return f"{status.st_size} {status.st_mtime_ns} {Path(path).name}"


def _find_files(sources: Sequence[Path], out: Path) -> dict[str, Path]:
    """Each file once, with the folder that its output name starts from."""
    found: dict[str, Path] = {}
    others: Counter[str] = Counter()
    problems, any_there = [], False
    for source in (source.expanduser() for source in sources):
        if source.is_dir():
            root = source.resolve()
            files = list(map(str, _media_below(root, others)))
            if not files:
                problems.append(
                    f"{source} holds no pictures or videos. Name a folder with files such as "
                    ".jpg, .png or .mp4"
                )
            any_there |= bool(files)
        else:
            root = source.parent.resolve()
            files = [str(root / source.name)]
            any_there |= source.exists()
        for file in files:
            found.setdefault(file, root)
    if not any_there:
        missing = [f"{source}: {_NOT_THERE}" for source in sources if not source.exists()]
        raise ZoomNextError(f"{(missing + problems)[0]}.")
    for problem in problems:
        warn(f"{problem}.")
    if others:
        examples = ", ".join(suffix or "no extension" for suffix, _ in others.most_common(5))
        say(f"Passed over {counted(others.total(), 'file')} of other kinds ({examples}).")
    _refuse_inputs_among_outputs(list(found), out)
    return found


def _media_below(root: Path, others: Counter[str]) -> Iterator[Path]:
    closed = []

    def skip(folder: Path) -> bool:
        if not os.access(folder, os.R_OK | os.X_OK):
            closed.append(folder)
            return True
        return is_output_folder(folder.resolve())

    for file in walk_files(root, skip):
        if file.suffix.lower() in _MEDIA_SUFFIXES:
            yield file
        else:
            others[file.suffix.lower()] += 1
    yield from closed  # each fails as an input, so that the loss shows in the results


def _refuse_inputs_among_outputs(files: list[str], out: Path) -> None:
    taken = tuple(f"{(out / name).resolve()}{os.sep}" for name in OUTPUT_FOLDERS)
    for file in files:
        if os.path.realpath(file).startswith(taken):
            raise ZoomNextError(
                f"{file} is an input, and lies where the results go in {out}. Choose another --out."
            )
