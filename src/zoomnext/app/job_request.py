"""What the user asked of a job of `zoomnext app`. It is on disk before the first file is copied."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from zoomnext.core.errors import ZoomNextError
from zoomnext.core.files import write_text
from zoomnext.store.database import newer_format

FORMAT_VERSION = 1
REQUEST = "request.json"
SECONDS_BETWEEN_FRAMES = 0.5


@dataclass(frozen=True)
class JobRequest:
    title: str = ""
    camera: str = ""  # of the dropped files that were in no folder
    model: str = ""  # as the page lists it
    bursts: bool = False
    files: int = 0  # how many were dropped
    passed_over: int = 0
    passed_over_names: list[str] = field(default_factory=list)  # the first few
    source: str = ""  # empty until all files are there
    weights: str = ""

    def save(self, folder: Path) -> None:
        content = {"format_version": FORMAT_VERSION} | asdict(self)
        write_text(folder / REQUEST, json.dumps(content, indent=1))

    @property
    def options(self) -> dict[str, Any]:
        return {
            "read_as": "bursts" if self.bursts else "images",
            "save": ["mask", "overlay"] if self.bursts else ["mask", "overlay", "cutout"],
            "format": ["csv", "events"],
            "only_finds": True,
            "every_seconds": SECONDS_BETWEEN_FRAMES,
        }


def read_request(folder: Path) -> JobRequest | None:
    """None for a job of an earlier release, which has none."""
    try:
        content = json.loads((path := folder / REQUEST).read_bytes())
        if (version := content.pop("format_version")) > FORMAT_VERSION:
            raise newer_format(path, version, FORMAT_VERSION)
        return JobRequest(**content)
    except FileNotFoundError:
        return None
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise ZoomNextError(f"{path} is damaged. Delete it: the results do not need it.") from error
