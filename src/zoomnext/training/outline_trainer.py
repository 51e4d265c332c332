"""The phase in which the outlines learn from masks, on pictures or clips."""

import math
from pathlib import Path
from typing import Any

import torch
from lightning.fabric import Fabric
from torch import Tensor

from zoomnext.core.recipe import Recipe
from zoomnext.model.checkpoints import own_tensors, write_weights
from zoomnext.model.layers import resize
from zoomnext.model.network import ZoomNeXt
from zoomnext.training.batches import batches
from zoomnext.training.examples import SampleOrder
from zoomnext.training.loop import NotFiniteError, RunStatus, Values
from zoomnext.training.losses import total_loss, ual_weight
from zoomnext.training.optimiser import build_optimizer, enter_training_mode, learning_rate
from zoomnext.training.run_folder import RunFolder
from zoomnext.training.samples import Batch, BatchForward, Samples
from zoomnext.training.validation import Validation


class OutlineTrainer:
    title = "Training"
    remedy = "a lower optimizer.learning_rate, or with precision=fp32"

    def __init__(
        self,
        fabric: Fabric,
        network: ZoomNeXt,
        recipe: Recipe,
        folder: RunFolder,
        status: RunStatus,
        samples: Samples,
        examples: int,
        validation: Validation | None,
    ) -> None:
        """It trains on the first `examples` of the samples."""
        self._fabric, self._network, self._recipe = fabric, network, recipe
        self._folder, self._status, self._validation = folder, status, validation
        epoch = examples / (recipe.batch_size * recipe.accumulate * fabric.world_size)
        self.steps = recipe.steps or math.ceil(recipe.epochs * epoch)
        self._validate_every = math.ceil(max(epoch, self.steps / recipe.validations))
        order = SampleOrder(examples, recipe.seed, recipe.batch_size, fabric.world_size)
        numbers = range(status.step * recipe.accumulate, self.steps * recipe.accumulate)
        self.feed = batches(samples, order, numbers, fabric, recipe.workers)
        self._forward = BatchForward(network)
        self._model, self._optimizer = fabric.setup(
            self._forward, build_optimizer(network, recipe.optimizer)
        )

    def step(self, number: int) -> Values:
        return self.learn(number, [next(self.feed) for _ in range(self._recipe.accumulate)])

    def learn(self, number: int, parts: list[Batch]) -> Values:
        """One update from some batches, which lie on the device."""
        fabric, recipe, fraction = self._fabric, self._recipe, number / self.steps
        rate = learning_rate(recipe.optimizer, number, self.steps)
        for group in self._optimizer.param_groups:
            group["lr"] = rate * group["factor"]
        # For encoders with dropout. Hashes of integers are the same in every process.
        torch.manual_seed(hash((recipe.seed, number, fabric.global_rank)) % 2**32)
        enter_training_mode(self._network, recipe)
        self._optimizer.zero_grad()
        losses = []
        for count, batch in enumerate(parts, 1):
            with fabric.no_backward_sync(self._model, enabled=count < len(parts)):
                target = batch["mask"][:, None] / 255
                logits = resize(self._model(batch).float(), target.shape[-2:])
                loss = total_loss(logits, target, recipe.loss, fraction) / len(parts)
                fabric.backward(loss)
            losses.append(loss.detach())
        if clip := recipe.optimizer.clip:
            # In fp16 an overflow is routine: the scaler skips that step.
            fabric.clip_gradients(self._model, self._optimizer, None, clip, 2, False)
        self._optimizer.step()
        return {
            "loss": sum(loss.item() for loss in losses),  # last, since it waits for the device
            "learning_rate": rate,
            "ual_weight": ual_weight(recipe.loss, fraction),
        }

    def validate(self, done: int) -> Values:
        is_due = done == self.steps or done % self._validate_every == 0
        if self._validation is None or not (is_due if done else self._recipe.weights):
            return {}
        self._network.eval()
        with self._folder.own.writing(self._folder.samples / f"{done:07}.jpg") as sheet:
            scores = self._validation.score(self._held_out_logits, sheet)
        if not done:
            self._status.before = scores
        if scores["s_measure"] > self._status.best.get("s_measure", -1):
            self._write_weights(self._folder.best)
            self._status.best = scores
        return scores

    def save(self) -> dict[str, Any]:
        tensors = own_tensors(self._network)
        if not all(tensor.isfinite().all() for tensor in tensors.values()):
            raise NotFiniteError
        # The weights come first: a state that says "finished" must not lie beside older ones.
        self._write_weights(self._folder.last)
        return {
            "network": tensors,
            "optimizer": self._optimizer.state_dict(),
            "precision": self._fabric.strategy.precision.state_dict(),
        }

    def restore(self, state: dict[str, Any]) -> None:
        try:
            self._network.load_state_dict(self._network.state_dict() | state["network"])
            self._optimizer.load_state_dict(state["optimizer"])
            self._fabric.strategy.precision.load_state_dict(state["precision"])
        except (KeyError, RuntimeError, ValueError) as error:
            raise self._folder.unusable_state("does not fit the run's recipe.yaml") from error

    def _held_out_logits(self, batch: Batch) -> Tensor:
        # Compiling anew for these few batches would take longer than they do.
        with self._fabric.autocast(), torch.compiler.set_stance("force_eager"):
            logits: Tensor = self._forward(self._fabric.to_device(batch))
        if not logits.isfinite().all():
            raise NotFiniteError
        return logits

    def _write_weights(self, path: Path) -> None:
        with self._folder.own.writing(path) as partial:
            write_weights(self._network, partial)
