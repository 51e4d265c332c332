"""Naming a job's model so that any process can open the same one, and opening it."""

import contextlib
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path

from zoomnext.backends import selection
from zoomnext.backends.interface import Backend
from zoomnext.core.architecture import Preprocessing
from zoomnext.core.console import say
from zoomnext.core.errors import UnreadableFileError, ZoomNextError
from zoomnext.jobs.earlier_runs import OR_START_AGAIN, refuse_changes
from zoomnext.jobs.job_options import JobOptions
from zoomnext.jobs.record import FORMAT_VERSION, Header
from zoomnext.jobs.tasks import Task, kind_of_file
from zoomnext.media.frames import CALIBRATION_PICTURES, Sampling, evenly_spread
from zoomnext.media.views import Views
from zoomnext.predict.reading import views_for
from zoomnext.weights.names import bundled_names, identify_weights

BURST_MODEL = "trap"
_FRAMES_IN_A_VIDEO = 300  # a trail camera's ten seconds; opening every file to count is too slow


@dataclass(frozen=True)
class ModelRequest:
    """What a process needs to open the job's model."""

    weights: str | None
    device: str = "auto"
    backend: str = "auto"
    precision: str = "auto"
    digest: str = ""  # of the weights
    workload: int = 1
    calibration: tuple[str, ...] = ()  # pictures and videos, for int8


def model_for_tasks(
    asked: ModelRequest, tasks: Sequence[Task], options: JobOptions
) -> ModelRequest:
    default = BURST_MODEL if options.read_as == "bursts" else None
    weights, digest = identify_weights(default if asked.weights is None else asked.weights)
    files = evenly_spread([file for task in tasks for file in task.files])
    return replace(
        asked,
        weights=weights,
        digest=digest,
        workload=_workload(tasks),
        calibration=tuple(map(str, files)),
    )


def resumed_model(
    header: Header, out: Path, asked: ModelRequest, tasks: Sequence[Task], is_needed: bool
) -> ModelRequest:
    """The model as the job last ran it. Anything that would change the results is refused."""
    weights = own_weights(header, out, asked.weights) if is_needed or asked.weights else None
    device = {"cuda": "cuda:0"}.get(asked.device.strip().lower(), asked.device.strip().lower())
    wanted = {"device": device, "backend": asked.backend, "precision": asked.precision}
    settled = header["runtime"]
    before = {f"--{key}": value for key, value in settled.items()}
    refuse_changes(out, before, {f"--{key}": x for key, x in wanted.items() if x != "auto"})
    return ModelRequest(
        weights,
        settled["device"],
        settled["backend"],
        settled["precision"],
        header["weights_sha256"],
        _workload(tasks),  # of the whole job, so that it divides the cores as the first run did
        tuple(header["calibration"]),
    )


def own_weights(header: Header, out: Path, asked: str | None) -> str:
    """A bundled model that was replaced since lives on as NAME-1, NAME-2 and so on."""
    name = asked or header.get("weights_source", header["weights"])
    replaced = [x for x in bundled_names() if re.fullmatch(rf"{re.escape(name)}-[0-9]+", x)]
    is_there = asked or name in bundled_names() or name.startswith("hf:") or Path(name).is_file()
    for candidate in [name, *replaced] if is_there else ():
        weights, digest = identify_weights(candidate)
        if digest == header["weights_sha256"]:
            if candidate != name:
                say(f"The job goes on with the weights that it began with, now called {weights}.")
            return weights
    raise ZoomNextError(
        f"The job in {out} ran with other weights ({header['weights']}). Give the same "
        f"--weights, {OR_START_AGAIN}."
    )


def header_of(
    model: ModelRequest, options: JobOptions, choice: dict[str, str], earlier: Header | None = None
) -> Header:
    """`earlier` is the job's header until now, where it changes its model."""
    name = str(model.weights)
    header = Header(
        format_version=FORMAT_VERSION,
        weights=name if name.startswith("hf:") else Path(name).name,
        weights_sha256=model.digest,
        weights_source=name,
        options=options.as_flags(),
        runtime=choice,
        calibration=list(model.calibration),
    )
    if earlier:
        last = {earlier["weights_sha256"]: earlier["weights"]}
        header["earlier_weights"] = earlier.get("earlier_weights", {}) | last
    return header


def _workload(tasks: Sequence[Task]) -> int:
    return sum(
        _FRAMES_IN_A_VIDEO if task.kind == "video" else len(task.frames) or 1 for task in tasks
    )


def open_model(model: ModelRequest) -> Backend:
    return selection.open_backend(
        model.weights,
        model.device,
        model.backend,
        model.precision,
        workload=model.workload,
        calibration=partial(_calibration_views, model.calibration),
    )


def _calibration_views(files: Sequence[str], preprocessing: Preprocessing) -> list[Views]:
    from zoomnext.media.videos import VideoFile

    views = []
    for file in files:
        with contextlib.suppress(UnreadableFileError):  # the job itself will report it
            if kind_of_file(file) == "picture":
                views.append(views_for(file, preprocessing))
                continue
            video, share = VideoFile(Path(file)), math.ceil(CALIBRATION_PICTURES / len(files))
            spread = Sampling(every_frames=max(1, video.expected_frames // share))
            frames = islice(spread.take(video.frames()), share)
            views += [views_for(frame.pixels(), preprocessing) for frame in frames]
    if not views:
        raise ZoomNextError(
            f"int8 is calibrated on the job's pictures, and those chosen cannot be read, such as "
            f"{files[0]}. Check them, or use another --precision."
        )
    return views
