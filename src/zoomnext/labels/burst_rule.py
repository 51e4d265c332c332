"""A set's pictures as bursts, grouped as `predict --as bursts` groups them."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from zoomnext.core.errors import ZoomNextError
from zoomnext.labels.dataset import LabelledFrame, LabelledSequence
from zoomnext.media.captures import BURST_GAP, bursts_of_camera, camera_of
from zoomnext.media.listing import natural_key


@dataclass(frozen=True)
class BurstRule:
    gap: float = BURST_GAP
    camera_level: int | None = None  # below the set's folder

    def __post_init__(self) -> None:
        if not 0 <= self.gap < math.inf:
            raise ZoomNextError(f"--burst-gap {self.gap:g}: give 0 or more seconds.")


def as_bursts(
    frames: Sequence[LabelledFrame], base: Path, rule: BurstRule
) -> list[LabelledSequence]:
    """A burst that was sorted into animal/ and empty/ is whole again. Stated bursts are kept."""
    groups: dict[tuple[str, str | None], dict[Path, LabelledFrame]] = defaultdict(dict)
    for frame in sorted(frames, key=lambda frame: natural_key(str(_as_taken(frame)))):
        place = _as_taken(frame)
        level = rule.camera_level if place.is_relative_to(base) else None
        camera = str(camera_of(place, base, level))
        camera = frame.camera if frame.camera and level is None else camera
        groups[camera, frame.burst][frame.picture] = frame
    sequences = []
    for (camera, stated), members in groups.items():
        for burst in [list(members)] if stated else bursts_of_camera(list(members), rule.gap):
            in_order = tuple(members[picture] for picture in burst)
            sequences.append(LabelledSequence(in_order[0].name, in_order, camera))
    return sequences


def _as_taken(frame: LabelledFrame) -> Path:
    return frame.unsorted or frame.picture
