"""Messages and progress bars, on standard error. Users' text is never read as markup."""

import re
import shlex
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

_console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
_SECONDS_BETWEEN_LOG_LINES = 30
_MOST_LISTED = 10
# Each is told the title, the steps done, their total and the note: the web page shows them too.
progress_watchers: list[Callable[[str, float, int | None, str], None]] = []


def say(message: str) -> None:
    _console.print(message)


def warn(message: str) -> None:
    _console.print(f"Warning: {message}", style="yellow")


def quoted(word: object) -> str:
    """A path or other word of a suggested command, as this system's shell reads it back."""
    text = str(word)
    if sys.platform != "win32":
        return shlex.quote(text)
    if re.fullmatch(r"[\w.:/\\+-]+", text):
        return text
    # cmd.exe keeps single quotes. Backslashes before a double one would escape it.
    return '"' + re.sub(r'(\\*)("|\Z)', _escaped_backslashes, text) + '"'


def _escaped_backslashes(match: re.Match[str]) -> str:
    return match[1] * 2 + ('\\"' if match[2] else "")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(problems: Sequence[object]) -> str:
    """Indented lines for an error message, cut short where there are many."""
    lines = [f"\n  {problem}" for problem in problems[:_MOST_LISTED]]
    more = len(problems) - len(lines)
    return "".join(lines) + (f"\n  and {more:,} more" if more else "")


@contextmanager
def progress(
    title: str, total: int | None, *, done: int = 0, shown: bool = True
) -> Iterator[Callable[..., None]]:
    """Yield `advance(steps=1, note="")`. A log file gets a line now and then instead of a bar."""
    bar = Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(elapsed_when_finished=True),
        TextColumn("{task.fields[note]}", markup=False),
        console=_console,
        disable=not shown,
        redirect_stdout=False,
        refresh_per_second=4,
        speed_estimate_period=300,
    )
    task = bar.add_task(title, total=total, completed=done, note="")
    last_line = time.monotonic()

    def advance(steps: int = 1, note: str = "") -> None:
        nonlocal last_line
        bar.update(task, note=note)
        bar.advance(task, steps)
        for watcher in progress_watchers:
            watcher(title, bar.tasks[0].completed, total, note)
        overdue = time.monotonic() - last_line > _SECONDS_BETWEEN_LOG_LINES
        if overdue and shown and not _console.is_terminal:
            _console.print(bar.get_renderable())
            last_line = time.monotonic()

    with bar:
        yield advance
