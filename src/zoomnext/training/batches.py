"""Batches in the run's order, made ahead by loader processes or threads."""

import signal
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from tempfile import TemporaryFile

import torch
from lightning.fabric import Fabric
from torch.utils.data import DataLoader, Dataset

from zoomnext.core.console import progress
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.files import cache_folder
from zoomnext.core.recipe import Recipe
from zoomnext.core.threads import allowed_cores, in_threads
from zoomnext.media.views import make_views
from zoomnext.training.decoded_samples import DecodedSamples
from zoomnext.training.examples import Example, SampleOrder
from zoomnext.training.feature_cache import FeatureCache, Keys
from zoomnext.training.samples import Batch, CachedSamples, PictureSamples, Samples, target_of

_SECONDS_TO_SAVE = 60


@contextmanager
def prepared_samples(
    examples: Sequence[Example], recipe: Recipe, cache: FeatureCache | None, fabric: Fabric
) -> Iterator[Samples]:
    if cache:
        yield _cached_samples(examples, recipe, cache, fabric)
    elif augments_on(fabric.device):
        # Not in the system's temporary folder, which may lie in memory.
        (folder := cache_folder("decoded")).mkdir(parents=True, exist_ok=True)
        with TemporaryFile(dir=folder) as scratch:
            yield DecodedSamples(examples, recipe, scratch, pinned=torch.cuda.is_available())
    else:
        yield PictureSamples(examples, recipe)


def augments_on(device: torch.device) -> bool:
    return device.type == "cuda"  # MPS cannot replicate a border or antialias


def _cached_samples(
    examples: Sequence[Example], recipe: Recipe, cache: FeatureCache, fabric: Fabric
) -> CachedSamples:
    def keys_of(example: Example) -> list[Keys]:
        preprocessing = recipe.preprocessing
        return [
            cache.add(make_views(picture, preprocessing), target_of(mask, preprocessing.size))
            for picture, mask in example.read()
        ]

    # Each device starts on its own share, and then finds the others' done.
    order = sorted(range(len(examples)), key=lambda i: (i - fabric.global_rank) % fabric.world_size)
    keys = {}
    shown = fabric.is_global_zero
    with progress("Encoding pictures", len(examples), shown=shown) as advance:
        for index in order:
            keys[index] = keys_of(examples[index])
            advance()
    return CachedSamples(cache, [keys[index] for index in range(len(examples))], recipe)


def batches(
    samples: Samples, order: SampleOrder, numbers: range, fabric: Fabric, workers: int
) -> Generator[Batch, None, None]:
    """On the device. Not through Fabric's loader, which would start the order anew on resuming."""
    if isinstance(samples, DecodedSamples):
        for batch in decoded_batches(samples, order, numbers, fabric.global_rank, workers):
            yield samples.augmented(fabric.to_device(batch))
        return
    loader = DataLoader(
        _Batches(samples, order, fabric.global_rank),
        batch_size=None,
        sampler=numbers,
        num_workers=min(workers, allowed_cores()),
        pin_memory=fabric.device.type == "cuda",
        worker_init_fn=_outlast_the_save,
    )
    for batch in loader:
        if isinstance(batch, Exception):
            raise batch
        yield fabric.to_device(batch)


def decoded_batches(
    samples: DecodedSamples, order: SampleOrder, numbers: range, rank: int, workers: int
) -> Iterator[Batch]:
    """The host's part. Threads do, since decoding and copying leave the interpreter free."""
    draws = (order.batch(number, rank) for number in numbers)
    return in_threads(partial(samples.batch, augment=True), draws, max(workers, 1))


@dataclass(frozen=True)
class _Batches(Dataset[Batch | Exception]):
    samples: Samples
    order: SampleOrder
    rank: int

    def __getitem__(self, number: int) -> Batch | Exception:
        try:
            return self.samples.batch(self.order.batch(number, self.rank), augment=True)
        except (ZoomNextError, OSError) as error:
            return error  # raised in a worker, its message would gain a traceback


def _outlast_the_save(worker: int) -> None:
    """A terminal or a scheduler signals every process, and a dead worker would abort the save."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: signal.alarm(_SECONDS_TO_SAVE))
