"""A job's pictures as the page knows them: in memory, and kept up with the folder."""

import hashlib
import math
import posixpath
import random
import threading
import time
import uuid
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby, product
from pathlib import Path

from zoomnext.core.errors import ZoomNextError
from zoomnext.jobs.corrected import corrected_look
from zoomnext.jobs.corrections import Correction, Corrections
from zoomnext.jobs.events import Sighting
from zoomnext.jobs.folder import JobFolder
from zoomnext.jobs.looks import found_of
from zoomnext.jobs.originals import unchanged
from zoomnext.jobs.record import Found, Look, Outcome
from zoomnext.jobs.reports import camera_name, listed_files, sightings
from zoomnext.jobs.store import Stored
from zoomnext.media.listing import natural_key
from zoomnext.objects.confidence import default_minimum
from zoomnext.objects.cut import Cut
from zoomnext.objects.individuals import Individual
from zoomnext.objects.result import cut_prediction

_CUTS_KEPT = 3
_ALL_BUT_FAINT = 1e-9  # a minimum confidence of 0 would also list peaks under the threshold


class NotFoundError(ZoomNextError):
    """The page asks for something that this job does not have."""


@dataclass(frozen=True)
class Setting:
    """Where the page's two sliders stand."""

    threshold: float
    min_confidence: float

    def __post_init__(self) -> None:
        Cut(self.threshold, min_confidence=self.min_confidence)


@dataclass(slots=True, eq=False)
class Shot:
    """A picture, a frame of a video, or a file that failed."""

    id: str
    outcome: Outcome
    place: int  # in its task
    seen: Sighting  # its look is the model's own; a failed file's has no size
    message: str
    correction: Correction | None = None

    @property
    def path(self) -> Path:
        return self.outcome.task.file(self.place)

    @property
    def frame(self) -> int | None:
        return self.seen.look.get("frame_number")

    @property
    def failed(self) -> bool:
        return "size" not in self.seen.look

    @property
    def reviewed(self) -> bool:
        return self.correction is not None and self.correction.reviewed


def _shot_id(outcome: Outcome, place: int) -> str:
    """The page names pictures by this alone, so it can ask for no other file.

    It changes with the file, so that a browser may keep what it has fetched.
    """
    named = ascii((outcome.task.path, outcome.task.stamp, place))
    return hashlib.blake2b(named.encode(), digest_size=7).hexdigest()


