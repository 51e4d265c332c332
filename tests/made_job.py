"""A job whose maps are given and not predicted, for tests and benchmarks that must know them."""

import numpy as np
from PIL import ExifTags, Image, ImageDraw

from zoomnext.core.files import JOB_RECORD
from zoomnext.jobs.looks import look_of
from zoomnext.jobs.models import ModelRequest, header_of, model_for_tasks
from zoomnext.jobs.record import Entry, Outcome, Record, failed
from zoomnext.jobs.store import Store, Stored, pack
from zoomnext.jobs.tasks import file_bytes, find_inputs
from zoomnext.objects.prediction import Prediction
from zoomnext.objects.result import cut_prediction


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
    """`facts(path)` gives a picture's size, capture time and blobs, or None if it is to fail."""
    inputs = find_inputs([card], out, options)
    model = model_for_tasks(ModelRequest(str(weights)), inputs.tasks, options)
    header = header_of(model, options, {"device": "cpu", "backend": "torch", "precision": "fp32"})
    record, looks = Record.begin(out / JOB_RECORD, header, inputs), {}
    for task in inputs.tasks:
        if not all(map(facts, task.files)):
            record.finished(failed(task, "the picture is damaged. Copy it again from its source"))
            continue
        entries = []
        with Store(out).writing(task, {"calibration": None}) as add:
            for place, path in enumerate(task.files):
                size, time, blobs = facts(path)
                taken, prediction = time and time.isoformat(), Prediction(blobs_map(blobs), size)
                block, stored = pack(Stored(place, prediction, file_bytes(path), taken))
                add(block)
                if (size, blobs) not in looks:
                    result = cut_prediction(stored.prediction, options.cut)
                    looks[size, blobs] = look_of(result, size, options, None)
                entry = Entry(looks=[looks[size, blobs]], **{"taken": taken} if taken else {})
                entries.append(
                    entry | ({"frame_file": task.frames[place][0]} if task.frames else {})
                )
        record.finished(Outcome(task, entries, {}, model.digest))
    return out
