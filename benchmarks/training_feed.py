"""Time the host's side of training on a GPU, with the network and the device stubbed out.

python benchmarks/training_feed.py DATASET RECIPE [KEY=VALUE ...]
"""

import sys
import time
from pathlib import Path
from tempfile import TemporaryFile

from zoomnext.core.recipe_files import parse_overrides
from zoomnext.training.batches import decoded_batches
from zoomnext.training.corpus import DataSources, read_corpus
from zoomnext.training.decoded_samples import DecodedSamples
from zoomnext.training.examples import SampleOrder
from zoomnext.training.plan import Request, plan_run

EPOCHS = {"the first epoch, which decodes": 1, "later epochs": 5}


def main(dataset: str, name: str, *overrides: str) -> None:
    sources = DataSources((Path(dataset),))
    recipe = plan_run(Request(sources, Path(), name, parse_overrides(overrides))).recipe
    examples = read_corpus(sources, recipe).training
    order = SampleOrder(len(examples), recipe.seed, recipe.batch_size)
    epoch, done = -(-len(examples) // recipe.batch_size), 0
    with TemporaryFile() as scratch:
        samples = DecodedSamples(examples, recipe, scratch, pinned=False)
        for title, epochs in EPOCHS.items():
            numbers = range(done, done := done + epochs * epoch)
            wall, cpu = time.perf_counter(), time.process_time()
            feed = decoded_batches(samples, order, numbers, 0, recipe.workers)
            pictures = sum(len(batch["planes"]) for batch in feed)
            wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
            print(f"{title}: {pictures / wall:,.0f} pictures a second,", end=" ")
            print(f"{pictures / cpu:,.0f} a second of processor time")


if __name__ == "__main__":
    main(*sys.argv[1:])
