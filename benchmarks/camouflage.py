"""The camouflage measurements of labelled objects, in two groups of sets.

    python benchmarks/camouflage.py HIDDEN_SET PLAIN_SET...

Each true mask counts as one object. A video counts once, by the median of its frames.
"""

import sys
from pathlib import Path

import numpy as np

from zoomnext.labels.reader import read_datasets
from zoomnext.media.pictures import read_picture
from zoomnext.objects.measurements import Camouflage, camouflage_of
from zoomnext.objects.regions import extent


def measured(paths: tuple[str, ...], read_as: str) -> np.ndarray:
    objects = []
    for dataset in (x for path in paths for x in read_datasets(Path(path), read_as)):
        for sequence in dataset.sequences:
            frames = []
            for frame in sequence.frames:
                picture = read_picture(frame.picture)
                mask = frame.label.read(picture.shape[1::-1]) > 127
                rows, columns = extent(mask)
                box = columns.start, rows.start, columns.stop, rows.stop
                if mask.any() and (
                    values := camouflage_of(picture, box, mask[rows, columns], mask)
                ):
                    frames.append(values)
            if frames:
                objects.append(np.median(frames, axis=0))
    return np.array(objects)


def main(hidden_set: str, *plain_sets: str) -> None:
    hidden, plain = measured((hidden_set,), "images"), measured(plain_sets, "video")
    print(f"medians of {len(hidden)} hidden and {len(plain)} plain objects")
    for name, first, second in zip(Camouflage._fields, hidden.T, plain.T, strict=True):
        low, high = np.median(first), np.median(second)
        smaller = (first[:, None] < second).mean()
        print(
            f"{name:21} {low:5.1f} {high:5.1f}  ratio {low / high:.2f}, "
            f"smaller in {smaller:.0%} of pairs"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
