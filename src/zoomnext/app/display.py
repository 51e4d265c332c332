"""What the page shows of one file's results."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from zoomnext.app.upload import Drawing
from zoomnext.core.console import counted
from zoomnext.jobs.record import Look
from zoomnext.media.drawing import draw_overlay
from zoomnext.media.pictures import open_picture, read_picture
from zoomnext.media.videos import VideoFile

COLUMNS = ["frame", "confidence", "left", "top", "width", "height", "area"]
_SHOWN_SIDE = 1600


@dataclass(frozen=True)
class Display:
    message: str
    rows: list[list[float]]
    before_and_after: tuple[Image.Image, Image.Image] | None = None
    uncertainty: Image.Image | None = None
    video: str | None = None
    mask: str | None = None
    cutout: str | None = None


def display_of(drawing: Drawing) -> Display:
    """A video is shown whole, and by its frame with the surest find."""
    task, looks = drawing.outcome.task, drawing.outcome.entries[0]["looks"]
    if not looks:
        return Display(drawing.problem or "", [])
    sureness = [max((x["confidence"] for x in look["objects"]), default=0) for look in looks]
    index = int(np.argmax(sureness))
    look, is_video = looks[index], task.kind == "video"
    mask, cutout, uncertainty = (drawing.files(x)[index] for x in ("mask", "cutout", "uncertainty"))
    if is_video:
        frames = VideoFile(Path(task.path)).frames()
        picture = next(x for x in frames if x.number == look["frame_number"]).pixels()
        finds = (
            f"Finds in {sum(map(bool, sureness))} of the {counted(len(looks), 'frame')} looked at."
        )
        message = f"{finds} The pictures show frame {look['frame_number']}. {drawing.problem or ''}"
    else:
        picture = read_picture(Path(task.path))
        message = f"{counted(len(look['objects']), 'object')} found."
    boxes = [(a, b, c, d) for a, b, c, d in (found["box"] for found in look["objects"])]
    after = draw_overlay(picture, _grey(mask) > 0, boxes)
    return Display(
        message.strip(),
        [row for look in looks for row in _rows(look)],
        (_shrunk(Image.fromarray(picture)), _shrunk(after)),
        _shrunk(Image.fromarray(_grey(uncertainty))),
        str(drawing.files("overlay")[0]) if is_video else None,
        str(mask),
        str(cutout),
    )


def _rows(look: Look) -> list[list[float]]:
    rows: list[list[float]] = []
    for found in look["objects"]:
        left, top, right, bottom = found["box"]
        place = [left, top, right - left, bottom - top, found["area"]]
        rows.append([look.get("frame_number", 0), round(found["confidence"], 3), *place])
    return rows


def _grey(path: Path) -> np.ndarray:
    with open_picture(path) as image:
        return np.asarray(image)


def _shrunk(image: Image.Image) -> Image.Image:
    image.thumbnail((_SHOWN_SIDE, _SHOWN_SIDE))
    return image
