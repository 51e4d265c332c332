"""`zoomnext follow`: a job like `predict`'s, of the animals that a person has pointed at."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from zoomnext.backends.prompt_stages import open_prompt_stages
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.files import is_job_folder
from zoomnext.core.threads import PixelBudget
from zoomnext.jobs.job import run_job
from zoomnext.jobs.models import ModelRequest
from zoomnext.jobs.processing import VideoProcessor
from zoomnext.media.frames import Frame, FrameSource, frame_files
from zoomnext.media.identity import is_video_name
from zoomnext.media.listing import visible_entries
from zoomnext.objects.prediction import Prediction
from zoomnext.objects.prompt import Prompt
from zoomnext.predict.followed_video import FollowedVideo
from zoomnext.predict.pipeline import PIXELS_AT_WORK, Predicted, Tag, open_frames
from zoomnext.predict.reading import Reading
from zoomnext.survey.options import JobOptions
from zoomnext.survey.records import FOLLOWED
from zoomnext.weights.head_weights import CUE_WEIGHTS
from zoomnext.weights.names import checksum_of


def follow_job(
    video: Path,
    out: Path,
    given: Mapping[str, Any],
    start: int,
    prompts: Sequence[Prompt],
    device: str,
    *,
    overwrite: bool,
) -> int:
    """`given` holds the `JobOptions` that the user named. Returns the exit status."""
    video, sampling = video.expanduser(), JobOptions(**given).sampling
    if is_job_folder(out.expanduser()) and not overwrite:
        raise ZoomNextError(
            f"{out} holds an earlier run's results. Add --overwrite to replace them, or use "
            "another --out and then `zoomnext merge`."
        )
    if video.is_file() and not is_video_name(str(video)):
        raise ZoomNextError(f"{video} is not named as a video. Give one, or a folder of frames.")
    files = frame_files(video) if video.is_dir() else None
    followed = FollowedVideo(
        video, open_frames(video, files, sampling, None), sampling, start, prompts
    )
    # A job would also take the videos and folders that lie among the frames.
    has_more = files and any(x.is_dir() or is_video_name(str(x)) for x in visible_entries(video))
    return run_job(
        files if files and has_more else [video],
        out,
        {**given, "tiles": "off"} | ({"read_as": "video"} if files else {}),
        ModelRequest(None, device),  # the default model, for `train` and `predict --resume`
        "overwrite" if overwrite else "refuse",
        own_processor=partial(_Following, followed, device),
    )


class _Following(VideoProcessor):
    """Of one video, whose predictions come from following and not from a pipeline."""

    def __init__(
        self, followed: FollowedVideo, device: str, options: JobOptions, out: Path
    ) -> None:
        self._followed, self._stages = followed, open_prompt_stages(device)
        weights = f"{FOLLOWED}-{checksum_of(CUE_WEIGHTS)}"
        budget = PixelBudget(PIXELS_AT_WORK)
        super().__init__(weights, self._stages.choice, None, budget, options, out)

    def _source(self, path: Path, members: Sequence[Path] | None) -> FrameSource:
        return self._followed.source

    def _predicted(
        self,
        source: FrameSource,
        tagged: Callable[[Frame], tuple[Tag, Reading]],
        show: Callable[[int], None],
    ) -> Iterator[Predicted[Tag]]:
        for frame, prediction in self._followed.predictions(self._stages, show):
            tag, reading = tagged(frame)
            if isinstance(prediction, Prediction):
                reading.size = prediction.size
            yield tag, prediction