class Catalogue:
    """Hold `lock` to refresh it, or to use `corrections`. The rest may be read at any time."""

    def __init__(self, folder: Path) -> None:
        self.job, self.lock = JobFolder.open(folder), threading.RLock()
        self.corrections = Corrections(self.job.path)
        self.shots: dict[str, Shot] = {}  # in the reports' order
        self.tasks: dict[str, list[Shot]] = {}
        self.version = ""  # changes when the model's results do
        self._recut: dict[Cut, dict[str, list[Found]]] = {}
        self._by_name: dict[str, list[Shot]] = defaultdict(list)
        self.edits = self.corrections.edits  # the last that the shots have taken
        self._read(None)

    def __getitem__(self, name: str) -> Shot:
        if name not in self.shots:
            raise NotFoundError("That picture is no longer in this job. Press R to list again.")
        return self.shots[name]

    def refresh(self) -> None:
        with self.lock:
            header = self.job.record.header
            keys = self.job.record.refresh()
            if self.job.record.header is not header:  # the record was written anew
                self._read(None)
            elif keys:
                self._read(set(keys))
            self.corrections.refresh()
            if self.corrections.edits < self.edits:  # the user put an older log in its place
                self._correct(list(self.shots.values()))
            elif self.corrections.edits > self.edits:
                files = self.corrections.files_edited_after(self.edits)
                self._correct(
                    [x for y in {*map(posixpath.basename, files)} for x in self._by_name[y]]
                )
            self.edits = self.corrections.edits

    def cut_at(self, setting: Setting) -> Cut:
        """As `render` would be told it. The job's own minimum may be None, the model's."""
        own = setting.min_confidence == self.setting.min_confidence
        minimum = self._cut.min_confidence if own else setting.min_confidence
        return Cut(setting.threshold, self._cut.min_area, minimum)

    def stored(self, shot: Shot) -> Stored | None:
        return next(self.job.predictions(shot.outcome, shot.place), None)

    def check_unchanged(self, shot: Shot) -> None:
        """Otherwise one picture would be shown, and corrected, under another's finds."""
        if stored := self.stored(shot):
            unchanged(shot.path, stored)

    def individuals(self, shot: Shot, setting: Setting) -> list[Individual] | None:
        """The model's own, with their pixels. None where no map is stored."""
        stored = self.stored(shot)
        return stored and cut_prediction(stored.prediction, self.cut_at(setting)).individuals

    def sightings(self, shots: list[Shot], setting: Setting) -> list[Sighting]:
        """Corrected. Those that `recount` has not reached are as the job itself cut them."""
        recut, minimum = self._recuts(setting), setting.min_confidence
        raised = minimum != self.setting.min_confidence

        def sighting(shot: Shot) -> Sighting:
            look: Look = shot.seen.look  # type: ignore[assignment]
            finds = recut.get(shot.id, look["objects"]) if recut else look["objects"]
            if finds and (raised or recut):
                finds = [found for found in finds if found["confidence"] >= minimum]
            if finds is look["objects"] and not shot.correction:
                return shot.seen
            return shot.seen._replace(
                look=corrected_look(look | {"objects": finds}, shot.correction)
            )

        return [sighting(shot) for shot in shots]

    def is_counted(self, setting: Setting) -> Callable[[Shot], bool]:
        recut = self._recuts(setting)
        return lambda shot: recut is None or shot.id in recut

    def recount(
        self, setting: Setting, shots: list[Shot] | None = None, seconds: float = math.inf
    ) -> None:
        """Cut the maps of `shots`; or of random tasks, so that part speaks for the whole."""
        recut, end = self._recuts(setting), time.monotonic() + seconds
        if recut is None:
            return
        if shots is None:
            groups = [x for x in self.tasks.values() if any(y.id not in recut for y in x)]
            random.shuffle(groups)
        else:
            groups = [[shot] for shot in shots if shot.id not in recut]
        cut = self._widest(setting)
        for group in groups:
            place = group[0].place if len(group) == 1 else None
            cuts = {
                x.place: [*map(found_of, cut_prediction(x.prediction, cut).individuals)]
                for x in self.job.predictions(group[0].outcome, place)
            }
            recut.update({x.id: cuts.get(x.place, x.seen.look["objects"]) for x in group})
            if time.monotonic() > end:
                break

    def _widest(self, setting: Setting) -> Cut:
        """The cut from whose finds this setting's can be picked by their confidence."""
        cut = self.cut_at(setting)
        return cut if cut.min_confidence == 0 else replace(cut, min_confidence=_ALL_BUT_FAINT)

    def _recuts(self, setting: Setting) -> dict[str, list[Found]] | None:
        """None where the record's own entries will do."""
        cut, own = self.cut_at(setting), self._cut
        stricter = own.min_confidence != 0 and setting.min_confidence > self.setting.min_confidence
        if cut == own or (cut.threshold == own.threshold and stricter):
            return None
        with self.lock:
            key = self._widest(setting)
            self._recut[key] = self._recut.pop(key, {})
            if len(self._recut) > _CUTS_KEPT:
                del self._recut[next(iter(self._recut))]
            return self._recut[key]

    def sample(self) -> list[Shot]:
        """In the order drawn, without what has left the job."""
        drawn = self.corrections.sample.pictures if self.corrections.sample else []
        return [
            shot
            for file, frame in drawn
            for shot in self._by_name.get(posixpath.basename(file), ())
            if (shot.seen.file, shot.frame) == (file, frame)
        ]

    def _read(self, changed: set[str] | None) -> None:
        """Only the tasks of these keys, or else all."""
        record, earlier = self.job.record, self.tasks
        inputs, level = record.inputs, self.job.options.camera_level
        due = [x for x in inputs.tasks if changed is None or x.key in changed]
        tasks = {key: x for key, x in earlier.items() if changed is not None and key not in changed}
        for outcome in record.outcomes(due):
            key = outcome.task.key
            tasks[key] = list(_shots_of(outcome, inputs.base, level))
            self._correct(tasks[key])
            if key in earlier and earlier[key][0].outcome.weights != outcome.weights:
                for recut, shot in product(self._recut.values(), tasks[key]):
                    recut.pop(shot.id, None)
        self.tasks = {x.key: tasks[x.key] for x in inputs.tasks if x.key in tasks}
        self.shots = {shot.id: shot for shots in self.tasks.values() for shot in shots}
        self._summarise()

    def _summarise(self) -> None:
        header, shots, options = self.job.record.header, self.shots.values(), self.job.options
        by_name = defaultdict(list)
        for shot in shots:
            by_name[shot.seen.file.rpartition("/")[2]].append(shot)
        self._by_name, self._cut = by_name, options.cut
        self.cameras = sorted({shot.seen.camera for shot in shots}, key=natural_key)
        self.is_timed = any(shot.seen.time for shot in shots)
        names = header.get("earlier_weights", {}) | {header["weights_sha256"]: header["weights"]}
        self.models = {
            x: names.get(x, header["weights"]) for x in {y.outcome.weights for y in shots}
        }
        sizes = {task.key: len(task.frames) or 1 for task in self.job.record.inputs.tasks}
        self.progress = sum(sizes.values()), sum(sizes[key] for key in self.tasks)  # in files
        minimum = options.min_confidence
        if minimum is None:
            latest = (
                x for x in shots if x.outcome.weights == header["weights_sha256"] and not x.failed
            )
            about = next((self.job.about(shot.outcome) for shot in latest), None)
            minimum = default_minimum((about or {}).get("calibration"))
        self.setting = Setting(options.threshold, minimum)
        self.version = uuid.uuid4().hex

    def _correct(self, shots: list[Shot]) -> None:
        for file, own in groupby(shots, lambda shot: shot.seen.file):
            frames = list(own)
            if file.rpartition("/")[2] in self.corrections.names or frames[0].correction:
                said = self.corrections.of_file(frames[0].path)
                for shot in frames:
                    shot.correction = None if shot.failed else said.get(shot.frame)


def _shots_of(outcome: Outcome, base: Path, level: int | None) -> Iterator[Shot]:
    for number, listed in enumerate(listed_files([outcome], base)):
        cause = listed.entry.get("failure") or listed.entry.get("warning")
        message = f"{cause[0].upper()}{cause[1:]}." if cause else ""
        own = list(sightings([listed], base, level))
        if not own:
            camera = camera_name(listed.file.rpartition("/")[0], base, level)
            own = [Sighting(listed.file, camera, outcome.task.key, None, {"objects": []})]
        for seen in own:
            place = seen.look.get("frame_number", number)
            yield Shot(_shot_id(outcome, place), outcome, place, seen, message)
