"""How often a long piece of work saves what it has done."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")
_SHARE_FOR_SAVING = 0.03  # of the time, so that a slow disk gets fewer and larger transactions
_LONGEST_UNSAVED = 5  # seconds


def in_saves(items: Iterable[Item]) -> Iterator[list[Item]]:
    """Batches for the caller to save, as often as that takes little of the time.

    What is in hand when the work stops is handed over first.
    """
    batch: list[Item] = []
    due = 0.0
    try:
        for item in items:
            batch.append(item)
            if (start := time.monotonic()) >= due:
                full, batch = batch, []
                yield full
                now = time.monotonic()
                due = now + min((now - start) / _SHARE_FOR_SAVING, _LONGEST_UNSAVED)
    except (KeyboardInterrupt, Exception):
        yield batch
        raise
    yield batch
