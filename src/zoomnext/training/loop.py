"""The training loop. Each phase of a run, on one device or many, goes through it."""

import math
import os
import signal
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import asdict, dataclass, field
from typing import Any, Protocol

import torch
from lightning.fabric import Fabric

from zoomnext.core.console import progress
from zoomnext.core.errors import ZoomNextError
from zoomnext.training.run_folder import RunFolder
from zoomnext.training.run_log import RunLog

Values = dict[str, float]  # for the log


@dataclass
class RunStatus:
    """How far a run has come."""

    fingerprint: str  # of its data
    devices: int
    step: int = 0  # counted through all phases
    before: Values = field(default_factory=dict)  # the starting weights' scores
    best: Values = field(default_factory=dict)
    minimum: float | None = None  # the fitted minimum confidence
    flagged: dict[str, int] = field(default_factory=dict)  # held-out pictures, at that minimum
    is_finished: bool = False  # what follows the outlines too


class NotFiniteError(ArithmeticError):
    """Training has diverged."""


class Phase(Protocol):
    """Each step is a function of the seed and its number, so that resuming is exact."""

    title: str
    steps: int
    remedy: str  # for a loss that is not finite

    def step(self, number: int) -> Values: ...

    def validate(self, done: int) -> Values:
        """The held-out scores, if they are due after so many of its steps."""

    def save(self) -> dict[str, Any]:
        """Write its own files, and return its entries of the run's state."""


@dataclass
class Loop:
    folder: RunFolder
    status: RunStatus
    save_every: int
    state: dict[str, Any]  # as last read or saved. A phase's entries outlast it

    def run(self, phase: Phase, *, after: int = 0, fabric: Fabric | None = None) -> bool:
        """`after` is the earlier phases' steps. False if Ctrl-C or SIGTERM stopped it first."""
        try:
            self._take_steps(phase, after, fabric)
        except NotFiniteError as error:
            raise ZoomNextError(
                f"Training stopped at step {self.status.step}: the loss or the weights are no "
                f"longer finite. What {self.folder.path} holds from the last save is intact. "
                f"Start a new run with {phase.remedy}."
            ) from error
        return self.status.step >= after + phase.steps

    def save(self, entries: dict[str, Any]) -> None:
        self.state |= entries | {"standing": asdict(self.status)}
        self.folder.write_state(self.state)

    def _take_steps(self, phase: Phase, after: int, fabric: Fabric | None) -> None:
        status, leads = self.status, fabric is None or fabric.is_global_zero
        done, stopping = status.step - after, False
        with ExitStack() as stack:
            signals = stack.enter_context(_noted_signals(is_told=leads))
            log = stack.enter_context(closing(RunLog(self.folder, status.step))) if leads else None
            advance = stack.enter_context(
                progress(phase.title, phase.steps, done=done, shown=leads)
            )
            if log and not done and (scores := phase.validate(0)):
                log.add(status.step, scores)
            while done < phase.steps and not stopping:
                values = phase.step(done)
                values["loss"], stopping = _agreed(values["loss"], bool(signals), fabric)
                if not math.isfinite(values["loss"]):
                    raise NotFiniteError
                done, status.step = done + 1, status.step + 1
                if log:
                    log.add(status.step, values)
                    if scores := phase.validate(done):
                        log.add(status.step, scores)
                    if stopping or done == phase.steps or done % self.save_every == 0:
                        self.save(phase.save())
                best = f", best S {status.best['s_measure']:.3f}" if status.best else ""
                advance(note=f"loss {values['loss']:.3f}{best}")


def _agreed(loss: float, stopping: bool, fabric: Fabric | None) -> tuple[float, bool]:
    """The devices' mean loss, and whether any was told to stop."""
    if fabric is None:
        return loss, stopping
    mine = torch.tensor([loss, stopping], device=fabric.device)
    mean_loss, stops = torch.as_tensor(fabric.all_reduce(mine)).tolist()
    return mean_loss, stops > 0


@contextmanager
def _noted_signals(*, is_told: bool) -> Iterator[list[int]]:
    """Inside, Ctrl-C and SIGTERM are only noted, so that the step can end and be saved."""
    noted: list[int] = []

    def note(number: int, _: object) -> None:
        noted.append(number)
        if is_told:
            # Not `say`, which this may have interrupted. A closed pipe must not cost the save.
            with suppress(OSError):
                os.write(2, b"\nFinishing this step, and then saving.\n")

    earlier = {kind: signal.signal(kind, note) for kind in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield noted
    finally:
        for kind, handler in earlier.items():
            signal.signal(kind, handler)
