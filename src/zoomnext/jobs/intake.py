"""Taking a listing of the sources into the job: what is new, what has moved, what was replaced."""

import os
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path, PurePosixPath

from zoomnext.core.console import counted, progress, say, warn
from zoomnext.core.threads import file_threads, in_batches, in_threads
from zoomnext.jobs.naming import Kind, Nominee, output_names
from zoomnext.jobs.originals import is_at
from zoomnext.jobs.recognition import Sighted, is_unidentified_match, note_aliases, sighted, uid_of
from zoomnext.jobs.removal import make_way, refuse_corrected_drafts, remove_outputs
from zoomnext.jobs.sources import Listing
from zoomnext.media.identity import is_video_name, stamp_of
from zoomnext.store import files as stored
from zoomnext.store.database import AMONG, Database
from zoomnext.store.derived import name_cameras, refresh, roots, set_deployments
from zoomnext.store.edits import attach_corrections
from zoomnext.survey.places import Root, camera_names, free_prefix, is_below, joined
from zoomnext.survey.records import FileRecord

_KINDS = {"images": "picture", "bursts": "burst", "video": "sequence"}


def take_in(db: Database, listing: Listing) -> set[int]:
    """Returns the ids of the listed files. One with its old size and time is not opened."""
    start = len(os.path.join(listing.base, ""))  # noqa: PTH118
    below = {path: path[start:].replace(os.sep, "/") for path in listing.files}
    known: dict[str, Sighted] = {}
    prefix = _prefix(db, listing.base, below, known)
    seen, moved, unknown, unplugged = set(), [], {}, {}
    query = f"SELECT name, id, path, stamp, content || failure FROM files WHERE name {AMONG}"
    for batch in in_batches(below.items(), stored.PAGE):
        names = {joined(prefix, name) if prefix else name: path for path, name in batch}
        rows = {name: rest for name, *rest in db.rows(query, list(names))}
        for name, path in names.items():
            number, was, before, is_identified = rows.get(name, (0, "", None, ""))
            stamp = stamp_of(path)
            if stamp == before and is_identified:
                seen.add(number)
                moved += [(path, number)] * (path != was)
            elif before and not stamp and is_identified:
                unplugged[number] = path
            else:
                unknown[name] = path
    if unplugged:
        warn(
            f"{counted(len(unplugged), 'file')} cannot be reached, such as "
            f"{min(unplugged.values())}. Their results are kept."
        )
    _look_at(unknown.values(), known)
    with db.writing():
        db.run_each("UPDATE files SET path = ? WHERE id = ?", moved)
        db.set("sources", [*map(str, listing.sources)])
        intake = _Intake(db, listing, prefix, seen := seen | unplugged.keys())
        intake.take({name: known[path] for name, path in unknown.items()})
        intake.drop_vanished()
        attach_corrections(db)
    refresh(db)
    return seen - unplugged.keys()


def _look_at(paths: Iterable[str], known: dict[str, Sighted]) -> None:
    due = [path for path in paths if path not in known]
    with progress("Reading new files", len(due), shown=len(due) > 500) as advance:
        for batch in in_threads(lambda x: [*map(sighted, x)], in_batches(due, 16), file_threads()):
            known.update((now.path, now) for now in batch)
            advance(len(batch))


def _prefix(db: Database, base: Path, below: Mapping[str, str], known: dict[str, Sighted]) -> str:
    """What the names of the files below `base` start with."""
    met = roots(db)
    if within := [root for root in met if base.is_relative_to(root.path)]:
        root = max(within, key=lambda x: len(x.path))
        return joined(root.prefix, base.relative_to(root.path).as_posix())
    if inside := [x for x in met if not x.prefix and Path(x.path).is_relative_to(base)]:
        _widen(db, Path(inside[0].path).relative_to(base).as_posix(), base)
        return ""
    prefix = ""
    if met:
        shift = _same_stamps(db, below) or _same_pictures(db, below, known)
        if shift and shift[1]:
            _widen(db, shift[1], base)
            return ""
        prefix = shift[0] if shift else free_prefix(base, [*below.values()], taken_names(db))
        if prefix and not shift:
            say(f"This card is new to the job. The reports call it {prefix}/.")
    db.set("roots", [*met, Root(prefix, str(base))])
    return prefix


def taken_names(db: Database) -> set[str]:
    """The job's cameras, and the folders that its names start with."""
    first = "SELECT DISTINCT substr(name, 1, instr(name, '/') - 1) FROM files"
    return {*db.column(first), *db.setting("cameras", []), *(x.prefix for x in roots(db))} - {""}


def _same_stamps(db: Database, below: Mapping[str, str]) -> tuple[str, str] | None:
    """A source that has only moved is known without opening a file."""
    for prefix in dict.fromkeys(root.prefix for root in roots(db)):
        for path, name in below.items():
            stamp = db.value("SELECT stamp FROM files WHERE name = ?", joined(prefix, name))
            if stamp and stamp == stamp_of(path):
                return prefix, ""
    return None


