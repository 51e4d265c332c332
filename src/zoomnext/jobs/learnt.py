"""The runs that have learnt from a job, in `DIR/models/`."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from zoomnext.jobs.naming import MODELS

TEST_FILE = "held-out.json"  # in the run's folder


def run_folders(job: Path) -> list[Path]:
    """Those that `train DIR` made, the newest last."""
    return sorted(
        (x for x in (job / MODELS).glob("*") if x.name.isdecimal()), key=lambda x: int(x.name)
    )


def last_test(job: Path) -> dict[str, Any] | None:
    """Of the newest run that ended, and whose weights are still there."""
    for folder in reversed(run_folders(job)):
        with suppress(OSError, ValueError, LookupError, TypeError):
            test: dict[str, Any] = json.loads((folder / TEST_FILE).read_bytes())
            if (weights := folder / test["weights"]).is_file():
                return test | {"weights": str(weights)}
    return None
