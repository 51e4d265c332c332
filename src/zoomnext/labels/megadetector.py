"""MegaDetector's JSON, which `predict` also writes: a model's boxes, with confidences."""

from pathlib import Path
from typing import Any

from zoomnext.labels.documents import expecting
from zoomnext.labels.drawings import DrawnPicture
from zoomnext.labels.shapes import sized_box
from zoomnext.media.pictures import PICTURE_SUFFIXES

_USUAL_THRESHOLD = 0.2  # MegaDetector 5's


def is_megadetector(document: Any) -> bool:
    images = document.get("images") if isinstance(document, dict) else None
    first = images[0] if isinstance(images, list) and images else None
    return isinstance(first, dict) and "file" in first and "annotations" not in document


def least_confidence(path: Path, document: dict[str, Any]) -> float:
    """The file lists far weaker detections than anyone would believe."""
    with expecting(path, "the MegaDetector file"):
        stated = (document.get("info") or {}).get("detector_metadata") or {}
        if "zoomnext_version" in stated:  # ours lists only what passed --min-confidence
            return 0.0
        return float(stated.get("typical_detection_threshold") or _USUAL_THRESHOLD)


def read_megadetector(path: Path, document: dict[str, Any]) -> list[DrawnPicture]:
    least = least_confidence(path, document)
    entries = []
    for number, image in enumerate(document["images"], start=1):
        with expecting(path, f"the MegaDetector file's image {number}"):
            name, detections = image["file"].strip(), image.get("detections")
            if Path(name).suffix.casefold() not in PICTURE_SUFFIXES:
                continue
            if detections is None or image.get("failure"):
                entries.append(DrawnPicture(name, None))
                continue
            classes = document.get("detection_categories") or {}
            shapes = [
                sized_box(str(classes.get(str(found.get("category")), "")), found["bbox"])
                for found in detections
                if _confidence(found) >= least
            ]
            if any(shape.box and max(shape.box) > 2 for shape in shapes):
                raise ValueError("its boxes are not fractions of the picture")
            entries.append(DrawnPicture(name, tuple(shapes), in_fractions=True))
    return entries


def _confidence(detection: dict[str, Any]) -> float:
    confidence = float(detection.get("conf", 1))
    if not 0 <= confidence <= 1:
        raise ValueError(f"the confidence {confidence:g} is not from 0 to 1")
    return confidence
