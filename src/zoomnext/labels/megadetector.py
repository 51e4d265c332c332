"""MegaDetector's JSON, which `predict` also writes: a model's boxes, with confidences.

Microsoft's MegaDetector writes a bare list of pictures instead, whose boxes are corners in pixels.
"""

import re
from pathlib import Path
from typing import Any

from zoomnext.labels.documents import expecting, is_true
from zoomnext.labels.drawings import DrawnPicture
from zoomnext.labels.meanings import usual_meaning
from zoomnext.labels.shapes import Shape, box_shape, sized_box

USUAL_THRESHOLD = 0.2  # of MegaDetector 5 and 6
_THRESHOLDS = {r"(^|md|detector)[-_ ]?v?[234](?!\d)": 0.8, "redwood": 0.3}  # by the detector's name
_SPECIES_THRESHOLD = 0.5  # where the file states none
_CATEGORIES = {"1": "animal", "2": "person", "3": "vehicle"}
_BY_A_PERSON = ("verified", "checked", "manually_checked")  # AddaxAI's words, and ours


def is_megadetector(document: Any) -> bool:
    if isinstance(document, list):
        return any(isinstance(x, dict) and {"file", "detections"} <= x.keys() for x in document[:9])
    images = document.get("images") if isinstance(document, dict) else None
    first = images[0] if isinstance(images, list) and images else None
    return isinstance(first, dict) and "file" in first and "annotations" not in document


def least_confidence(path: Path, document: Any) -> float:
    """The file lists far weaker detections than anyone would believe."""
    with expecting(path, "the MegaDetector file"):
        info = _whole(document).get("info") or {}
        stated = info.get("detector_metadata") or {}
        if "zoomnext_version" in stated:  # ours lists only what passed --min-confidence
            return 0.0
        if threshold := stated.get("typical_detection_threshold"):
            return float(threshold)
        name = f"{info.get('detector') or ''} {stated.get('megadetector_version') or ''}".strip()
        if not name and str(info.get("format_version")) in ("1.0", "1.1"):
            name = "v4"  # files began to name their detector with version 5
        words = name.casefold().split()
        fitting = (x for key, x in _THRESHOLDS.items() if any(re.search(key, y) for y in words))
        return next(fitting, USUAL_THRESHOLD)


def read_megadetector(path: Path, document: Any) -> list[DrawnPicture]:
    least, document, entries = least_confidence(path, document), _whole(document), []
    for number, image in enumerate(document["images"], start=1):
        with expecting(path, f"the MegaDetector file's image {number}"):
            entries.append(_entry(image, document, least))
    return entries


def _whole(document: Any) -> dict[str, Any]:
    return {"images": document} if isinstance(document, list) else dict(document)


def _entry(image: dict[str, Any], document: dict[str, Any], least: float) -> DrawnPicture:
    name, detections = image["file"].strip(), image.get("detections")
    if detections is None or image.get("failure"):
        return DrawnPicture(name, None, is_unreadable=True)
    in_pixels = any("confidence" in found and "conf" not in found for found in detections)
    shapes = []
    for found in detections:
        is_checked = any(is_true(found.get(key)) for key in _BY_A_PERSON)
        if (is_checked or confidence_of(found) >= least) and (kind := _class_of(found, document)):
            shapes.append(
                box_shape(kind, found["bbox"]) if in_pixels else fraction_box(kind, found)
            )
    count = image.get("count")  # a person's, of the animals
    if count is None:
        return DrawnPicture(name, tuple(shapes), in_fractions=not in_pixels)
    others = [x for x in shapes if usual_meaning(x.name, True) not in (None, "animal")]
    animals = [x for x in shapes if x not in others and x.box != (0, 0, 1, 1)]
    if not int(count):
        return DrawnPicture(name, tuple(others), in_fractions=True)
    tag = Shape(str(image.get("species") or "animal"), "tag")
    is_partial = len(animals) < int(count)
    return DrawnPicture(name, (*animals, *others, tag), in_fractions=True, is_partial=is_partial)


def _class_of(found: dict[str, Any], document: dict[str, Any]) -> str:
    """Its species, or else its category. The format takes an unlisted one for no detection."""
    category, listed = str(found.get("category", 1)), document.get("detection_categories")
    if listed and category not in listed:
        return ""
    name = str((listed or _CATEGORIES).get(category, category) or "animal")
    is_checked = any(is_true(found.get(key)) for key in _BY_A_PERSON)
    # A classifier is given people too, and has only species to answer with.
    if usual_meaning(name, True) in ("person", "vehicle") and not is_checked:
        return name
    if ranked := found.get("classifications"):
        key, score = max(ranked, key=lambda pair: float(pair[1]))
        stated = (document.get("info") or {}).get("classifier_metadata") or {}
        least = float(stated.get("typical_classification_threshold") or _SPECIES_THRESHOLD)
        if is_checked or float(score) >= least:
            name = str((document.get("classification_categories") or {}).get(str(key), name))
    return str(found.get("species") or name)


def fraction_box(name: str, detection: dict[str, Any]) -> Shape:
    shape = sized_box(name, detection["bbox"])
    if shape.box and max(shape.box) > 2:
        raise ValueError("its boxes are not fractions of the picture")
    return shape


def confidence_of(detection: dict[str, Any]) -> float:
    """It is negative for a repeat, such as a stump, that a person has removed."""
    confidence = float(detection.get("conf", detection.get("confidence", 1)))
    if not -1 <= confidence <= 1:
        raise ValueError(f"the confidence {confidence:g} is not from 0 to 1")
    return confidence
