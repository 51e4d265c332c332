"""How `predict` and `render` end: outcomes recorded, reports written, and the user told."""

from collections import Counter
from pathlib import Path

from zoomnext.core.console import counted, listed, quoted, say, warn
from zoomnext.core.errors import ALL_DONE, NOTHING_DONE, SOME_FAILED
from zoomnext.jobs.folder import JobFolder
from zoomnext.jobs.naming import LABELME, RESULTS
from zoomnext.jobs.outputs import close_journal
from zoomnext.jobs.record import Outcome
from zoomnext.jobs.repeats import Marks
from zoomnext.jobs.reports import Reports, status_of
from zoomnext.jobs.survey_reports import SurveyReports


class Ending:
    def __init__(self, job: JobFolder) -> None:
        self._job = job
        self._unread: list[str] = []
        self._edited: list[str] = []
        self._fell_short = False

    def record(self, outcome: Outcome) -> None:
        self._job.record.finished(outcome)
        close_journal(self._job.path, outcome.task)
        self._unread += outcome.unread
        self._edited += outcome.edited

    def fall_short(self, message: str) -> None:
        warn(message)
        self._fell_short = True

    def report(self, *, failures_count: bool = True) -> int:
        """Returns the exit status, which inputs that failed in an earlier run need not touch."""
        job = self._job
        options = job.options
        wants_events = "events" in options.format
        summary = SurveyReports(job) if wants_events or options.read_as == "bursts" else None
        if summary and wants_events:
            summary.write()
        marks = summary.marks if summary else Marks([])
        reports = Reports(options, job.record.header, job.files, job.record.inputs.base, marks)
        reports.write(job.path)
        if self._edited:
            warn(f"These were changed by someone else, and stay as they are:{listed(self._edited)}")
        if self._unread:
            self.fall_short(
                "Overlays, cutouts, copies and the camouflage columns need the pictures, and "
                f"{counted(len(self._unread), 'file')} "
                f"could not be read:{listed(self._unread)}\nIf they have moved, run `zoomnext "
                "predict NEW_PLACE --out DIR --resume`, which draws what is missing."
            )
        status = self._summarise()
        if summary:
            summary.tell()
        if LABELME in job.options.format:
            self._say_how_to_browse()
        return max(status if failures_count else ALL_DONE, SOME_FAILED * self._fell_short)

    def _summarise(self) -> int:
        counts = {"picture": Counter[str](), "video": Counter[str]()}
        damaged = 0
        for file in self._job.files():
            counts["video" if file.is_video else "picture"][status_of(file.entry)] += 1
            damaged += "warning" in file.entry
        for noun, count in counts.items():
            if count:
                in_part = f"; {damaged:,} read only in part" if damaged and noun == "video" else ""
                say(
                    f"{counted(count.total(), noun)}: {count['found']:,} with finds, "
                    f"{count['empty']:,} empty, {count['failed']:,} failed{in_part}."
                )
        say(f"Results: {self._job.path / RESULTS}")
        both = counts["picture"] + counts["video"]
        if both["failed"] == both.total():
            return NOTHING_DONE
        return SOME_FAILED if both["failed"] or damaged else ALL_DONE

    def _say_how_to_browse(self) -> None:
        """LabelMe lists pictures, and looks for each one's label directly in its --output."""
        pairs: dict[tuple[Path, Path], None] = {}
        for outcome in self._job.outcomes():
            task = outcome.task
            for place in range(len(task.files)):
                label = f"{LABELME}/{task.output_name(place)}.json"
                drafts = (self._job.path / label).parent
                if task.kind == "video" and any(x.endswith(".json") for x in outcome.written):
                    pairs[drafts, drafts] = None
                elif label in outcome.written:
                    pairs[task.file(place).parent, drafts] = None
        if commands := [f"labelme {quoted(x)} --output {quoted(y)}" for x, y in pairs]:
            say(f"To correct the drafts, one folder at a time:{listed(commands)}")