def _same_pictures(
    db: Database, below: Mapping[str, str], known: dict[str, Sighted]
) -> tuple[str, str] | None:
    _look_at(below, known)
    candidates = _Candidates(db)
    return shift_between(
        (x.name, name) for path, name in below.items() for x in candidates.of(known[path])
    )


def shift_between(pairs: Iterable[tuple[str, str]]) -> tuple[str, str] | None:
    """Each pair is one picture's two names. Gives the folders that most of the first, or of the
    second, have before the other; or None where no two end alike."""
    votes: Counter[tuple[str, str]] = Counter()
    for ours, theirs in pairs:
        if f"/{ours}".endswith(f"/{theirs}"):
            votes[ours.removesuffix(theirs).rstrip("/"), ""] += 1
        elif theirs.endswith(f"/{ours}"):
            votes["", theirs.removesuffix(f"/{ours}")] += 1
    return max(votes, key=votes.__getitem__, default=None)


def _widen(db: Database, folder: str, base: Path) -> None:
    """The job's first source is now part of a larger one, from which the names start."""
    say(f"The sources now start higher up, so the job's earlier files are called {folder}/...")
    earlier = roots(db)
    with db.writing():
        ids = db.column("SELECT id FROM files")
        for batch in in_batches(ids, stored.PAGE):
            files = stored.files_with(db, batch)
            stored.update_files(db, [x._replace(name=joined(folder, x.name)) for x in files])
        moved = [
            Root(joined(folder, x.prefix), x.path)
            for x in earlier[1:]
            if x.prefix or not Path(x.path).is_relative_to(base)
        ]
        db.set("roots", [Root("", str(base)), *moved])
        name_cameras(db)
        own = Path(earlier[0].path).name  # what its camera was called
        rows = db.setting("deployments", [])
        rows = [
            x | {"folder": joined(folder, "" if x["folder"] == own else x["folder"])} for x in rows
        ]
        set_deployments(db, rows, on_page=db.setting("deployments_on_page", False))


class _Candidates:
    """The job's files that show the same picture as one on disk."""

    def __init__(self, db: Database) -> None:
        self._db, self._is_empty = db, not stored.totals(db).files
        self._unidentified = defaultdict(list)
        for file in stored.files_where(db, "content = '' AND weights != '' AND failure = ''"):
            self._unidentified[file.name.rpartition("/")[2], file.stamp.partition(" ")[0]].append(
                file
            )

    def of(self, now: Sighted) -> list[FileRecord]:
        if self._is_empty or not now.identity:
            return []
        condition = "uid IN (SELECT uid FROM aliases WHERE key = ?1) AND content = ?1 ORDER BY id"
        name, sizes = Path(now.path).name, (now.stamp.partition(" ")[0], "")
        older = [x for size in sizes for x in self._unidentified.get((name, size), ())]
        older = [file for file in older if is_unidentified_match(file, now)]
        return stored.files_where(self._db, condition, now.identity.content) + older


