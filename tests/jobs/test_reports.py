import csv
import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from jobs.commands import entries, pixels_of, save_scenes
from media.made_files import moving_square, write_video
from tiny import scene
from zoomnext import __version__
from zoomnext.core.files import JOB_RECORD
from zoomnext.labels.reader import read_datasets

FORMATS = Path(__file__).parents[1] / "formats"


def test_coco_agrees_with_pycocotools(predict, card, out):
    tools = pytest.importorskip("pycocotools.coco")
    write_video(save_scenes(card, "a.png", "b/c.png") / "v.mp4", moving_square(2))
    predict(card, "--format", "coco", "--min-area", 0)
    coco = tools.COCO(out / "coco.json")
    masks = ["a.png", "b/c.png", "v/000000.png", "v/000001.png"]
    for image, mask in zip(coco.imgs.values(), masks, strict=True):
        annotations = coco.imgToAnns[image["id"]]
        assert np.array_equal(
            sum(map(coco.annToMask, annotations)) * 255, pixels_of(out / "mask" / mask)
        )
        for annotation in annotations:
            assert tools.maskUtils.area(annotation["segmentation"]) == annotation["area"]
            assert tools.maskUtils.toBbox(annotation["segmentation"]).tolist() == annotation["bbox"]


def test_labelme_output_reads_back_as_training_data(predict, card, out):
    exif = Image.Exif()
    exif[0x0112] = 6
    (card / "site").mkdir()
    Image.fromarray(scene(0, 400, 300)[0]).save(card / "site/turned.jpg", exif=exif)
    Image.fromarray(scene(1, 400, 300)[0]).save(card / "plain.png")
    write_video(card / "v.mp4", moving_square(1, 400, 300))
    predict(card, "--format", "labelme", "--min-area", 0)
    label = json.loads((out / "labelme/site/turned.json").read_text())
    assert (label["imagePath"], label["imageData"]) == ("../../../card/site/turned.jpg", None)
    [dataset] = read_datasets(out / "labelme")
    frames = dataset.labelled
    assert len(frames) == 3
    for frame in frames:
        mask = (
            pixels_of(
                out / "mask" / frame.label.path.relative_to(out / "labelme").with_suffix(".png")
            )
            > 0
        )
        read = frame.label.read(mask.shape[::-1]) > 127
        assert (read & mask).sum() / (read | mask).sum() > 0.97


def test_csv_has_a_row_for_each_object_and_keeps_names_as_text(predict, card, out):
    save_scenes(card, '=1+1,"é".png')
    (card / "-bad.png").touch()
    predict(card, "--format", "csv", "--save", "mask", "--min-area", 0, status=1)
    with (out / "results.csv").open(encoding="utf-8-sig", newline="") as file:
        failed, *found = csv.DictReader(file)
    assert (failed["file"], failed["status"]) == ("'-bad.png", "failed")
    assert {row["file"] for row in found} == {'\'=1+1,"é".png'}
    assert len(found) == len(entries(out)['=1+1,"é".png']["detections"])
    assert sum(int(row["area"]) for row in found) == (pixels_of(next(out.glob("mask/*"))) > 0).sum()


def test_a_version_1_record_opens_and_gives_the_stored_results(tmp_path, run):
    shutil.copy(FORMATS / "job-record-1.jsonl", tmp_path / JOB_RECORD)
    run("render", tmp_path, "--save", "none")
    written = json.loads((tmp_path / "results.json").read_text())
    stored = json.loads((FORMATS / "results-1.6.json").read_text())
    stored["info"]["detector_metadata"] |= {
        "zoomnext_version": __version__,
        "typical_detection_threshold": 0.6,
    }
    assert written == stored
    assert len(stored["images"]) == 6
