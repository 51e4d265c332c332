"""Standing in for a person who reviews a job."""

from pathlib import Path

from zoomnext.jobs.folder import open_database
from zoomnext.store.edits import save_edit
from zoomnext.store.files import in_order
from zoomnext.survey.corrections import NOTHING_SAID, Correction, marked


def frames_in(out):
    """Every picture and frame of a job, with its corrections."""
    return [frame for _, own in in_order(open_database(out), outlines=True) for frame in own]


def said(out):
    """The corrections, by their files' names."""
    return {x.file.name: x.correction for x in frames_in(out) if x.correction != NOTHING_SAID}


def correct(out, name, correction, number=0, **how):
    """Returns the edit's number."""
    (frame,) = (x for x in frames_in(out) if (x.file.name, x.number) == (name, number))
    return save_edit(open_database(out), [(frame, correction)], **how)


def true_boxes(picture):
    """From the YOLO file beside it: left, top, right and bottom, in shares of the picture."""
    lines = picture.with_suffix(".txt").read_text().splitlines()
    rows = [map(float, line.split()[1:]) for line in lines]
    return [(x - w / 2, y - h / 2, x + w / 2, y + h / 2) for x, y, w, h in rows]


def review(out, is_picked):
    """Saves the labels of each file of results.json that is picked, and returns those files."""
    changes = []
    for frame in (x for x in frames_in(out) if is_picked(x.file.name)):
        boxes = (zip(box, frame.size * 2, strict=True) for box in true_boxes(Path(frame.file.path)))
        boxes = (tuple(max(0, round(x * side)) for x, side in box) for box in boxes)
        animals = tuple(marked(box, frame.size) for box in boxes)
        changes.append((frame, Correction(animals, complete=True)))
    save_edit(open_database(out), changes)
    return [frame.file.name for frame, _ in changes]
