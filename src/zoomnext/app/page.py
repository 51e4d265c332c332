"""The page's layout, and what its controls do."""

import html
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from zoomnext.app import upload as limits
from zoomnext.app.display import COLUMNS, display_of
from zoomnext.app.upload import Upload
from zoomnext.core.errors import ZoomNextError
from zoomnext.jobs.models import ModelRequest
from zoomnext.objects.cut import THRESHOLD

_INTRODUCTION = f"""# zoomnext
Finds camouflaged objects. Your files stay on this computer.

Up to {limits.MOST_PHOTOS} photos, or one video of up to {limits.MOST_FRAMES:,} frames (of which
{limits.FRAMES_LOOKED_AT} at most are looked at); {limits.MOST_MEGABYTES} MB a file.
"""


def build_page(gr: Any, models: dict[str, ModelRequest], scratch: Path) -> Any:
    """`gr` is Gradio, which may only be imported once its telemetry is off."""

    @contextmanager
    def plain_errors() -> Iterator[None]:
        try:
            yield
        except (ZoomNextError, OSError) as error:
            raise gr.Error(html.escape(str(error), False), print_exception=False) from error

    def start(files: list[str], model: str) -> Upload:
        return Upload([Path(x) for x in files], models[model], scratch)

    def find(
        files: list[str] | None,
        model: str,
        threshold: float,
        earlier: Upload | None,
        progress: Callable[..., None] = gr.Progress(),  # noqa: B008 (how Gradio asks for it)
    ) -> tuple[Upload, Any, Any]:
        progress(0, "Loading the model")
        with plain_errors():
            upload = start(files or [], model)
            for task in upload.tasks.values():
                if problem := upload.draw(task, threshold).problem:
                    gr.Warning(html.escape(problem, False))
        _discard(earlier)
        names = list(upload.tasks)
        return upload, gr.update(choices=names, value=names[0]), gr.update(interactive=True)

    def redraw(upload: Upload | None, name: str, threshold: float) -> Any:
        if upload is None or name not in upload.tasks:
            return gr.skip()
        with plain_errors():
            shown = display_of(upload.draw(upload.tasks[name], threshold))
        return (
            f"Threshold {threshold:g}. {shown.message}",
            shown.before_and_after,
            gr.update(value=shown.video, visible=bool(shown.video)),
            shown.uncertainty,
            shown.rows,
            gr.update(value=shown.mask, interactive=bool(shown.mask)),
            gr.update(value=shown.cutout, interactive=bool(shown.cutout)),
            gr.update(value=None, visible=False),
        )

    def pack(upload: Upload, threshold: float) -> Any:
        with plain_errors():
            return gr.update(value=str(upload.archive(threshold)), visible=True)

    def predict(files: list[str], model: str, threshold: float) -> str:
        """Find camouflaged objects. Returns a zip of masks, overlays, cutouts and results.json."""
        with plain_errors():
            return str(start(files, model).archive(threshold))

    with gr.Blocks(title="zoomnext", analytics_enabled=False, delete_cache=(3600, 86400)) as page:
        upload = gr.State(delete_callback=_discard)
        gr.Markdown(_INTRODUCTION)
        with gr.Row():
            with gr.Column(scale=1):
                files = gr.File(label="Photos or a video", file_count="multiple", height=180)
                model = gr.Dropdown(list(models), label="Model", filterable=False)
                run = gr.Button("Find objects", variant="primary")
                name = gr.Dropdown([], label="Show", filterable=False, interactive=True)
                threshold = gr.Slider(0.01, 0.99, THRESHOLD, step=0.01, label="Threshold")
                mask = gr.DownloadButton("Download the mask", interactive=False)
                cutout = gr.DownloadButton("Download the cutout", interactive=False)
                everything = gr.Button("Pack all results", interactive=False)
                archive = gr.File(label="All results", visible=False, interactive=False)
            with gr.Column(scale=3):
                message = gr.Textbox(label="Result", interactive=False)
                picture: dict[str, Any] = {"interactive": False, "format": "jpeg", "buttons": []}
                slider = gr.ImageSlider(label="Before and after", max_height=520, **picture)
                video = gr.Video(
                    label="Video", visible=False, interactive=False, buttons=["download"]
                )
                with gr.Row():
                    uncertainty = gr.Image(label="Uncertainty (white is unsure)", **picture)
                    objects = gr.Dataframe(
                        headers=COLUMNS, label="Objects", interactive=False, scale=2
                    )
        # One queue for everything: a model and an upload's folder serve one call at a time.
        queued: dict[str, Any] = {"concurrency_id": "model", "api_visibility": "private"}
        drawn = {
            "fn": redraw,
            "inputs": [upload, name, threshold],
            "outputs": [message, slider, video, uncertainty, objects, mask, cutout, archive],
            "show_progress_on": message,
        }
        found = run.click(
            find,
            [files, model, threshold, upload],
            [upload, name, everything],
            show_progress_on=slider,
            **queued,
        )
        found.success(**drawn, **queued)
        gr.on([name.input, threshold.change], trigger_mode="always_last", **drawn, **queued)
        everything.click(pack, [upload, threshold], archive, show_progress_on=message, **queued)
        gr.Button(visible=False).click(
            predict, [files, model, threshold], archive, api_name="predict", concurrency_id="model"
        )
    return page


def _discard(upload: Upload | None) -> None:
    if upload:
        upload.discard()
