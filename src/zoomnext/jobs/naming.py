"""The names in a job's folder. Every input gets its own, as close to its file's as can be."""

import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path, PurePosixPath
from typing import Literal, NamedTuple

from zoomnext.core.files import is_job_folder
from zoomnext.media.listing import folded
from zoomnext.survey.options import KINDS, LABELME

MODELS = "models"  # the runs that learnt from the job, numbered from 1
OUTPUT_FOLDERS = (*KINDS, LABELME)
Kind = Literal["picture", "burst", "video", "sequence"]
FRAME_NUMBER = re.compile("[0-9]{6,}")


def is_output_folder(folder: Path) -> bool:
    """Whether a job, this one or any other, keeps its pictures here."""
    return folder.name in OUTPUT_FOLDERS and is_job_folder(folder.parent)


class Nominee(NamedTuple):
    """Paths have forward slashes."""

    kind: Kind
    source: str  # the folder that it was found under, from the base that all sources share
    relative: str  # from that folder


def output_names(
    nominees: Sequence[Nominee], is_taken: Callable[[Kind, str], bool] = lambda *_: False
) -> list[str]:
    """Names without an output's extension. Only those that would clash get a longer one."""
    same_relative = Counter((x.kind, folded(x.relative)) for x in nominees)
    in_source = Counter((x.kind, x.source, folded(x.relative)) for x in nominees)
    steps = [0] * len(nominees)
    names = [_without_extension(nominee) for nominee in nominees]
    while clashing := _clashing(nominees, names, steps) or [
        index for index, x in enumerate(nominees) if is_taken(x.kind, names[index])
    ]:
        for index in clashing:
            kind, source, relative = nominee = nominees[index]
            twin = same_relative[kind, folded(relative)] > in_source[kind, source, folded(relative)]
            steps[index] += 1
            names[index] = _longer_name(nominee, steps[index], twin)
    return names


def _without_extension(nominee: Nominee) -> str:
    suffix = "" if nominee.kind == "sequence" else PurePosixPath(nominee.relative).suffix
    return nominee.relative.removesuffix(suffix)


def _longer_name(nominee: Nominee, step: int, has_twin_in_other_source: bool) -> str:
    _, source, relative = nominee
    folder, short = PurePosixPath(source).name, _without_extension(nominee)
    if has_twin_in_other_source:
        choices = [(folder, short), (source, short), (source, relative)]
    else:
        choices = [("", relative), (folder, relative), (source, relative)]
    if step <= len(choices):
        return PurePosixPath(*choices[step - 1]).as_posix()
    return f"{relative}~{zlib.crc32(ascii((nominee, step)).encode()):08x}"


def _clashing(nominees: Sequence[Nominee], names: list[str], steps: list[int]) -> list[int]:
    """Those that have to move: of each group that clashes, the ones that have moved least."""
    owners: dict[tuple[bool, str], list[int]] = defaultdict(list)
    blocked: set[tuple[bool, str]] = set()
    for index, (nominee, name) in enumerate(zip(nominees, map(folded, names), strict=True)):
        owners[nominee.kind == "picture", name].append(index)
        blocked.update(_blocked_by(nominee.kind, name))
    return [
        index
        for claim, group in owners.items()
        if len(group) > 1 or claim in blocked
        for least in [min(steps[member] for member in group)]
        for index in group
        if steps[index] == least
    ]


def _blocked_by(kind: Kind, name: str) -> Iterator[tuple[bool, str]]:
    """The names of pictures (True) and videos (False) whose files this one's would run into."""
    *folders, last = name.split("/")
    if kind == "picture" and FRAME_NUMBER.fullmatch(last):
        yield False, "/".join(folders)
    for depth in range(1, len(folders) + 1 + (kind == "video")):  # a video's frames are a folder
        stem, _, extension = "/".join([*folders, last][:depth]).rpartition(".")
        if extension in ("png", "jpg", "json"):
            yield True, stem
        elif extension == "mp4" and depth <= len(folders):
            yield False, stem
