"""The ecology tables as plots for summary.html, in inline SVG."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from html import escape
from itertools import groupby

from zoomnext.core.console import counted
from zoomnext.reports.ecology import ecology_notices, ecology_of
from zoomnext.reports.survey import Survey
from zoomnext.survey.ecology import Abundance, Ecology, Visit, abundance_of, activity

_MOST_SPECIES = 24  # that get plots of their own
_SEEN, _SUGGESTED, _WORKED = "#2a7f62", "#e69f00", "#c8c8c8"
_LABEL, _PLOT, _VALUE, _ROW = 150, 300, 70, 18  # pixels
_LONGEST_LABEL = 22
_STYLE = """<style>.plots { display: flex; flex-wrap: wrap; gap: 1em 2em; align-items: start }
.plots svg { max-width: 100%; height: auto; font-size: 12px; display: block }
.notice { white-space: pre-line }</style>"""

Line = tuple[str, str, str]  # of a plot: its label, its shapes and its value


def ecology_plots(survey: Survey) -> Iterator[str]:
    ecology = ecology_of(survey)
    yield f"{_STYLE}<h2>Effort and abundance</h2>"
    yield from (f'<p class="notice">{escape(x)}</p>' for x in ecology_notices(survey, ecology))
    if not ecology.effort:
        return
    keys = {
        _SEEN: "events",
        _SUGGESTED: "events whose species is only the model's suggestion",
        _WORKED: "a camera worked; where none did, it is blank",
    }
    key = " ".join(f'<span style="color: {x}">■</span> {text}.' for x, text in keys.items())
    yield f'<p><small>{key}</small></p><div class="plots">{_effort(ecology)}'
    days = sum(ecology.trap_days.values())
    pooled = [abundance_of("", name, own, days) for name, own in ecology.visits.items()]
    pooled.sort(key=lambda x: -x.events)
    if pooled:
        yield _rates("Events per 100 trap days, all sites", [(x.species, x) for x in pooled])
    yield "</div>"
    by_species = defaultdict(list)
    for row in ecology.abundance():
        by_species[row.species].append((row.site, row))
    for row in pooled[:_MOST_SPECIES]:
        visits = ecology.visits[row.species]
        suggested = f", {row.suggested_events:,} suggested" * bool(row.suggested_events)
        yield f"<h3>{escape(row.species)}: {counted(row.events, 'event')}{suggested}</h3>"
        yield f'<div class="plots">{_rates("Events per 100 trap days", by_species[row.species])}'
        yield f"{_histories(ecology, visits)}{_activity(visits)}</div>"
    if more := pooled[_MOST_SPECIES:]:
        yield f"<p><small>The tables in ecology/ also have the other {len(more):,}.</small></p>"


def _effort(ecology: Ecology) -> str:
    start, end = min(x.start for x in ecology.effort), max(x.until for x in ecology.effort)
    whole = max(end - start, timedelta(seconds=1))
    shapes: dict[str, str] = defaultdict(str)
    for x in ecology.effort:
        about = f"{x.deployment}: {x.start:%Y-%m-%d} to {x.end:%Y-%m-%d}"
        shapes[x.site] += _bar((x.start - start) / whole, (x.until - start) / whole, _WORKED, about)
    lines = [(site, shapes[site], f"{days:,.1f}") for site, days in ecology.trap_days.items()]
    return _plot("Trap days", lines, (start.date(), max(x.end for x in ecology.effort).date()))


def _rates(title: str, rows: Sequence[tuple[str, Abundance]]) -> str:
    highest = max(x.events_per_100_trap_days or 0 for _, x in rows)

    def line(label: str, x: Abundance) -> Line:
        if not (rate := x.events_per_100_trap_days):
            return label, "", "no effort" if rate is None else "0"
        length, about = rate / highest, counted(x.events, "event")
        sure = length * (1 - x.suggested_events / x.events)
        shapes = _bar(0, sure, _SEEN, about) if sure else ""
        if x.suggested_events:
            shapes += _bar(sure, length, _SUGGESTED, f"{x.suggested_events:,} suggested")
        return label, shapes, f"{rate:,.2f}"

    return _plot(title, [line(*row) for row in rows])


def _histories(ecology: Ecology, visits: Sequence[Visit]) -> str:
    sure, lines = ecology.histories(x for x in visits if not x.suggested), []
    colours = {1: _SUGGESTED, 0: _WORKED, None: ""}
    for site, history in ecology.histories(visits).items():
        cells = [_SEEN if y else colours[x] for x, y in zip(history, sure[site], strict=True)]
        shapes, start = "", 0
        for colour, run in groupby(cells):
            end = start + len(list(run))
            shapes += _bar(start / len(cells), end / len(cells), colour) if colour else ""
            start = end
        worked = len(history) - history.count(None)
        lines.append((site, shapes, f"{history.count(1)} of {worked}"))
    last = ecology.occasions[-1] + timedelta(ecology.occasion_days - 1)
    title = f"Detections, in occasions of {counted(ecology.occasion_days, 'day')}"
    return _plot(title, lines, (ecology.occasions[0], last))


def _activity(visits: Sequence[Visit]) -> str:
    hours, step, height, shapes = activity(visits), 20, 80, []
    scale, floor = height / max(events for events, _ in hours), height + _ROW
    for hour, (events, suggested) in enumerate(hours):
        middle, top = step * hour + step // 2, floor - scale * events
        shapes.append(_text(middle, floor + 14, str(hour), "middle"))
        if events:
            shapes.append(_text(middle, top - 3, str(events), "middle"))
        for count, colour in ((events, _SEEN), (suggested, _SUGGESTED)):
            if count:
                shapes.append(_rectangle(step * hour + 1, top, step - 2, scale * count, colour))
    return _figure("Events by hour of the day", 24 * step, floor + _ROW, shapes)


def _plot(title: str, lines: Sequence[Line], span: tuple[date, date] | None = None) -> str:
    shapes = []
    for number, (label, own, value) in enumerate(lines):
        short = label if len(label) <= _LONGEST_LABEL else f"…{label[1 - _LONGEST_LABEL :]}"
        shapes.append(
            f'<g transform="translate({_LABEL} {_ROW * number})"><title>{escape(label)}</title>'
            f"{_text(-6, 12, short, 'end')}{own}{_text(_PLOT + 6, 12, value)}</g>"
        )
    height = _ROW * (len(lines) + bool(span))
    if span:
        shapes.append(_text(_LABEL, height - 5, str(span[0])))
        shapes.append(_text(_LABEL + _PLOT, height - 5, str(span[1]), "end"))
    return _figure(title, _LABEL + _PLOT + _VALUE, height, shapes)


def _figure(title: str, width: int, height: int, shapes: Sequence[str]) -> str:
    size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
    return f"<figure><figcaption>{title}</figcaption><svg {size}>{''.join(shapes)}</svg></figure>"


def _bar(start: float, end: float, colour: str, about: str = "") -> str:
    """From and to shares of the plot's width."""
    bar = _rectangle(_PLOT * start, 1, max(1, _PLOT * (end - start)), _ROW - 4, colour)
    return f"<g><title>{escape(about)}</title>{bar}</g>" if about else bar


def _rectangle(x: float, y: float, width: float, height: float, colour: str) -> str:
    size = f'width="{width:.1f}" height="{height:.1f}"'
    return f'<rect x="{x:.1f}" y="{y:.1f}" {size} fill="{colour}"/>'


def _text(x: float, y: float, text: str, anchor: str = "start") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{escape(text)}</text>'
