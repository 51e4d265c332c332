"""What to keep, redo or refuse of the results that a job's folder already holds."""

import json
import os
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Literal, NamedTuple

from zoomnext.core.console import counted, say, warn
from zoomnext.core.errors import UnreadableFileError, ZoomNextError
from zoomnext.core.ownership import OwnFiles
from zoomnext.jobs.folder import JobFolder, remove_job_partials
from zoomnext.jobs.job_options import JobOptions
from zoomnext.jobs.naming import CAMTRAP, LABELME, REPORTS, RESULTS
from zoomnext.jobs.outputs import is_there, is_unchanged, remove_output, undo_unfinished
from zoomnext.jobs.record import Outcome, Record
from zoomnext.jobs.reports import listed_files, megadetector_image
from zoomnext.jobs.stamps import stamps_of
from zoomnext.jobs.store import Store
from zoomnext.jobs.tasks import Inputs, Task
from zoomnext.media.pictures import read_reduced

OR_START_AGAIN = "or use another --out, or start again with --overwrite"
_FOR_RENDER: tuple[str, ...] = ("--save", "--format", "--threshold", "--min-", "--only-finds")
_FOR_RENDER += ("--event-gap", "--utc-offset", "--scale")


class Stock(NamedTuple):
    inputs: Inputs
    to_predict: list[Task]
    to_render: list[Task]  # whose predictions are stored, and whose pictures are not all there
    stale: list[Task]  # recorded, and to be cleared away first


def refuse_foreign_results(out: Path, options: JobOptions, earlier: JobOptions | None) -> None:
    """What no job of ours wrote may be someone's labels, and must not be mixed with ours."""
    ours = _outputs_of(earlier) if earlier else []
    for path in (out / name for name in _outputs_of(options) if name not in ours):
        if path.is_file() or any(map(_is_output_like, path.rglob("*"))):
            raise ZoomNextError(
                f"{path} already exists, and no zoomnext job wrote it. Use another --out, or move "
                "it away."
            )


def _outputs_of(options: JobOptions) -> list[str]:
    reports = (file for name in options.format for file in REPORTS.get(name, ()))
    return [RESULTS, *reports, *options.save, *({LABELME} & set(options.format))]


def _is_output_like(path: Path) -> bool:
    return path.suffix.casefold() in (".png", ".jpg", ".mp4", ".json")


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


def take_stock(job: JobFolder, inputs: Inputs, redo: Callable[[Outcome], bool] | None) -> Stock:
    """Results whose input is no longer among the sources stay: its card may only be unplugged."""
    inputs, unplugged = _with_unplugged(job, inputs)
    options, by_key = job.options, {task.key: task for task in inputs.tasks}
    files = {str(file) for task in inputs.tasks for file in task.files}
    names = {name for task in inputs.tasks for _, name in task.frames}
    done, to_render, stale, absent, recognised = set(), [], [], [], 0
    for outcome in job.record.outcomes():
        old = outcome.task
        new = by_key.get(old.key)
        regrouped = any(str(file) in files for file in old.files) or (
            old.kind == "burst" and any(name in names for _, name in old.frames)
        )
        if new and new.stamp != old.stamp and old.stamp and _home(new) != _home(old):
            raise _other_sources(job.path, old)
        recognised += bool(new or regrouped)
        if new and new.stamp == old.stamp:
            outcome = outcome._replace(task=new)
            step = "keep" if new.key in unplugged else _next_step(job, options, outcome, redo)
            if step != "predict":
                done.add(old.key)
                to_render += [new] * (step == "render")
                continue
        if new or regrouped:
            refuse_corrected_labels(outcome, job.path)
            stale.append(old)
        elif outcome.has_results:
            absent.append(old)
    if absent and not recognised:
        raise _other_sources(job.path, absent[0])
    if absent:
        say(
            f"No longer among the sources: {counted(len(absent), 'input')}, such as "
            f"{absent[0].path}. Their pictures stay, and the reports leave them out."
        )
    return Stock(inputs, [x for x in inputs.tasks if x.key not in done], to_render, stale)


def _home(task: Task) -> Path:
    return (task.files[0] if task.kind == "burst" else Path(task.path)).parent


def _next_step(
    job: JobFolder, options: JobOptions, outcome: Outcome, redo: Callable[[Outcome], bool] | None
) -> Literal["keep", "render", "predict"]:
    """Failures are tried again, since their cause may have been put right."""
    task = outcome.task
    failed = (x["frame_file"] for x in outcome.entries if "failure" in x and task.frames)
    if not outcome.has_results or any(_is_readable(Path(task.path, file)) for file in failed):
        return "predict"
    if redo and redo(outcome):
        return "predict"
    whole = all(is_there(job.path / name) for name in outcome.written)
    if whole and outcome.rendered_with == stamps_of(task, options, job.path)[1]:
        return "keep"
    return "render" if job.is_stored(outcome) else "keep" if whole else "predict"


