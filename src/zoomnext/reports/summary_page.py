"""A survey at a glance: one HTML file, with no script and nothing to fetch."""

from base64 import b64encode
from collections import Counter
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from functools import partial
from html import escape
from io import BytesIO

from PIL import Image, ImageDraw

from zoomnext.core.console import counted
from zoomnext.core.threads import file_threads, in_threads
from zoomnext.media.frames import evenly_spread
from zoomnext.objects.individuals import ANIMAL, Individual
from zoomnext.objects.regions import Box
from zoomnext.reports.ecology_plots import ecology_plots
from zoomnext.reports.notices import headline
from zoomnext.reports.survey import Coverage, Survey
from zoomnext.store.files import frames_at
from zoomnext.survey.events import Event
from zoomnext.survey.options import ECOLOGY
from zoomnext.survey.records import FrameKey, FrameRecord, species_told, taxon_of

THUMBNAIL_SIDE = 320
_MOST_EVENTS, _MOST_REPEATS, _MOST_MEMBERS = 48, 8, 4  # that get a picture
_LONGEST_LULL = 14  # days without an event that are still shown one by one
_STYLE = """
body { font: 15px/1.4 system-ui, sans-serif; margin: 2em auto; padding: 0 1em; max-width: 72em }
table { border-collapse: collapse } td, th { padding: .2em .7em; text-align: right }
tr { border-bottom: 1px solid #ddd } tr > :first-child { text-align: left; white-space: nowrap }
.wide { overflow: auto; max-height: 32em } thead th { position: sticky; top: 0; background: #fff }
.hours { display: flex; align-items: end; gap: 2px; text-align: center; font-size: 80% }
.hours > div { flex: 1 } .bar { background: #2a7f62; border-bottom: 1px solid #555 }
.pictures { display: grid; grid-template-columns: repeat(auto-fill, minmax(15em, 1fr)); gap: 1em }
figure { margin: 0; overflow-wrap: anywhere } img { width: 100% } small { color: #555 }
.notice { background: #fff4d6; padding: .5em 1em }
"""

Thumbnails = Callable[[FrameRecord], Image.Image | None]  # None where the file cannot be read


def summary_page(survey: Survey, notices: list[str], thumbnails: Thumbnails) -> str:
    checked = counted(sum(event.checked for event in survey.events), "event")
    paragraphs = [headline(survey), f"Found by {survey.model}. A person has checked {checked}."]
    parts = [
        '<!doctype html><html lang="en"><meta charset="utf-8"><title>Summary of finds</title>',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f'<link rel="icon" href="data:,"><style>{_STYLE}</style><h1>Summary of finds</h1>',
        *(f"<p>{escape(paragraph)}</p>" for paragraph in paragraphs),
        *(f'<p class="notice">{escape(notice)}</p>' for notice in notices),
        *_cameras(survey),
        *_days(survey),
        *_hours([event for event in survey.events if event.category == ANIMAL]),
        *(ecology_plots(survey) if ECOLOGY in survey.options.format else ()),
        *_best_pictures(survey, thumbnails),
        *_repeats(survey, thumbnails),
    ]
    return "\n".join(parts) + "\n</html>\n"


def _cameras(survey: Survey) -> Iterator[str]:
    events = Counter((event.camera, event.deployment) for event in survey.events)

    def row(x: Coverage) -> list[object]:
        span = (time[:16].replace("T", " ") for time in (x.first, x.last))
        return [x.camera, x.deployment, x.files, x.untimed, *span, events[x.camera, x.deployment]]

    yield "<h2>Cameras</h2>"
    titles = ["camera", "deployment", "files", "without a time", "first", "last", "events"]
    yield _table(titles, [row(x) for x in survey.coverage])


def _days(survey: Survey) -> Iterator[str]:
    counts = Counter((x.start[:10], x.deployment) for x in survey.events if x.start)
    if not counts:
        return
    spans = {
        x.deployment: (str(x.start)[:10], str(x.end)[:10]) for x in survey.deployments if x.start
    }

    def cell(day: str, name: str) -> object:
        return counts[day, name] if spans[name][0] <= day <= spans[name][1] else ""

    days: list[date] = []
    for day in sorted({date.fromisoformat(day) for day, _ in counts}):
        lull = (day - days[-1]).days - 1 if days else 0
        shown = lull if lull <= _LONGEST_LULL else 0
        days += [day - timedelta(back) for back in range(shown, -1, -1)]
    yield "<h2>Events by deployment and day</h2>"
    yield "<p><small>A blank day is before a deployment's start or after its end.</small></p>"
    rows = [[day, *(cell(str(day), name) for name in spans)] for day in days]
    yield _table(["day", *spans], rows)


