"""A survey as the tables of Camtrap DP, the Camera Trap Data Package (camtrap-dp.tdwg.org).

Every row needs a time, so a file without one is left out.
"""

import hashlib
import mimetypes
import re
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime, tzinfo
from itertools import chain, groupby
from pathlib import PurePosixPath
from typing import Any

from zoomnext.core.files import csv_text
from zoomnext.jobs.events import Event, Sighting, Survey
from zoomnext.jobs.repeats import Marks, place_of

# A reader matches columns by position, so all are there, in the schemas' order.
DEPLOYMENT_COLUMNS = """deploymentID locationID locationName latitude longitude
    coordinateUncertainty deploymentStart deploymentEnd setupBy cameraID cameraModel cameraDelay
    cameraHeight cameraDepth cameraTilt cameraHeading detectionDistance timestampIssues baitUse
    featureType habitat deploymentGroups deploymentTags deploymentComments""".split()  # noqa: SIM905
MEDIA_COLUMNS = """mediaID deploymentID captureMethod timestamp filePath filePublic fileName
    fileMediatype exifData favorite mediaComments""".split()  # noqa: SIM905
OBSERVATION_COLUMNS = """observationID deploymentID mediaID eventID eventStart eventEnd
    observationLevel observationType cameraSetupType scientificName count lifeStage sex behavior
    individualID individualPositionRadius individualPositionAngle individualSpeed bboxX bboxY
    bboxWidth bboxHeight classificationMethod classifiedBy classificationTimestamp
    classificationProbability observationTags observationComments""".split()  # noqa: SIM905

_NO_ZONE = "The camera's clock, whose offset from UTC is unknown."
_READ_AS_MISSING = ("NA", "NaN", "nan")
_NOT_IN_A_PATH = re.compile(r"^[.~=+@\s-]|(?<=\.)\.|\n")  # by the schema, or for a spreadsheet
_MEDIA_TYPES = mimetypes.MimeTypes()  # Python's own list, whatever the system's says

Row = dict[str, Any]