def _is_readable(path: Path) -> bool:
    try:
        read_reduced(path, 1)
    except UnreadableFileError:
        return False
    return True


def _with_unplugged(job: JobFolder, inputs: Inputs) -> tuple[Inputs, set[str]]:
    """Finished tasks with a file that is listed and cannot be reached stay as they were."""
    lost = {
        (task.kind, task.output_name(place))
        for task in inputs.tasks
        for place, file in enumerate(task.files)
        if not os.path.exists(file)  # noqa: PTH110 (Path.exists raises where access is denied)
    }
    tasks, held = {task.key: task for task in inputs.tasks}, {}
    for outcome in job.record.outcomes() if lost else ():
        old = outcome.task
        failed = {x.get("frame_file", "") for x in outcome.entries if "failure" in x}
        members = old.frames or (("", old.output_name(0)),)
        if any((old.kind, name) in lost and file not in failed for file, name in members):
            if (new := tasks.get(old.key)) and new.frames == old.frames:
                held[old.key] = replace(new, stamp=old.stamp)
            elif Path(old.path).is_relative_to(inputs.base):
                held[old.key] = old
    if not held:
        return inputs, set()
    warn(
        f"{counted(len(held), 'finished input')} cannot be reached, such as "
        f"{next(iter(held.values())).path}. Their results are kept."
    )
    taken = {name for task in held.values() for _, name in task.frames}
    kept = {}
    for key, task in tasks.items():
        kept[key] = held.get(key, task)
        if (
            task.frames
            and (rest := tuple(x for x in task.frames if x[1] not in taken)) != task.frames
        ):
            if key not in held:
                del kept[key]
            if rest:  # what is new beside the held pictures
                others = replace(task, name=rest[0][1], frames=rest, stamp=f"part of {task.stamp}")
                kept[others.key] = others
    return inputs._replace(tasks=list((kept | held).values())), set(held)


def refuse_corrected_labels(outcome: Outcome, out: Path) -> None:
    for name, proof in outcome.written.items():
        if (
            name.endswith(".json")
            and is_there(out / name)
            and not is_unchanged(out / name, [proof])
        ):
            raise ZoomNextError(
                f"{out / name} has been edited since it was written, and this run would replace "
                "it. Move or delete the corrected labels first, or use another --out."
            )


def _other_sources(out: Path, example: Task) -> ZoomNextError:
    return ZoomNextError(
        f"The job in {out} ran on other sources, such as {example.path}. Give the same ones, "
        f"{OR_START_AGAIN}."
    )


def take_over(out: Path, record: Record | None) -> None:
    """Tidy up after a killed run, and claim the reports of a version that kept no checksums."""
    remove_job_partials(out)
    undo_unfinished(out, record)
    if record and record.version == 1 and _says_what_is_recorded(out / RESULTS, record):
        OwnFiles(out).adopt(out / RESULTS)


def _says_what_is_recorded(results: Path, record: Record) -> bool:
    def without_names(images: Iterable[dict[str, object]]) -> Counter[str]:
        return Counter(json.dumps(image | {"file": ""}) for image in images)

    with suppress(OSError, ValueError, LookupError, TypeError):
        stated = json.loads(results.read_bytes())
        recorded = map(megadetector_image, listed_files(record.outcomes(), record.inputs.base))
        return (
            stated.keys() == {"info", "detection_categories", "images"}
            and stated["info"]["detector"] == f"zoomnext {record.header['weights']}"
            and without_names(stated["images"]) <= without_names(recorded)
        )
    return False


def remove_reports(out: Path) -> None:
    """While a job is changed, no report may pose as its results."""
    own = OwnFiles(out)
    for path in (out / name for name in chain([RESULTS], *REPORTS.values())):
        if own.owns(path):
            own.remove(path)
    with suppress(OSError):  # it stays if it holds anything
        (out / CAMTRAP).rmdir()


def clear_away(out: Path, record: Record, tasks: list[Task], *, noting: bool) -> None:
    """Delete these tasks' outputs and predictions. `noting`: the record goes on, and is told."""
    for outcome in record.outcomes(tasks):
        for name, proof in outcome.written.items():
            remove_output(out, name, [proof])
        Store(out).path(outcome.task).unlink(missing_ok=True)
        if noting:
            record.removed(outcome.task)
