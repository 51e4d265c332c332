"""How well an outline follows from a true box, against cutting the model's map to that box.

    python benchmarks/box_outlines.py JOB MASKS [--every N]

JOB is a finished `predict` job on the photos, and MASKS the folder of their masks. A photo's box
is the one round its whole mask.
"""

import argparse
import time
from pathlib import Path

import numpy as np
from PIL import Image

from zoomnext.app.outliner import Outliner
from zoomnext.app.previews import Previews
from zoomnext.jobs.folder import open_database
from zoomnext.objects.box_outline import outline_in_box
from zoomnext.objects.result import Result
from zoomnext.store.files import in_order, stored_prediction


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", type=Path)
    parser.add_argument("masks", type=Path)
    parser.add_argument("--every", type=int, default=1)
    arguments = parser.parse_args()
    db, outliner, scores = (
        open_database(arguments.job),
        Outliner(Previews(arguments.job), "auto"),
        [],
    )
    outliner.prepare(db)
    start = time.process_time()
    for frame in [x for _, own in in_order(db) for x in own][:: arguments.every]:
        mask = Image.open(arguments.masks / f"{Path(frame.file.name).stem}.png").convert("L")
        whole = np.array(mask) > 128
        left, top, right, bottom = box = Image.fromarray(whole).getbbox()
        truth, prediction = whole[top:bottom, left:right], stored_prediction(db, frame)
        outlines = (
            Result(prediction).probability[top:bottom, left:right] > 0.5,
            outline_in_box(box, prediction, None),
            outliner.outline(db, frame, box),
        )
        scores.append([(x & truth).sum() / (x | truth).sum() for x in outlines])
    table = np.array(scores)
    missed = table[:, 0] < 0.5
    print(f"{len(table)} photos, {(time.process_time() - start) / len(table):.2f} CPU s each")
    names = "the map cut to the box", "outline from the map alone", "outline with the close-up"
    for name, column in zip(names, table.T, strict=True):
        gains = column - table[:, 0]
        print(
            f"{name}: mean IoU {column.mean():.3f}, {gains.mean():+.3f} "
            f"(standard error {gains.std() / len(gains) ** 0.5:.3f}); reaches 0.5 in "
            f"{(column[missed] >= 0.5).sum()} of the {missed.sum()} where the cut map does not"
        )


if __name__ == "__main__":
    main()
