"""One visitor's files: checked, run once, and drawn at whatever threshold is asked for."""

import math
import shutil
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from zoomnext.app.replay import ReplayRuntime
from zoomnext.backends.interface import Backend
from zoomnext.core.errors import UnreadableFileError, ZoomNextError
from zoomnext.jobs.job import header_of
from zoomnext.jobs.outcomes import Outcome
from zoomnext.jobs.processing import Processor
from zoomnext.jobs.reports import Listed, write_reports
from zoomnext.jobs.settings import JobOptions, ModelRequest
from zoomnext.jobs.tasks import Task, find_tasks, kind_of_file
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
    def __init__(
        self, files: Sequence[Path], model: ModelRequest, runtime: Backend, scratch: Path
    ) -> None:
        self._settings = JobOptions(save=_SAVED, format=("csv",), sampling=_checked_sampling(files))
        self._model = model
        self._runtime = ReplayRuntime(runtime, 2 * FRAMES_LOOKED_AT)
        self._folder = Path(tempfile.mkdtemp(dir=scratch))
        sources = self._folder / "sources"
        sources.mkdir()
        for number, file in enumerate(files, 1):
            taken = (sources / file.name).exists()
            shutil.copyfile(file, sources / (f"{number}-{file.name}" if taken else file.name))
        tasks, _ = find_tasks(sorted(sources.iterdir()), self._folder / "all", "images")
        self.tasks = {Path(task.path).name: task for task in tasks}

    def draw(
        self, task: Task, threshold: float, show: Callable[[str], None] = lambda _: None
    ) -> Drawing:
        folder = self._folder / f"at-{threshold:g}"
        settings = replace(self._settings, threshold=threshold)
        (outcome,) = Processor(self._runtime, settings, folder).process([task], show)
        return Drawing(outcome, folder)

    def archive(self, threshold: float) -> Path:
        """What `predict` would write for all the files, as a zip."""
        drawings = {name: self.draw(task, threshold) for name, task in self.tasks.items()}
        listed = [
            Listed(name, drawing.outcome.task.kind == "video", drawing.outcome.entries[0])
            for name, drawing in drawings.items()
        ]
        folder = next(iter(drawings.values())).folder
        settings = replace(self._settings, threshold=threshold)
        header = header_of(self._model, settings, asdict(self._runtime.choice))
        write_reports(folder, settings.format, header, lambda: iter(listed))
        return Path(
            shutil.make_archive(str(self._folder / f"results-{threshold:g}"), "zip", folder)
        )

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
