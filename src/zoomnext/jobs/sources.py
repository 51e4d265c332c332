"""From the sources that a user names to the files in them."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from zoomnext.core.console import counted, say, warn
from zoomnext.core.errors import ZoomNextError
from zoomnext.jobs.naming import OUTPUT_FOLDERS, is_output_folder
from zoomnext.media.frames import VIDEO_SUFFIXES
from zoomnext.media.identity import is_video_name
from zoomnext.media.listing import walk_files
from zoomnext.media.pictures import PICTURE_SUFFIXES
from zoomnext.survey.options import JobOptions

_MEDIA_SUFFIXES = PICTURE_SUFFIXES | VIDEO_SUFFIXES
_NOT_THERE = "there is no such file or folder. Check the path"


class Listing(NamedTuple):
    files: dict[str, Path]  # each one's path, and the folder that it was found under
    base: Path  # the deepest folder that holds every source
    sources: list[Path]


def list_sources(sources: Sequence[Path], out: Path, options: JobOptions) -> Listing:
    found = _find_files(sources, out)
    try:
        base = Path(os.path.commonpath(set(found.values())))
    except ValueError as error:
        raise ZoomNextError(
            "The sources are on different drives. Give one, and then the next with --resume."
        ) from error
    if options.read_as == "video" and (
        frame := next((x for x in found if not is_video_name(x)), "")
    ):
        options.sampling.check_folder(Path(frame).parent)
    return Listing(found, base, [source.expanduser().resolve() for source in sources])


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
    real_folder = cache(os.path.realpath)
    for file in files if any(map(os.path.isdir, taken)) else ():
        is_link = os.path.islink(file)  # noqa: PTH114
        real = os.path.realpath(file) if is_link else real_folder(os.path.dirname(file)) + os.sep  # noqa: PTH120
        if real.startswith(taken):
            raise ZoomNextError(
                f"{file} is an input, and lies where the results go in {out}. Choose another --out."
            )
