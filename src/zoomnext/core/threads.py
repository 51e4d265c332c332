"""Sharing work among the cores that this process may use, in bounded memory."""

import math
import os
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import cache
from itertools import islice
from pathlib import Path
from typing import TypeVar

_CGROUPS, _OWN_CGROUPS = Path("/sys/fs/cgroup"), Path("/proc/self/cgroup")


def allowed_cores() -> int:
    """A container sees every core of its host, and is throttled past its quota."""
    has_affinity = hasattr(os, "sched_getaffinity")
    visible = len(os.sched_getaffinity(0)) if has_affinity else os.cpu_count() or 1
    return min([visible, *_quotas(_CGROUPS, _OWN_CGROUPS)])


@cache
def _quotas(root: Path, own: Path) -> list[int]:
    """The cores that this process's control group, and each above it, is limited to."""
    quotas = []
    for line in os.fsdecode(own.read_bytes()).splitlines() if own.is_file() else ():
        _, controllers, name = line.split(":", 2)
        if controllers and "cpu" not in controllers.split(","):
            continue
        # Version 1 has a tree for each controller. A container's own group may be its top.
        files = ("cpu.cfs_quota_us", "cpu.cfs_period_us") if controllers else ("cpu.max",)
        group = Path(name.lstrip("/"))
        for level in (group, *group.parents):
            folder = root / "cpu" / level if controllers else root / level
            with suppress(OSError, ValueError):  # no such group here, or "max"
                quota, period = map(int, " ".join((folder / x).read_text() for x in files).split())
                if quota > 0:
                    quotas.append(math.ceil(quota / period))
    return quotas


Item = TypeVar("Item")
Done = TypeVar("Done")


def in_threads(
    function: Callable[[Item], Done],
    items: Iterable[Item],
    threads: int,
    stopped: threading.Event | None = None,
) -> Generator[Done, None, None]:
    """`map` in order, with one more item in hand than there are threads.

    `stopped` is set when no more is wanted, for a `function` that takes long to finish.
    """
    pool = ThreadPoolExecutor(threads)
    pending: deque[Future[Done]] = deque()
    try:
        for item in items:
            pending.append(pool.submit(function, item))
            while pending and (len(pending) > threads or pending[0].done()):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        if stopped:
            stopped.set()
        pool.shutdown(cancel_futures=True)


def begun(work: Callable[[], Done]) -> Future[Done]:
    """In a thread of its own, for which the program's exit waits."""
    pool = ThreadPoolExecutor(1)
    future = pool.submit(work)
    pool.shutdown(wait=False)
    return future


def in_batches(items: Iterable[Item], size: int) -> Iterator[list[Item]]:
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch


def file_threads() -> int:
    """How many threads read, and how many write. Past eight they only hold more memory."""
    return min(allowed_cores(), 8)


class PixelBudget:
    """Lets threads hold only so many pixels together. A larger picture waits, then goes alone."""

    def __init__(self, pixels: int) -> None:
        self._limit, self._held = pixels, 0
        self._changed = threading.Condition()

    @contextmanager
    def holding(self, pixels: int) -> Iterator[None]:
        with self._changed:
            self._changed.wait_for(lambda: not self._held or self._held + pixels <= self._limit)
            self._held += pixels
        try:
            yield
        finally:
            with self._changed:
                self._held -= pixels
                self._changed.notify_all()
