"""YOLO files beside a job's pictures, standing in for a person who reviews them."""

from zoomnext.jobs.corrections import Correction, Corrections, Mark
from zoomnext.jobs.folder import JobFolder


def true_boxes(picture):
    """Left, top, right and bottom, in shares of the picture."""
    lines = picture.with_suffix(".txt").read_text().splitlines()
    rows = [map(float, line.split()[1:]) for line in lines]
    return [(x - w / 2, y - h / 2, x + w / 2, y + h / 2) for x, y, w, h in rows]


def review(out, is_picked):
    """Saves the labels of each file of results.json that is picked, and returns those files."""
    job = JobFolder.open(out)
    log, changes = Corrections(job.path), {}
    for listed in job.files():
        if is_picked(listed.file):
            path, size = job.record.inputs.base / listed.file, listed.entry["looks"][0]["size"]
            boxes = (zip(box, size * 2, strict=True) for box in true_boxes(path))
            marks = (Mark(tuple(round(x * side) for x, side in box), True) for box in boxes)
            changes[log.subject(path, listed.file, None)] = Correction(tuple(marks), True)
    log.save(changes)
    return [subject.file for subject in changes]
