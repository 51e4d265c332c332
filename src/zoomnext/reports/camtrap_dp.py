"""A survey as a Camera Trap Data Package (camtrap-dp.tdwg.org).

Every row needs a time and a deployment, so a file without them is left out, as is a copy.
"""

import mimetypes
import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta, timezone
from functools import cache
from typing import Any, TextIO

from zoomnext import __version__
from zoomnext.core.files import csv_text
from zoomnext.objects.individuals import ANIMAL, BY_PERSON, Individual
from zoomnext.reports.survey import Survey
from zoomnext.reports.tables import Table
from zoomnext.store.deployments_file import PASSED_ON
from zoomnext.store.edit_log import account_name
from zoomnext.survey.deployments import Deployment
from zoomnext.survey.events import Event
from zoomnext.survey.records import FileRecord, FrameRecord, Taxon, taxon_of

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

_STANDARD = "https://raw.githubusercontent.com/tdwg/camtrap-dp/1.0.1"
_TYPES = {"animal": "animal", "person": "human", "vehicle": "vehicle"}
_READ_AS_MISSING = ("NA", "NaN", "nan")
_NOT_IN_A_PATH = re.compile(r"^[.~=+@\s-]|(?<=\.)\.|\n")  # by the schema, or for a spreadsheet
_MEDIA_TYPES = mimetypes.MimeTypes()  # Python's own list, whatever the system's says

Row = dict[str, Any]


class CamtrapTables:
    """A time whose zone is unknown is written without one, which no validator takes for UTC."""

    def __init__(
        self, survey: Survey, deployments: TextIO, media: TextIO, observed: TextIO
    ) -> None:
        self._survey = survey
        self._zones = {x.deployment: x.time_zone for x in survey.deployments}
        self._media = Table(media, MEDIA_COLUMNS)
        self._observations = Table(observed, OBSERVATION_COLUMNS)
        self._best = {event.best[0] for event in survey.events}
        table = Table(deployments, DEPLOYMENT_COLUMNS)
        for deployment in survey.deployments:
            if deployment.start and deployment.end:
                table.add(self._of_deployment(deployment))
        for event in survey.events:
            if event.start and event.deployment:
                self._observations.add(self._of_event(event))

    def add(self, file: FileRecord, frames: Sequence[FrameRecord]) -> None:
        """An observation for each detection, or one for a file without any."""
        if not (frames and file.time and file.deployment) or file.is_copy:
            return
        name, kind = file.name.rpartition("/")[2], "video" if file.is_video else "image"
        suffix = name.rpartition(".")[2].lower()
        stated = _MEDIA_TYPES.types_map[True].get(f".{suffix}", "")
        time = self._stamp(file.time, file.deployment, file.utc_offset)
        about = {"mediaID": f"m{file.uid}", "deploymentID": deployment_id(file.deployment)}
        self._media.add(
            about
            | {
                "timestamp": time,
                "filePath": _NOT_IN_A_PATH.sub(lambda x: f"%{ord(x[0]):02X}", file.name),
                "filePublic": "false",
                "fileName": csv_text(name),
                "fileMediatype": stated if stated.startswith(kind) else f"{kind}/{suffix}",
                "favorite": "true" if file.id in self._best else "",
            }
        )
        about |= {"observationLevel": "media", "eventStart": time, "eventEnd": time}
        if occupied := [frame for frame in frames if frame.count]:
            for row in (row for frame in occupied for row in self._of_frame(frame)):
                self._observations.add(about | row)
        else:
            said = frames[0].correction
            by = (said.by, said.at) if all(frame.checked for frame in frames) else None
            blank = {"observationID": f"m{file.uid}-0-blank", "observationType": "blank"}
            self._observations.add(about | blank | self._classification(by, None))

    def close(self) -> None:
        pass

    def _of_deployment(self, x: Deployment) -> Row:
        doubted = self._survey.doubted_clocks
        return {
            "deploymentID": deployment_id(x.deployment),
            "locationID": csv_text(x.site),
            "locationName": csv_text(x.site),
            "latitude": x.latitude,
            "longitude": x.longitude,
            "deploymentStart": self._stamp(str(x.start), x.deployment),
            "deploymentEnd": self._stamp(str(x.end), x.deployment),
            "timestampIssues": "true" if x.deployment in doubted else "",
            **{name: _passed_on(x.more[name]) for name in PASSED_ON if name in x.more},
        }

    def _of_event(self, event: Event) -> Row:
        tags = event.tags + ["repeat"] * self._survey.is_repeats(event)
        is_named = event.species_by == BY_PERSON and not event.disputed
        by_person = is_named or (event.checked and not event.species)
        remarks = {(True, False): "The count is the model's.", (False, True): "A person counted."}
        by = (event.checked_by, event.checked_at) if by_person else None
        return {
            "observationID": event.id,
            "deploymentID": deployment_id(event.deployment),
            "eventID": event.id,
            "eventStart": self._stamp(event.opens, event.deployment),
            "eventEnd": self._stamp(event.end, event.deployment),
            "observationLevel": "event",
            "observationType": _TYPES[event.category],
            "scientificName": _scientific(self._survey, event.category, event.species),
            "count": event.individuals,
            "observationTags": csv_text("|".join(tags)),
            "observationComments": "Reviewers disagree."
            if event.disputed
            else remarks.get((by_person, event.checked)),
            **self._classification(by, event.species_confidence or event.confidence),
        }

    def _of_frame(self, frame: FrameRecord) -> Iterator[Row]:
        if frame.count != len(frame.detections):  # a person's count, which has no boxes
            names = {x.casefold(): x for x in frame.species}
            for place, (taxon, count) in enumerate(frame.counts.items()):
                row = self._of_animals(frame, f"all{place or ''}", taxon, None)
                yield row | {
                    "count": count,
                    "scientificName": _scientific(
                        self._survey, taxon.category, names.get(taxon.species, "")
                    ),
                }
            return
        for found in frame.detections:
            left, top, right, bottom = found.fractions
            box = (round(x, 6) for x in (left, top, right - left, bottom - top))
            repeat = self._survey.repeat_of(frame, found)
            yield {
                **self._of_animals(frame, str(found.number + 1), taxon_of(found), found),
                **dict(zip(("bboxX", "bboxY", "bboxWidth", "bboxHeight"), box, strict=True)),
                "count": 1,
                "scientificName": _scientific(self._survey, found.category, found.species),
                "observationTags": f"repeat:{repeat}" if repeat else "",
            }

    def _of_animals(
        self, frame: FrameRecord, name: str, taxon: Taxon, found: Individual | None
    ) -> Row:
        file, said = frame.file, frame.correction
        time = self._stamp(str(frame.time), file.deployment, file.utc_offset)
        by_person = not said.answers
        if found:
            is_named = found.species_by == BY_PERSON
            by_person &= is_named or (not found.species and (found.checked or frame.checked))
        confidence = round(found.species_confidence or found.confidence, 4) if found else None
        if not found and taxon.species and taxon == frame.unboxed and frame.has_nameless:
            by_person, confidence = False, frame.suggestion.species_confidence
        return {
            "observationID": f"m{file.uid}-{frame.number}-{name}",
            "eventID": self._survey.event_of(frame, taxon),
            "eventStart": time,
            "eventEnd": time,
            "observationType": _TYPES[taxon.category],
            **self._classification((said.by, said.at) if by_person else None, confidence),
        }

    def _classification(self, by: tuple[str, str] | None, confidence: float | None) -> Row:
        if by is None:
            return {
                "classificationMethod": "machine",
                "classifiedBy": self._survey.model,
                "classificationProbability": confidence,
            }
        return {
            "classificationMethod": "human",
            "classifiedBy": csv_text(by[0]),
            "classificationTimestamp": datetime.fromisoformat(by[1])
            .astimezone(UTC)
            .isoformat(timespec="seconds"),
        }

    def _stamp(self, time: str, deployment: str, stated: float | None = None) -> str:
        """`stated` is the file's own offset, in seconds."""
        zone = self._zones.get(deployment)
        if stated is not None and deployment not in self._survey.given_zones:
            zone = timezone(timedelta(seconds=stated))
        if zone is None:
            return f"{time[:10]}T{time[11:19]}"
        return datetime.fromisoformat(time).replace(tzinfo=zone).isoformat(timespec="seconds")


