"""SpeciesNet's JSON: a detector's boxes, and one answer for each picture."""

from pathlib import Path
from typing import Any

from zoomnext.labels.documents import expecting
from zoomnext.labels.drawings import DrawnPicture
from zoomnext.labels.megadetector import USUAL_THRESHOLD, confidence_of, fraction_box
from zoomnext.labels.shapes import Shape

_CATEGORIES = {"1": "animal", "2": "human", "3": "vehicle"}


def is_speciesnet(document: Any) -> bool:
    pictures = document.get("predictions") if isinstance(document, dict) else None
    first = pictures[0] if isinstance(pictures, list) and pictures else None
    return isinstance(first, dict) and "filepath" in first


def read_speciesnet(path: Path, document: dict[str, Any]) -> list[DrawnPicture]:
    entries = []
    for number, picture in enumerate(document["predictions"], start=1):
        with expecting(path, f"SpeciesNet's prediction {number}"):
            entries.append(_entry(picture))
    return entries


def _entry(picture: dict[str, Any]) -> DrawnPicture:
    name, detections = picture["filepath"].strip(), picture.get("detections")
    if detections is None and picture.get("failures"):
        return DrawnPicture(name, None, is_unreadable=True)
    # An identifier, then class, order, family, genus, species and the common name.
    answer = str(picture.get("prediction") or "").rpartition(";")[2].strip()
    if not answer and detections is None:  # only the classifier has run
        answer = picture["classifications"]["classes"][0].rpartition(";")[2].strip()
    strong = [x for x in detections or () if confidence_of(x) >= USUAL_THRESHOLD]
    if answer == "blank" or (answer and not strong):
        return DrawnPicture(name, (Shape(answer, "tag"),))
    strong.sort(key=confidence_of, reverse=True)
    names = [_CATEGORIES.get(str(x.get("category"))) or str(x["label"]) for x in strong]
    if answer in ("human", "vehicle"):
        if answer not in names:  # the classifier has overruled the detector
            names[0] = answer
    elif answer and "animal" in names:  # the classifier saw only the strongest
        names[names.index("animal")] = answer
    shapes = [*map(fraction_box, names, strong)]
    if answer and answer not in names:
        shapes.append(Shape(answer, "tag"))
    return DrawnPicture(name, tuple(shapes), in_fractions=True, is_partial=len(shapes) > len(names))
