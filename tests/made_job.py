"""A job whose maps are given and not predicted, for tests and benchmarks that must know them."""

from pathlib import Path

import numpy as np
from PIL import ExifTags, Image, ImageDraw

from zoomnext.jobs import models
from zoomnext.jobs.cutting import detections_in, tracked
from zoomnext.jobs.folder import new_database
from zoomnext.jobs.intake import take_in
from zoomnext.jobs.sources import list_sources
from zoomnext.jobs.tasks import plan_tasks, task_of
from zoomnext.objects.prediction import Prediction
from zoomnext.objects.tracks import Tracker
from zoomnext.store.derived import refresh
from zoomnext.store.files import save_results
from zoomnext.store.maps import pack
from zoomnext.survey.records import FrameRecord

DAMAGED = "the picture is damaged. Copy it again from its source"


def blobs_map(blobs, side=128):
    """Each blob is an ellipse's box, in shares of the picture, and its probability."""
    image = Image.new("F", (side, side), 0.02)
    for box, probability in blobs:
        ImageDraw.Draw(image).ellipse([side * x for x in box], probability)
    return np.array(image)


def save_photo(path, image, taken=None):
    exif = Image.Exif()
    if taken:
        exif.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.DateTimeOriginal] = f"{taken:%Y:%m:%d %X}"
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, quality=90, exif=exif)


def make_job(card, out, options, weights, facts):
    """`facts(path)` gives a picture's size and blobs, or None if it is to fail."""
    model = models.model_for_files(models.ModelRequest(str(weights)), [], options)
    runtime = {"device": "cpu", "backend": "torch", "precision": "fp32"}
    db = new_database(out, options, models.as_remembered(model, runtime))
    db.set("models", {model.digest: {"name": Path(weights).name, "calibration": None}})
    add_card(db, card, facts)
    db.close()
    return out


def add_card(db, card, facts):
    """As `predict --resume` would, short of the pictures and reports."""
    options, weights, known = db.options, db.setting("model")["weights_sha256"], {}
    minimum = options.min_confidence or 0
    plans = plan_tasks(db, take_in(db, list_sources([card], db.folder, options)))
    with db.writing():
        for task in (task_of(db, plan) for plan in plans):
            tracker, results, maps = Tracker() if task.kind == "burst" else None, [], []
            for file in (x._replace(weights=weights, cut=options.cut_name) for x in task.files):
                if not (given := facts(Path(file.path))):
                    results.append((file._replace(failure=DAMAGED), []))
                    continue
                if given not in known:
                    block, prediction = pack(Prediction(blobs_map(given[1]), given[0]))
                    known[given] = block, prediction.map.max(), detections_in(prediction, options)
                block, peak, found = known[given]
                frame = FrameRecord(file, 0, given[0], None, round(float(peak), 3), found)
                results.append((file, [tracked(frame, minimum, tracker)]))
                maps.append((file.id, 0, block))
            save_results(db, results, minimum)
            db.insert("maps", maps)
        refresh(db)
