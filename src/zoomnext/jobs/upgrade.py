"""A job of an earlier release, into a new database. Nothing of the old job is changed."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from zoomnext.core.console import counted, progress, warn
from zoomnext.core.files import JOB_RECORD
from zoomnext.core.ownership import OwnFiles
from zoomnext.core.threads import file_threads, in_threads
from zoomnext.jobs.cutting import cut_again, uncut_bursts
from zoomnext.jobs.drawing import all_outputs
from zoomnext.jobs.folder import begin
from zoomnext.jobs.recognition import Sighted, is_unidentified_match, note_aliases, sighted, uid_of
from zoomnext.store import files as stored
from zoomnext.store.database import AMONG, DamagedJobError, Database
from zoomnext.store.derived import refresh
from zoomnext.store.edit_log import LOG
from zoomnext.store.edits import attach_corrections, ends_alike, follow_logs
from zoomnext.store.note import RESULTS
from zoomnext.store.old_jobs import MALFORMED, OldJob, OldTask
from zoomnext.store.outputs import COPY, outputs_of
from zoomnext.survey.places import Root, camera_names, displaced
from zoomnext.survey.records import FileRecord


def upgrade_into(db: Database, *, adopting: bool) -> None:
    """`adopting` also claims the reports of the release that kept no checksums of them."""
    try:
        with db.writing():
            old = OldJob(db.folder)
            _read(db, old)
    except MALFORMED as error:
        raise DamagedJobError(db.folder / JOB_RECORD, repr(error)) from error
    due = uncut_bursts(db)  # for their outlines, and what was under the minimum confidence
    with progress("Cutting the maps", len(due), shown=len(due) > 100) as advance:
        if lost := cut_again(db, due, advance):
            warn(
                f"The maps of {counted(len(lost), 'file')} are lost, such as {lost[0]}. Their "
                "detections are kept, and `zoomnext predict --resume` makes the maps again."
            )
    follow_logs(db)
    _attach_by_name(db)
    refresh(db)
    results, log = db.folder / RESULTS, db.folder / LOG
    is_current = results.exists() and (
        not log.exists() or log.stat().st_mtime <= results.stat().st_mtime
    )
    _trust_outputs(db, is_current)
    if adopting and old.version == 1 and _says_what_is_recorded(results, db):
        OwnFiles(db.folder).adopt(results)


def _read(db: Database, old: OldJob) -> None:
    header = old.header
    keys = ("weights", "weights_sha256", "weights_source", "runtime", "calibration")
    runtime = [header["runtime"][key] for key in ("device", "backend", "precision")]
    "".join([header["weights"], header["weights_sha256"], *runtime, *header["calibration"]])
    begin(db, old.options, {key: header[key] for key in keys if key in header})
    roots = [Root("", str(old.base))]
    db.set("roots", roots)
    db.set("sources", old.sources or [str(old.base)])
    names = header.get("earlier_weights", {}) | {header["weights_sha256"]: header["weights"]}
    models = {digest: {"name": name, "calibration": None} for digest, name in names.items()}
    camera_of = camera_names(roots, old.options.camera_level)

    def with_pictures(task: OldTask) -> tuple[OldTask, list[Sighted]]:
        return task, [sighted(file.path) for file, _ in task.results]

    with progress("Reading the job", len(old), shown=len(old) > 100) as advance:
        for task, pictures in in_threads(with_pictures, old.tasks(), file_threads()):
            files = []
            for (file, _), now in zip(task.results, pictures, strict=True):
                file = _identified(db, file._replace(name=_name(file, old.base)), now)
                cut = "" if task.had_maps or not file.weights else old.options.cut_name
                files.append(file._replace(camera=camera_of(file.name), cut=cut))
                if file.weights:
                    model = models.setdefault(file.weights, {"name": "", "calibration": None})
                    model["calibration"] = model["calibration"] or task.calibration
            _add(db, task, files)
            advance()
    db.set("models", models)


def _name(file: FileRecord, base: Path) -> str:
    """One that had left the sources may lie outside their base."""
    path = Path(file.path)
    return path.relative_to(base).as_posix() if base in path.parents else file.stem + path.suffix


def _identified(db: Database, file: FileRecord, now: Sighted) -> FileRecord:
    if file.taken:
        datetime.fromisoformat(file.taken)
    if now.identity and (not file.weights or is_unidentified_match(file, now)):
        file = now.laid_over(file)._replace(uid=uid_of(now.identity.content, now.taken))
        note_aliases(db, [(file.uid, now)])
    else:
        file = file._replace(uid=uid_of(f"{file.name} {file.stamp.partition(' ')[0]}", file.taken))
    if db.value("SELECT 1 FROM files WHERE name = ?", file.name):
        return file._replace(name=displaced(file.name, file.uid))
    return file


def _add(db: Database, task: OldTask, files: list[FileRecord]) -> None:
    added = stored.add_files(db, files)
    added = [file._replace(burst=added[0].id) for file in added]
    results = [
        (file, [frame.of_file(file) for frame in frames])
        for file, (_, frames) in zip(added, task.results, strict=True)
    ]
    stored.save_results(db, results, 0)
    db.run_each("INSERT INTO maps VALUES (?, ?, ?)", ((added[x].id, *y) for x, *y in task.maps))
    db.insert("outputs", [x._replace(file=added[x.file].id) for x in task.outputs], "REPLACE")


def _attach_by_name(db: Database) -> None:
    """A picture that is out of reach is known by its name and its size."""
    unknown = defaultdict(list)
    for uid, name, stamp in db.rows("SELECT uid, name, stamp FROM files WHERE content = ''"):
        unknown[name.rpartition("/")[2]].append((uid, name, stamp.partition(" ")[0]))
    for text in db.column("SELECT subject FROM statements WHERE uid = ''"):
        subject = db.parsed(text)
        file, size = subject["file"], str(subject.get("stamp", "")).partition(" ")[0]
        alike = [
            (name != file, uid)
            for uid, name, own in unknown[file.rpartition("/")[2]]
            if ends_alike(name, file) and (own == size or (name == file and "" in (own, size)))
        ]
        if alike and (len(alike) == 1 or not min(alike)[0]):
            db.insert("aliases", [(subject["content"], min(alike)[1], 1)], "IGNORE")
    attach_corrections(db)


def _trust_outputs(db: Database, is_current: bool) -> None:
    """Masks are drawn again where they can be, since they are now the reported outlines."""
    options = db.options
    for files in stored.bursts(db) if db.value("SELECT 1 FROM outputs LIMIT 1") else ():
        ids = [file.id for file in files]
        has_maps = db.value(f"SELECT 1 FROM maps WHERE file {AMONG} LIMIT 1", ids)
        frames = [frame for _, own in stored.frames_of(db, files) for frame in own]
        wanted = all_outputs(frames, options)
        trusted = [
            (recipe, output.name)
            for output in outputs_of(db, ids)
            if (recipe := wanted.get(output.name))
            and (recipe == COPY or is_current or not any(x.correction.at for x in frames))
            and not (has_maps and output.name.startswith("mask/"))
        ]
        db.run_each("UPDATE outputs SET recipe = ? WHERE name = ?", trusted)


def _says_what_is_recorded(results: Path, db: Database) -> bool:
    def said(images: Iterator[tuple[Any, ...]]) -> Counter[str]:
        return Counter(map(json.dumps, images))

    with suppress(OSError, *MALFORMED):
        stated = json.loads(results.read_bytes())
        keys = {"file", "width", "height", "detections", "failure", "warning"}
        keys |= {"frame_rate", "frames_processed"}
        theirs = (
            (
                x.keys() <= keys,
                [(y["conf"], y["category"], len(y) <= 4) for y in x["detections"] or ()],
            )
            for x in stated["images"]
        )
        ours = (
            (True, [(y.confidence, "1", True) for x in frames for y in x.found])
            for _, frames in stored.in_order(db)
        )
        is_plain = stated.keys() == {"info", "detection_categories", "images"}
        return is_plain and said(theirs) <= said(ours)
    return False
