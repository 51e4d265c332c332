"""A prediction job from start to end. All that can be refused is, before the model loads."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from filelock import FileLock, Timeout

from zoomnext.core.console import counted, progress, say, warn
from zoomnext.core.errors import ALL_DONE, NOTHING_DONE, SOME_FAILED, ZoomNextError
from zoomnext.core.files import JOB_RECORD, PARTIAL_PREFIX, remove_partials
from zoomnext.jobs import earlier_runs
from zoomnext.jobs.cluster import Cluster, connected
from zoomnext.jobs.folder import LOCK, OUTPUT_FOLDERS, RESULTS
from zoomnext.jobs.models import (
    calibration_files,
    identify_weights,
    open_model,
    workload_of,
)
from zoomnext.jobs.record import FORMAT_VERSION, Header, Record
from zoomnext.jobs.reports import Listed, listed_files, status_of, write_reports
from zoomnext.jobs.settings import JobOptions, ModelRequest
from zoomnext.jobs.tasks import Task, find_tasks

if TYPE_CHECKING:
    from zoomnext.jobs.processing import Processor

Earlier = Literal["refuse", "resume", "overwrite"]  # what to do about an earlier run's results


def run_job(
    sources: Sequence[Path],
    out: Path,
    settings: JobOptions,
    model: ModelRequest,
    earlier: Earlier = "refuse",
    scheduler: str | None = None,
) -> int:
    """Return the exit status."""
    out = out.expanduser().resolve()
    if out.exists() and not out.is_dir():
        raise ZoomNextError(f"{out} is a file. Give --out a folder.")
    tasks, base = find_tasks(sources, out, settings.read_as)
    if sequence := next((task for task in tasks if task.kind == "sequence"), None):
        settings.sampling.check_folder(sequence.path)
    weights, digest = identify_weights(model.weights)
    model = replace(model, weights=weights, digest=digest)
    with _locked(out), ExitStack() as stack:
        record, pending, stale = _take_stock(out, tasks, settings, earlier)
        kept = record if earlier == "resume" else None
        # Of the whole job, so that a resumed one divides the cores as the first run did.
        model = replace(model, workload=workload_of(tasks), calibration=calibration_files(tasks))
        if kept:
            model = earlier_runs.resumed_model(kept, out, settings, model)
        processor = _start(model, settings, out, scheduler, stack) if pending else None
        # Only now, with a model that works, is anything deleted.
        if record:
            earlier_runs.clear_away(record, out, stale)
        if kept is None:
            assert processor, "a new job has tasks"
            kept = Record.begin(out / JOB_RECORD, header_of(model, settings, processor.choice))
        say(_plan(tasks, len(pending), kept.header))
        with _stopping_cleanly(out):
            _remove_partials(out)
            if processor:
                _work(processor, pending, len(tasks), kept)
            if scheduler:  # what lost workers left
                _remove_partials(out)
            write_reports(
                out, settings.format, kept.header, lambda: listed_files(kept, tasks, base)
            )
        return _summarise(listed_files(kept, tasks, base), out)


@contextmanager
def _locked(out: Path) -> Iterator[None]:
    out.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(out / LOCK, timeout=0):
            yield
    except Timeout as error:
        if error.lock_file != str(out / LOCK):
            raise
        raise ZoomNextError(
            f"Another job is writing to {out}. Wait for it to end, or use another --out."
        ) from error


def _take_stock(
    out: Path, tasks: list[Task], settings: JobOptions, earlier: Earlier
) -> tuple[Record | None, list[Task], list[Task]]:
    """The earlier run's record, the tasks to do, and the recorded ones to clear away first."""
    if not (out / JOB_RECORD).exists():
        earlier_runs.refuse_foreign_results(out, settings, None)
        return None, tasks, []
    if earlier == "refuse":
        raise ZoomNextError(
            f"{out} holds an earlier run's results. Add --resume to carry on with it or "
            "--overwrite to replace it, or use another --out."
        )
    if earlier == "resume":
        record = Record(out / JOB_RECORD)
        return record, *earlier_runs.review(record, out, tasks)
    try:
        record = Record(out / JOB_RECORD)
    except ZoomNextError:
        warn(f"The record in {out} cannot be read, so only files of the same name are replaced.")
        return None, tasks, []
    earlier_runs.refuse_foreign_results(out, settings, record)
    return record, tasks, earlier_runs.everything_recorded(record, out)


