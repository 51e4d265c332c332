"""What a job gains by learning from half of its bursts, on the other half.

    python benchmarks/learning.py JOB

JOB is a finished `predict --as bursts` job on folders of one burst each, with YOLO labels beside
the pictures. They stand in for the reviewer. The work is done on a copy of JOB, and discarded.
"""

import json
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from reviewer import review, true_boxes
from zoomnext.core.boxes import holds_centre
from zoomnext.jobs.folder import open_database


def zoomnext(*words: object) -> None:
    subprocess.run([sys.executable, "-m", "zoomnext", *map(str, words)], check=True)


def errors(job: Path, card: Path, reviewed: list[str]) -> str:
    """An animal is missed unless a find has its centre in the animal's box."""
    missed, alarms = [], []
    for image in json.loads((job / "results.json").read_bytes())["images"]:
        if image["file"] in reviewed:
            continue
        boxes = [(x, y, x + w, y + h) for x, y, w, h in (z["bbox"] for z in image["detections"])]
        if truths := true_boxes(card / image["file"]):
            hits = (holds_centre(truth, box) for box in boxes for truth in truths)
            missed.append(not any(hits))
        else:
            alarms.append(bool(boxes))
    return f"{sum(missed)} of {len(missed)} missed, {sum(alarms)} of {len(alarms)} false alarms"


def main(original: Path, job: Path) -> None:
    shutil.copytree(original, job)
    card = Path(open_database(job).setting("roots")[0][1])
    picked = sorted(x.name for x in card.iterdir() if x.is_dir())[::2]
    reviewed = review(job, lambda file: file.partition("/")[0] in picked)
    before, start = errors(job, card, reviewed), time.perf_counter()
    zoomnext("train", job)
    minutes, weights = (time.perf_counter() - start) / 60, job / "models/1/best.safetensors"
    zoomnext("predict", card, "--out", job, "--weights", weights, "--redo-unreviewed")
    print(f"Learnt from {len(reviewed)} pictures of {len(picked)} bursts in {minutes:.1f} minutes.")
    print(f"The others before: {before}\nThe others after: {errors(job, card, reviewed)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), Path(scratch, "job"))
