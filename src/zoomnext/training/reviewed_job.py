"""`zoomnext train DIR`: learning from a job's reviewed pictures, and testing before and after."""

import json
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from zoomnext.backends.selection import open_backend
from zoomnext.core.boxes import holds_centre
from zoomnext.core.console import progress
from zoomnext.core.errors import UnreadableFileError
from zoomnext.jobs.learnt import TEST_FILE, run_folders
from zoomnext.jobs.models import own_weights
from zoomnext.jobs.naming import MODELS
from zoomnext.labels.dataset import Truth
from zoomnext.objects.detecting import find_individuals
from zoomnext.objects.regions import Size
from zoomnext.predict.pipeline import Pipeline
from zoomnext.predict.zoom import Zoom
from zoomnext.store.database import Database
from zoomnext.training.corpus import DataSources
from zoomnext.training.lessons import ReviewedBurst, lessons_of
from zoomnext.training.plan import Request
from zoomnext.training.run import RunEnd, train
from zoomnext.training.run_folder import RunFolder

_MOST_TESTED = 300  # pictures: each takes a pass of the model
Boxes = Sequence[Sequence[int]]


def next_run_folder(job: Path, *, resume: bool = False) -> Path:
    last = max((int(folder.name) for folder in run_folders(job)), default=0)
    return job / MODELS / str(last if resume and last else last + 1)


def learn(job: Database, request: Request) -> tuple[RunEnd | None, dict[str, Any] | None]:
    """`request` names any further data. There is no test if the run was stopped."""
    if not request.resume and not request.overrides.get("weights"):
        request = replace(request, overrides=request.overrides | {"weights": _start(job)})
    with tempfile.TemporaryDirectory(prefix="zoomnext-") as scratch:
        lessons = lessons_of(job, Path(scratch))
        training, validation = (tuple(x.sequence for x in part) for part in lessons[:2])
        sources = replace(request.sources, given_training=training, given_validation=validation)
        end = train(replace(request, sources=sources))
        if end is None or end.standing.step < end.steps:
            return end, None
        test = _test(job, lessons.test, end.weights, request.device)
    test |= {"also_fitted_on": lessons.test is lessons.validation}
    RunFolder(request.out).own.write(request.out / TEST_FILE, json.dumps(test, indent=1))
    return end, test


def learn_by_default(job: Database, device: str) -> None:
    learn(job, Request(DataSources(()), next_run_folder(job.folder), None, {}, device))


def _start(job: Database) -> str:
    """Never weights that learnt from this job: they may have seen what is now held out."""
    weights = own_weights(job.setting("model"), job.folder, None)
    if Path(weights).parent in run_folders(job.folder):
        return str((RunFolder(Path(weights).parent).saved_settings() or {}).get("weights", weights))
    return weights


def _test(
    job: Database, held_out: list[ReviewedBurst], weights: Path, device: str
) -> dict[str, Any]:
    errors = {when: {"missed": 0, "false_alarms": 0} for when in ("before", "after")}
    totals = {"with_animals": 0, "empty": 0}
    for truth, size, *found in _verdicts(job, held_out, weights, device):
        totals["with_animals" if truth.present else "empty"] += 1
        for counts, boxes in zip(errors.values(), found, strict=True):
            counts["missed"] += truth.present and not _is_found(truth, boxes, size)
            counts["false_alarms"] += bool(boxes) and not truth.present
    return {"format_version": 1, "weights": weights.name, **totals, **errors}


def _verdicts(
    job: Database, held_out: list[ReviewedBurst], weights: Path, device: str
) -> Iterator[tuple[Truth, Size, Boxes, Boxes]]:
    """With the job's own boxes, and those that the new weights would put in their place."""
    groups, total, options = [], 0, job.options
    for sequence, records in held_out:
        if total < _MOST_TESTED:
            groups.append(
                [(pair, pair[0].picture) for pair in zip(sequence.frames, records, strict=True)]
            )
            total += len(records)
    pipeline = Pipeline(
        open_backend(weights, device, workload=total), Zoom(options.tiles, options.second_look)
    )
    if options.read_as == "bursts":
        predictions = pipeline.bursts(groups)
    else:
        predictions = pipeline.stills(x for group in groups for x in group)
    with progress("Testing on the held-out events", total) as advance:
        for (frame, record), prediction in predictions:
            if isinstance(prediction, UnreadableFileError):
                raise prediction
            if frame.label:
                after = [x.box for x in find_individuals(prediction, options.cut)]
                before = [x.box for x in record.found]
                yield frame.truth(prediction.size), prediction.size, before, after
            advance()


def _is_found(truth: Truth, boxes: Boxes, size: Size) -> bool:
    """Whether a find has its centre on an animal. A find on a leaf beside it is no success."""
    places = [np.multiply(box, size * 2).tolist() for box in truth.boxes or [(0, 0, 1, 1)]]
    return any(holds_centre(place, box) for box in boxes for place in places)
