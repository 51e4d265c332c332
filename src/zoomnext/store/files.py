"""A job's files and their results: writing them, and reading them as records."""

import json
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from zoomnext.media.listing import folded
from zoomnext.objects.confidence import Calibration, default_minimum
from zoomnext.objects.individuals import BY_MODEL, Individual, Shape
from zoomnext.objects.prediction import Prediction
from zoomnext.store.database import AMONG, Database
from zoomnext.store.edit_log import correction_of
from zoomnext.store.maps import unpack
from zoomnext.survey.corrections import NOTHING_SAID, Correction, turned
from zoomnext.survey.options import JobOptions
from zoomnext.survey.records import UNNAMED, FileRecord, FrameKey, FrameRecord, Naming

PAGE = 2000  # files that are read in one transaction
_COLUMNS = ", ".join(FileRecord._fields)
RESULTS: tuple[str, ...] = ("frames", "detections", "outlines", "maps", "thumbnails")
RESULTS += ("embeddings", "people", "suggestions")
BLANK = FileRecord._make(
    0 if kind in (int, bool) else "" if kind is str else None
    for kind in FileRecord.__annotations__.values()
)
FileFrames = tuple[FileRecord, list[FrameRecord]]


class Totals(NamedTuple):
    files: int
    done: int
    pictures: int  # and frames
    with_finds: int
    finds: int
    checked: int
    failed: int


def totals(db: Database) -> Totals:
    return Totals(*db.rows("SELECT * FROM totals")[0])


def files_where(db: Database, condition: str, *values: Any) -> list[FileRecord]:
    rows = db.rows(f"SELECT {_COLUMNS} FROM files WHERE {condition}", *values)
    return list(map(FileRecord._make, rows))


def files_with(db: Database, ids: Iterable[int]) -> list[FileRecord]:
    """In the order given, without those that have left the job."""
    wanted = list(ids)
    found = {x.id: x for x in files_where(db, f"id {AMONG}", wanted)}
    return [found[number] for number in wanted if number in found]


def frames_of(
    db: Database,
    files: Sequence[FileRecord],
    *,
    outlines: bool = False,
    number: int | None = None,
    faint: bool = False,
) -> list[FileFrames]:
    """Each file with its frames, or only with that `number`. `faint`: also the hidden finds."""
    ids, one = [x.id for x in files], "" if number is None else f" AND frame = {int(number)}"
    outline = "(SELECT outline FROM outlines o WHERE (o.file, o.frame, o.number) = (d.file, d.frame, d.number))"  # noqa: E501
    with db.reading():
        frames = db.rows(f"SELECT * FROM frames WHERE file {AMONG}{one}", ids)
        columns = f"*, {outline if outlines else 'NULL'}"
        query = f"SELECT {columns} FROM detections d WHERE file {AMONG}{one}"
        rows = db.rows(query if faint else f"{query} AND shown", ids)
        corrections = corrections_of(db, files, one)
        suggested = db.rows(f"SELECT * FROM suggestions WHERE file {AMONG}{one}", ids)
        seen = db.rows(f"SELECT * FROM people WHERE file {AMONG}{one}", ids)
    people = {key: [row[2:] for row in own] for key, own in groupby(seen, lambda row: row[:2])}
    names = {row[:2]: Naming(row[2], BY_MODEL, row[3]) for row in suggested}
    found = {key: list(own) for key, own in groupby(rows, lambda row: row[:2])}
    by_id: dict[int, FileFrames] = {x.id: (x, []) for x in files}
    with db.decoding():
        for file_id, frame, width, height, seconds, peak in frames:
            (file, own), size = by_id[file_id], (width, height)
            said = corrections.get((file_id, frame))
            correction = said.at_size(size, file.orientation) if said else NOTHING_SAID
            detections = [_detection(row, size) for row in found.get((file_id, frame), ())]
            name = names.get((file_id, frame), UNNAMED)
            facts = file, frame, size, seconds, peak, detections, correction, name
            own.append(FrameRecord(*facts, people.get((file_id, frame), ())))
    return list(by_id.values())


class StoredCorrection(NamedTuple):
    state: dict[str, Any]
    orientation: int  # the picture's, when it was corrected

    def at_size(self, size: tuple[int, int], orientation: int) -> Correction:
        said = correction_of(self.state, size)
        if orientation == self.orientation:
            return said
        return turned(said, self.orientation, orientation, size)


