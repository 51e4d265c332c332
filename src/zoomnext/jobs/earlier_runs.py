"""What to keep, redo or refuse of the results that an output folder already holds."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from zoomnext.core.console import counted, say
from zoomnext.core.errors import ZoomNextError
from zoomnext.jobs.folder import fingerprint, remove_outputs, written_by
from zoomnext.jobs.outcomes import Outcome
from zoomnext.jobs.record import Record
from zoomnext.jobs.settings import JobOptions, ModelRequest
from zoomnext.jobs.tasks import Task

_OR_START_AGAIN = "or use another --out, or start again with --overwrite"


def refuse_foreign_results(out: Path, settings: JobOptions, record: Record | None) -> None:
    """What no job of ours wrote may be someone's labels, so not even --overwrite replaces it."""
    ours = [name for names in _written_by_job(record) for name in names] if record else []
    folders, reports = written_by(settings.save, settings.format)
    for path in (out / name for name in reports + folders if name not in ours):
        if path.is_file() or any(map(_is_output_like, path.rglob("*"))):
            raise ZoomNextError(
                f"{path} already exists, and no zoomnext job wrote it. Use another --out, or move "
                "it away."
            )


def _is_output_like(path: Path) -> bool:
    return path.suffix.casefold() in (".png", ".jpg", ".mp4", ".json")


def _written_by_job(record: Record) -> tuple[list[str], list[str]]:
    options = record.header["options"]
    save, formats = (filter(None, options[name].split(",")) for name in ("--save", "--format"))
    return written_by(save, formats)


def resumed_model(
    record: Record, out: Path, settings: JobOptions, asked: ModelRequest
) -> ModelRequest:
    """The model as the job first ran it. Anything that would change the results is refused."""
    header = record.header
    if header["weights_sha256"] != asked.digest:
        raise ZoomNextError(
            f"The job in {out} ran with other weights ({header['weights']}). Give the same "
            f"--weights, {_OR_START_AGAIN}."
        )
    device = {"cuda": "cuda:0"}.get(asked.device.strip().lower(), asked.device.strip().lower())
    runtime = {"device": device, "backend": asked.backend, "precision": asked.precision}
    now = settings.as_options() | {f"--{key}": x for key, x in runtime.items() if x != "auto"}
    before = (
        JobOptions().as_options() | header["options"]
    )  # an option newer than the record was off
    before |= {f"--{key}": x for key, x in header["runtime"].items()}
    for option, value in now.items():
        if before.get(option) != value:
            raise ZoomNextError(
                f"The job in {out} ran with other settings: {option} was "
                f"{_shown(before.get(option))} and is now {_shown(value)}. Give the same, "
                f"{_OR_START_AGAIN}."
            )
    settled = header["runtime"]
    return replace(
        asked,
        device=settled["device"],
        backend=settled["backend"],
        precision=settled["precision"],
        calibration=tuple(header["calibration"]),
    )


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return "unset" if value in (None, "") else str(value)


def review(record: Record, out: Path, tasks: list[Task]) -> tuple[list[Task], list[Task]]:
    """The tasks still to do, and the recorded ones whose outputs are out of date.

    Results whose input is no longer among the sources stay: its card may only be unplugged.
    """
    by_key = {task.key: task for task in tasks}
    paths = {task.path for task in tasks}
    done, stale, absent, recognised = set(), [], [], 0
    for finished, outcome in record.lines():
        old = outcome.task
        new = by_key.get(old.key)
        unchanged = new is not None and new.stamp == old.stamp
        if new and not unchanged and Path(new.path).parent != Path(old.path).parent and old.stamp:
            raise _other_sources(out, old)
        recognised += new is not None or old.path in paths
        if unchanged and finished and _is_complete(outcome, out):
            done.add(old.key)
        elif new or old.path in paths or not finished:
            _refuse_corrected_labels(outcome, out)
            stale.append(old)
        elif any(entry["looks"] for entry in outcome.entries):
            absent.append(old)
    if absent and not recognised:
        raise _other_sources(out, absent[0])
    if absent:
        say(
            f"No longer among the sources: {counted(len(absent), 'input')}, such as "
            f"{absent[0].path}. Their pictures stay, and the reports leave them out."
        )
    return [task for task in tasks if task.key not in done], stale


def everything_recorded(record: Record, out: Path) -> list[Task]:
    tasks = []
    for _, outcome in record.lines():
        _refuse_corrected_labels(outcome, out)
        tasks.append(outcome.task)
    return tasks


def clear_away(record: Record, out: Path, tasks: Iterable[Task]) -> None:
    """Delete these tasks' outputs, and the reports that speak of them."""
    folders, reports = _written_by_job(record)
    for report in reports:
        (out / report).unlink(missing_ok=True)
    for task in tasks:
        remove_outputs(out, folders, task.kind, task.name, (name for _, name in task.frames))
        record.removed(task)


def _is_complete(outcome: Outcome, out: Path) -> bool:
    """Failures are tried again, since their cause may have been put right."""
    if not any(entry["looks"] for entry in outcome.entries):
        return False
    return all(
        (now := fingerprint(out / path)) == recorded or (now and path.endswith(".json"))
        for path, recorded in outcome.written.items()
    )


def _refuse_corrected_labels(outcome: Outcome, out: Path) -> None:
    for path, recorded in outcome.written.items():
        if path.endswith(".json") and fingerprint(out / path) not in (0, recorded):
            raise ZoomNextError(
                f"{out / path} has been edited since it was written, and this run would replace "
                "it. Move or delete the corrected labels first, or use another --out."
            )


def _other_sources(out: Path, example: Task) -> ZoomNextError:
    return ZoomNextError(
        f"The job in {out} ran on other sources, such as {example.path}. Give the same ones, "
        f"{_OR_START_AGAIN}."
    )
