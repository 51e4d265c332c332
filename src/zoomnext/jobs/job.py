"""`zoomnext predict` from start to end. All that can be refused is, before the model loads."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from zoomnext.core.console import counted, listed, progress, say, warn
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.files import JOB_DATABASE, is_job_folder
from zoomnext.core.ownership import set_aside
from zoomnext.core.threads import in_batches
from zoomnext.jobs import models
from zoomnext.jobs.cluster import Cluster, connected
from zoomnext.jobs.folder import begin, locked, new_database, open_database, stopping_cleanly
from zoomnext.jobs.intake import take_in
from zoomnext.jobs.models import ModelRequest
from zoomnext.jobs.processing import Outcome, Processor, VideoProcessor
from zoomnext.jobs.removal import refuse_corrected_drafts, remove_outputs
from zoomnext.jobs.render import cut_to_settings, finish, place, take_deployments
from zoomnext.jobs.saving import in_saves
from zoomnext.jobs.sources import list_sources
from zoomnext.jobs.summary import Shortfalls
from zoomnext.jobs.tasks import LEFT_OUT, Plan, looks_like_bursts, plan_tasks, task_of
from zoomnext.predict.screen import can_screen
from zoomnext.predict.zoom import Zoom, default_tiles
from zoomnext.reports.report_set import BY_FORMAT
from zoomnext.store import files as stored
from zoomnext.store.database import AMONG, DamagedJobError, Database
from zoomnext.store.deployments_file import read_deployments
from zoomnext.store.derived import refresh
from zoomnext.store.edits import follow_logs
from zoomnext.store.note import RESULTS
from zoomnext.store.species_list import keep_species_list, read_species_list
from zoomnext.survey.options import LABELME, JobOptions
from zoomnext.survey.records import FOLLOWED, FileRecord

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
    deployments: Path | None = None,
    species: Path | None = None,
    own_processor: Callable[[JobOptions, Path], VideoProcessor] | None = None,
) -> int:
    """`given` holds the `JobOptions` that the user named. Returns the exit status.

    With `redo`, a resumed job changes to `model`, for the tasks that are not all reviewed.
    A job that is resumed without `sources` goes on with the files that it knows.
    `own_processor` stands in for the model's, in a new job.
    """
    out = out.expanduser().resolve()
    if out.exists() and not out.is_dir():
        raise ZoomNextError(f"{out} is a file. Give --out a folder.")
    options, rows = JobOptions(**given), read_deployments(deployments) if deployments else None
    names = read_species_list(species) if species else None
    db = _earlier_job(out, earlier)
    if resuming := db is not None and earlier == "resume":
        assert db
        options = replace(db.options, **given)
        models.refuse_changes(out, db.options.as_flags(), options.as_flags())
    listing = list_sources(sources, out, options) if sources else None
    if not resuming and (db or not is_job_folder(out)):
        _refuse_foreign_results(out, options, db.options if db else None)
    paths = [*listing.files] if listing else db.column("SELECT path FROM files") if db else []
    if redo or not resuming:
        model = models.model_for_files(model, paths, options)
    elif db:
        models.resumed_model(db.setting("model"), out, model, paths, is_needed=False)
    if not resuming and "tiles" not in given:
        options = replace(options, tiles=default_tiles(model.digest))
    if not resuming and "screen" not in given:
        options = replace(options, screen=options.read_as == "bursts")
    with locked(out), ExitStack() as stack:
        processor: VideoProcessor | Cluster | None = own_processor and own_processor(options, out)
        if not (processor or resuming):
            processor = _start(model, options, out, scheduler, stack)
        again = "--overwrite" if own_processor else "--resume"
        # Only now, with a model that works, is anything deleted.
        with stopping_cleanly(out, f"run the same command with {again}"):
            if processor:
                db = _fresh(db, out, options, models.as_remembered(model, processor.choice))
            assert db
            seen = take_in(db, listing) if listing else set()
            take_deployments(db, rows)
            keep_species_list(db, names)
            shortfalls = Shortfalls()
            cut_to_settings(db, shortfalls)
            plans = plan_tasks(db, seen, model.digest if redo else "")
            if plans and not processor:
                if not redo:
                    model = models.resumed_model(db.setting("model"), out, model, paths, True)
                processor = _start(model, options, out, scheduler, stack)
                db.set("model", models.as_remembered(model, processor.choice))
            if processor:
                _remember(db, processor)
            planned = {number for plan in plans for number in plan.ids}
            _announce(db, seen, plans, planned)
            if processor:
                _predict(db, plans, processor, shortfalls)
            shortfalls.failed += _count_faults(db, seen, planned)
            return finish(db, shortfalls)


def _earlier_job(out: Path, earlier: Earlier) -> Database | None:
    if not is_job_folder(out):
        return None
    if earlier == "refuse":
        raise ZoomNextError(
            f"{out} holds an earlier run's results. Add --resume to carry on with it or "
            "--overwrite to replace it, or use another --out."
        )
    try:
        db = open_database(out, forgetting=earlier == "overwrite")
        if earlier == "overwrite" and (fault := db.value("PRAGMA quick_check(1)")) != "ok":
            raise DamagedJobError(db.path, fault)
    except DamagedJobError:
        if earlier == "resume":
            raise
        warn(f"The job in {out} is damaged. Files that it does not vouch for are kept.")
        return None
    if earlier == "overwrite":
        for ids in in_batches(db.column("SELECT id FROM files"), stored.PAGE):
            refuse_corrected_drafts(db, stored.files_with(db, ids))
    return db


def _refuse_foreign_results(out: Path, options: JobOptions, earlier: JobOptions | None) -> None:
    """What no job of ours wrote may be someone's labels, and must not be mixed with ours."""

    def written_by(job: JobOptions) -> list[str]:
        reports = (file for name in job.format for file in BY_FORMAT.get(name, ()))
        return [RESULTS, *reports, *job.save, *({LABELME} & set(job.format))]

    ours = written_by(earlier) if earlier else []
    for path in (out / name for name in written_by(options) if name not in ours):
        like_ours = (x.suffix.lower() in (".png", ".jpg", ".mp4", ".json") for x in path.rglob("*"))
        if path.is_file() or any(like_ours):
            raise ZoomNextError(
                f"{path} already exists, and no zoomnext job wrote it. Use another --out, or move "
                "it away."
            )