class CamtrapTables:
    """Without a `zone`, the camera's times are written as if they were UTC, with a comment."""

    def __init__(self, survey: Survey, marks: Marks, model: str, zone: tzinfo | None) -> None:
        self._survey, self._marks, self._model, self._zone = survey, marks, model, zone
        self._best = {event.best.file for event in survey.events}
        self._events = {x.key: event for event in survey.events for x in event.sightings}

    def deployments(self) -> Iterator[Row]:
        """A start: only the user knows the place, and when the camera was set up and taken down."""
        for camera in self._survey.cameras:
            if camera.first and camera.last:
                yield {
                    "deploymentID": _deployment(camera.name),
                    "deploymentStart": self._stamp(camera.first),
                    "deploymentEnd": self._stamp(camera.last),
                    "timestampIssues": "true" if camera.clock_jumps else "",
                }

    def media(self, sightings: Iterable[Sighting]) -> Iterator[Row]:
        for file, frames in groupby((x for x in sightings if x.time), lambda x: x.file):
            first, name = next(frames), PurePosixPath(file)
            kind = "video" if "frame_number" in first.look else "image"
            stated = _MEDIA_TYPES.types_map[True].get(name.suffix.lower(), "")
            yield {
                "mediaID": _media(file),
                "deploymentID": _deployment(first.camera),
                "timestamp": self._stamp(first.time),
                "filePath": _NOT_IN_A_PATH.sub(lambda x: f"%{ord(x[0]):02X}", file),
                "filePublic": "false",
                "fileName": csv_text(name.name),
                "fileMediatype": stated
                if stated.startswith(kind)
                else f"{kind}/{name.suffix[1:].lower()}",
                "favorite": "true" if file in self._best else "",
                "mediaComments": "" if self._zone else _NO_ZONE,
            }

    def observations(self, sightings: Iterable[Sighting]) -> Iterator[Row]:
        """One for each event; then one for each find, and for each file without any."""
        yield from (self._of_event(event) for event in self._survey.events if event.start)
        for _, frames in groupby((x for x in sightings if x.time), lambda x: x.file):
            first = next(frames)
            is_blank = True
            for sighting in chain([first], frames):
                for row in self._of_finds(sighting):
                    is_blank = False
                    yield row
            if is_blank:
                yield self._of_media(first, "blank", first.look) | {"observationType": "blank"}

    def _of_event(self, event: Event) -> Row:
        species, tags = event.species, event.tags
        if len(species) > 1:  # the count is of all together
            tags = [*(f"species:{name}" for name in species), *tags]
        if self._marks.cover(event):
            tags.append("repeat")
        is_checked = event.is_checked or bool(species)
        checked = next((x.look for x in event.sightings if "checked_at" in x.look), {})
        return {
            "observationID": f"event-{event.number}",
            "deploymentID": _deployment(event.camera),
            "eventID": event.number,
            "eventStart": self._stamp(event.start),
            "eventEnd": self._stamp(event.end),
            "observationLevel": "event",
            "observationType": "animal" if event.individuals else "blank",
            "scientificName": csv_text(species[0]) if len(species) == 1 else "",
            "count": event.individuals or "",
            "observationTags": csv_text("|".join(tags)),
            **self._classification(is_checked, checked, event.best.confidence),
        }

    def _of_finds(self, sighting: Sighting) -> Iterator[Row]:
        look = sighting.look
        if sighting.individuals != len(sighting.finds):  # a person's count, which has no boxes
            if sighting.individuals:
                yield self._of_media(sighting, "all", look) | {"count": sighting.individuals}
            return
        for position, found in enumerate(sighting.finds):
            left, top, right, bottom = place_of(sighting, position)
            repeat = self._marks.of(sighting.key, position)
            box = (round(x, 6) for x in (left, top, right - left, bottom - top))
            yield {
                **self._of_media(sighting, str(position + 1), {**look, **found}),
                **dict(zip(("bboxX", "bboxY", "bboxWidth", "bboxHeight"), box, strict=True)),
                "count": 1,
                "observationTags": f"repeat:{repeat}" if repeat else "",
            }

    def _of_media(self, sighting: Sighting, name: str, about: Mapping[str, Any]) -> Row:
        event, media = self._events.get(sighting.key), _media(sighting.file)
        # No model names a species.
        is_checked = any([about.get("checked"), about.get("species"), sighting.look.get("checked")])
        return {
            "observationID": f"{media}-{sighting.look.get('frame_number', 0)}-{name}",
            "deploymentID": _deployment(sighting.camera),
            "mediaID": media,
            "eventID": event.number if event else "",
            "eventStart": self._stamp(sighting.time),
            "eventEnd": self._stamp(sighting.time),
            "observationLevel": "media",
            "observationType": "animal",
            "scientificName": csv_text(about.get("species", "")),
            **self._classification(is_checked, sighting.look, about.get("confidence")),
        }

    def _classification(
        self, is_checked: bool, look: Mapping[str, Any], confidence: float | None
    ) -> Row:
        if is_checked:
            at = look.get("checked_at")
            return {
                "classificationMethod": "human",
                "classifiedBy": csv_text(look.get("checked_by", "")),
                "classificationTimestamp": at
                and datetime.fromisoformat(at).isoformat(timespec="seconds"),
            }
        return {
            "classificationMethod": "machine",
            "classifiedBy": self._model,
            "classificationProbability": confidence,
        }

    def _stamp(self, time: datetime | None) -> str:
        assert time
        return time.replace(tzinfo=self._zone or UTC).isoformat(timespec="seconds")


def _deployment(camera: str) -> str:
    return f"camera {camera}" if camera in _READ_AS_MISSING else csv_text(camera)


def _media(file: str) -> str:
    """The same in every job, so that a table can be added to."""
    return "m" + hashlib.sha256(file.encode(errors="backslashreplace")).hexdigest()[:15]
