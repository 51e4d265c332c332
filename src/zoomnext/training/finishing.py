"""What follows the outlines in a run: the presence head learns, and the confidence is fitted."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import asdict, dataclass, replace
from itertools import chain
from tempfile import TemporaryFile
from typing import TypeVar

import numpy as np
import torch

from zoomnext.core.console import progress
from zoomnext.core.recipe import Recipe
from zoomnext.core.threads import file_threads, in_threads
from zoomnext.model.checkpoints import load_model, rebuilt, write_weights
from zoomnext.model.encoders import is_dinov2
from zoomnext.model.network import ZoomNeXt
from zoomnext.objects.prediction import Prediction
from zoomnext.predict.bursts import nearest_others, outputs_of, padded
from zoomnext.predict.segmenter import Segmenter
from zoomnext.training.calibration import Finds, fit_calibration, flagged_at_minimum, sort_finds
from zoomnext.training.corpus import Corpus
from zoomnext.training.feature_cache import cache_for
from zoomnext.training.loop import Loop
from zoomnext.training.presence.cast import Troupe, troupes_of
from zoomnext.training.presence.guesses import lacks_place, with_guessed_place
from zoomnext.training.presence.head_trainer import PresenceTrainer, signatures_of
from zoomnext.training.presence.scenes import Burst, Photo, Scene
from zoomnext.training.presence.signatures import EncodedPicture, Sampler
from zoomnext.training.presence.staging import BurstStager, write_scripts

Item = TypeVar("Item")
_FEWEST_STEPS = 100
_FINE_TUNING = 1 / 3  # of the learning rate, for a head that has learnt before
_CONTEXT = 8  # of a model that learns to read bursts
_STAGED_SIDE = 252  # for DINOv2: a window of a picture, at about the largest view's scale
_OUTLINER = "tiny-1"  # of boxed bodies that are to be pasted in
_PROJECTED = 150  # staged bursts, whose first pictures the projections are fitted on


@dataclass(frozen=True)
class Finishing:
    """For the first rank alone. Its steps follow the `earlier` ones of the outlines."""

    recipe: Recipe
    corpus: Corpus
    loop: Loop
    earlier: int
    precision: str

    def steps_for(self, start: ZoomNeXt) -> int:
        """The presence head's. On few pictures, more would only make it forget what it knew."""
        most = self.recipe.presence.steps
        if not most or not (start.presence or self.corpus.needs_presence):
            return 0
        return self.recipe.steps or min(most, _FEWEST_STEPS + sum(map(len, self.corpus.bursts)))

    def run(self, start: ZoomNeXt) -> None:
        """Ends with the run's weights written, unless Ctrl-C or SIGTERM stops the head."""
        folder, status, corpus = self.loop.folder, self.loop.status, self.corpus
        calibrates = self.recipe.calibration.pictures and (corpus.held_bursts or start.presence)
        changes = calibrates or self.steps_for(start) or self.recipe.final_size
        if status.is_finished or (self.earlier and not changes):
            return
        network = self._network(start)
        network.pin_positions()
        is_slow = network.mean.device.type == "cpu"  # a GPU encodes faster than a disk stores
        cache = cache_for(network, self.recipe, self.precision) if is_slow else None
        with TemporaryFile(dir=folder.path) as scratch:
            sampler = Sampler(network, cache, scratch)
            if self.steps_for(start):
                assert network.presence is not None
                known = None if network.presence.is_new else deepcopy(network.presence)
                if not self._train_head(network, sampler):
                    return
                if known:
                    _go_back_halfway(network.presence, known)
            if self.recipe.calibration.pictures and (corpus.held_bursts or network.presence):
                self._calibrate(network, sampler)
        kept = [folder.best] if corpus.held_bursts else []
        for path in kept if kept and self.earlier else [folder.last, *kept]:
            with folder.own.writing(path) as partial:
                write_weights(network, partial)
        status.is_finished = True
        self.loop.save({})

    def _network(self, start: ZoomNeXt) -> ZoomNeXt:
        """The best outlines, with a head if one is to learn."""
        trained = self.loop.folder.best if self.loop.status.best else self.loop.folder.last
        network = load_model(trained) if self.earlier else start
        config = network.config
        if self.steps_for(start):
            context = config.context or _CONTEXT * self.corpus.has_bursts
            config = replace(config, presence=True, context=context)
        torch.manual_seed(self.recipe.seed)
        network = rebuilt(network, config, self.recipe.final_preprocessing)[0].requires_grad_(False)
        return network.eval().to(start.mean.device, memory_format=torch.channels_last)  # type: ignore[call-overload]

    def _train_head(self, network: ZoomNeXt, sampler: Sampler) -> bool:
        """False if it was stopped."""
        assert network.presence is not None
        share = 1 if network.presence.is_new else _FINE_TUNING
        if saved := self.loop.state.get("presence"):
            network.presence.load_state_dict(saved["head"])
        if self.loop.status.step == self.earlier + self.steps_for(network):
            return True
        steps, rate = self.steps_for(network), self.recipe.presence.learning_rate * share
        plain, staged = self._training_samples(network, sampler)
        # Among lone pictures only the staged empty ones have neighbours, which would be a hint.
        context = network.config.context * self.corpus.has_bursts
        trainer = PresenceTrainer(
            network.presence, plain, staged, context, steps, rate, self.recipe.seed
        )
        if saved:
            trainer.restore(saved)
        return self.loop.run(trainer, after=self.earlier)

    def _training_samples(
        self, network: ZoomNeXt, sampler: Sampler
    ) -> tuple[list[list[EncodedPicture]], list[list[EncodedPicture]]]:
        """Of the pictures as they were taken, and of the staged ones."""
        assert network.presence is not None
        side = network.preprocessing.sides[-1]
        bursts = _placed(self.corpus.bursts, sampler, side)
        staged_side = min(side, _STAGED_SIDE) if is_dinov2(network.config.encoder) else side
        has_troupes = self.recipe.presence.passings or self.recipe.presence.herds
        stager = BurstStager(bursts, staged_side, 0.4, _troupes(bursts) if has_troupes else ())
        scripts = write_scripts(bursts, asdict(self.recipe.presence))
        if network.presence.is_new:
            scenes = [x for script in _some(scripts, _PROJECTED) for x in stager.stage(script)[:1]]
            sampler.fit_projections(
                scenes or (burst[0].scene(staged_side) for burst in _some(bursts, _PROJECTED))
            )
        # An outlined photo is staged whole, which costs a third and shows as much.
        staged_photos = self.recipe.presence.photos > 0 and scripts
        whole = [x for x in bursts if len(x) > 1 or x[0].frame.kind != "mask" or not staged_photos]
        plain: list[list[EncodedPicture]] = []
        with progress("Encoding pictures", sum(map(len, whole))) as advance:
            for burst in whole:
                plain.append([])
                for scene in _as_taken(burst, side):
                    plain[-1].append(sampler.sample(scene))
                    advance()
        staged = []
        with progress("Staging bursts", len(scripts)) as advance:
            for scenes in in_threads(stager.stage, scripts, file_threads()):
                staged.append([sampler.sample(x, staged=True) for x in scenes])
                advance()
        return plain, staged

    def _calibrate(self, network: ZoomNeXt, sampler: Sampler) -> None:
        config, side = self.recipe.calibration, network.preprocessing.sides[-1]
        bursts = _at_most(self.corpus.held_bursts, config.pictures)
        amounts = dict.fromkeys(("retakes", "visits", "backdrops"), config.staged)
        scripts = write_scripts(bursts, amounts)
        stager = BurstStager(self.corpus.held_bursts, side, least_window=0.5)
        finds: list[Finds] = []
        with progress("Calibrating", len(bursts) + len(scripts)) as advance:
            for scenes in chain((_as_taken(x, side) for x in bursts), map(stager.stage, scripts)):
                finds += _finds_in([sampler.held_out(scene) for scene in scenes], network)
                advance()
        has_presence = network.presence is not None
        network.calibration = fit_calibration(finds, config.false_alarms, has_presence=has_presence)
        self.loop.status.minimum = network.calibration["minimum"]
        self.loop.status.flagged = flagged_at_minimum(finds, network.calibration)