def _fresh(db: Database | None, out: Path, options: JobOptions, model: object) -> Database:
    """Earlier corrections and deployments stay, and the reports until there are new ones."""
    if db is None:
        if (out / JOB_DATABASE).exists():
            set_aside(out / JOB_DATABASE, "it is damaged")
        follow_logs(db := new_database(out, options, model))
        return db
    left = []
    for ids in in_batches(db.column("SELECT id FROM files"), stored.PAGE):
        left += remove_outputs(db, files := stored.files_with(db, ids))
        with db.writing():
            stored.remove_files(db, files)
    if left:
        say(f"These stay, since their originals are gone:{listed(left)}")
    with db.writing():
        begin(db, options, model)
        db.set("roots", [])
        db.set("models", {})
        db.run("DELETE FROM repeats")
    return db


def _start(
    model: ModelRequest, options: JobOptions, out: Path, scheduler: str | None, stack: ExitStack
) -> Processor | Cluster:
    if scheduler is not None:
        return Cluster(stack.enter_context(connected(scheduler)), model, options, out)
    return Processor(models.open_model(model), model.digest, options, out)


def _remember(db: Database, processor: VideoProcessor | Cluster) -> None:
    """What the reports need to know of a model, also once the job has changed to another."""
    options, checksum = db.options, processor.weights
    name = FOLLOWED if checksum.startswith(FOLLOWED) else db.setting("model")["weights"]
    about: dict[str, object] = {"name": name, "calibration": processor.calibration}
    if options.screen and options.read_as == "bursts":
        zoom = Zoom(options.tiles, options.second_look)
        about["screened"] = can_screen(processor.choice["device"], checksum, zoom)
    db.set("models", db.setting("models", {}) | {checksum: about})


