"""Camera-trap cards of red squares, a model that finds them, and a person who corrects it."""

import csv
import hashlib
import io
import json
import zlib
from dataclasses import replace
from datetime import datetime, timedelta

import numpy as np
from PIL import ExifTags, Image, ImageDraw

from zoomnext.weights.native import read_description, stored_tensors, write_tensors

RED, PALE, SIDE = (230, 30, 30), (190, 64, 64), 96  # found with a confidence of 0.97 and 0.74
LEFT, RIGHT = (8, 30, 40, 62), (56, 30, 88, 62)  # where an animal may stand
NOON = datetime(2024, 5, 1, 12)


def surveying(cards, out, weights, *more):
    what = ["--as", "bursts", "--format", "events,csv"]
    return ["predict", cards, "--out", out, "--weights", weights, "--device", "cpu", *what, *more]


def scene(seed, *animals, colour=RED):
    """Red squares on a mottled grey ground."""
    coarse = np.random.default_rng(seed).integers(70, 150, (6, 6), dtype=np.uint8)
    picture = Image.fromarray(coarse).resize((SIDE, SIDE), Image.Resampling.BICUBIC).convert("RGB")
    for box in animals:
        ImageDraw.Draw(picture).rectangle(box, colour)
    return picture


def exif_at(minutes):
    exif, taken = Image.Exif(), NOON + timedelta(minutes=minutes)
    exif[ExifTags.Base.Make] = "Trail camera"
    exif[ExifTags.Base.DateTime] = f"{taken:%Y:%m:%d %H:%M:%S}"
    return exif


def shoot(path, minutes, *animals, colour=RED):
    """A camera's picture, taken that long after noon. No two are alike."""
    seed = zlib.crc32(ascii((path.parts[-2:], minutes)).encode())
    path.parent.mkdir(parents=True, exist_ok=True)
    scene(seed, *animals, colour=colour).save(path, quality=95, exif=exif_at(minutes))
    return path


def write_red_finder(path):
    """The smallest model, wired by hand to find what is redder than it is green."""
    from tiny import tiny_network
    from zoomnext.model.checkpoints import write_weights

    network = tiny_network(head="detail")
    tensors = network.head.state_dict()
    for key, tensor in tensors.items():
        tensor.fill_(key.endswith(("norm.weight", "norm.running_var")))
    tensors["fine_stem.conv.weight"][0, 0, 1, 1] = 1
    tensors["fine_stem.conv.weight"][0, 1, 1, 1] = -1
    tensors["fine.conv.weight"][0, 0, 1, 1] = 1
    tensors["fine_logit.weight"][0, 0] = 3
    tensors["fine_logit.bias"][0] = -5
    write_weights(network, path)
    return path


def calibrated(red_finder, path, *, bias, minimum):
    """Its weights, with a fitted confidence as a model for trail cameras has."""
    source = red_finder.with_suffix(".safetensors")
    fitted = {"bias": bias, "slopes": {"mean": 1}, "minimum": minimum}
    write_tensors(
        path, stored_tensors(source), replace(read_description(source), calibration=fitted)
    )
    return path


def visits(folder, count=3, *, first=1, colour=RED):
    """One animal in each picture, and two hours between them."""
    return [
        shoot(folder / f"IMG_{x:04}.JPG", 120 * x, RIGHT if x % 2 else LEFT, colour=colour)
        for x in range(first, first + count)
    ]


# Corrections, in version 1 of their log


def said(cards, path, **what):
    status, end = path.stat(), path.read_bytes()[-256 * 1024 :]
    about = {"file": path.relative_to(cards).as_posix(), "frame": None}
    about["content"] = hashlib.sha256(end).hexdigest()[:16]
    about["stamp"] = f"{status.st_size} {status.st_mtime_ns}"
    nothing = {"marks": [], "complete": False, "count": None, "event_count": None}
    return about | nothing | {"species": "", "tags": []} | what


def mark(box, animal=True):
    area = (box[2] - box[0]) * (box[3] - box[1]) * animal
    return {"box": list(box), "animal": animal, "outline": "", "area": area, "species": ""}


def confirmed(cards, path, box=RIGHT, **what):
    return said(cards, path, marks=[mark(box)], complete=True, **what)


def rejected(cards, path, box=RIGHT):
    return said(cards, path, marks=[mark(box, animal=False)], complete=True)


def correct(out, *pictures, by="ana"):
    """Adds one edit to the job's log, and returns the log's path."""
    log = out / "corrections" / "edits.jsonl"
    log.parent.mkdir(exist_ok=True)
    lines = log.read_text().splitlines() if log.exists() else ['{"format_version":1}']
    edit = {"edit": len(lines), "at": "2024-06-01T09:00:00+00:00", "by": by, "tab": by}
    log.write_text("\n".join([*lines, json.dumps(edit | {"pictures": pictures})]) + "\n")
    return log


# Reading the results


def table(path):
    assert path.is_file(), f"{path.name} is gone"
    return list(csv.DictReader(io.StringIO(path.read_text("utf-8-sig"), newline="")))


def events(out):
    return table(out / "events.csv")


def images(out):
    assert (out / "results.json").is_file(), "results.json is gone"
    return {x["file"]: x for x in json.loads((out / "results.json").read_text())["images"]}


def holds(folder, content):
    """Under any name, so that setting a file aside counts as keeping it."""
    return any(path.is_file() and path.read_bytes() == content for path in folder.rglob("*"))
