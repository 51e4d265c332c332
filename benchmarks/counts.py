"""How often a job's count is right, against YOLO labels beside its pictures.

    python benchmarks/counts.py JOB

A label's number of lines is its count, and a missed animal is a wrong count.
"""

import json
import sys
from pathlib import Path

import numpy as np

from zoomnext.jobs.folder import open_database


def main(job: Path) -> None:
    card = Path(open_database(job).setting("roots")[0][1])
    images = json.loads((job / "results.json").read_bytes())["images"]
    labels = ((card / x["file"]).with_suffix(".txt").read_text() for x in images)
    true = np.array([len(label.strip().splitlines()) for label in labels])
    counted = np.array([len(x["detections"]) for x in images])
    for name, chosen in (("no", true == 0), ("one", true == 1), ("more than one", true > 1)):
        if len(errors := (counted - true)[chosen]):
            print(
                f"{len(errors)} pictures with {name} animal: {(errors == 0).mean():.1%} right, "
                f"{(errors < 0).sum()} too low, {(errors > 0).sum()} too high"
            )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