def corrections_of(
    db: Database, files: Sequence[FileRecord], condition: str = ""
) -> dict[FrameKey, StoredCorrection]:
    query = "SELECT id, frame, state, c.orientation FROM files CROSS JOIN corrections c USING (uid)"
    rows = db.rows(f"{query} WHERE id {AMONG}{condition}", [file.id for file in files])
    return {(x, frame): StoredCorrection(db.parsed(state), turn) for x, frame, state, turn in rows}


def frames_at(
    db: Database, keys: Collection[FrameKey], *, outlines: bool = False
) -> dict[FrameKey, FrameRecord]:
    """Without those that have left the job."""
    numbers = {number for _, number in keys}
    files = files_with(db, {file for file, _ in keys})
    loaded = frames_of(
        db, files, outlines=outlines, number=numbers.pop() if len(numbers) == 1 else None
    )
    found = {frame.key: frame for _, frames in loaded for frame in frames}
    return {key: found[key] for key in keys if key in found}


def in_order(db: Database, *, outlines: bool = False) -> Iterator[FileFrames]:
    """The files that are done, by their names."""
    after = ""
    while files := files_where(db, f"position > ? ORDER BY position LIMIT {PAGE}", after):
        after = position_of(files[-1].name)
        yield from frames_of(db, [x for x in files if x.weights], outlines=outlines)


