"""A job's survey: told in words, and written as events.csv, a page and Camtrap DP's tables."""

from collections.abc import Hashable, Iterator
from datetime import datetime
from typing import Any

from PIL import Image

from zoomnext.core.console import counted, quoted, say, warn
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.files import csv_text
from zoomnext.core.ownership import OwnFiles
from zoomnext.jobs.camtrap_dp import (
    DEPLOYMENT_COLUMNS,
    MEDIA_COLUMNS,
    OBSERVATION_COLUMNS,
    CamtrapTables,
)
from zoomnext.jobs.events import Sighting, Survey, find_events
from zoomnext.jobs.folder import JobFolder
from zoomnext.jobs.naming import DEPLOYMENTS, EVENTS, MEDIA, OBSERVATIONS, SUMMARY
from zoomnext.jobs.originals import stored_pixels, unchanged
from zoomnext.jobs.repeats import Marks, find_repeats
from zoomnext.jobs.reports import sightings, write_csv
from zoomnext.jobs.summary_page import THUMBNAIL_SIDE, Thumbnails, summary_page
from zoomnext.jobs.tasks import Task
from zoomnext.media.pictures import read_reduced

_EVENT_COLUMNS = (
    *("event", "camera", "start", "end", "pictures", "individuals", "confidence"),
    *("best_file", "best_frame", "fullest_file", "repeats", "only_repeats"),
    *("species", "tags", "checked"),
)
_MOST_NAMED = 3


class SurveyReports:
    def __init__(self, job: JobFolder) -> None:
        self._job, self._options = job, job.options
        self._survey = find_events(self._sightings(), self._options.event_gap)
        self.marks = Marks(find_repeats(self._survey.events))

    def write(self) -> None:
        out, survey, marks = self._job.path, self._survey, self.marks
        own = OwnFiles(out)
        with own.writing(out / EVENTS, durable=True) as path:
            write_csv(path, _EVENT_COLUMNS, _event_rows(survey, marks))
        model = f"zoomnext {self._job.record.header['weights']}"
        tables = CamtrapTables(survey, marks, model, self._options.zone)
        for name, columns, rows in (
            (DEPLOYMENTS, DEPLOYMENT_COLUMNS, tables.deployments()),
            (MEDIA, MEDIA_COLUMNS, tables.media(self._sightings())),
            (OBSERVATIONS, OBSERVATION_COLUMNS, tables.observations(self._sightings())),
        ):
            with own.writing(out / name, durable=True) as path:
                write_csv(path, columns, rows, "utf-8")
        checked = sum(event.is_checked for event in survey.events)
        paragraphs = [
            _headline(survey, self._options.event_gap),
            f"Found by {model}. A person has checked {counted(checked, 'event')}.",
        ]
        notices = _notices(survey, marks)
        if failed := sum("failure" in listed.entry for listed in self._job.files()):
            notices.append(f"{counted(failed, 'file')} could not be read: see results.json.")
        page = summary_page(survey, marks, paragraphs, notices, self._thumbnails())
        own.write(out / SUMMARY, page.encode(errors="backslashreplace"))

    def tell(self) -> None:
        out, cameras = self._job.path, self._survey.cameras
        say(_headline(self._survey, self._options.event_gap))
        for notice in _notices(self._survey, self.marks):
            warn(notice)
        if "events" not in self._options.format:
            formats = ",".join([*self._options.format, "events"])
            say(f"For a table and a page of them: zoomnext render {quoted(out)} --format {formats}")
            return
        say(f"Events: {out / EVENTS}\nSummary: {out / SUMMARY}")
        if untimed := sum(camera.untimed for camera in cameras):
            say(f"Camtrap DP needs times, so its tables leave out {counted(untimed, 'file')}.")
        if any(camera.first for camera in cameras):
            say(
                f"For Camtrap DP, add each camera's coordinates and true start and end to "
                f"{out / DEPLOYMENTS}, and save it as deployments.csv."
            )
            if self._options.zone is None:
                say("Its tables call the cameras' times UTC until you give --utc-offset.")

    def _sightings(self) -> Iterator[Sighting]:
        return sightings(
            self._job.files(), self._job.record.inputs.base, self._options.camera_level
        )

    def _thumbnails(self) -> Thumbnails:
        inputs, store = self._job.record.inputs, self._job.store
        tasks: dict[Hashable, Task] = {task.key: task for task in inputs.tasks}

        def thumbnail(sighting: Sighting) -> Image.Image | None:
            task, path = tasks[sighting.burst], inputs.base / sighting.file
            is_video = task.kind == "video"
            place = sighting.look["frame_number"] if is_video else task.files.index(path)
            stored = next(store.read(task, place), None) if store.about(task, 1) else None
            try:
                if is_video:
                    return Image.fromarray(stored_pixels(task, stored)) if stored else None
                path = unchanged(path, stored) if stored else path
                return Image.fromarray(read_reduced(path, THUMBNAIL_SIDE // 2)[0])
            except ZoomNextError:
                return None

        return thumbnail


def _event_rows(survey: Survey, marks: Marks) -> Iterator[dict[str, Any]]:
    for event in survey.events:
        yield {
            "event": event.number,
            "camera": csv_text(event.camera),
            "start": _iso(event.start),
            "end": _iso(event.end),
            "pictures": len(event.sightings),
            "individuals": event.individuals,
            "confidence": event.best.confidence,
            "best_file": csv_text(event.best.file),
            "best_frame": event.best.look.get("frame_number"),
            "fullest_file": csv_text(event.fullest.file),
            "repeats": "|".join(map(str, sorted(filter(None, marks.within(event))))),
            "only_repeats": _truth(marks.cover(event)),
            "species": csv_text("|".join(event.species)),
            "tags": csv_text("|".join(event.tags)),
            "checked": _truth(event.is_checked),
        }


def _headline(survey: Survey, gap: float) -> str:
    events, cameras = survey.events, counted(len(survey.cameras), "camera")
    text = f"{counted(len(events), 'event')} from {cameras}, with a gap of {gap:g} minutes."
    if events:
        fullest = max(events, key=lambda event: event.individuals)
        text += f" The most animals at once: {fullest.individuals}, in {fullest.fullest.file}."
    return text


def _notices(survey: Survey, marks: Marks) -> list[str]:
    """What makes the events less certain than they look."""
    found = []
    if untimed := sum(camera.untimed for camera in survey.cameras):
        found.append(
            f"No capture time in {counted(untimed, 'file')}. Each burst, video or single picture "
            "of those with a find is one event, with no start or end."
        )
    if jumps := [file for camera in survey.cameras for file in camera.clock_jumps]:
        more = f" and {len(jumps) - _MOST_NAMED:,} more" if len(jumps) > _MOST_NAMED else ""
        found.append(
            f"A camera's clock jumps back {counted(len(jumps), 'time')}, going by the files' "
            f"numbers: at {', '.join(jumps[:_MOST_NAMED])}{more}. The times stand as the camera "
            "wrote them."
        )
    if marks.repeats:
        finds = sum(len(repeat.members) for repeat in marks.repeats)
        found.append(
            f"{counted(finds, 'find')} at {counted(len(marks.repeats), 'place')} repeat from event "
            f"to event, as a stump would, and {sum(map(marks.cover, survey.events)):,} of the "
            "events hold nothing else. They are marked as repeats, and still counted until you "
            "reject them in `zoomnext review`."
        )
    return found


def _iso(time: datetime | None) -> str:
    return time.isoformat(timespec="seconds") if time else ""


def _truth(value: bool) -> str:
    return "true" if value else "false"
