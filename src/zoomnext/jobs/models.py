"""Naming a job's model so that any process can open the same one, and opening it."""

import contextlib
import math
import os
from collections.abc import Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from zoomnext.core.architecture import Preprocessing
from zoomnext.core.errors import UnreadableFileError, ZoomNextError
from zoomnext.core.files import sha256_of
from zoomnext.jobs.settings import ModelRequest
from zoomnext.jobs.tasks import Task, kind_of_file
from zoomnext.media.frames import CALIBRATION_PICTURES, Sampling, evenly_spread
from zoomnext.weights.names import BUNDLED, WeightsName, kind_of, locate_weights

if TYPE_CHECKING:
    from zoomnext.backends.interface import Backend
    from zoomnext.media.views import Views

_FRAMES_IN_A_VIDEO = 300  # a trail camera's ten seconds; opening every file to count is too slow


def identify_weights(weights: WeightsName) -> tuple[str, str]:
    """A name that holds on every machine of a cluster, and the checksum."""
    path = locate_weights(weights)
    digest = sha256_of(path)
    if kind_of(path) == "openvino" and path.with_suffix(".bin").is_file():
        digest = sha256_of(path.with_suffix(".bin"))  # the .xml holds only the graph
    if path.parent == BUNDLED:
        return path.stem, digest
    name = os.fspath(weights or "")
    return name if name.startswith("hf:") else str(path.absolute()), digest


def workload_of(tasks: Sequence[Task]) -> int:
    return sum(
        _FRAMES_IN_A_VIDEO if task.kind == "video" else len(task.frames) or 1 for task in tasks
    )


def calibration_files(tasks: Sequence[Task]) -> tuple[str, ...]:
    files = [
        str(Path(task.path, file)) if file else task.path
        for task in tasks
        for file, _ in task.frames or [("", "")]
    ]
    return tuple(evenly_spread(files))


def open_model(model: ModelRequest) -> "Backend":
    from zoomnext.backends.selection import open_backend

    return open_backend(
        model.weights,
        model.device,
        model.backend,
        model.precision,
        workload=model.workload,
        calibration=partial(_calibration_views, model.calibration),
    )


def _calibration_views(files: Sequence[str], preprocessing: Preprocessing) -> list["Views"]:
    from zoomnext.media.videos import VideoFile
    from zoomnext.predict.inputs import views_for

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
