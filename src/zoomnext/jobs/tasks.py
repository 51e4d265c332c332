"""From the sources that a user names to the job's tasks."""

import hashlib
import os
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from zoomnext.core.console import counted, say, warn
from zoomnext.core.errors import ZoomNextError
from zoomnext.jobs.job_options import JobOptions
from zoomnext.jobs.naming import OUTPUT_FOLDERS, Kind, Nominee, is_output_folder, output_names
from zoomnext.media.captures import bursts_of_camera, group_bursts
from zoomnext.media.frames import VIDEO_SUFFIXES, evenly_spread
from zoomnext.media.listing import natural_key, walk_files
from zoomnext.media.pictures import PICTURE_SUFFIXES

_MEDIA_SUFFIXES = PICTURE_SUFFIXES | VIDEO_SUFFIXES
_PAIRS_SAMPLED = 8
_NOT_THERE = "there is no such file or folder. Check the path"


@dataclass(frozen=True, slots=True)
class Task:
    """What is done, or redone, as a whole: a picture, a burst, a video or a folder of frames."""

    kind: Kind
    path: str  # absolute; a folder, where there are `frames`
    name: str  # of its outputs, below each kind's folder and without their extension
    stamp: str  # changes when the input does, but not when its folder is moved
    frames: tuple[tuple[str, str], ...] = ()  # each picture's path from `path`, and its output name

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.name}"

    @property
    def is_video(self) -> bool:
        return self.kind in ("video", "sequence")

    @property
    def files(self) -> list[Path]:
        return [self.file(place) for place in range(len(self.frames) or 1)]

    def file(self, place: int) -> Path:
        """`place` counts the task's `frames`, or a video's."""
        return Path(self.path, self.frames[place][0]) if self.frames else Path(self.path)

    def output_name(self, place: int) -> str:
        if self.kind == "video":
            return f"{self.name}/{place:06}"
        return self.frames[place][1] if self.frames else self.name


class Inputs(NamedTuple):
    tasks: list[Task]  # in the reports' order
    base: Path  # the deepest folder that holds every source
    sources: tuple[Path, ...]


def find_inputs(sources: Sequence[Path], out: Path, options: JobOptions) -> Inputs:
    found = _find_files(sources, out)
    roots = set(found.values())
    try:
        base = Path(os.path.commonpath(roots))
    except ValueError as error:
        raise ZoomNextError("The sources are on different drives. Run a job for each.") from error
    shown = {root: PurePosixPath(root.relative_to(base)) for root in roots}
    nominees = {
        path: Nominee(kind_of_file(path), str(shown[root]), Path(path).relative_to(root).as_posix())
        for path, root in found.items()
    }
    pictures = [path for path, nominee in nominees.items() if nominee.kind == "picture"]
    folders: dict[str, list[str]] = defaultdict(list)
    for path in pictures if options.read_as == "video" else ():
        folders[str(Path(path).parent)].append(path)
    for folder, members in folders.items():
        options.sampling.check_folder(folder)
        root = found[members[0]]
        if root == Path(folder):  # it goes by its own name, as if found under its parent
            nominees[folder] = Nominee("sequence", str(shown[root].parent), root.name or "frames")
        else:
            relative = Path(folder).relative_to(root).as_posix()
            nominees[folder] = Nominee("sequence", str(shown[root]), relative)
    names = dict(zip(nominees, output_names(list(nominees.values())), strict=True))
    tasks = [
        Task(nominees[path].kind, path, names[path], _stamp(path))
        for path in found
        if nominees[path].kind == "video" or options.read_as == "images"
    ]
    for folder, members in folders.items():
        tasks.append(
            _group("sequence", folder, names[folder], sorted(members, key=natural_key), names)
        )
    if options.read_as == "bursts":
        paths = [*map(Path, pictures)]
        for burst in group_bursts(paths, options.burst_gap, base, options.camera_level):
            folder = os.path.commonpath([path.parent for path in burst])
            tasks.append(_group("burst", folder, names[str(burst[0])], [*map(str, burst)], names))
    return Inputs(tasks, base, tuple(source.expanduser().absolute() for source in sources))


def _group(kind: Kind, folder: str, name: str, members: list[str], names: dict[str, str]) -> Task:
    frames = tuple((Path(path).relative_to(folder).as_posix(), names[path]) for path in members)
    stamps = ascii([(_stamp(path), names[path]) for path in members])
    return Task(kind, folder, name, hashlib.sha256(stamps.encode()).hexdigest(), frames)


def inputs_of_recorded(tasks: list[Task]) -> Inputs:
    """For a record that does not list them. An output's name shows where its source began."""
    roots = set()
    for task in tasks:
        name = task.output_name(0) if task.frames else task.name
        roots.add(list(task.file(0).parents)[: name.count("/") + 1][-1])
    base = Path(os.path.commonpath(roots)) if roots else Path()
    order = sorted(tasks, key=lambda x: (bool(x.frames), [*map(natural_key, Path(x.path).parts)]))
    return Inputs(order, base, ())


def looks_like_bursts(tasks: Sequence[Task]) -> bool:
    """Whether many of the separate pictures would share a burst with the next, by a sample."""
    pictures = [Path(task.path) for task in tasks if task.kind == "picture"]
    neighbours = [pair for pair in pairwise(pictures) if pair[0].parent == pair[1].parent]
    pairs = evenly_spread(neighbours, _PAIRS_SAMPLED)
    return len(pairs) > 1 and 2 * sum(len(bursts_of_camera(x)) == 1 for x in pairs) >= len(pairs)


def file_bytes(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0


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
