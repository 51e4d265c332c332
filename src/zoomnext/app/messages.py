"""What the page asks and is told. frontend/src/messages.ts is generated from these."""

from dataclasses import dataclass, field
from typing import Literal

from zoomnext.app.work import Kind
from zoomnext.objects.cut import Cut
from zoomnext.objects.regions import Box, Size
from zoomnext.store.listing import Cursor, Filters
from zoomnext.survey.editing import Edit
from zoomnext.survey.records import Taxon


@dataclass(frozen=True)
class Nothing:
    pass


@dataclass(frozen=True)
class Sliders:
    """Where one tab's threshold and minimum confidence stand."""

    threshold: float
    min_confidence: float

    def __post_init__(self) -> None:
        Cut(self.threshold, min_confidence=self.min_confidence)


@dataclass(frozen=True)
class NewJobs:
    folder: str
    models: list[str]
    suffixes: list[str]
    most_files: int
    most_bytes: int
    seconds_between_frames: float


@dataclass(frozen=True)
class Start:
    jobs: list[str]
    new_jobs: NewJobs | None  # none under `zoomnext review`, which shows one job


@dataclass(frozen=True)
class WorkState:
    kind: Kind
    running: bool
    share: float | None
    note: str
    error: str | None


@dataclass(frozen=True)
class JobState:
    name: str
    folder: str
    work: WorkState | None
    running: bool
    cut: Sliders | None = None  # none until the job has a database
    models: list[str] = field(default_factory=list)
    files: int = 0
    done: int = 0
    seconds_left: float | None = None
    timed: bool = False
    bursts: bool = False
    cameras: list[str] = field(default_factory=list)
    species: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    edits: int = 0  # the number of the last, by any tab
    version: int = 0  # changes when anything but a correction does
    reports: list[str] = field(default_factory=list)
    reports_current: bool = False
    warnings: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Item:
    """One card of the grid, by the ids of its pictures."""

    key: str
    scope: Literal["picture", "video", "event", "repeats"]
    pictures: list[str]
    cover: str
    boxes: list[Box] | None  # of repeats: each picture's find
    others: list[Taxon]  # of an event: the other events in its pictures


@dataclass(frozen=True)
class ListRequest:
    filters: Filters
    cut: Sliders
    after: Cursor | None


@dataclass(frozen=True)
class ListPart:
    items: list[Item]
    next: Cursor | None
    listed: int
    is_more: bool  # than `listed`, where the counting stopped
    is_final: bool  # the job has been cut at the sliders that were asked for


@dataclass(frozen=True)
class Tally:
    pictures: int
    with_finds: int
    finds: int
    reviewed: int
    failed: int
    counted: float  # how far the job has been cut at these sliders; under 1 the rest is the job's


@dataclass(frozen=True)
class Find:
    box: Box
    confidence: float
    checked: bool
    species: str
    outline: str  # an SVG path, in the large view


@dataclass(frozen=True)
class Card:
    name: str
    time: str | None
    size: Size | None
    finds: list[Find]
    status: Literal["found", "empty", "failed"]
    count: int
    reviewed: bool
    doubt: Literal["", "recount", "disputed"]
    species: str
    tags: list[str]
    message: str
    edits: int


@dataclass(frozen=True)
class Picture(Card):
    id: str
    camera: str
    model: str
    rejected: list[Box]
    answers: list[str]  # where reviewers disagree
    neighbours: list[str]  # its burst, or its video's frames


@dataclass(frozen=True)
class CardsRequest:
    items: list[Item]
    cut: Sliders


@dataclass(frozen=True)
class PictureRequest:
    id: str
    cut: Sliders


@dataclass(frozen=True)
class EditRequest:
    edit: Edit
    pictures: list[str]
    cut: Sliders
    tab: str
    seen: int  # the last edit that the user had before them


@dataclass(frozen=True)
class UndoRequest:
    edit: int
    tab: str


@dataclass(frozen=True)
class SampleRequest:
    size: int
    cut: Sliders


@dataclass(frozen=True)
class Errors:
    missed: int
    false_alarms: int


@dataclass(frozen=True)
class HeldOutTest:
    weights: str
    with_animals: int
    empty: int
    before: Errors
    after: Errors
    also_fitted_on: bool


@dataclass(frozen=True)
class Lesson:
    obstacle: str | None
    reviewed: int
    unreviewed: int
    result: HeldOutTest | None


@dataclass(frozen=True)
class DeploymentRows:
    saved: list[dict[str, str]]
    rows: list[dict[str, str]]  # to edit: those, and one for each camera that has none
