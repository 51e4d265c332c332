"""Time a training step of a recipe against eager float32 NCHW, and its loader against the step.

python benchmarks/training_step.py DATASET [KEY=VALUE ...]
"""

import statistics
import sys
import time
from pathlib import Path

import torch

from zoomnext.core.recipe import Recipe
from zoomnext.core.recipe_files import build_recipe, parse_overrides, read_settings
from zoomnext.labels.reader import read_datasets
from zoomnext.model.checkpoints import new_model
from zoomnext.model.view_tensors import to_input
from zoomnext.training.examples import SampleOrder, training_clips
from zoomnext.training.loop import RunStatus
from zoomnext.training.losses import total_loss
from zoomnext.training.optimiser import enter_training_mode, prepare_network
from zoomnext.training.outline_trainer import OutlineTrainer
from zoomnext.training.ranks import settle_precision, start_fabric
from zoomnext.training.run_folder import RunFolder
from zoomnext.training.samples import Batch, PictureSamples

ROUNDS = 3  # after one to warm up


def network_of(recipe: Recipe) -> torch.nn.Module:
    network = new_model(recipe.model, recipe.preprocessing, pretrained=False)
    prepare_network(network, recipe)
    enter_training_mode(network, recipe)
    return network


def main(dataset: str, *overrides: str) -> None:
    recipe = build_recipe(read_settings("resnet50") | parse_overrides(overrides))
    sequences = read_datasets(Path(dataset), for_training=True)[0].sequences
    clips = [clip for sequence in sequences for clip in training_clips(sequence, 1)]
    samples = PictureSamples(clips, recipe)
    precision = settle_precision(recipe.precision, "cpu")
    ours = network_of(recipe).to(memory_format=torch.channels_last)
    fabric = start_fabric("cpu", 1, precision)
    run = RunFolder(Path()), RunStatus("", 1)
    trainer = OutlineTrainer(fabric, ours, recipe, *run, samples, len(clips), None)
    order = SampleOrder(len(clips), recipe.seed, recipe.batch_size)
    plain = network_of(recipe)
    adam = torch.optim.Adam([x for x in plain.parameters() if x.requires_grad], 1e-4)

    def baseline(batch: Batch) -> None:
        adam.zero_grad()
        logits = plain(*(to_input(view).contiguous() for view in batch["views"]))
        total_loss(logits, batch["mask"][:, None] / 255, recipe.loss, 0.5).backward()
        adam.step()

    seconds: dict[str, list[float]] = {"loader": [], "baseline": [], "ours": []}
    for number in range(ROUNDS + 1):
        marks = [time.perf_counter()]
        batch = samples.batch(order.batch(number, 0), augment=True)
        marks.append(time.perf_counter())
        baseline(batch)
        marks.append(time.perf_counter())
        trainer.learn(number, [batch])
        marks.append(time.perf_counter())
        for name, start, end in zip(seconds, marks, marks[1:], strict=False):
            seconds[name].append(end - start)
    loader, slow, fast = (statistics.median(times[1:]) for times in seconds.values())
    print(f"eager float32 NCHW: {slow:.2f} s a step")
    print(f"zoomnext, {precision}: {fast:.2f} s a step, {slow / fast:.2f}x")
    print(f"one loader process: {loader:.2f} s a batch, {fast / loader:.0f}x the rate needed")


if __name__ == "__main__":
    main(*sys.argv[1:])
