"""`zoomnext predict` from start to end. All that can be refused is, before the model loads."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Literal

from zoomnext.core.console import counted, progress, say, warn
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.files import JOB_RECORD
from zoomnext.jobs import earlier_runs
from zoomnext.jobs.cluster import Cluster, connected
from zoomnext.jobs.earlier_runs import Stock
from zoomnext.jobs.ending import Ending
from zoomnext.jobs.folder import JobFolder, locked, remove_job_partials, stopping_cleanly
from zoomnext.jobs.job_options import JobOptions
from zoomnext.jobs.lessons import is_unreviewed
from zoomnext.jobs.models import (
    ModelRequest,
    header_of,
    model_for_tasks,
    open_model,
    resumed_model,
)
from zoomnext.jobs.processing import Processor
from zoomnext.jobs.record import Header, Outcome, Record, read_header
from zoomnext.jobs.render import render_stored
from zoomnext.jobs.tasks import Task, find_inputs, looks_like_bursts

Earlier = Literal["refuse", "resume", "overwrite"]  # what to do about an earlier run's results
_NOUNS = {"picture": "picture", "burst": "burst", "video": "video", "sequence": "frame folder"}


def run_job(
    sources: Sequence[Path],
    out: Path,
    given: Mapping[str, Any],
    model: ModelRequest,
    earlier: Earlier = "refuse",
    scheduler: str | None = None,
    *,
    redo: bool = False,
) -> int:
    """`given` holds the `JobOptions` that the user named. Returns the exit status.

    With `redo`, a resumed job changes to `model`, for the tasks that are not all reviewed.
    """
    out = out.expanduser().resolve()
    if out.exists() and not out.is_dir():
        raise ZoomNextError(f"{out} is a file. Give --out a folder.")
    options = JobOptions(**given)
    if resuming := earlier == "resume" and (out / JOB_RECORD).exists():
        before = JobOptions.from_flags(read_header(out / JOB_RECORD)["options"])
        options = replace(before, **given)
        earlier_runs.refuse_changes(out, before.as_flags(), options.as_flags())
    inputs = find_inputs(sources, out, options)
    if not resuming or redo:
        model = model_for_tasks(model, inputs.tasks, options)
    with locked(out), ExitStack() as stack:
        record = _earlier_record(out, options, earlier)
        if record and resuming:
            picked = partial(_is_left_to, model, out) if redo else None
            stock = earlier_runs.take_stock(JobFolder(out, record), inputs, picked)
            if not redo:
                model = resumed_model(
                    record.header, out, model, inputs.tasks, bool(stock.to_predict)
                )
        else:
            stale = [outcome.task for outcome in record.outcomes()] if record else []
            stock = Stock(inputs, inputs.tasks, [], stale)
        processor = _start(model, options, out, scheduler, stack) if stock.to_predict else None
        # Only now, with a model that works, is anything deleted.
        with stopping_cleanly(out, "run the same command with --resume"):
            earlier_runs.take_over(out, record)
            earlier_runs.remove_reports(out)
            if record and resuming:
                header = record.header
                if redo and processor:
                    header = header_of(model, options, processor.choice, header)
                record.rewrite(header, stock.inputs)
                earlier_runs.clear_away(out, record, stock.stale, noting=True)
            else:
                assert processor, "a new job has tasks"
                if record:
                    earlier_runs.clear_away(out, record, stock.stale, noting=False)
                header = header_of(model, options, processor.choice)
                record = Record.begin(out / JOB_RECORD, header, inputs)
            _announce(stock, header, options)
            ending = _work(JobFolder(out, record), stock, processor)
            if scheduler:  # what lost workers left
                remove_job_partials(out)
            return ending.report()


def _is_left_to(model: ModelRequest, out: Path, outcome: Outcome) -> bool:
    return outcome.weights != model.digest and is_unreviewed(out, outcome)


def _earlier_record(out: Path, options: JobOptions, earlier: Earlier) -> Record | None:
    if not (out / JOB_RECORD).exists():
        earlier_runs.refuse_foreign_results(out, options, None)
        return None
    if earlier == "refuse":
        raise ZoomNextError(
            f"{out} holds an earlier run's results. Add --resume to carry on with it or "
            "--overwrite to replace it, or use another --out."
        )
    record = Record(out / JOB_RECORD, salvaging=earlier == "overwrite")
    if earlier == "overwrite":
        if record.version:
            earlier_runs.refuse_foreign_results(out, options, JobFolder(out, record).options)
        else:
            warn(f"The record in {out} is damaged. Files that it does not vouch for are kept.")
        for outcome in record.outcomes():
            earlier_runs.refuse_corrected_labels(outcome, out)
    return record


def _start(
    model: ModelRequest, options: JobOptions, out: Path, scheduler: str | None, stack: ExitStack
) -> Processor | Cluster:
    if scheduler is not None:
        return Cluster(stack.enter_context(connected(scheduler)), model, options, out)
    return Processor(open_model(model), model.digest, options, out)


def _announce(stock: Stock, header: Header, options: JobOptions) -> None:
    tasks, to_do = stock.inputs.tasks, len(stock.to_predict)
    kinds = Counter(task.kind for task in tasks)
    parts = {kind: counted(count, _NOUNS[kind]) for kind, count in kinds.items()}
    if "burst" in kinds:
        pictures = sum(len(task.frames) for task in tasks if task.kind == "burst")
        parts["burst"] = f"{counted(pictures, 'picture')} in {parts['burst']}"
    inputs = " and ".join(parts.values())
    reading = f" (--as {options.read_as})" if set(kinds) != {"video"} else ""
    done = f", {len(tasks) - to_do:,} already done" if to_do < len(tasks) else ""
    backend = ", ".join(header["runtime"].values())
    say(f"{inputs}{reading}{done}. Model: {header['weights']} ({backend}).")
    if to_do == len(tasks) and looks_like_bursts(tasks):
        say(
            "These look like a camera trap's bursts. With --as bursts each picture is compared "
            "with those around it, which finds more animals and gives fewer false alarms."
        )


def _work(job: JobFolder, stock: Stock, processor: Processor | Cluster | None) -> Ending:
    ending = Ending(job)
    if stock.to_render:
        with progress("Rendering", len(stock.to_render)) as advance:
            for outcome in render_stored(job, job.record.outcomes(stock.to_render)):
                ending.record(outcome)
                advance()
    if not processor:
        return ending
    # Pictures first and together, since each video empties the pipeline.
    pending = sorted(stock.to_predict, key=lambda task: task.is_video)
    total = sum(map(_steps, stock.inputs.tasks))
    with progress("Predicting", total, done=total - sum(map(_steps, pending))) as advance:
        for outcome in processor.process(pending, lambda note: advance(0, note)):
            ending.record(outcome)
            for entry in outcome.entries:
                path = Path(outcome.task.path, entry.get("frame_file", ""))
                if "failure" in entry:
                    say(f"Failed: {path}: {entry['failure']}.")
                elif "warning" in entry:
                    warn(f"{path}: {entry['warning']}.")
            advance(_steps(outcome.task))
    return ending


def _steps(task: Task) -> int:
    return len(task.frames) if task.kind == "burst" else 1
