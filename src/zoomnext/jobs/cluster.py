"""Doing a job's tasks on a Dask cluster. Workers draw, and hand their results back."""

import math
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from zoomnext import __version__
from zoomnext.backends.interface import Backend
from zoomnext.core.console import say, warn
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.extras import require, switch_off_telemetry
from zoomnext.jobs.folder import LOCK
from zoomnext.jobs.models import ModelRequest, open_model
from zoomnext.jobs.processing import Outcome, Processor, failed
from zoomnext.jobs.tasks import Task
from zoomnext.objects.confidence import Calibration
from zoomnext.survey.options import JobOptions
from zoomnext.weights.names import identify_weights

_CONNECT_SECONDS = 10
_LARGEST_CHUNK = 32  # pictures: enough to keep a worker's streams full, and little to redo
_LEAST_MEMORY = 2.5e9  # Dask pauses a worker at 80% of its limit, and the default model nears 2 GB
_KILLED = "every worker that took it died, perhaps for want of memory. Give the workers more"

# On a worker: the last job's model. It keeps all the cores busy, so chunks take turns.
_open_model: dict[ModelRequest, Backend] = {}
_turn = threading.Lock()


@contextmanager
def connected(address: str) -> Iterator[Any]:
    distributed = require("distributed", "--scheduler")
    try:
        client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise ZoomNextError(
            f"No Dask scheduler answers at {address} ({error}). Start one with `dask scheduler`, "
            "and give the address that it prints."
        ) from error
    with client:
        try:
            yield client
        except (CancelledError, distributed.comm.CommClosedError) as error:
            raise ZoomNextError(
                f"The Dask scheduler at {address} was lost. Start it again, and use --resume."
            ) from error
        except distributed.KilledWorker as error:
            raise ZoomNextError(
                "The Dask workers died while loading the model. See their logs, and give them "
                "more memory, as with --memory-limit 0."
            ) from error
        except ImportError as error:
            raise ZoomNextError(
                f"A machine of the cluster lacks a package ({error}). Install this zoomnext on all."
            ) from error


def warn_of_small_workers(client: Any) -> None:
    limits = [worker["memory_limit"] for worker in client.scheduler_info()["workers"].values()]
    if small := [limit for limit in limits if limit and limit < _LEAST_MEMORY]:
        warn(
            f"Dask limits a worker to {min(small) / 1e9:.1f} GB, and will pause or kill it if the "
            "model needs more. Start the workers with --memory-limit 0."
        )


class Cluster:
    """Stands in for a `Processor`. One worker settles backend and precision for all."""

    def __init__(self, client: Any, model: ModelRequest, options: JobOptions, out: Path) -> None:
        if not client.nthreads():
            say("Waiting for a Dask worker. Start one with `dask worker ADDRESS --memory-limit 0`.")
        warn_of_small_workers(client)
        self._client = client
        settling = client.submit(_settle, model, options, out, __version__, pure=False)
        self.choice, self.calibration = settling.result()
        self.weights = model.digest
        self._job = _settled(model, self.choice), options, out, __version__
        self._workload = model.workload

    def process(self, tasks: Iterable[Task], show: Callable[[str], None]) -> Iterator[Outcome]:
        """The scheduler hands a lost worker's chunks to another by itself."""
        distributed = require("distributed", "--scheduler")
        chunks = self._chunks(tasks)
        running: dict[Any, list[Task]] = {}
        finishing = distributed.as_completed(loop=self._client.loop)

        def submit(more: Iterable[list[Task]]) -> None:
            for chunk in more:
                future = self._client.submit(_process, chunk, *self._job, pure=False)
                running[future] = chunk
                finishing.add(future)

        def top_up() -> None:
            workers = self._workers()
            show(f"workers: {workers}")
            submit(islice(chunks, max(0, max(16, 3 * workers) - len(running))))

        top_up()
        for future in finishing:
            chunk = running.pop(future)
            try:
                yield from future.result()
            except distributed.KilledWorker:
                if len(chunk) == 1:
                    yield failed(chunk[0], self.weights, _KILLED)
                else:  # find the file that does it
                    submit([task] for task in chunk)
            top_up()

    def _workers(self) -> int:
        return len(self._client.nthreads())

    def _chunks(self, tasks: Iterable[Task]) -> Iterator[list[Task]]:
        """A task is never cut, so that clips, bursts and overlays stay whole."""
        size = min(_LARGEST_CHUNK, math.ceil(self._workload / (4 * max(1, self._workers()))))
        chunk: list[Task] = []
        pictures = 0
        for task in tasks:
            if chunk and (pictures >= size or task.is_video):
                yield chunk
                chunk, pictures = [], 0
            chunk.append(task)
            pictures += size if task.is_video else len(task.files)
        if chunk:
            yield chunk


def _settled(model: ModelRequest, choice: dict[str, str]) -> ModelRequest:
    return replace(
        model, device=choice["device"], backend=choice["backend"], precision=choice["precision"]
    )


def _settle(
    model: ModelRequest, options: JobOptions, out: Path, version: str
) -> tuple[dict[str, str], Calibration | None]:
    with _turn:
        processor = _processor(model, options, out, version)
        _open_model[_settled(model, processor.choice)] = _open_model.pop(model)
        return processor.choice, processor.calibration


def _process(
    chunk: list[Task], model: ModelRequest, options: JobOptions, out: Path, version: str
) -> list[Outcome]:
    with _turn:
        return list(_processor(model, options, out, version).process(chunk))


def _processor(model: ModelRequest, options: JobOptions, out: Path, version: str) -> Processor:
    switch_off_telemetry()

    if version != __version__:
        raise ZoomNextError(
            f"A worker has zoomnext {__version__}, and this is {version}. Install the same on all."
        )
    if not any(out.glob(f"{LOCK}*")):
        raise ZoomNextError(
            f"A worker cannot see {out}. The sources, the weights and --out must be on a file "
            "system that every machine mounts at the same path."
        )
    if model not in _open_model:
        if identify_weights(model.weights)[1] != model.digest:
            raise ZoomNextError(f"A worker has other weights at {model.weights}. Share one file.")
        _open_model.clear()
        _open_model[model] = open_model(model)
        say(f"Loaded {model.weights}.")
    return Processor(_open_model[model], model.digest, options, out)