def _announce(db: Database, seen: set[int], plans: Sequence[Plan], planned: set[int]) -> None:
    rows = db.rows("SELECT id, kind, burst FROM files") if len(seen) > len(planned) else []
    done = Counter(
        (kind, burst) for number, kind, burst in rows if number in seen and number not in planned
    )
    kinds = Counter(kind for kind, _ in done) + Counter(plan.kind for plan in plans)
    parts = {kind: counted(kinds[kind], noun) for kind, noun in _NOUNS.items() if kinds[kind]}
    if "burst" in parts:
        pictures = sum(len(x.ids) for x in plans if x.kind == "burst")
        pictures += sum(count for (kind, _), count in done.items() if kind == "burst")
        parts["burst"] = f"{counted(pictures, 'picture')} in {parts['burst']}"
    reading = f" (--as {db.options.read_as})" if set(kinds) != {"video"} else ""
    # A burst counts by its pictures, as on the progress bar.
    finished = sum(count if kind == "burst" else 1 for (kind, _), count in done.items())
    already, model = f", {finished:,} already done" * bool(done), db.setting("model")
    backend = ", ".join([*model["runtime"].values(), *["screened"] * stored.is_screened(db)])
    say(
        f"{' and '.join(parts.values()) or 'Nothing new'}{reading}{already}. Model: "
        f"{model['weights']} ({backend})."
    )
    if not done and looks_like_bursts(db, plans):
        say(
            "These look like a camera trap's bursts. With --as bursts each picture is compared "
            "with those around it, which finds more animals and gives fewer false alarms."
        )


def _predict(
    db: Database, plans: Sequence[Plan], processor: VideoProcessor | Cluster, shortfalls: Shortfalls
) -> None:
    minimum = stored.minimum_of(db.options, processor.calibration)
    with progress("Predicting", sum(len(plan.ids) for plan in plans)) as advance:

        def counted_off(outcome: Outcome) -> Outcome:
            for file, _ in outcome.results:
                _name_fault(file)
            advance(len(outcome.results))
            return outcome

        tasks = (task_of(db, plan) for plan in plans)
        for outcomes in in_saves(
            map(counted_off, processor.process(tasks, lambda x: advance(0, x)))
        ):
            with db.writing():
                shortfalls.failed += _save(db, outcomes, minimum)
                refresh(db)
            place(db, [x for outcome in outcomes for x in outcome.staged], shortfalls)


def _count_faults(db: Database, seen: set[int], planned: set[int]) -> int:
    """Among the files that were given. Those that no task named this time are named here."""
    faulty = stored.files_where(db, "failure != '' OR warning != ''")
    given = [file for file in faulty if file.id in seen]
    for file in (x for x in given if x.id not in planned):
        _name_fault(file)
    return len(given)


def _name_fault(file: FileRecord) -> None:
    if file.failure:
        say(f"Failed: {file.path}: {file.failure}.")
    elif file.warning:
        warn(f"{file.path}: {file.warning}.")


def _save(db: Database, outcomes: Sequence[Outcome], minimum: float) -> int:
    """A failure never takes the place of results. Returns how many would have."""
    results = [pair for outcome in outcomes for pair in outcome.results]
    failures = [file.id for file, _ in results if file.failure]
    kept = set(db.column(f"SELECT DISTINCT file FROM frames WHERE file {AMONG}", failures))
    stored.save_results(db, [pair for pair in results if pair[0].id not in kept], minimum)
    # Files of the same burst that were out of reach: it is done whole once they are back.
    left_out = f"UPDATE files SET place = {LEFT_OUT} WHERE burst {AMONG} AND id NOT {AMONG}"
    db.run(left_out, {x.burst for x, _ in results}, [x.id for x, _ in results])
    maps = (row for outcome in outcomes for row in outcome.maps if row[0] not in failures)
    db.run_each("INSERT INTO maps VALUES (?, ?, ?)", maps)
    return len(kept)
