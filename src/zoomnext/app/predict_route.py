"""`/predict`, for `gradio_client`: files in, and a zip of results out."""

import contextlib
import html
import math
import os
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from fastapi import FastAPI
from starlette.types import ASGIApp, Receive, Scope, Send

from zoomnext.core.errors import UnreadableFileError, ZoomNextError
from zoomnext.core.extras import require
from zoomnext.jobs.tasks import kind_of_file
from zoomnext.objects.cut import THRESHOLD

MOST_PHOTOS = 20
MOST_MEGABYTES = 200  # each
MOST_FRAMES = 1800
FRAMES_LOOKED_AT = 100
_GRADIO_PATHS = ("/config", "/gradio_api/")
_SAVED = ("mask", "overlay", "cutout", "uncertainty")


def with_predict_route(
    page: ASGIApp, models: dict[str, str], device: str, scratch: Path
) -> ASGIApp:
    """Gradio speaks the client's protocol. Its own page is not served."""
    gradio = _gradio_app(models, device, scratch)

    async def either(scope: Scope, receive: Receive, send: Send) -> None:
        for_gradio = scope["type"] == "lifespan" or scope["path"].startswith(_GRADIO_PATHS)
        await (gradio if for_gradio else page)(scope, receive, send)

    return either


def _gradio_app(models: dict[str, str], device: str, scratch: Path) -> FastAPI:
    # Gradio serves only what lies here, and it all goes when the page stops.
    os.environ["GRADIO_TEMP_DIR"] = str(scratch)
    with _without_proxies():
        gr = require("gradio", "/predict")

    def predict(files: list[str], model: str, threshold: float) -> str:
        """Find camouflaged objects. Returns a zip of pictures and reports."""
        try:
            paths, weights = [*map(Path, files or [])], models[model]
            return str(zipped_results(paths, weights, device, threshold, scratch))
        except (ZoomNextError, OSError) as error:
            raise gr.Error(html.escape(str(error), False), print_exception=False) from error

    with gr.Blocks(analytics_enabled=False, delete_cache=(3600, 86400)) as blocks:
        inputs: list[Any] = [
            gr.File(label="Photos or a video", file_count="multiple"),
            gr.Dropdown(list(models), label="Model"),
            gr.Slider(0.01, 0.99, THRESHOLD, step=0.01, label="Threshold"),
        ]
        gr.Button().click(predict, inputs, gr.File(label="All results"), api_name="predict")
    return gr.mount_gradio_app(
        FastAPI(openapi_url=None),
        blocks,
        "/",
        allowed_paths=[str(scratch)],
        max_file_size=f"{MOST_MEGABYTES}mb",
        run_history=False,
        enable_monitoring=False,
        ssr_mode=False,
        mcp_server=False,
    )


@contextlib.contextmanager
def _without_proxies() -> Iterator[None]:
    """Importing Gradio makes an HTTP client, which fails on a SOCKS proxy and is not needed."""
    proxies = {x: os.environ.pop(x) for x in list(os.environ) if x.lower().endswith("_proxy")}
    try:
        yield
    finally:
        os.environ.update(proxies)


def zipped_results(
    files: Sequence[Path], weights: str, device: str, threshold: float, scratch: Path
) -> Path:
    """What `predict` writes for the files, without its hidden ones."""
    from zoomnext.jobs.job import run_job
    from zoomnext.jobs.models import ModelRequest

    given = {
        "save": _SAVED,
        "format": ("csv",),
        "threshold": threshold,
        "every_frames": _checked_step(files),
    }
    folder = Path(tempfile.mkdtemp(dir=scratch))
    with tempfile.TemporaryDirectory(dir=scratch) as work:
        sources, job, shown = (Path(work, name) for name in ("sources", "job", "shown"))
        sources.mkdir()
        for number, file in enumerate(files, 1):
            taken = (sources / file.name).exists()
            shutil.copyfile(file, sources / (f"{number}-{file.name}" if taken else file.name))
        run_job(sorted(sources.iterdir()), job, given, ModelRequest(weights, device))
        shutil.copytree(job, shown, ignore=shutil.ignore_patterns(".zoomnext-*"))
        return Path(shutil.make_archive(str(folder / f"results-{threshold:g}"), "zip", shown))


def _checked_step(files: Sequence[Path]) -> int | None:
    """Of a video, every how many frames one is looked at."""
    videos = [file for file in files if kind_of_file(str(file)) == "video"]
    if not 1 <= len(files) <= (1 if videos else MOST_PHOTOS):
        raise ZoomNextError(f"Send from 1 to {MOST_PHOTOS} photos, or one video.")
    if not videos:
        return None
    from zoomnext.media.videos import VideoFile

    try:
        video = VideoFile(videos[0])
        # A video need not state its length.
        frames = video.expected_frames or sum(1 for _ in islice(video.frames(), MOST_FRAMES + 1))
    except UnreadableFileError as error:
        raise ZoomNextError(f"{videos[0].name}: {error.cause}.") from error
    if frames > MOST_FRAMES:
        raise ZoomNextError(
            f"{videos[0].name} has {frames:,} frames, and /predict takes {MOST_FRAMES:,}. "
            "Cut it shorter, or use `zoomnext predict`."
        )
    return max(1, math.ceil(frames / FRAMES_LOOKED_AT))
