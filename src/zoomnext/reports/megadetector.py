"""results.json, in MegaDetector's batch format."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TextIO

from zoomnext import __version__
from zoomnext.objects.confidence import default_minimum
from zoomnext.objects.individuals import Individual
from zoomnext.reports.survey import Survey
from zoomnext.reports.tables import JsonList, json_members
from zoomnext.store.files import calibrations, is_screened, totals
from zoomnext.survey.records import FileRecord, FrameRecord, summary_of

FORMAT_VERSION = "1.6"


class MegaDetector:
    def __init__(self, survey: Survey, file: TextIO) -> None:
        self._survey, self._file = survey, file
        self._species: dict[str, str] = {}  # each one's number
        about = _about(survey)
        self._names_weights = "earlier_weights" in about
        info = {
            "format_version": FORMAT_VERSION,
            "detector": survey.model,
            "detector_metadata": about,
        }
        names = {str(number): name for name, number in survey.category_numbers.items()}
        file.write("{" + json_members({"info": info, "detection_categories": names}))
        self._images = JsonList(file, "images")

    def add(self, file: FileRecord, frames: Sequence[FrameRecord]) -> None:
        image = self.image(file, frames)
        self._images.add(image | {"weights_sha256": file.weights} if self._names_weights else image)

    def close(self) -> None:
        self._images.close()
        if self._species:
            names = {number: name for name, number in self._species.items()}
            self._file.write("," + json_members({"classification_categories": names}))
        self._file.write("\n}\n")

    def image(self, file: FileRecord, frames: Sequence[FrameRecord]) -> dict[str, Any]:
        image: dict[str, Any] = {"file": file.name}
        if file.is_video:  # the format wants both of a failed video too, with a negative rate
            image["frame_rate"] = file.frame_rate or -1.0
            image["frames_processed"] = [frame.number for frame in frames]
        if not frames:
            return image | {"failure": file.failure, "detections": None}
        if file.warning:
            image["warning"] = file.warning
        image["width"], image["height"] = frames[0].size
        if file.is_copy:
            image["copy"] = True
        if said := [frame.correction for frame in frames if frame.correction.at]:
            whole = summary_of(frames)
            image |= _given(
                checked=whole.reviewed,
                disputed=whole.disputed,
                species="|".join(sorted({x.species for x in said} - {""})),
                tags=whole.tags,
            )
            if any(x.count is not None for x in said):
                image["count"] = whole.animals
        image["detections"] = [x for frame in frames for x in self._detections(frame)]
        return image

    def _detections(self, frame: FrameRecord) -> list[dict[str, Any]]:
        """To this format's readers no detection means no animal, so a bare count needs one."""
        count = frame.count
        if frame.detections or not count:
            return [self._detection(frame, found) for found in frame.detections]
        whole = frame.naming.given_to(
            Individual((0, 0, *frame.size), 0, 1.0, frame.size, checked=True)
        )
        whole = replace(whole, category=frame.unboxed.category)
        return [self._detection(frame, whole) | {"whole_picture": True, "count": count}]

    def _detection(self, frame: FrameRecord, found: Individual) -> dict[str, Any]:
        left, top, right, bottom = (round(share, 6) for share in found.fractions)
        box = [left, top, round(right - left, 6), round(bottom - top, 6)]
        category = str(self._survey.category_numbers[found.category])
        detection = {"category": category, "conf": round(found.confidence, 4), "bbox": box}
        if frame.file.is_video:
            detection["frame_number"] = frame.number
        repeat = self._survey.repeat_of(frame, found)
        detection |= _given(track=found.track, repeat=repeat, checked=found.checked)
        if found.species:
            number = self._species.setdefault(found.species, str(len(self._species) + 1))
            detection["classifications"] = [[number, found.species_confidence or 1.0]]
            detection |= {"species": found.species, "species_by": found.species_by}
        return detection


def _about(survey: Survey) -> dict[str, Any]:
    db, options, model = survey.db, survey.options, survey.db.setting("model")
    own = default_minimum(calibrations(db).get(model["weights_sha256"]))
    about = {
        "zoomnext_version": __version__,
        "weights_sha256": model["weights_sha256"],
        **model["runtime"],
        "threshold": options.threshold,
        "min_area": options.min_area,
        "typical_detection_threshold": options.min_confidence or own or options.threshold,
    }
    if options.min_confidence is not None:
        about["min_confidence"] = options.min_confidence
    names = {digest: x["name"] for digest, x in db.setting("models", {}).items()}
    names.pop(model["weights_sha256"], None)
    sums = totals(db)
    waiting = sums.files - sums.done
    return about | _given(screened=is_screened(db), earlier_weights=names, unfinished_files=waiting)


def _given(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}
