"""A whole training run, from the request to its outcome."""

from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import torch
from lightning.fabric import Fabric

from zoomnext.core.console import quoted, say
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.recipe import Recipe
from zoomnext.training.batches import prepared_samples
from zoomnext.training.corpus import Corpus, read_corpus
from zoomnext.training.feature_cache import outline_cache
from zoomnext.training.finishing import Finishing
from zoomnext.training.loop import Loop, RunStatus
from zoomnext.training.optimiser import prepare_network
from zoomnext.training.outline_trainer import OutlineTrainer
from zoomnext.training.plan import Plan, Request, plan_run
from zoomnext.training.ranks import is_first_rank, local_ranks, start_fabric
from zoomnext.training.run_folder import RunFolder
from zoomnext.training.validation import Validation, validation_clips


@dataclass(frozen=True)
class RunEnd:
    standing: RunStatus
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
    if plan.new_tensors:
        say("New tensors, which change nothing until trained:\n  " + "\n  ".join(plan.new_tensors))
    with ExitStack() as claim:
        with local_ranks(request.device, request.devices, partial(_follow, request)):
            fabric, corpus = _join(request, plan)
            claim.enter_context(folder.claimed())  # not before the data is known to be sound
            loop = _open_run(request, plan, corpus, folder, fabric)
            steps = _train_outlines(plan, corpus, loop, fabric)
        finishing = Finishing(plan.recipe, corpus, loop, steps, plan.precision)
        if loop.status.step >= steps:
            finishing.run(plan.network)
    has_best = loop.status.best or (loop.status.is_finished and corpus.held_bursts)
    steps += finishing.steps_for(plan.network)
    return RunEnd(loop.status, steps, folder.best if has_best else folder.last, plan.recipe)


def _follow(request: Request) -> None:
    plan = plan_run(request)
    fabric, corpus = _join(request, plan)
    loop = _open_run(request, plan, corpus, RunFolder(request.out), fabric)
    _train_outlines(plan, corpus, loop, fabric)


def _join(request: Request, plan: Plan) -> tuple[Fabric, Corpus]:
    fabric = start_fabric(request.device, request.devices, plan.precision)
    return fabric, read_corpus(request.sources, plan.recipe, fabric)


def _open_run(
    request: Request, plan: Plan, corpus: Corpus, folder: RunFolder, fabric: Fabric
) -> Loop:
    """Start it, or resume it."""
    fabric.barrier()  # the first rank has claimed the folder
    state = folder.read_state() if request.resume else None
    status = _status(state, corpus, fabric, folder)
    fabric.barrier()  # every rank has read the folder before the first one writes to it
    devices = f"{fabric.world_size} x {fabric.device.type}"
    if fabric.is_global_zero:
        say(f"Device: {devices}, in {plan.precision}.")
    if fabric.is_global_zero and state:
        say(f"Resuming after step {status.step:,}.")
        folder.own.adopt(folder.state)  # its own checksums held
    elif fabric.is_global_zero:
        facts = {
            "data": [str(path) for path in request.sources.training],
            "held_out": [str(path) for path in corpus.held_out],
            "weights_sha256": plan.checksum,
            "device": devices,
            "precision": plan.precision,
        }
        if corpus.teacher_checksum:
            facts["teacher_sha256"] = corpus.teacher_checksum
        folder.start(plan.recipe, facts, overwrite=request.overwrite)
    return Loop(folder, status, plan.recipe.save_every, state or {})


def _train_outlines(plan: Plan, corpus: Corpus, loop: Loop, fabric: Fabric) -> int:
    """Returns how many steps they take in all."""
    recipe, network, count = plan.recipe, plan.network, len(corpus.training)
    if count:
        prepare_network(network, recipe)
    network.eval().to(fabric.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    if not count:
        fabric.barrier()
        return 0
    cache = outline_cache(network, recipe, plan.precision)
    clips = validation_clips(corpus.validation, recipe.model.frames)
    examples = [*corpus.training, *(clip for _, clip in clips)]
    with prepared_samples(examples, recipe, cache, fabric) as samples:
        validation = Validation(clips, samples, count, recipe.batch_size) if clips else None
        trainer = OutlineTrainer(
            fabric, network, recipe, loop.folder, loop.status, samples, count, validation
        )
        if loop.state:
            trainer.restore(loop.state)
        with closing(trainer.feed):
            loop.run(trainer, fabric=fabric)
    fabric.barrier()
    return trainer.steps


def _status(
    state: dict[str, Any] | None, corpus: Corpus, fabric: Fabric, folder: RunFolder
) -> RunStatus:
    if state is None:
        return RunStatus(corpus.fingerprint, fabric.world_size)
    try:
        status = RunStatus(**state["standing"])
    except (KeyError, TypeError) as error:
        raise folder.unusable_state("is not a zoomnext run's") from error
    if status.fingerprint != corpus.fingerprint:
        raise ZoomNextError(
            f"{folder.path} was started on other pictures or labels, or with another teacher. "
            "Resume it with the same data, or start a new run from --weights "
            f"{quoted(folder.last)}."
        )
    if status.devices != fabric.world_size:
        raise ZoomNextError(
            f"{folder.path} was started on {status.devices} devices. Resume it on as many."
        )
    return status
