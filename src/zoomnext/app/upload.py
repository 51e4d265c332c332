"""One visitor's files: checked, run once, and drawn at whatever threshold is asked for."""

import math
import shutil
import tempfile
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from zoomnext.core.errors import UnreadableFileError, ZoomNextError
from zoomnext.jobs.folder import JobFolder
from zoomnext.jobs.job import run_job
from zoomnext.jobs.models import ModelRequest
from zoomnext.jobs.record import Outcome
from zoomnext.jobs.render import render_job
from zoomnext.jobs.tasks import Task, kind_of_file
from zoomnext.media.frames import Sampling
from zoomnext.media.videos import VideoFile

MOST_PHOTOS = 20
MOST_MEGABYTES = 200  # each
MOST_FRAMES = 1800
FRAMES_LOOKED_AT = 100
_SAVED = ("mask", "overlay", "cutout", "uncertainty")


@dataclass(frozen=True)
class Drawing:
    """One file's results."""

    outcome: Outcome
    folder: Path

    @property
    def problem(self) -> str | None:
        entry = self.outcome.entries[0]
        cause = entry.get("failure") or entry.get("warning")
        return cause and f"{Path(self.outcome.task.path).name}: {cause}."

    def files(self, kind: str) -> list[Path]:
        return [self.folder / x for x in sorted(self.outcome.written) if x.startswith(f"{kind}/")]


class Upload:
    def __init__(self, files: Sequence[Path], model: ModelRequest, scratch: Path) -> None:
        given = {"save": _SAVED, "format": ("csv",), **asdict(_checked_sampling(files))}
        self._folder = Path(tempfile.mkdtemp(dir=scratch))
        sources, self._out = self._folder / "sources", self._folder / "job"
        sources.mkdir()
        for number, file in enumerate(files, 1):
            taken = (sources / file.name).exists()
            shutil.copyfile(file, sources / (f"{number}-{file.name}" if taken else file.name))
        run_job(sorted(sources.iterdir()), self._out, given, model)
        tasks = JobFolder.open(self._out).record.inputs.tasks
        self.tasks = {Path(task.path).name: task for task in tasks}

    def draw(self, task: Task, threshold: float) -> Drawing:
        render_job(self._out, {"threshold": threshold}, only_outdated=True)
        (outcome,) = JobFolder.open(self._out).record.outcomes([task])
        return Drawing(outcome, self._out)

    def archive(self, threshold: float) -> Path:
        """What `predict` would write for all the files, as a zip."""
        render_job(self._out, {"threshold": threshold}, only_outdated=True)
        shown = self._folder / f"results-{threshold:g}"
        shutil.rmtree(shown, ignore_errors=True)
        shutil.copytree(self._out, shown, ignore=shutil.ignore_patterns(".zoomnext-*"))
        return Path(shutil.make_archive(str(shown), "zip", shown))

    def discard(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)


def _checked_sampling(files: Sequence[Path]) -> Sampling:
    videos = [file for file in files if kind_of_file(str(file)) == "video"]
    if not 1 <= len(files) <= (1 if videos else MOST_PHOTOS):
        raise ZoomNextError(f"Drop in from 1 to {MOST_PHOTOS} photos, or one video.")
    if not videos:
        return Sampling()
    try:
        frames = VideoFile(videos[0]).expected_frames
    except UnreadableFileError as error:
        raise ZoomNextError(f"{videos[0].name}: {error.cause}.") from error
    if frames > MOST_FRAMES:
        raise ZoomNextError(
            f"{videos[0].name} has {frames:,} frames, and the page takes {MOST_FRAMES:,}. "
            "Cut it shorter, or use `zoomnext predict`."
        )
    return Sampling(every_frames=max(1, math.ceil(frames / FRAMES_LOOKED_AT)))
