"""Whether a task's outputs are up to date: digests of all that they depend on but its maps."""

import hashlib
from pathlib import Path

from zoomnext.jobs.corrections import Correction, corrections_of
from zoomnext.jobs.job_options import JobOptions
from zoomnext.jobs.naming import LABELME
from zoomnext.jobs.tasks import Task

_RENDERER = 1  # raise it when the same prediction is drawn or counted in another way


def stamps_of(task: Task, options: JobOptions, out: Path) -> tuple[str, str]:
    """What `Outcome.drawn_with` and `rendered_with` must be for the task to be up to date."""
    return stamps_with(options, corrections_by_place(task, out))


def corrections_by_place(task: Task, out: Path) -> dict[int, Correction]:
    return {
        place if frame is None else frame: correction
        for place, own in enumerate(corrections_of(out, task.files))
        for frame, correction in own.items()
    }


def stamps_with(options: JobOptions, corrections: dict[int, Correction]) -> tuple[str, str]:
    marked = [
        (x, y.marks, y.complete) for x, y in sorted(corrections.items()) if y.marks or y.complete
    ]
    pictures = (_RENDERER, options.cut, *marked)
    by_task = [name for name in options.format if name in (LABELME, "coco", "csv", "camouflage")]
    return _digest(pictures), _digest((pictures, options.save, by_task, options.only_finds))


def _digest(values: object) -> str:
    return hashlib.sha256(repr(values).encode()).hexdigest()[:12]