class _Intake:
    def __init__(self, db: Database, listing: Listing, prefix: str, seen: set[int]) -> None:
        self._db, self._listing, self._prefix, self._seen = db, listing, prefix, seen
        self._options = db.options
        self._camera_of = camera_names(roots(db), self._options.camera_level)

    def take(self, unknown: Mapping[str, Sighted]) -> None:
        db = self._db
        holders = {
            file.name: file
            for names in in_batches(unknown, stored.PAGE)
            for file in stored.files_where(db, f"name {AMONG}", names)
        }
        same = self._recognised(unknown, holders)
        replaced = [file for file in holders.values() if file.id not in self._seen]
        renamed = {name: file for name, file in same.items() if file.name != name}
        refuse_corrected_drafts(db, replaced)
        stored.remove_files(db, [file for file in replaced if not file.has_results])
        if kept := [file for file in replaced if file.has_results]:
            example = make_way(db, kept)[0].name
            say(
                f"Other pictures have taken the names of {counted(len(kept), 'file')}. The job "
                f"keeps those, as {example} and so on."
            )
        # These are drawn again under their new names.
        remove_outputs(db, [unknown[name].laid_over(file) for name, file in renamed.items()])
        stored.update_files(db, [file._replace(stem="") for file in renamed.values()])
        cards = {file.name: file.card + 1 for file in kept}
        new = {
            name: stored.BLANK._replace(kind=self._kind(name), card=cards.get(name, 0))
            for name in unknown
            if name not in same
        }
        named = self._named(
            {name: unknown[name].laid_over(x) for name, x in (renamed | new).items()}
        )
        changed = [named.get(name) or unknown[name].laid_over(file) for name, file in same.items()]
        turned = {
            x.id
            for x, y in zip(changed, same.values(), strict=True)
            if y.content and x.orientation != y.orientation
        }
        stored.update_files(
            db, [x._replace(weights="", cut="") if x.id in turned else x for x in changed]
        )
        if turned:
            stored.clear_results(db, list(turned))
        added = stored.add_files(db, self._with_uids([named[name] for name in new]))
        note_aliases(db, ((file.uid, unknown[file.name]) for file in (*changed, *added)))
        self._seen.update(file.id for file in added)
        if renamed:
            say(
                f"Recognised {counted(len(renamed), 'file')} under new names, such as "
                f"{min(renamed)}."
            )
        if unknown:
            db.count_up("results")

    def _recognised(
        self, unknown: Mapping[str, Sighted], holders: Mapping[str, FileRecord]
    ) -> dict[str, FileRecord]:
        """First those that have kept their names, so that no copy takes another's place."""
        same, candidates = {}, _Candidates(self._db)
        for name, file in holders.items():
            now = unknown[name]
            is_same = file.has_results  # and damaged since, so its results stay
            if now.identity and file.content:
                is_same = file.content == now.identity.content
            elif now.identity:
                is_same = file.has_results and is_unidentified_match(file, now)
            if is_same:
                same[name] = file
                self._seen.add(file.id)
        for name, now in unknown.items():
            others = [] if name in same else candidates.of(now)
            gone = [
                x
                for x in others
                if x.id not in self._seen and (x.path == now.path or not is_at(x, x.path))
            ]
            if gone:
                same[name] = min(
                    gone, key=lambda x: (x.taken != now.taken, Path(x.name).name != Path(name).name)
                )
                self._seen.add(same[name].id)
        return {name: file for name, file in same.items() if unknown[name].identity}

    def _kind(self, name: str) -> str:
        return "video" if is_video_name(name) else _KINDS[self._options.read_as]

    def _named(self, files: Mapping[str, FileRecord]) -> dict[str, FileRecord]:
        """With their names, cameras and the names of their outputs."""
        nominees, films = {}, {}
        for name, file in files.items():
            root = self._listing.files[file.path]
            source = root.relative_to(self._listing.base).as_posix()
            relative = joined(self._prefix, Path(file.path).relative_to(root).as_posix())
            nominees[name] = Nominee("video" if file.is_video else "picture", source, relative)
            if file.kind == "sequence":
                folder = name.rpartition("/")[0]
                own = relative.rpartition("/")[0] or root.name or "frames"
                films[folder] = Nominee(
                    "sequence",
                    str(PurePosixPath(source).parent) if "/" not in relative else source,
                    own,
                )
        stems = output_names([*nominees.values(), *films.values()], taken_stems(self._db))
        film_of = dict(zip(films, stems[len(nominees) :], strict=True))
        return {
            name: file._replace(
                name=name,
                stem=stem,
                film=stem if file.is_video else film_of.get(name.rpartition("/")[0], ""),
                camera=self._camera_of(name),
            )
            for (name, file), stem in zip(files.items(), stems, strict=False)
        }

    def _with_uids(self, files: Sequence[FileRecord]) -> list[FileRecord]:
        """A copy has its original's. So has a picture that the job once had, at whatever time."""
        query = """SELECT a.uid, (SELECT taken FROM files WHERE uid = a.uid) FROM aliases a
            WHERE key = ?"""
        has_any = self._db.value("SELECT 1 FROM aliases LIMIT 1")
        times = Counter(content for content, _ in {(x.content, x.taken) for x in files})

        def uid(file: FileRecord) -> str:
            own = uid_of(file.content or file.name, file.taken)
            earlier = dict(self._db.rows(query, file.content)) if has_any else {}
            fitting = [x for x, taken in earlier.items() if taken == file.taken]
            if (
                not (fitting or own in earlier)
                and list(earlier.values()) == [None]
                and times[file.content] == 1
            ):
                return next(iter(earlier))
            return fitting[0] if fitting else own

        return [file._replace(uid=uid(file)) for file in files]

    def drop_vanished(self) -> None:
        """A file that gave no results is part of the job only while it is among the sources."""
        rows = self._db.rows("SELECT id, path FROM files WHERE weights = '' OR failure != ''")
        sources = [source.as_posix() for source in self._listing.sources]
        gone = [
            number
            for number, path in rows
            if number not in self._seen
            and not os.path.lexists(path)
            and any(is_below(Path(path).as_posix(), x) for x in sources)
        ]
        if gone:
            stored.remove_files(self._db, stored.files_with(self._db, gone))


def taken_stems(db: Database) -> Callable[[Kind, str], bool]:
    is_empty = not stored.totals(db).files
    query = "SELECT 1 FROM files WHERE stem_key = ?"
    return lambda kind, stem: (
        not is_empty and kind != "sequence" and bool(db.value(query, stored.stem_key(kind, stem)))
    )