def bursts(db: Database, ids: Sequence[int] | None = None) -> Iterator[list[FileRecord]]:
    """The files that have results, as the model saw them together."""
    if ids is None:
        ids = db.column("SELECT DISTINCT burst FROM files ORDER BY burst")
    for start in range(0, len(ids), PAGE // 4):
        condition = f"burst {AMONG} AND weights != '' AND failure = '' ORDER BY burst, place, id"
        files = files_where(db, condition, list(ids[start : start + PAGE // 4]))
        yield from (list(own) for _, own in groupby(files, lambda file: file.burst))


def position_of(name: str) -> str:
    """Sorts as people do, `frame2` before `frame10`, and a folder's files together."""
    padded = re.sub("[0-9]+", _with_length, name.casefold())
    return f"{padded.replace('/', chr(2))}{chr(1)}{name}"


def _with_length(digits: re.Match[str]) -> str:
    number = digits[0].lstrip("0")
    return f"0{chr(48 + min(len(number), 70))}{number}"


def add_files(db: Database, files: Sequence[FileRecord]) -> list[FileRecord]:
    """Returns them with their ids. One whose `uid` the job has already is a copy."""
    first = 1 + (db.value("SELECT seq FROM sqlite_sequence WHERE name = 'files'") or 0)
    known = set(db.column(f"SELECT uid FROM files WHERE uid {AMONG}", {x.uid for x in files}))
    added = []
    for number, file in enumerate(files, first):
        added.append(
            file._replace(id=number, burst=file.burst or number, is_copy=file.uid in known)
        )
        known.add(file.uid)
    db.insert("files", [(*x, position_of(x.name), stem_key(x.kind, x.stem)) for x in added])
    _outdate(db, added)
    return added


def update_files(db: Database, files: Sequence[FileRecord]) -> None:
    """For files that have moved or changed."""
    _outdate(db, files_with(db, [x.id for x in files]))
    columns = ", ".join(f"{name} = ?" for name in (*FileRecord._fields[1:], "position", "stem_key"))
    rows = [(*x[1:], position_of(x.name), stem_key(x.kind, x.stem), x.id) for x in files]
    db.run_each(f"UPDATE files SET {columns} WHERE id = ?", rows)
    _outdate(db, files)


def remove_files(db: Database, files: Sequence[FileRecord]) -> None:
    _outdate(db, files)
    clear_results(db, [x.id for x in files])
    db.run(f"DELETE FROM files WHERE id {AMONG}", [x.id for x in files])
    settle_copies(db, {x.uid for x in files})


def settle_copies(db: Database, uids: set[str]) -> None:
    """Of the files with one picture, the first that has results counts."""
    own = files_where(db, f"uid {AMONG} ORDER BY uid, failure != '', id", uids)
    changed = [
        file._replace(is_copy=place > 0)
        for _, same in groupby(own, lambda file: file.uid)
        for place, file in enumerate(same)
        if file.is_copy != (place > 0)
    ]
    update_files(db, changed)


def stem_key(kind: str, stem: str) -> str:
    """Equal where two files' outputs would have one name."""
    return f"{kind == 'video':d}{folded(stem)}"


def _outdate(db: Database, files: Sequence[FileRecord]) -> None:
    db.insert("outdated_cameras", [(name,) for name in {x.camera for x in files}], "IGNORE")
    outdate(db, [x.id for x in files])


def outdate(db: Database, ids: list[int]) -> None:
    db.run("INSERT OR IGNORE INTO outdated_files SELECT value FROM json_each(?)", ids)


def clear_results(db: Database, ids: list[int]) -> None:
    for table in RESULTS:
        db.run(f"DELETE FROM {table} WHERE file {AMONG}", ids)
    outdate(db, ids)
    db.count_up("results")


def save_results(db: Database, results: Sequence[FileFrames], minimum: float) -> None:
    """In place of the files' earlier ones. A frame's `found` has the less confident too."""
    clear_results(db, [file.id for file, _ in results])
    names = ("burst", "place", "film", "weights", "cut", "failure", "warning", "frame_rate")
    db.run_each(
        f"UPDATE files SET {', '.join(f'{name} = ?' for name in names)} WHERE id = ?",
        [(*(getattr(file, name) for name in names), file.id) for file, _ in results],
    )
    frames = [frame for _, own in results for frame in own]
    db.insert("frames", [(*x.key, *x.size, x.seconds, x.peak) for x in frames])
    _insert_detections(db, frames, minimum)
    first_failed = "SELECT failure FROM files WHERE uid = ? ORDER BY id LIMIT 1"
    uids = {file.uid for file, _ in results if file.failure or file.is_copy}
    failed = {file.uid for file, _ in results if file.failure}
    settle_copies(db, {uid for uid in uids if uid in failed or db.value(first_failed, uid)})


def replace_detections(db: Database, frames: Sequence[FrameRecord], minimum: float) -> None:
    for table in ("detections", "outlines"):
        db.run_each(f"DELETE FROM {table} WHERE file = ? AND frame = ?", [x.key for x in frames])
    _insert_detections(db, frames, minimum)
    outdate(db, [x.file.id for x in frames])


def _insert_detections(db: Database, frames: Sequence[FrameRecord], minimum: float) -> None:
    found = [((*frame.key, x.number), x) for frame in frames for x in frame.found]
    rows = [
        (
            *(*key, x.confidence >= minimum, *x.box, x.area, x.confidence, x.track),
            *(
                x.category,
                x.species,
                x.species_confidence,
                *_measurements(x),
                x.may_be_person,
                None,
            ),
        )
        for key, x in found
    ]
    db.insert("detections", rows)
    db.insert("outlines", [(*key, x.outline) for key, x in found if x.outline])


def save_measurements(db: Database, frames: Iterable[FrameRecord]) -> None:
    db.run_each(
        "UPDATE detections SET shape = ?, camouflage = ? WHERE (file, frame, number) = (?, ?, ?)",
        [(*_measurements(x), *frame.key, x.number) for frame in frames for x in frame.found],
    )


def _measurements(found: Individual) -> list[str | None]:
    return [None if x is None else json.dumps(x) for x in (found.shape, found.camouflage)]


def _detection(row: Sequence[Any], size: tuple[int, int]) -> Individual:
    area, confidence, track, category, species, sureness, shape, hiding, doubt, _, outline = row[8:]
    return Individual(
        *(tuple(row[4:8]), area, confidence, size, outline or "", row[2], track, category),
        *(species, species and BY_MODEL, sureness, False, None),
        shape and Shape(*json.loads(shape)),
        hiding and tuple(json.loads(hiding)),
        None if doubt is None else bool(doubt),
    )


def is_screened(db: Database) -> bool:
    """Whether the job's present model glances at its bursts before it looks closely."""
    about = db.setting("models", {}).get(db.setting("model")["weights_sha256"], {})
    return bool(about.get("screened"))


def calibrations(db: Database) -> dict[str, Calibration | None]:
    """By the checksums of all the weights that the job has used."""
    return {digest: model["calibration"] for digest, model in db.setting("models", {}).items()}


def minimum_of(options: JobOptions, calibration: Calibration | None) -> float:
    asked = options.min_confidence
    return default_minimum(calibration) if asked is None else asked


def stored_prediction(db: Database, frame: FrameRecord) -> Prediction | None:
    """None where no map is stored, or a damaged one."""
    block = db.value("SELECT block FROM maps WHERE file = ? AND frame = ?", *frame.key)
    return unpack(block, calibrations(db).get(frame.file.weights)) if block else None
