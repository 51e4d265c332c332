"""A survey at a glance: one HTML file, with no script and nothing to fetch."""

from base64 import b64encode
from collections import Counter
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from html import escape
from io import BytesIO

from PIL import Image, ImageDraw

from zoomnext.core.console import counted
from zoomnext.core.threads import file_threads, in_threads
from zoomnext.jobs.events import Camera, Event, Sighting, Survey
from zoomnext.jobs.repeats import Marks, Place, Repeat, place_of
from zoomnext.media.frames import evenly_spread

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

Thumbnails = Callable[[Sighting], Image.Image | None]  # None where the file cannot be read


def summary_page(
    survey: Survey, marks: Marks, paragraphs: list[str], notices: list[str], thumbnails: Thumbnails
) -> str:
    parts = [
        '<!doctype html><html lang="en"><meta charset="utf-8"><title>Summary of finds</title>',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f'<link rel="icon" href="data:,"><style>{_STYLE}</style><h1>Summary of finds</h1>',
        *(f"<p>{escape(paragraph)}</p>" for paragraph in paragraphs),
        *(f'<p class="notice">{escape(notice)}</p>' for notice in notices),
        *_cameras(survey),
        *_days(survey),
        *_hours(survey.events),
        *_best_pictures([event for event in survey.events if not marks.cover(event)], thumbnails),
        *_repeats(marks.repeats, thumbnails),
    ]
    return "\n".join(parts) + "\n</html>\n"


def _cameras(survey: Survey) -> Iterator[str]:
    events = Counter(event.camera for event in survey.events)

    def row(camera: Camera) -> list[object]:
        span = (f"{time:%Y-%m-%d %H:%M}" if time else "" for time in (camera.first, camera.last))
        return [camera.name, camera.files, camera.untimed, *span, events[camera.name]]

    yield "<h2>Cameras</h2>"
    titles = ["camera", "files", "without a time", "first", "last", "events"]
    yield _table(titles, [row(camera) for camera in survey.cameras])


def _days(survey: Survey) -> Iterator[str]:
    counts = Counter((x.start.date(), x.camera) for x in survey.events if x.start)
    if not counts:
        return
    cameras = [camera for camera in survey.cameras if camera.first]

    def cell(day: date, camera: Camera) -> object:
        assert camera.first and camera.last
        return counts[day, camera.name] if camera.first.date() <= day <= camera.last.date() else ""

    days: list[date] = []
    for day in sorted({day for day, _ in counts}):
        lull = (day - days[-1]).days - 1 if days else 0
        shown = lull if lull <= _LONGEST_LULL else 0
        days += [day - timedelta(back) for back in range(shown, -1, -1)]
    yield "<h2>Events by camera and day</h2>"
    yield "<p><small>A blank day is before a camera's first file or after its last.</small></p>"
    rows = [[day, *(cell(day, camera) for camera in cameras)] for day in days]
    yield _table(["day", *(camera.name for camera in cameras)], rows)


def _hours(events: list[Event]) -> Iterator[str]:
    counts = Counter(event.start.hour for event in events if event.start)
    if not counts:
        return
    yield "<h2>Activity by hour</h2><p><small>Events that start in each hour of the camera's clock."
    yield '</small></p><div class="hours">'
    for hour in range(24):
        bar = f'<div class="bar" style="height: {8 * counts[hour] / max(counts.values()):.2f}em">'
        yield f"<div>{counts[hour] or ''}{bar}</div><small>{hour}</small></div>"
    yield "</div>"


def _best_pictures(events: list[Event], thumbnails: Thumbnails) -> Iterator[str]:
    if not events:
        return
    # Each camera's best comes before any camera's second best.
    ranks: Counter[str] = Counter()
    ranked = []
    for event in sorted(events, key=lambda event: -event.best.confidence):
        ranks[event.camera] += 1
        ranked.append((ranks[event.camera], event))
    chosen = [event for _, event in sorted(ranked, key=lambda pair: pair[0])[:_MOST_EVENTS]]

    def figure(event: Event) -> str:
        best = event.best
        words = [counted(event.individuals, "individual"), *event.species]
        caption = f"Event {event.number}: {', '.join(words)}, confidence {best.confidence:.2f}"
        boxes = [place_of(best, position) for position in range(len(best.finds))]
        return _figure(best, boxes, caption, thumbnails)

    yield "<h2>Best pictures</h2>"
    if len(chosen) < len(events):
        yield f"<p><small>{len(chosen)} of {len(events):,}; events.csv names them all.</small></p>"
    yield '<div class="pictures">'
    yield from in_threads(figure, sorted(chosen, key=lambda event: event.number), file_threads())
    yield "</div>"


def _repeats(repeats: list[Repeat], thumbnails: Thumbnails) -> Iterator[str]:
    if repeats:
        yield "<h2>Repeats</h2>"
    for rank, repeat in enumerate(sorted(repeats, key=lambda repeat: -repeat.events)):
        yield f"<h3>Repeat {repeat.number}: {escape(repeat.camera)}, in {repeat.events} events</h3>"
        if rank < _MOST_REPEATS:
            members = list({member.event.number: member for member in repeat.members}.values())
            yield '<div class="pictures">'
            for event, sighting, position in evenly_spread(members, _MOST_MEMBERS):
                boxes = [place_of(sighting, position)]
                yield _figure(sighting, boxes, f"Event {event.number}", thumbnails)
            yield "</div>"


def _figure(sighting: Sighting, boxes: list[Place], caption: str, thumbnails: Thumbnails) -> str:
    picture = "<p><small>The picture cannot be read.</small></p>"
    if (image := thumbnails(sighting)) is not None:
        image.thumbnail((THUMBNAIL_SIDE, THUMBNAIL_SIDE))
        pen, (width, height) = ImageDraw.Draw(image), image.size
        for left, top, right, bottom in boxes:
            corners = left * width - 2, top * height - 2, right * width + 2, bottom * height + 2
            pen.rectangle(corners, outline="yellow", width=2)
        image.save(jpeg := BytesIO(), "JPEG", quality=80)
        source = f"data:image/jpeg;base64,{b64encode(jpeg.getvalue()).decode()}"
        picture = f'<img alt="{escape(sighting.file)}" src="{source}">'
    time = f"{sighting.time:%Y-%m-%d %H:%M}, " if sighting.time else ""
    about = f"{escape(caption)}<br><small>{time}{escape(sighting.file)}</small>"
    return f"<figure>{picture}<figcaption>{about}</figcaption></figure>"


def _table(titles: list[str], rows: list[list[object]]) -> str:
    head = "".join(f"<th>{escape(title)}</th>" for title in titles)
    body = "\n".join(
        f"<tr>{''.join(f'<td>{escape(str(x))}</td>' for x in row)}</tr>" for row in rows
    )
    return f'<div class="wide"><table><thead><tr>{head}</tr></thead>\n{body}</table></div>'
