"""Naming a job's model so that any process can open the same one, and opening it."""

import contextlib
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NotRequired, TypedDict

from zoomnext.backends import selection
from zoomnext.backends.interface import Backend
from zoomnext.core.architecture import Preprocessing
from zoomnext.core.console import say
from zoomnext.core.errors import UnreadableFileError, ZoomNextError
from zoomnext.media.frames import CALIBRATION_PICTURES, Sampling, evenly_spread
from zoomnext.media.identity import is_video_name
from zoomnext.media.views import Views
from zoomnext.predict.reading import views_for
from zoomnext.survey.options import JobOptions
from zoomnext.weights.names import BURST_MODEL, bundled_names, identify_weights, replaced_versions

OR_START_AGAIN = "or use another --out, or start again with --overwrite"
_FOR_RENDER: tuple[str, ...] = ("--save", "--format", "--threshold", "--min-", "--only-finds")
_FOR_RENDER += ("--event-gap", "--utc-offset", "--scale", "--occasion-days")
_FOR_RENDER += ("--categories", "--show-people")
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


class JobModel(TypedDict):
    """As the job remembers it."""

    weights: str  # the file's name
    weights_sha256: str
    weights_source: NotRequired[str]  # what `--weights` takes to open them
    runtime: dict[str, str]  # device, backend and precision, as settled
    calibration: list[str]  # the pictures for int8


def model_for_files(asked: ModelRequest, paths: Sequence[str], options: JobOptions) -> ModelRequest:
    default = BURST_MODEL if options.read_as == "bursts" else None
    weights, digest = identify_weights(default if asked.weights is None else asked.weights)
    workload, pictures = _workload(paths), tuple(evenly_spread(paths))
    return replace(asked, weights=weights, digest=digest, workload=workload, calibration=pictures)


def resumed_model(
    header: JobModel, out: Path, asked: ModelRequest, paths: Sequence[str], is_needed: bool
) -> ModelRequest:
    """The model as the job last ran it. Anything that would change the results is refused."""
    weights = own_weights(header, out, asked.weights) if is_needed or asked.weights else None
    if is_needed and weights in replaced_versions(header["weights"]):
        say(f"The job goes on with the weights that it began with, now called {weights}.")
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
        _workload(paths),  # of the whole job, so that it divides the cores as the first run did
        tuple(header["calibration"]),
    )


def own_weights(header: JobModel, out: Path, asked: str | None) -> str:
    """Those that the job began with, also where their name has since passed to others."""
    name = asked or header.get("weights_source", header["weights"])
    is_there = asked or name in bundled_names() or name.startswith("hf:") or Path(name).is_file()
    for candidate in [name, *replaced_versions(name)] if is_there else ():
        weights, digest = identify_weights(candidate)
        if digest == header["weights_sha256"]:
            return weights
    raise ZoomNextError(
        f"The job in {out} ran with other weights ({header['weights']}). Give the same "
        f"--weights, {OR_START_AGAIN}."
    )


def as_remembered(model: ModelRequest, choice: dict[str, str]) -> JobModel:
    source = str(model.weights)
    return JobModel(
        weights=source if source.startswith("hf:") else Path(source).name,
        weights_sha256=model.digest,
        weights_source=source,
        runtime=choice,
        calibration=list(model.calibration),
    )


def refuse_changes(out: Path, before: Mapping[str, object], now: Mapping[str, object]) -> None:
    """Both are by flag. One job's results must not mix two settings."""
    for flag, value in now.items():
        if before.get(flag) != value:
            remedy = f"Give the same, {OR_START_AGAIN}"
            if flag.startswith(_FOR_RENDER):
                remedy = "Leave it out; `zoomnext render` changes it for the whole job"
            raise ZoomNextError(
                f"The job in {out} ran with other settings: {flag} was "
                f"{_shown(before.get(flag))} and is now {_shown(value)}. {remedy}."
            )


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return "unset" if value in (None, "") else str(value)


def _workload(paths: Sequence[str]) -> int:
    return sum(_FRAMES_IN_A_VIDEO if is_video_name(path) else 1 for path in paths)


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
            if not is_video_name(file):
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
