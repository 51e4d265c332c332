"""A job's reports as one set: all are made first, and then they replace the earlier ones."""

import json
import os
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Protocol, TextIO

from zoomnext.core.console import counted, progress
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.ownership import OwnFiles
from zoomnext.reports import ecology, events_table
from zoomnext.reports.camtrap_dp import CamtrapTables, data_package
from zoomnext.reports.coco import Coco
from zoomnext.reports.megadetector import MegaDetector
from zoomnext.reports.notices import notices, withheld_notice
from zoomnext.reports.results_table import ResultsTable
from zoomnext.reports.summary_page import Thumbnails, summary_page
from zoomnext.reports.survey import Survey
from zoomnext.store.database import Database
from zoomnext.store.derived import find_all_repeats, refresh
from zoomnext.store.edits import follow_logs
from zoomnext.store.files import in_order, totals
from zoomnext.store.note import RESULTS, note_reports_written
from zoomnext.store.outputs import staging
from zoomnext.survey.options import ECOLOGY
from zoomnext.survey.records import FileRecord, FrameRecord

COCO, CSV, EVENTS, SUMMARY = "coco.json", "results.csv", "events.csv", "summary.html"
DISAGREEMENTS, CAMTRAP = "disagreements.csv", "camtrap-dp"
TABLES = tuple(f"{CAMTRAP}/{name}.csv" for name in ("deployments", "media", "observations"))
PACKAGE, FILL_IN = f"{CAMTRAP}/datapackage.json", f"{CAMTRAP}/deployments-to-fill-in.csv"
BY_FORMAT = {
    "coco": (COCO,),
    "csv": (CSV,),
    "camouflage": (CSV,),
    "events": (EVENTS, SUMMARY, *TABLES),
    ECOLOGY: (EVENTS, SUMMARY, *ecology.TABLES),
}
REPORTS = (RESULTS, CSV, COCO, EVENTS, SUMMARY, *TABLES, PACKAGE, DISAGREEMENTS)
_TRIES = 3  # someone may be correcting the job while they are written


class _OfFiles(Protocol):
    def add(self, file: FileRecord, frames: Sequence[FrameRecord]) -> None: ...
    def close(self) -> None: ...


def write_reports(db: Database, thumbnails: Thumbnails, drawn: int) -> Survey:
    """`drawn` is the job's revision when its pictures were."""
    for _ in range(_TRIES):
        follow_logs(db, grown=True)
        refresh(db)
        revision = db.setting("revision", 0)
        if db.options.writes_events or db.options.read_as == "bursts":
            find_all_repeats(db)
        made = _made(survey := Survey(db), thumbnails)
        if db.setting("revision", 0) == revision:
            break
    tables = [*(x for x in made if x.startswith(f"{ECOLOGY}/")), *ecology.written(db.folder)]
    # results.json is last: it marks a job that has ended.
    names = (FILL_IN, *tables, *reversed(REPORTS))
    try:
        OwnFiles(db.folder).replace_together({db.folder / name: made.get(name) for name in names})
    except PermissionError as error:
        raise ZoomNextError(
            f"{error.filename2 or error.filename} cannot be replaced ({error.strerror}), so all "
            "reports stay as they were. Close the program that has it open, then run `zoomnext "
            "render` on the job."
        ) from error
    with suppress(OSError):  # it stays if it holds anything
        (db.folder / CAMTRAP).rmdir()
    ecology.remove_empty_folders(db.folder)
    note_reports_written(db, drawn)
    return survey


def _made(survey: Survey, thumbnails: Thumbnails) -> dict[str, Path]:
    db, formats, made = survey.db, survey.options.format, {}
    with ExitStack() as stack:
        files = []

        def opened(name: str) -> TextIO:
            made[name] = path = stack.enter_context(staging(db.folder, name))
            # Excel reads UTF-8 only after a byte order mark, which Camtrap DP's readers refuse.
            encoding = "utf-8-sig" if name.endswith(".csv") and name not in TABLES else "utf-8"
            files.append(path.open("w+", -1, encoding, "backslashreplace", newline=""))
            return stack.enter_context(files[-1])

        writers: list[_OfFiles] = [MegaDetector(survey, opened(RESULTS))]
        if survey.options.writes_csv:
            writers.append(ResultsTable(survey, opened(CSV)))
        if "coco" in formats:
            writers.append(Coco(survey, opened(COCO), opened("annotations")))
        if survey.options.writes_events:
            _write_survey(survey, opened(EVENTS), opened(SUMMARY), thumbnails)
        for name, rows in ecology.tables(survey) if ECOLOGY in formats else ():
            ecology.write_table(opened(name), rows)
            _save(files.pop())  # there may be more species than files can be open
        if "events" in formats:
            writers.append(CamtrapTables(survey, *map(opened, TABLES)))
            if package := data_package(survey):
                json.dump(package, opened(PACKAGE), indent=1)
        if answers := events_table.disagreement_rows(survey):
            events_table.write_rows(
                opened(DISAGREEMENTS), events_table.DISAGREEMENT_COLUMNS, answers
            )
        done = totals(db).done
        with progress("Writing the reports", done, shown=done > 20_000) as advance:
            for number, (file, frames) in enumerate(in_order(db, outlines="coco" in formats), 1):
                for writer in writers:
                    writer.add(file, frames)
                if not number % 1000:
                    advance(1000)
        for writer in writers:
            writer.close()
        for written in files:
            _save(written)
    return made


def _save(file: TextIO) -> None:
    with file:
        file.flush()
        os.fsync(file.fileno())


def _write_survey(survey: Survey, events: TextIO, page: TextIO, thumbnails: Thumbnails) -> None:
    events_table.write_rows(events, events_table.EVENT_COLUMNS, events_table.event_rows(survey))
    warnings, sums = list(notices(survey)), totals(survey.db)
    warnings += filter(None, [withheld_notice(survey)])
    if sums.failed:
        warnings.append(f"{counted(sums.failed, 'file')} could not be read: see results.json.")
    if waiting := sums.files - sums.done:
        warnings.append(f"The job is not finished: this leaves out {counted(waiting, 'file')}.")
    page.write(summary_page(survey, warnings, thumbnails))
