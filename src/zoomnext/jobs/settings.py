"""What a job is asked for. Imports no arrays, so that a wrong option is refused at once."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from zoomnext.core.errors import ZoomNextError
from zoomnext.media.frames import Sampling
from zoomnext.objects.cut import MIN_AREA, THRESHOLD, Cut

KINDS = ("mask", "probability", "overlay", "cutout", "uncertainty")
FORMATS = ("coco", "labelme", "csv")


@dataclass(frozen=True)
class JobOptions:
    """All that decides a job's results, apart from the model. Each is named as its option."""

    save: tuple[str, ...] = ("mask", "overlay")
    format: tuple[str, ...] = ()
    threshold: float = THRESHOLD
    min_area: float = MIN_AREA
    only_finds: bool = False
    second_look: bool = False
    read_as: str = "images"
    overlap: int = 0
    sampling: Sampling = field(default_factory=Sampling)

    def __post_init__(self) -> None:
        Cut(self.threshold, self.min_area)
        if self.overlap < 0:
            raise ZoomNextError(f"An overlap of {self.overlap} is negative. Give 0 or more.")

    def as_options(self) -> dict[str, Any]:
        """As JSON would give them back, keyed by option."""
        values = asdict(self)
        values.update(save=",".join(self.save), format=",".join(self.format))
        values |= values.pop("sampling")
        values["as"] = values.pop("read_as")
        return {f"--{name.replace('_', '-')}": value for name, value in values.items()}


@dataclass(frozen=True)
class ModelRequest:
    """What a process needs to open the job's model."""

    weights: str | None
    device: str = "auto"
    backend: str = "auto"
    precision: str = "auto"
    digest: str = ""  # of the weights
    workload: int = 1
    calibration: tuple[str, ...] = ()  # pictures and videos, for int8


def chosen_from(known: Sequence[str], lists: Sequence[str], option: str) -> tuple[str, ...]:
    """The names in comma-separated `lists`, once each and in a fixed order."""
    names = {name.strip().lower() for text in lists for name in text.split(",")} - {"", "none"}
    if unknown := sorted(names - set(known)):
        raise ZoomNextError(
            f"{option} does not know {unknown[0]!r}. Choose from {', '.join(known)} or none, "
            "with commas between them."
        )
    return tuple(name for name in known if name in names)
