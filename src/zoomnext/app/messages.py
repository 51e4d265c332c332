"""What the page asks and is told. frontend/src/messages.ts is generated from these."""

from dataclasses import dataclass, field
from typing import Literal

from zoomnext.app.work import Kind
from zoomnext.objects.cut import Cut
from zoomnext.objects.regions import Box, Size
from zoomnext.store.listing import Cursor, Filters
from zoomnext.survey.edits import Edit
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
class Drop:
    """What the user has chosen, before any of it is copied."""

    title: str = ""
    camera: str = ""
    model: str = ""
    bursts: bool = False
    files: int = 0
    passed_over: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class ListedJob:
    id: str
    title: str
    started: str  # ISO 8601
    unfinished: Drop | None = None  # its files were not all copied


@dataclass(frozen=True)
class Start:
    jobs: list[ListedJob]
    new_jobs: NewJobs | None  # none under `zoomnext review`, which shows one job


@dataclass(frozen=True)
class WorkState:
    kind: Kind
    running: bool
    share: float | None
    step: str
    note: str
    error: str | None


@dataclass(frozen=True)
class StopRequest:
    kind: Kind


@dataclass(frozen=True)
class JobState:
    name: str
    folder: str
    work: WorkState | None  # the last that was started, unless it was stopped or dismissed
    rendering: WorkState | None  # while that runs, or if it failed
    running: bool
    passed_over: int
    passed_over_names: list[str]
    cut: Sliders | None = None  # none until the job has a database
    minimum_is_models: bool = False
    models: list[str] = field(default_factory=list)
    files: int = 0
    done: int = 0
    seconds_left: float | None = None
    timed: bool = False
    bursts: bool = False
    cameras: list[str] = field(default_factory=list)
    species: list[str] = field(default_factory=list)  # and categories, that the job has
    tags: list[str] = field(default_factory=list)
    edits: int = 0  # the number of the last, by any tab
    version: int = 0  # changes when anything but a correction does
    suggested: int = 0  # changes when suggestions do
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
    is_more: bool = False  # than `listed`, where the counting stopped
    is_final: bool = True  # the job has been cut at the sliders that were asked for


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
    category: str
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
    confidence: float  # as the filter rounds it
    reviewed: bool
    doubt: Literal["", "recount", "disputed"]
    category: str  # empty if it shows several
    species: str
    suggested: str  # the species that confirming it would take
    tags: list[str]
    message: str
    edits: int
    successors: list[Item]  # if its event has split, grown or joined another


@dataclass(frozen=True)
class Picture(Card):
    id: str
    camera: str
    model: str
    seconds: float | None  # into its video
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
class FurtherEdit:
    edit: Edit
    pictures: list[str]


@dataclass(frozen=True)
class EditRequest:
    edit: Edit
    pictures: list[str]
    cut: Sliders
    tab: str
    seen: int  # the last edit that the user had before them
    serial: int = 0  # with the tab, it tells a request that is sent again
    also: list[FurtherEdit] = field(default_factory=list)  # of more cards, in the same stroke


@dataclass(frozen=True)
class FollowRequest:
    """One step: into `picture`, from where the animal was last seen."""

    run: str
    start: str
    box: Box
    replaced: Box | None  # as the last step gave it; at first, the box before its corrections
    picture: str
    cut: Sliders
    tab: str
    seen: int
    serial: int = 0


@dataclass(frozen=True)
class Saved:
    edit: int  # 0 if there was nothing to save
    box: Box | None = None  # of the find that was drawn or changed, as it is now
    note: str = ""  # what else the edit changed
    replaced: Box | None = None


@dataclass(frozen=True)
class UndoRequest:
    edit: int
    tab: str
    serial: int = 0


@dataclass(frozen=True)
class SampleRequest:
    size: int
    cut: Sliders


@dataclass(frozen=True)
class NamingState:
    right: int  # of the suggestions that a person has answered
    answered: int
    unembedded: int  # bursts with finds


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