def _hours(events: list[Event]) -> Iterator[str]:
    counts = Counter(int(event.start[11:13]) for event in events if event.start)
    if not counts:
        return
    yield "<h2>Activity by hour</h2><p><small>Animals' events that start in each hour of the day."
    yield '</small></p><div class="hours">'
    for hour in range(24):
        bar = f'<div class="bar" style="height: {8 * counts[hour] / max(counts.values()):.2f}em">'
        yield f"<div>{counts[hour] or ''}{bar}</div><small>{hour}</small></div>"
    yield "</div>"


def _best_pictures(survey: Survey, thumbnails: Thumbnails) -> Iterator[str]:
    events = [
        (number, x)
        for number, x in enumerate(survey.events, 1)
        if not (survey.is_repeats(x) or x.best[0] in survey.withheld.files)
    ]
    if not events:
        return
    # Each camera's best comes before any camera's second best.
    ranks: Counter[str] = Counter()
    ranked = []
    for number, event in sorted(events, key=lambda pair: -pair[1].confidence):
        ranks[event.camera] += 1
        ranked.append((ranks[event.camera], number))
    chosen = [number for _, number in sorted(ranked, key=lambda pair: pair[0])[:_MOST_EVENTS]]

    def figure(number: int) -> str:
        event = survey.events[number - 1]
        name = species_told(event) or event.taxon.word
        words = filter(None, [counted(event.individuals, "individual"), name])
        caption = f"Event {number}: {', '.join(words)}, confidence {event.confidence:.2f}"
        key = event.best[0], event.best[1]
        return _figure(survey, key, lambda x: taxon_of(x) == event.taxon, caption, thumbnails)

    yield "<h2>Best pictures</h2>"
    if len(chosen) < len(events):
        yield f"<p><small>{len(chosen)} of {len(events):,}; events.csv names them all.</small></p>"
    yield '<div class="pictures">'
    yield from in_threads(figure, sorted(chosen), file_threads())
    yield "</div>"


def _repeats(survey: Survey, thumbnails: Thumbnails) -> Iterator[str]:
    if not survey.repeats:
        return
    numbers = {event.id: number for number, event in enumerate(survey.events, 1)}
    by_event = [
        (x, y, list({z.event: z for z in members}.values())) for x, y, members in survey.repeats
    ]
    yield "<h2>Repeats</h2>"
    for rank, (number, camera, members) in enumerate(sorted(by_event, key=lambda x: -len(x[2]))):
        yield f"<h3>Repeat {number}: {escape(camera)}, in {len(members)} events</h3>"
        if rank < _MOST_REPEATS:
            yield '<div class="pictures">'
            for member in evenly_spread(members, _MOST_MEMBERS):
                key, caption = (member.file, member.frame), f"Event {numbers.get(member.event)}"
                yield _figure(survey, key, partial(_has_box, member.box), caption, thumbnails)
            yield "</div>"


def _has_box(box: Box, found: Individual) -> bool:
    return found.box == box


def _figure(
    survey: Survey,
    key: FrameKey,
    is_meant: Callable[[Individual], bool],
    caption: str,
    thumbnails: Thumbnails,
) -> str:
    frame = frames_at(survey.db, [key])[key]
    boxes = [found.fractions for found in frame.detections if is_meant(found)]
    picture = "<p><small>The picture cannot be read.</small></p>"
    if frame.file.id in survey.withheld.files:
        picture = "<p><small>The picture is withheld: it may show a person.</small></p>"
    elif (image := thumbnails(frame)) is not None:
        pen, (width, height) = ImageDraw.Draw(image), image.size
        for left, top, right, bottom in boxes:
            corners = left * width - 2, top * height - 2, right * width + 2, bottom * height + 2
            pen.rectangle(corners, outline="yellow", width=2)
        image.save(jpeg := BytesIO(), "JPEG", quality=80)
        source = f"data:image/jpeg;base64,{b64encode(jpeg.getvalue()).decode()}"
        picture = f'<img alt="{escape(frame.file.name)}" src="{source}">'
    time = f"{frame.time:%Y-%m-%d %H:%M}, " if frame.time else ""
    about = f"{escape(caption)}<br><small>{time}{escape(frame.file.name)}</small>"
    return f"<figure>{picture}<figcaption>{about}</figcaption></figure>"


def _table(titles: list[str], rows: list[list[object]]) -> str:
    head = "".join(f"<th>{escape(title)}</th>" for title in titles)
    body = "\n".join(
        f"<tr>{''.join(f'<td>{escape(str(x))}</td>' for x in row)}</tr>" for row in rows
    )
    return f'<div class="wide"><table><thead><tr>{head}</tr></thead>\n{body}</table></div>'
