"""`python -m zoomnext.training.categories PHOTOS TRAPS` makes the bundled category head anew.

PHOTOS has YOLO boxes of the classes animal, person and vehicle. TRAPS has a folder for each burst,
with YOLO boxes of animals and some empty pictures.
"""

import argparse
from pathlib import Path

import numpy as np

from zoomnext.core.errors import ZoomNextError
from zoomnext.predict.embedding import open_embedder
from zoomnext.training.categories.crops import made_crops, read_photos
from zoomnext.training.categories.fitting import embedded, fit_head, held_out_table
from zoomnext.weights.category_head import BUNDLED_HEAD, write_category_head


def train(photos: Path, traps: Path, out: Path, crops: int, device: str) -> None:
    sources = read_photos(photos, is_trap=False) + read_photos(traps, is_trap=True)
    examples = embedded(made_crops(sources, crops, np.random.default_rng(0)), open_embedder(device))
    print(held_out_table(examples))
    write_category_head(fit_head(examples.embeddings, examples.categories, examples.groups), out)
    print(out)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path)
    parser.add_argument("traps", type=Path)
    parser.add_argument("--out", type=Path, default=BUNDLED_HEAD)
    parser.add_argument("--crops", type=int, default=1700)
    parser.add_argument("--device", default="auto")
    try:
        train(**vars(parser.parse_args()))
    except ZoomNextError as error:
        raise SystemExit(str(error)) from error
