"""A whole training run, from the request to its outcome."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import torch
from lightning.fabric import Fabric

from zoomnext.core.console import quoted, say
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.recipe import Recipe
from zoomnext.model.adapters import Adapters
from zoomnext.model.encoders import PyramidEncoder
from zoomnext.training.batches import prepare_samples
from zoomnext.training.corpus import Corpus, read_corpus
from zoomnext.training.feature_cache import cache_for
from zoomnext.training.finishing import Finishing
from zoomnext.training.loop import Standing, Trainer
from zoomnext.training.optimiser import freeze
from zoomnext.training.plan import Plan, Request, plan_run
from zoomnext.training.ranks import is_first_rank, local_ranks, settle_precision, start_fabric
from zoomnext.training.run_folder import RunFolder
from zoomnext.training.validation import Validation, validation_clips


@dataclass(frozen=True)
class RunEnd:
    standing: Standing
    steps: int
    weights: Path  # the ones to predict with
    recipe: Recipe


def train(request: Request) -> RunEnd | None:
    """None on every rank but the first."""
    folder = RunFolder(request.out)
    if request.resume and folder.is_of_first_release():  # which held out a share of every set
        request = replace(request, sources=replace(request.sources, own_validation=False))
    if not is_first_rank():
        _follow(request)
        return None
    folder.check_usable(resume=request.resume, overwrite=request.overwrite)
    plan = plan_run(request)
    precision = settle_precision(plan.recipe.precision, request.device)
    if plan.new_tensors:
        say("New tensors, which change nothing until trained:\n  " + "\n  ".join(plan.new_tensors))
    corpus = read_corpus(request.sources, plan.recipe, request.device)
    with folder.claimed():
        with local_ranks(request.device, request.devices, partial(_follow, request)):
            standing, steps = _take_part(request, plan, corpus, folder)
        finishing = Finishing(plan.recipe, corpus, folder, standing, steps, precision)
        if standing.step >= steps:
            finishing.run(plan.network)
    has_best = standing.best or (standing.is_finished and corpus.held_bursts)
    steps += finishing.steps_for(plan.network)
    return RunEnd(standing, steps, folder.best if has_best else folder.last, plan.recipe)


def _follow(request: Request) -> None:
    plan = plan_run(request)
    corpus = read_corpus(request.sources, plan.recipe, request.device, speaks=False)
    _take_part(request, plan, corpus, RunFolder(request.out))


def _take_part(
    request: Request, plan: Plan, corpus: Corpus, folder: RunFolder
) -> tuple[Standing, int]:
    """Start or resume the run, and train the outlines. Also returns how many steps those take."""
    recipe, network = plan.recipe, plan.network
    precision = settle_precision(recipe.precision, request.device)
    fabric = start_fabric(request.device, request.devices, precision)
    state = folder.read_state() if request.resume else None
    standing = _standing(state, corpus, fabric, request.out)
    fabric.barrier()  # every rank has read the folder before the first one writes to it
    if fabric.is_global_zero and state:
        say(f"Resuming after step {standing.step:,}.")
        folder.own.adopt(folder.state)  # its own checksums held
    elif fabric.is_global_zero:
        facts = {
            "data": [str(path) for path in request.sources.training],
            "held_out": [str(path) for path in corpus.held_out],
            "weights_sha256": plan.checksum,
            "device": f"{fabric.world_size} x {fabric.device.type}",
            "precision": precision,
        }
        if corpus.teacher_checksum:
            facts["teacher_sha256"] = corpus.teacher_checksum
        folder.start(recipe, facts, overwrite=request.overwrite)

    if recipe.adapter_rank and corpus.training:
        torch.manual_seed(recipe.seed)  # whether or not a teacher was loaded since the plan
        network.adapters = Adapters(network.encoder, recipe.adapter_rank)
        network.pin_positions()
    freeze(network, recipe)
    if recipe.checkpointing and isinstance(network.encoder, PyramidEncoder):
        network.encoder.pyramid.set_grad_checkpointing(True)
    network.eval().to(fabric.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    if not corpus.training:
        fabric.barrier()
        return standing, 0
    cache = None if network.adapters else cache_for(network, recipe, precision)
    clips = validation_clips(corpus.validation, recipe.model.frames)
    examples = [*corpus.training, *(clip for _, clip in clips)]
    samples = prepare_samples(examples, recipe, cache, fabric)
    validation = Validation(clips, samples, len(corpus.training)) if clips else None

    trainer = Trainer(fabric, network, recipe, folder, standing, len(corpus.training))
    if state:
        trainer.restore(state)
    trainer.fit(samples, validation)
    fabric.barrier()
    return standing, trainer.steps


def _standing(state: dict[str, Any] | None, corpus: Corpus, fabric: Fabric, out: Path) -> Standing:
    if state is None:
        return Standing(corpus.fingerprint, fabric.world_size)
    try:
        standing = Standing(**state["standing"])
    except (KeyError, TypeError) as error:
        raise RunFolder(out).unusable_state("is not a zoomnext run's") from error
    if standing.fingerprint != corpus.fingerprint:
        raise ZoomNextError(
            f"{out} was started on other pictures or labels, or with another teacher. Resume it "
            f"with the same data, or start a new run from --weights {quoted(RunFolder(out).last)}."
        )
    if standing.devices != fabric.world_size:
        raise ZoomNextError(
            f"{out} was started on {standing.devices} devices. Resume it on as many."
        )
    return standing
