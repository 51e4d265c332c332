"""`zoomnext merge`: other jobs' files and corrections, into this one."""

import shutil
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

from zoomnext.core.console import counted, say, warn
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.threads import in_batches
from zoomnext.jobs.drawing import needs_original
from zoomnext.jobs.folder import locked, open_database, stopping_cleanly
from zoomnext.jobs.intake import shift_between, taken_names, taken_stems
from zoomnext.jobs.naming import OUTPUT_FOLDERS, Nominee, output_names
from zoomnext.jobs.originals import is_at
from zoomnext.jobs.render import finish, place
from zoomnext.jobs.summary import Shortfalls
from zoomnext.store import edit_log, outputs
from zoomnext.store import files as stored
from zoomnext.store.database import AMONG, Database
from zoomnext.store.derived import roots, set_deployments
from zoomnext.store.edits import attach_corrections, follow_logs
from zoomnext.survey.deployments import read_rows
from zoomnext.survey.places import Root, camera_names, displaced, free_prefix, joined, root_of
from zoomnext.survey.records import FileRecord

Rename = Callable[[str], str]


def merge_jobs(out: Path, others: Sequence[Path]) -> int:
    """Returns the exit status."""
    db, shortfalls = open_database(out), Shortfalls()
    if db.folder in (other.expanduser().resolve() for other in others):
        raise ZoomNextError(f"{out} is the job that is merged into. Name only the others after it.")
    opened = [open_database(other, private=True) for other in others]
    with locked(db.folder), stopping_cleanly(db.folder, "run the same command again"):
        for other in opened:
            files, edits = _take_files(db, other, shortfalls), _take_edits(db, other)
            say(
                f"From {other.folder}: {counted(files, 'new file')} and "
                f"{counted(edits, 'new edit')}."
            )
        return finish(db, shortfalls)


def _take_edits(db: Database, other: Database) -> int:
    follow_logs(db)
    known = set(db.column("SELECT id FROM edits"))
    theirs = set(other.column("SELECT id FROM edits"))
    logs = (edit_log.read_log(path, theirs) for path in edit_log.logs_in(other.folder))
    new = {edit["id"]: edit for log in logs for edit in log if edit["id"] not in known}
    if new:
        edit_log.add_log(db.folder, list(new.values()))
    follow_logs(db)
    attach_corrections(db)
    return len(new)


def _take_files(db: Database, other: Database, shortfalls: Shortfalls) -> int:
    theirs = stored.files_where(other, "weights != '' ORDER BY burst, place, id")
    twins = _twins(db, theirs)
    with db.writing():
        rename = _renaming(db, other, theirs, twins)
        _match_by_name(db, theirs, twins, rename)
        uids = {file.uid: twins[file.id].uid for file in theirs if file.id in twins}
        aliases = [
            (key, uids.get(uid, uid), *rest)
            for key, uid, *rest in other.rows("SELECT * FROM aliases")
        ]
        aliases += [(uid, ours, 1) for uid, ours in uids.items() if uid != ours]
        db.insert("aliases", aliases, "IGNORE")
        db.insert("examples", other.rows("SELECT * FROM examples"), "IGNORE")
        db.set("models", other.setting("models", {}) | db.setting("models", {}))
        _take_deployments(db, other, rename)
    new = [
        x for x in theirs if x.id not in twins or (x.has_results and not twins[x.id].has_results)
    ]
    bursts = defaultdict(list)
    for file in new:
        bursts[file.burst].append(file._replace(uid=uids.get(file.uid, file.uid)))
    for batch in in_batches(bursts.values(), 100):
        files = [file for burst in batch for file in burst]
        with db.writing():
            stored.remove_files(db, [twins[file.id] for file in files if file.id in twins])
            added = _add(db, other, files, rename)
        place(db, _copied_outputs(db, other, files, added), shortfalls)
    return len(new)


def _twins(db: Database, theirs: Sequence[FileRecord]) -> dict[int, FileRecord]:
    """Our file for each of theirs that shows the same picture, by their id. Copies pair off."""
    ours = defaultdict(list)
    for file in stored.files_where(db, "content != '' ORDER BY id"):
        ours[file.content].append(file)
    twins = {}
    tests: list[Callable[[FileRecord, FileRecord], bool]] = [
        lambda a, b: a.uid == b.uid and a.name == b.name,
        lambda a, b: a.uid == b.uid,
        lambda a, b: a.taken == b.taken or Path(a.name).name == Path(b.name).name,  # a mended clock
    ]
    for is_same in tests:
        for file in (x for x in theirs if x.id not in twins):
            if twin := next((x for x in ours.get(file.content, ()) if is_same(x, file)), None):
                ours[file.content].remove(twin)
                twins[file.id] = twin
    for file in (x for x in theirs if x.id not in twins):  # on one side its photo was never seen
        same = stored.files_where(
            db, "(uid = ?1 OR uid IN (SELECT uid FROM aliases WHERE key = ?1))", file.uid
        )
        if twin := next((x for x in same if not (x.content and file.content)), None):
            twins[file.id] = twin
    return twins


def _match_by_name(
    db: Database, theirs: Sequence[FileRecord], twins: dict[int, FileRecord], rename: Rename
) -> None:
    for file in (x for x in theirs if x.id not in twins):
        for ours in stored.files_where(db, "name = ?", rename(file.name)):
            if _is_alike(ours, file):
                twins[file.id] = ours