def _start(
    model: ModelRequest, settings: JobOptions, out: Path, scheduler: str | None, stack: ExitStack
) -> "Processor | Cluster":
    if scheduler is not None:
        return Cluster(stack.enter_context(connected(scheduler)), model, settings, out)
    from zoomnext.jobs.processing import Processor  # imports torch

    return Processor(open_model(model), settings, out)


def header_of(model: ModelRequest, settings: JobOptions, choice: dict[str, str]) -> Header:
    name = str(model.weights)
    return Header(
        format_version=FORMAT_VERSION,
        weights=name if name.startswith("hf:") else Path(name).name,
        weights_sha256=model.digest,
        options=settings.as_options(),
        runtime=choice,
        calibration=list(model.calibration),
    )


def _plan(tasks: list[Task], to_do: int, header: Header) -> str:
    kinds = Counter(task.kind for task in tasks)
    nouns = {"picture": "picture", "video": "video", "sequence": "frame folder"}
    inputs = " and ".join(counted(count, nouns[kind]) for kind, count in kinds.items())
    reading = f" (--as {header['options']['--as']})" if set(kinds) != {"video"} else ""
    done = f", {len(tasks) - to_do:,} already done" if to_do < len(tasks) else ""
    runtime = ", ".join(header["runtime"].values())
    return f"{inputs}{reading}{done}. Model: {header['weights']} ({runtime})."


def _work(
    processor: "Processor | Cluster", pending: list[Task], total: int, record: Record
) -> None:
    def starting() -> Iterator[Task]:
        # Pictures first and together, since each video empties the pipeline.
        for task in sorted(pending, key=lambda task: task.kind != "picture"):
            record.started(task)
            yield task

    with progress("Predicting", total, done=total - len(pending)) as advance:
        for outcome in processor.process(starting(), lambda note: advance(0, note)):
            record.finished(outcome)
            for entry in outcome.entries:
                path = Path(outcome.task.path, entry.get("frame_file", ""))
                if "failure" in entry:
                    say(f"Failed: {path}: {entry['failure']}.")
                elif "warning" in entry:
                    warn(f"{path}: {entry['warning']}.")
            advance()


@contextmanager
def _stopping_cleanly(out: Path) -> Iterator[None]:
    carry_on = "run the same command with --resume"
    try:
        yield
    except OSError as error:
        raise ZoomNextError(
            f"{out}: the results cannot be written ({error.strerror or error}). What is finished "
            f"is kept: check the free space and the permissions, then {carry_on}."
        ) from error
    except KeyboardInterrupt:
        say(f"Stopped. What is finished is kept: to carry on, {carry_on}.")
        raise


def _remove_partials(out: Path) -> None:
    """Not in every sub-folder: another job's output folder may lie inside this one."""
    for name in OUTPUT_FOLDERS:
        remove_partials(out / name)
    for partial in out.glob(f"{PARTIAL_PREFIX}*"):
        partial.unlink()


def _summarise(files: Iterable[Listed], out: Path) -> int:
    counts = {"picture": Counter[str](), "video": Counter[str]()}
    damaged = 0
    for _, is_video, entry in files:
        counts["video" if is_video else "picture"][status_of(entry)] += 1
        damaged += "warning" in entry
    for noun, count in counts.items():
        if count:
            in_part = f"; {damaged:,} read only in part" if damaged and noun == "video" else ""
            say(
                f"{counted(count.total(), noun)}: {count['found']:,} with finds, "
                f"{count['empty']:,} empty, {count['failed']:,} failed{in_part}."
            )
    say(f"Results: {out / RESULTS}")
    both = counts["picture"] + counts["video"]
    if both["failed"] == both.total():
        return NOTHING_DONE
    return SOME_FAILED if both["failed"] or damaged else ALL_DONE
