"""How often a job's counts and categories are right, against YOLO labels beside its pictures.

    python benchmarks/counts.py JOB

A label's number of lines is its count, and a missed animal is a wrong count.
"""

import json
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np

from zoomnext.jobs.folder import open_database
from zoomnext.store.derived import all_events


def main(job: Path) -> None:
    db, events = open_database(job), defaultdict(list)
    card = Path(db.setting("roots")[0][1])
    for event in all_events(db):
        events[event.best[2].rpartition("/")[0]].append(event.individuals)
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
    others = [any(y["category"] != "1" for y in x["detections"]) for x in images]
    print(f"{np.sum(others, where=true > 0)} of {np.sum(true > 0)} get a person or a vehicle")
    folders = np.array([x["file"].rpartition("/")[0] for x in images])
    for most, own in sorted((true[folders == x].max(), events[x]) for x in set(folders)):
        print(f"a folder with {most} at once has events of {own}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