def missing_facts(survey: Survey) -> list[str]:
    """What only the user knows, and a whole package needs."""
    timed = [x for x in survey.deployments if x.start and x.end]
    lacking = {
        "latitude and longitude": [x.deployment for x in timed if x.latitude is None],
        "time_zone": [x.deployment for x in timed if x.time_zone is None],
    }
    return [
        f"{what} of {names[0]}" + f" and {len(names) - 1:,} more" * (len(names) > 1)
        for what, names in lacking.items()
        if names
    ]


def data_package(survey: Survey) -> dict[str, Any] | None:
    """None until nothing is missing."""
    timed = [x for x in survey.deployments if x.start and x.end]
    if not timed or missing_facts(survey):
        return None
    about = {name: value for x in reversed(survey.rows) for name, value in x.more.items()}
    title = about.get("project", survey.db.folder.name)
    xs, ys = [x.longitude or 0 for x in timed], [x.latitude or 0 for x in timed]
    west, south, east, north = min(xs), min(ys), max(xs), max(ys)
    ring = [[west, south], [east, south], [east, north], [west, north], [west, south]]
    seen = {(x.category, x.species) for x in survey.events if x.start and x.deployment}
    species = {_scientific(survey, *x): survey.species.find(x[1]).common for x in sorted(seen)}
    return {
        "profile": f"{_STANDARD}/camtrap-dp-profile.json",
        "created": survey.db.setting("created"),
        "title": title,
        "contributors": [{"title": about.get("contact") or account_name(), "role": "contact"}],
        "sources": [{"title": "zoomnext", "version": __version__}],
        "project": {
            "title": title,
            "samplingDesign": about.get("sampling_design", "opportunistic"),
            "captureMethod": ["activityDetection"],
            "individualAnimals": False,
            "observationLevel": ["media", "event"],
        },
        "spatial": {"type": "Polygon", "bbox": [west, south, east, north], "coordinates": [ring]},
        "temporal": {
            "start": min(str(x.start) for x in timed)[:10],
            "end": max(str(x.end) for x in timed)[:10],
        },
        "taxonomic": [
            {"scientificName": name} | ({"vernacularNames": {"und": common}} if common else {})
            for name, common in sorted(species.items())
            if name
        ],
        "resources": [
            {
                "name": name,
                "path": f"{name}.csv",
                "profile": "tabular-data-resource",
                "format": "csv",
                "mediatype": "text/csv",
                "encoding": "utf-8",
                "schema": f"{_STANDARD}/{name}-table-schema.json",
            }
            for name in ("deployments", "media", "observations")
        ],
    }


def _scientific(survey: Survey, category: str, species: str) -> str:
    """A name that the user's list lacks stands as it was typed. `hiker` and `truck` are no taxa."""
    return (
        csv_text(survey.species.find(species).scientific or species) if category == ANIMAL else ""
    )


@cache
def deployment_id(name: str) -> str:
    return f"camera {name}" if name in _READ_AS_MISSING else csv_text(name)


def _passed_on(cell: str) -> str:
    is_number = re.fullmatch(r"-?\d+([.,]\d+)?", cell)
    return cell.replace(",", ".") if is_number else csv_text(cell)
