"""Batches in the run's order, made ahead by loader processes."""

import signal
from collections.abc import Generator, Sequence
from dataclasses import dataclass

from lightning.fabric import Fabric
from torch.utils.data import DataLoader, Dataset

from zoomnext.core.console import progress
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.recipe import Recipe
from zoomnext.media.views import make_views
from zoomnext.training.examples import Example, SampleOrder
from zoomnext.training.feature_cache import FeatureCache, Keys
from zoomnext.training.samples import Batch, CachedSamples, PictureSamples, Samples, target_of

_SECONDS_TO_SAVE = 60


def prepare_samples(
    examples: Sequence[Example], recipe: Recipe, cache: FeatureCache | None, fabric: Fabric
) -> Samples:
    if cache is None:
        return PictureSamples(examples, recipe)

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
    samples: Samples, order: SampleOrder, numbers: range, rank: int, workers: int
) -> Generator[Batch, None, None]:
    """Not through Fabric's loader wrapper, which would start the order anew on resuming."""
    loader = DataLoader(
        _Batches(samples, order, rank),
        batch_size=None,
        sampler=numbers,
        num_workers=workers,
        worker_init_fn=_outlast_the_save,
    )
    for batch in loader:
        if isinstance(batch, Exception):
            raise batch
        yield batch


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
