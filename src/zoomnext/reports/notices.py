"""A survey in words: its headline, and what makes its events less certain than they look."""

from collections import Counter
from collections.abc import Iterator

from zoomnext.core.console import counted
from zoomnext.objects.individuals import ANIMAL, PERSON, VEHICLE
from zoomnext.reports.survey import Survey
from zoomnext.store.categories import uncategorised_bursts

_MOST_NAMED = 3
_CLOCKS = {
    "jump": "A camera's clock jumps back {times}, going by the files' numbers: at {names}. The "
    "times stand as the camera wrote them; a deployment's clock_offset mends them.",
    "unset": "A camera's clock was never set in {files}: {names}. A deployment's clock_offset "
    "mends their times.",
    "shifted": "The videos' times were in UTC in {files}, and were moved to the hours of the same "
    "camera's photos: {names}.",
    "inferred": "No time is stated in {files}, which took that of their neighbours: {names}.",
}


def headline(survey: Survey) -> str:
    events, cameras = survey.events, counted(len({x.camera for x in survey.coverage}), "camera")
    gap = survey.options.event_gap
    text = f"{counted(len(events), 'event')} from {cameras}, with a gap of {gap:g} minutes."
    kinds = Counter(event.category for event in events)
    if kinds[PERSON] or kinds[VEHICLE]:
        text += (
            f" Animals: {kinds[ANIMAL]:,}; people: {kinds[PERSON]:,}; vehicles: {kinds[VEHICLE]:,}."
        )
    if kinds[ANIMAL]:
        fullest = max((x for x in events if x.category == ANIMAL), key=lambda x: x.individuals)
        text += f" The most animals at once: {fullest.individuals}, in {fullest.fullest[2]}."
    return text


def withheld_notice(survey: Survey) -> str:
    files, counts = survey.withheld
    if not files:
        return ""
    unseen = "Some wait for their photo or the encoder: `predict --resume` tries again. "
    is_waiting = survey.options.gives_categories and bool(uncategorised_bursts(survey.db))
    return (
        "Withheld from the summary page, finds/, overlay/ and cutout/: "
        f"{counted(len(files), 'file')}, {counts[True]:,} of bursts with people and "
        f"{counts[False]:,} in doubt. {unseen * is_waiting}Confirming an animal in the review "
        "settles a doubt, and --show-people shows them all."
    )


def notices(survey: Survey) -> Iterator[str]:
    yield from _of_files(survey)
    yield from _of_deployments(survey)
    if again := [event.best[2] for event in survey.events if event.recount]:
        yield (
            f"Since they were counted, {counted(len(again), 'event')} split or joined. Count them "
            f"again in `zoomnext review`, which lists them first: at {_some(again)}."
        )
    if survey.repeats:
        finds = sum(len(members) for *_, members in survey.repeats)
        yield (
            f"{counted(finds, 'find')} at {counted(len(survey.repeats), 'place')} repeat from "
            f"event to event, as a stump would, and {sum(map(survey.is_repeats, survey.events)):,} "
            "of the events hold nothing else. They are marked as repeats, and still counted until "
            "you reject them in `zoomnext review`."
        )


def _of_files(survey: Survey) -> Iterator[str]:
    if untimed := sum(x.untimed for x in survey.coverage):
        yield (
            f"No capture time in {counted(untimed, 'file')}. Each burst, video or single picture "
            "of those with a find is one event, with no start or end."
        )
    odd = survey.db.rows(
        """SELECT clock_issue, is_copy, name, deployment FROM files
        WHERE (clock_issue != '' OR is_copy) AND failure = '' ORDER BY +position"""
    )
    for issue, text in _CLOCKS.items():
        own = [x for x in odd if x[0] == issue]
        if names := [x[2] for x in own if issue != "unset" or x[3] in survey.doubted_clocks]:
            count = len(names)
            yield text.format(
                times=counted(count, "time"), files=counted(count, "file"), names=_some(names)
            )
    if copies := [name for _, is_copy, name, _ in odd if is_copy]:
        yield (
            f"Copies of other files, {len(copies):,} in all, count once in the events: "
            f"{_some(copies)}."
        )


def _of_deployments(survey: Survey) -> Iterator[str]:
    if outside := [x for x in survey.coverage if not x.deployment]:
        yield (
            "No deployment's start and end take in "
            f"{counted(sum(x.files for x in outside), 'file')} of "
            f"{_some([x.camera for x in outside])}. Their events have no deployment, and Camtrap "
            "DP leaves them out."
        )
    used = {x.deployment for x in survey.coverage}
    if idle := [x.folder or "." for x in survey.rows if x.deployment and x.deployment not in used]:
        yield (
            f"No picture belongs to the deployments of {_some(idle)}. Check their dates, and that "
            "each folder is spelt as in results.json."
        )


def _some(names: list[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more