def _is_alike(ours: FileRecord, theirs: FileRecord) -> bool:
    """Where either was upgraded without its photo, or could not be read."""
    sizes = {file.stamp.partition(" ")[0] for file in (ours, theirs)} - {""}
    times = {ours.taken, theirs.taken} - {""}
    return not (ours.content and theirs.content) and len(sizes) < 2 and len(times) < 2


def _renaming(
    db: Database, other: Database, theirs: Sequence[FileRecord], twins: dict[int, FileRecord]
) -> Rename:
    """Each of their roots gets a prefix as a card does, so two cameras never become one."""
    their_roots, prefixes, by_root = roots(other), {}, defaultdict(list)
    for file in theirs:
        root = root_of(their_roots, file.name)
        by_root[root].append((file, file.name[len(root.prefix) :].lstrip("/")))
    taken = taken_names(db)
    for root, own in by_root.items():
        met = roots(db)
        pairs = [(twins[file.id].name, name) for file, name in own if file.id in twins]
        pairs = pairs or [
            (ours.name, name)
            for file, name in own
            for ours in stored.files_where(db, "name = ?", file.name)
            if _is_alike(ours, file) and file.has_results
        ]
        shift, path = shift_between(pairs), Path(root.path)
        within = [x for x in met if path.is_relative_to(x.path) and path != Path(x.path)]
        if shift:
            prefix = shift[0]
        elif within:
            prefix = joined(within[-1].prefix, path.relative_to(within[-1].path).as_posix())
        elif root.prefix and root.prefix.partition("/")[0] not in taken:
            prefix = root.prefix
        else:
            prefix = free_prefix(path, [name for _, name in own], taken)
        prefixes[root] = prefix, shift[1] if shift else ""
        taken.add(prefix.partition("/")[0])
        if not (within or any(x.path == root.path for x in met)) or prefix not in {
            x.prefix for x in met
        }:
            db.set("roots", [*met, Root(prefix, root.path)])

    def rename(name: str) -> str:
        root = root_of(their_roots, name)
        prefix, dropped = prefixes.get(root, (root.prefix, ""))
        return joined(prefix, name[len(root.prefix) :].lstrip("/").removeprefix(f"{dropped}/"))

    return rename


def _take_deployments(db: Database, other: Database, rename: Rename) -> None:
    ours, theirs = db.setting("deployments", []), other.setting("deployments", [])
    own_camera = {".", *(Path(x.path).name for x in roots(other)[:1])}
    theirs = [
        x
        | {
            "folder": (rename("") if x["folder"] in own_camera else "")
            or rename(x["folder"])
            or "."
        }
        for x in theirs
    ]
    rows = list(ours)
    for row in (x for x in theirs if x not in ours):
        try:
            read_rows([*rows, row])
            rows.append(row)
        except ZoomNextError:
            warn(
                f"{other.folder} has another deployment for {row['folder']}. This job's own stays."
            )
    set_deployments(db, rows, on_page=rows != ours or db.setting("deployments_on_page", False))


def _add(
    db: Database, other: Database, files: list[FileRecord], rename: Rename
) -> list[FileRecord]:
    names = [rename(file.name) for file in files]
    held = set(db.column(f"SELECT name FROM files WHERE name {AMONG}", names))
    names = [
        displaced(name, x.uid) if name in held else name
        for x, name in zip(files, names, strict=True)
    ]
    nominees = [
        Nominee("video" if x.is_video else "picture", "", name)
        for x, name in zip(files, names, strict=True)
    ]
    camera_of = camera_names(roots(db), db.options.camera_level)
    renamed = [
        file._replace(
            name=name,
            stem=stem,
            film=stem if file.is_video else file.film and rename(file.film),
            camera=camera_of(name),
            card=file.card + (name != rename(file.name)),
        )
        for file, name, stem in zip(
            files, names, output_names(nominees, taken_stems(db)), strict=True
        )
    ]
    added = stored.add_files(db, renamed)
    firsts: dict[int, int] = {}
    added = [
        x._replace(burst=firsts.setdefault(y.burst, x.id))
        for x, y in zip(added, files, strict=True)
    ]
    stored.update_files(db, added)
    for file, ours in zip(files, added, strict=True):
        for table in stored.RESULTS:
            rows = other.rows(f"SELECT * FROM {table} WHERE file = ?", file.id)
            db.insert(table, [(ours.id, *row[1:]) for row in rows])
    db.count_up("results")
    return added


def _copied_outputs(
    db: Database, other: Database, files: list[FileRecord], added: list[FileRecord]
) -> list[outputs.Staged]:
    """Those that this job could not make, since it cannot reach the photos."""
    ours, staged = {x.id: (x, y) for x, y in zip(files, added, strict=True)}, []
    for output in outputs.outputs_of(other, ours):
        (file, new), (kind, _, rest) = ours[output.file], output.name.partition("/")
        source = other.folder / output.name
        is_needed = (
            needs_original(output.name)
            and rest.startswith(file.stem)
            and ".." not in rest.split("/")
        )
        if is_needed and kind in OUTPUT_FOLDERS and source.is_file() and not is_at(new, new.path):
            name = f"{kind}/{new.stem}{rest[len(file.stem) :]}"
            with outputs.staging(db.folder, name) as path:
                shutil.copy2(source, path)
                copied = outputs.Output(name, new.id, output.recipe, outputs.fingerprint(path))
                staged.append(outputs.Staged(copied, path.name))
    return staged
