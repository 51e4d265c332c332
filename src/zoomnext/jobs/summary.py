"""What a command tells the user at its end, and its exit status."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from zoomnext.core.console import counted, listed, quoted, say, warn
from zoomnext.core.errors import ALL_DONE, NOTHING_DONE, SOME_FAILED
from zoomnext.reports.camtrap_dp import missing_facts
from zoomnext.reports.ecology import ecology_notices, ecology_of
from zoomnext.reports.notices import headline, notices, withheld_notice
from zoomnext.reports.report_set import DISAGREEMENTS, EVENTS, PACKAGE, SUMMARY
from zoomnext.reports.survey import Survey
from zoomnext.store.database import Database
from zoomnext.store.edit_log import LOG
from zoomnext.store.edits import unattached
from zoomnext.store.files import totals
from zoomnext.store.note import RESULTS
from zoomnext.survey.options import ECOLOGY, LABELME


@dataclass
class Shortfalls:
    """What a command could not do."""

    failed: int = 0  # of the files that it was given, whole or in part
    uncut: list[str] = field(default_factory=list)
    uncategorised: str = ""  # why the encoder could not be had
    undrawn: dict[str, None] = field(default_factory=dict)
    edited: dict[str, None] = field(default_factory=dict)  # outputs that someone has changed


def summarise(survey: Survey, shortfalls: Shortfalls) -> int:
    db, options, sums = survey.db, survey.options, totals(survey.db)
    if shortfalls.edited:
        warn(
            "These were changed by someone else, and stay as they "
            f"are:{listed([*shortfalls.edited])}"
        )
    if shortfalls.uncut:
        warn(
            f"The detections of {counted(len(shortfalls.uncut), 'file')} are as they were at the "
            f"earlier threshold and area:{listed(shortfalls.uncut)}\n`zoomnext predict --resume` "
            "makes their maps."
        )
    if shortfalls.uncategorised:
        warn(
            f"People and vehicles were not told from animals, since {shortfalls.uncategorised}. "
            "Run `zoomnext render` on the job with access to huggingface.co, or with "
            "--no-categories."
        )
    if shortfalls.undrawn:
        warn(
            "Some pictures, copies or camouflage columns could not be made, and any earlier ones "
            f"stay:{listed([*shortfalls.undrawn])}\nIf the photos have moved, run `zoomnext "
            "predict NEW_PLACE --out DIR --resume`, which makes what is missing."
        )
    if waiting := sums.files - sums.done:
        warn(
            f"The job is not finished: the reports leave out {counted(waiting, 'file')}. Finish it "
            "with `zoomnext predict --resume`, or drop them with `zoomnext forget`."
        )
    _count_files(db)
    if withheld := withheld_notice(survey):
        say(withheld)
    for warning in correction_warnings(db):
        warn(warning)
    if options.writes_events or options.read_as == "bursts":
        _tell_survey(survey)
    if LABELME in options.format:
        _say_how_to_browse(db)
    if shortfalls.failed and sums.failed == sums.done:
        return NOTHING_DONE
    fell_short = shortfalls.failed or shortfalls.uncut or shortfalls.undrawn or waiting
    return SOME_FAILED if fell_short or shortfalls.uncategorised else ALL_DONE


def correction_warnings(db: Database) -> list[str]:
    found = []
    if loose := unattached(db):
        found.append(
            f"{LOG.parent}/ also has corrections of {counted(loose, 'file')} that this job does "
            "not hold. They are kept, and count again when those pictures come back."
        )
    query = "SELECT name FROM summaries JOIN files USING (id) WHERE doubt < 0 AND disputed"
    if names := db.column(query):
        found.append(
            f"Reviewers disagree about {counted(len(names), 'file')}. {DISAGREEMENTS} has their "
            f"answers, and the review lists them first:{listed(names)}"
        )
    return found


def _count_files(db: Database) -> None:
    counts = {"picture": Counter[str](), "video": Counter[str]()}
    query = """SELECT kind = 'video', status, warning != '', count(*)
        FROM summaries JOIN files USING (id) GROUP BY 1, 2, 3"""
    damaged = 0
    for is_video, status, is_damaged, count in db.rows(query):
        counts["video" if is_video else "picture"][status] += count
        damaged += is_damaged * count
    for noun, own in counts.items():
        if own:
            in_part = f"; {damaged:,} read only in part" if damaged and noun == "video" else ""
            say(
                f"{counted(own.total(), noun)}: {own['found']:,} with finds, {own['empty']:,} "
                f"empty, {own['failed']:,} failed{in_part}."
            )
    say(f"Results: {db.folder / RESULTS}")


def _tell_survey(survey: Survey) -> None:
    out = survey.db.folder
    say(headline(survey))
    for notice in notices(survey):
        warn(notice)
    if ECOLOGY in survey.options.format:
        for notice in ecology_notices(survey, ecology_of(survey)):
            warn(notice)
        say(f"Ecology: {out / ECOLOGY}")
    if not survey.options.writes_events:
        formats = ",".join([*survey.options.format, "events"])
        say(f"For a table and a page of them: zoomnext render {quoted(out)} --format {formats}")
        return
    say(f"Events: {out / EVENTS}\nSummary: {out / SUMMARY}")
    if "events" not in survey.options.format:
        return
    if untimed := sum(x.untimed for x in survey.coverage):
        say(f"Camtrap DP needs times, so its tables leave out {counted(untimed, 'file')}.")
    if missing := missing_facts(survey):
        say(
            f"A whole Camtrap DP package needs the {', and the '.join(missing)}. Give them in a "
            "--deployments file or in the review; one --utc-offset may stand for all zones."
        )
    elif (out / PACKAGE).exists():
        say(f"Camtrap DP: {out / PACKAGE}")
        if not any("sampling_design" in row.more for row in survey.rows):
            say("It calls the survey opportunistic until a deployment gives its sampling_design.")


def _say_how_to_browse(db: Database) -> None:
    """LabelMe lists pictures, and looks for each one's label directly in its --output."""
    query = """SELECT o.name, path, kind FROM outputs o JOIN files ON id = file
        WHERE o.name LIKE 'labelme/%.json' ORDER BY position"""
    pairs = {
        (drafts if kind == "video" else Path(path).parent, drafts): None
        for name, path, kind in db.rows(query)
        for drafts in [(db.folder / name).parent]
    }
    if commands := [f"labelme {quoted(x)} --output {quoted(y)}" for x, y in pairs]:
        say(f"To correct the drafts, one folder at a time:{listed(commands)}")