@torch.no_grad()
def _go_back_halfway(head: torch.nn.Module, known: torch.nn.Module) -> None:
    """So that a few new cameras do not make it forget the many that it knew."""
    for new, old in zip(head.parameters(), known.parameters(), strict=True):
        new.lerp_(old, 0.5)


def _placed(bursts: Sequence[Burst], sampler: Sampler, side: int) -> Sequence[Burst]:
    if not (count := sum(lacks_place(shot) for burst in bursts for shot in burst)):
        return bursts
    with progress("Locating animals", count) as advance:

        def placed(shot: Photo) -> Photo:
            advance()
            return with_guessed_place(shot, sampler.map_of(shot.as_taken(side)))

        return [[placed(x) if lacks_place(x) else x for x in burst] for burst in bursts]


def _troupes(bursts: Sequence[Burst]) -> list[Troupe]:
    segmenter, troupes = Segmenter(_OUTLINER, "cpu", tiles="off"), []
    with progress("Cutting out bodies", len(bursts)) as advance:
        for burst in bursts:
            troupes += troupes_of(burst, lambda crop: segmenter.predict(crop).probability)
            advance()
    return troupes


def _as_taken(burst: Burst, side: int) -> Iterator[Scene]:
    return (shot.as_taken(side) for shot in burst)


@torch.no_grad()
def _finds_in(burst: Sequence[EncodedPicture], network: ZoomNeXt) -> Iterator[Finds]:
    context = network.config.context
    for place, sample in enumerate(burst):
        assert sample.map is not None
        values, outputs = sample.map.read().numpy(), {}
        if network.presence is not None:
            others = [burst[x] for x in nearest_others(place, len(burst), context)]
            signatures = signatures_of(padded(sample, others, context)).to(network.mean.device)
            outputs = outputs_of(network.presence(signatures).cpu().numpy())
        yield sort_finds(Prediction(values, values.shape[::-1], outputs), sample.animals)


def _some(items: Sequence[Item], count: int) -> list[Item]:
    """The same for every seed, so that runs share their cached features."""
    return [items[x] for x in np.random.default_rng(0).permutation(len(items))[:count]]


def _at_most(bursts: Sequence[Burst], pictures: int) -> list[Burst]:
    kept = []
    for burst in _some(bursts, len(bursts)):
        if pictures > 0:
            kept.append(burst[:pictures])
        pictures -= len(burst)
    return kept
