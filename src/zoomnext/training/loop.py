"""The training loop, for pictures and clips, on one device or many."""

import math
import signal
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import torch
from lightning.fabric import Fabric
from torch import Tensor

from zoomnext.core.console import progress
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.recipe import Recipe
from zoomnext.model.checkpoints import own_tensors, write_weights
from zoomnext.model.layers import resize
from zoomnext.model.network import ZoomNeXt
from zoomnext.training.batches import batches
from zoomnext.training.examples import SampleOrder
from zoomnext.training.losses import total_loss, ual_weight
from zoomnext.training.optimiser import build_optimizer, enter_training_mode, learning_rate
from zoomnext.training.run_folder import RunFolder
from zoomnext.training.run_log import RunLog
from zoomnext.training.samples import Batch, BatchForward, Samples
from zoomnext.training.validation import Validation


@dataclass
class Standing:
    """How far a run has come."""

    fingerprint: str  # of its data
    devices: int
    step: int = 0
    before: dict[str, float] = field(default_factory=dict)  # the starting weights' scores
    best: dict[str, float] = field(default_factory=dict)
    minimum: float | None = None  # the fitted minimum confidence
    flagged: dict[str, int] = field(default_factory=dict)  # held-out pictures, at that minimum
    is_finished: bool = False  # what follows the outlines too


class Trainer:
    def __init__(
        self,
        fabric: Fabric,
        network: ZoomNeXt,
        recipe: Recipe,
        folder: RunFolder,
        standing: Standing,
        examples: int,
    ) -> None:
        self.fabric, self.network, self.recipe = fabric, network, recipe
        self.folder, self.standing = folder, standing
        self.order = SampleOrder(examples, recipe.seed, recipe.batch_size, fabric.world_size)
        epoch = examples / (recipe.batch_size * recipe.accumulate * fabric.world_size)
        self.steps = recipe.steps or math.ceil(recipe.epochs * epoch)
        self.validate_every = math.ceil(max(epoch, self.steps / recipe.validations))
        self.forward = BatchForward(network)
        self.model, self.optimizer = fabric.setup(
            self.forward, build_optimizer(network, recipe.optimizer)
        )

    def fit(self, samples: Samples, validation: Validation | None) -> None:
        """Train to the last step, or until Ctrl-C or SIGTERM."""
        recipe, standing, leads = self.recipe, self.standing, self.fabric.is_global_zero
        numbers = range(standing.step * recipe.accumulate, self.steps * recipe.accumulate)
        feed = batches(samples, self.order, numbers, self.fabric.global_rank, recipe.workers)
        with ExitStack() as stack:
            stack.enter_context(closing(feed))
            signals = stack.enter_context(noted_signals())
            log = (
                stack.enter_context(closing(RunLog(self.folder, standing.step))) if leads else None
            )
            advance = stack.enter_context(
                progress("Training", self.steps, done=standing.step, shown=leads)
            )
            if log and validation and recipe.weights and standing.step == 0:
                standing.before = self._validate(validation, log)
            stopping = False
            while standing.step < self.steps and not stopping:
                values = self.step([next(feed) for _ in range(recipe.accumulate)])
                values["loss"], stopping = self._agree(values["loss"], bool(signals))
                if not math.isfinite(values["loss"]):
                    raise self._diverged()
                standing.step += 1
                finished = standing.step == self.steps
                if log:
                    log.add(standing.step, values)
                    if validation and (finished or standing.step % self.validate_every == 0):
                        self._validate(validation, log)
                    if finished or stopping or standing.step % recipe.save_every == 0:
                        self._save()
                best = f", best S {standing.best['s_measure']:.3f}" if standing.best else ""
                advance(note=f"loss {values['loss']:.3f}{best}")

    def step(self, parts: list[Batch]) -> dict[str, float]:
        """One update from some batches. Returns the values to log."""
        recipe, step = self.recipe, self.standing.step
        fraction, rate = step / self.steps, learning_rate(recipe.optimizer, step, self.steps)
        for group in self.optimizer.param_groups:
            group["lr"] = rate * group["factor"]
        # For encoders with dropout. Hashes of integers are the same in every process.
        torch.manual_seed(hash((recipe.seed, step, self.fabric.global_rank)) % 2**32)
        enter_training_mode(self.network, recipe)
        self.optimizer.zero_grad()
        total = 0.0
        for number, part in enumerate(parts, 1):
            batch = self.fabric.to_device(part)
            with self.fabric.no_backward_sync(self.model, enabled=number < len(parts)):
                target = batch["mask"][:, None] / 255
                logits = resize(self.model(batch).float(), target.shape[-2:])
                loss = total_loss(logits, target, recipe.loss, fraction) / len(parts)
                self.fabric.backward(loss)
            total += loss.item()
        self.optimizer.step()
        return {
            "loss": total,
            "learning_rate": rate,
            "ual_weight": ual_weight(recipe.loss, fraction),
        }

    def restore(self, state: dict[str, Any]) -> None:
        try:
            self.network.load_state_dict(self.network.state_dict() | state["network"])
            self.optimizer.load_state_dict(state["optimizer"])
            self.fabric.strategy.precision.load_state_dict(state["precision"])
        except (KeyError, RuntimeError, ValueError) as error:
            raise self.folder.unusable_state("does not fit the run's recipe.yaml") from error

    def _write_weights(self, path: Path) -> None:
        with self.folder.own.writing(path) as partial:
            write_weights(self.network, partial)

    def _save(self) -> None:
        tensors = own_tensors(self.network)
        if not all(tensor.isfinite().all() for tensor in tensors.values()):
            raise self._diverged()
        # The weights come first: a state that says "finished" must not lie beside older ones.
        self._write_weights(self.folder.last)
        self.folder.write_state(
            {
                "standing": asdict(self.standing),
                "network": tensors,
                "optimizer": self.optimizer.state_dict(),
                "precision": self.fabric.strategy.precision.state_dict(),
            }
        )

    def _validate(self, validation: Validation, log: RunLog) -> dict[str, float]:
        def forward(batch: Batch) -> Tensor:
            with self.fabric.autocast():
                logits: Tensor = self.forward(self.fabric.to_device(batch))
            if not logits.isfinite().all():
                raise self._diverged()
            return logits

        self.network.eval()
        standing = self.standing
        with self.folder.own.writing(self.folder.samples / f"{standing.step:07}.jpg") as sheet:
            scores = validation.score(forward, sheet)
        log.add(standing.step, scores)
        if scores["s_measure"] > standing.best.get("s_measure", -1):
            self._write_weights(self.folder.best)
            standing.best = scores
        return scores

    def _agree(self, loss: float, stopping: bool) -> tuple[float, bool]:
        """The mean loss, and whether any device was told to stop."""
        mine = torch.tensor([loss, stopping], device=self.fabric.device)
        mean_loss, stops = torch.as_tensor(self.fabric.all_reduce(mine)).tolist()
        return mean_loss, stops > 0

    def _diverged(self) -> ZoomNextError:
        return ZoomNextError(
            f"Training stopped at step {self.standing.step}: the loss or the weights are no longer "
            f"finite. What {self.folder.path} holds from the last save is intact. Start a new run "
            "with a lower optimizer.learning_rate, or with precision=fp32."
        )


@contextmanager
def noted_signals() -> Iterator[list[int]]:
    """Inside, Ctrl-C and SIGTERM are only noted, so that the step can end and be saved."""
    noted: list[int] = []
    earlier = {
        kind: signal.signal(kind, lambda number, _: noted.append(number))
        for kind in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield noted
    finally:
        for kind, handler in earlier.items():
            signal.signal(kind, handler)
