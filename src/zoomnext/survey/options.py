"""What a job is asked for."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, fields
from datetime import timezone
from typing import Any

from zoomnext.core.errors import ZoomNextError
from zoomnext.core.tiles import OFF
from zoomnext.media.captures import BURST_GAP
from zoomnext.media.frames import Sampling
from zoomnext.objects.cut import MIN_AREA, THRESHOLD, Cut
from zoomnext.objects.result import PICTURE_KINDS
from zoomnext.objects.rows import Scale
from zoomnext.survey.cells import fixed_zone

FINDS = "finds"  # copies of the files that have one
KINDS = (*PICTURE_KINDS, FINDS)
LABELME = "labelme"
ECOLOGY = "ecology"
FORMATS = ("coco", LABELME, "csv", "camouflage", "events", ECOLOGY)
EVENT_GAP = 30.0  # minutes
_LONGEST_GAP = 366 * 24 * 60
_ANY_BUT_FAINT = 1e-9  # a minimum of 0 also lists peaks under the threshold


@dataclass(frozen=True)
class JobOptions:
    """All that decides a job's results, apart from the model. Each is named as its option."""

    # These only say what is made of the predictions, so `render` can change them.
    save: tuple[str, ...] = ("mask", "overlay")
    format: tuple[str, ...] = ()
    threshold: float = THRESHOLD
    min_area: float = MIN_AREA
    min_confidence: float | None = None
    only_finds: bool = False
    camera_level: int | None = None
    event_gap: float = EVENT_GAP
    utc_offset: str | None = None
    scale: str | None = None
    occasion_days: int = 7
    categories: bool | None = None  # None: in a job of bursts, if its model is calibrated
    show_people: bool = False
    # These say what the model sees.
    tiles: str = OFF  # as a job from before this option ran; a new one takes its model's default
    second_look: bool = False
    screen: bool = False  # likewise; a new job of bursts screens them
    read_as: str = "images"
    burst_gap: float = BURST_GAP
    overlap: int = 0
    every_frames: int | None = None
    every_seconds: float | None = None
    frame_rate: float | None = None

    def __post_init__(self) -> None:
        _ = self.cut, self.sampling, self.zone, Scale.of(self.scale)  # each checks its own values
        if self.overlap < 0:
            raise ZoomNextError(f"An overlap of {self.overlap} is negative. Give 0 or more.")
        if not 0 <= self.burst_gap < math.inf:
            raise ZoomNextError(f"--burst-gap {self.burst_gap:g}: give 0 or more seconds.")
        if not 0 < self.event_gap <= _LONGEST_GAP:
            raise ZoomNextError(
                f"--event-gap {self.event_gap:g}: give minutes, above 0 and up to a year's."
            )
        if not 1 <= self.occasion_days <= 366:
            raise ZoomNextError(f"--occasion-days {self.occasion_days}: give 1 to 366 days.")

    @property
    def cut(self) -> Cut:
        return Cut(self.threshold, self.min_area, self.min_confidence)

    @property
    def sampling(self) -> Sampling:
        return Sampling(self.every_frames, self.every_seconds, self.frame_rate)

    @property
    def needs_pixels(self) -> bool:
        return bool({"overlay", "cutout"} & set(self.save)) or "camouflage" in self.format

    @property
    def gives_categories(self) -> bool:
        return self.read_as == "bursts" if self.categories is None else self.categories

    @property
    def writes_csv(self) -> bool:
        return bool({"csv", "camouflage"} & set(self.format))

    @property
    def writes_events(self) -> bool:
        return bool({"events", ECOLOGY} & set(self.format))

    @property
    def zone(self) -> timezone | None:
        """That of the cameras' clocks."""
        if self.utc_offset is None:
            return None
        try:
            return fixed_zone(self.utc_offset)
        except ValueError as error:
            raise ZoomNextError(f"--utc-offset {self.utc_offset!r}: {error}.") from error

    @property
    def stored_cut(self) -> Cut:
        """A job keeps the less confident detections too, so a new minimum cuts no map again."""
        return Cut(self.threshold, self.min_area, 0 if self.min_confidence == 0 else _ANY_BUT_FAINT)

    @property
    def cut_name(self) -> str:
        return f"{self.threshold:.9g} {self.min_area:.9g}{' faint' * (self.min_confidence == 0)}"

    def as_flags(self) -> dict[str, Any]:
        """As the job keeps them."""
        values = asdict(self) | {"save": ",".join(self.save), "format": ",".join(self.format)}
        return {_flag(name): value for name, value in values.items()}

    @classmethod
    def from_flags(cls, flags: Mapping[str, Any]) -> "JobOptions":
        """An option that is newer than the job has its default."""
        values = {x.name: flags[_flag(x.name)] for x in fields(cls) if _flag(x.name) in flags}
        values["save"] = chosen_from(KINDS, [values["save"]], "--save")
        values["format"] = chosen_from(FORMATS, [values["format"]], "--format")
        return cls(**values)


def _flag(name: str) -> str:
    return "--as" if name == "read_as" else f"--{name.replace('_', '-')}"


def chosen_from(known: Sequence[str], lists: Sequence[str], option: str) -> tuple[str, ...]:
    """The names in comma-separated `lists`, once each and in a fixed order."""
    names = {name.strip().lower() for text in lists for name in text.split(",")} - {"", "none"}
    if unknown := sorted(names - set(known)):
        raise ZoomNextError(
            f"{option} does not know {unknown[0]!r}. Choose from {', '.join(known)} or none, "
            "with commas between them."
        )
    return tuple(name for name in known if name in names)
