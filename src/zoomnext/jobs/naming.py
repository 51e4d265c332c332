"""Giving every input an output name of its own, as close to its file's name as can be."""

import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath
from typing import Literal, NamedTuple

from zoomnext.media.listing import folded

Kind = Literal["picture", "video", "sequence"]
FRAME_NUMBER = re.compile("[0-9]{6,}")


class Candidate(NamedTuple):
    """Paths have forward slashes."""

    kind: Kind
    source: str  # the folder that it was found under, from the base that all sources share
    relative: str  # from that folder


def output_names(candidates: Sequence[Candidate]) -> list[str]:
    """Names without an output's extension. Only those that would clash get a longer one."""
    same_relative = Counter((x.kind, folded(x.relative)) for x in candidates)
    in_source = Counter((x.kind, x.source, folded(x.relative)) for x in candidates)
    steps = [0] * len(candidates)
    names = [_without_extension(candidate) for candidate in candidates]
    while clashing := _clashing(candidates, names, steps):
        for index in clashing:
            kind, source, relative = candidate = candidates[index]
            twin = same_relative[kind, folded(relative)] > in_source[kind, source, folded(relative)]
            steps[index] += 1
            names[index] = _longer_name(candidate, steps[index], twin)
    return names


def _without_extension(candidate: Candidate) -> str:
    suffix = "" if candidate.kind == "sequence" else PurePosixPath(candidate.relative).suffix
    return candidate.relative.removesuffix(suffix)


def _longer_name(candidate: Candidate, step: int, has_twin_in_other_source: bool) -> str:
    _, source, relative = candidate
    folder, short = PurePosixPath(source).name, _without_extension(candidate)
    if has_twin_in_other_source:
        choices = [(folder, short), (source, short), (source, relative)]
    else:
        choices = [("", relative), (folder, relative), (source, relative)]
    if step <= len(choices):
        return PurePosixPath(*choices[step - 1]).as_posix()
    return f"{relative}~{zlib.crc32(ascii((candidate, step)).encode()):08x}"


def _clashing(candidates: Sequence[Candidate], names: list[str], steps: list[int]) -> list[int]:
    """Those that have to move: of each group that clashes, the ones that have moved least."""
    owners: dict[tuple[bool, str], list[int]] = defaultdict(list)
    blocked: set[tuple[bool, str]] = set()
    for index, (candidate, name) in enumerate(zip(candidates, map(folded, names), strict=True)):
        owners[candidate.kind == "picture", name].append(index)
        blocked.update(_blocked_by(candidate.kind, name))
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
