"""The report's pictures: the worst outlines, the worst misses and the worst false alarms."""

import base64
import io
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw

from zoomnext.core.errors import UnreadableFileError
from zoomnext.evaluation.detection_scores import JudgedPicture
from zoomnext.evaluation.maps import read_map
from zoomnext.evaluation.scoring import MethodScores, read_truth
from zoomnext.evaluation.tables import html_text
from zoomnext.media.pictures import read_picture, read_reduced

_WORST_CASES = 8  # for a set, shared among the methods
_THUMBNAIL_SIDE = 320
_WITHHELD = "Withheld: it shows a person."
_LABEL_COLOUR, _DETECTION_COLOUR = "#56B4E9", "#E69F00"


def worst_outlines(results: Sequence[MethodScores]) -> str:
    dataset = results[0].dataset
    scores = np.array([[row.metrics["s_measure"] for row in r.pictures] for r in results])
    each = max(2, _WORST_CASES // len(results))
    worst = np.unique(scores.argsort(axis=1, kind="stable")[:, :each])
    titles = ["picture", "truth", *(result.method.name for result in results)]
    lines = ["".join(f'<th class="name">{html_text(title)}</th>' for title in titles)]
    for index in sorted(worst, key=lambda index: scores[:, index].min()):
        row = results[0].pictures[index]
        truth = read_truth(row.frame)[0].mask
        assert truth is not None
        size = _thumbnail_size(truth)
        try:
            cells = [_cell(read_picture(row.frame.picture), size, "picture", row.frame.name)]
        except UnreadableFileError as error:  # scoring saved maps needed only its header
            cells = [f"<td>{html_text(str(error))}</td>"]
        cells = [f"<td>{_WITHHELD}</td>"] if row.frame.is_private else cells
        cells.append(_cell(truth, size, "truth", f"covers {row.object_share:.1%}"))
        for result, score in zip(results, scores[:, index], strict=True):
            levels = read_map(result.method.maps[dataset.name, row.frame.name])
            cells.append(_cell(levels, size, result.method.name, f"S {score:.3f}"))
        lines.append("".join(cells))
    rows = "\n".join(f"<tr>{line}</tr>" for line in lines)
    table = f'<div class="wide"><table class="cases">{rows}</table></div>'
    return f"<h3>{html_text(dataset.name)}</h3>{table}"


def worst_detections(result: MethodScores) -> str:
    assert result.presence is not None
    # A confident detection in the wrong place misses the object as surely as none does.
    misses = sorted(result.presence.occupied, key=lambda x: (x.placed, x.verdict.confidence))
    alarms = [picture for picture in result.presence.empty if picture.verdict.box]
    alarms.sort(key=lambda picture: -picture.verdict.confidence)
    blocks = [f"<h3>{html_text(result.dataset.name)}: {html_text(result.method.name)}</h3>"]
    for title, pictures in (("Worst misses", misses), ("Worst false alarms", alarms)):
        figures = "".join(map(_figure, pictures[:_WORST_CASES])) or "<p>None.</p>"
        blocks.append(f'<h4>{title}</h4><div class="figures">{figures}</div>')
    return "".join(blocks)


def embedded_image(content: bytes, kind: str, description: str) -> str:
    source = f"data:image/{kind};base64,{base64.b64encode(content).decode()}"
    return f'<img alt="{html_text(description)}" src="{source}">'


def _figure(picture: JudgedPicture) -> str:
    verdict = picture.verdict
    caption = f"confidence {verdict.confidence:.2f}" if verdict.box else "no detection"
    if verdict.box and picture.present and not picture.placed:
        caption += ", in the wrong place"
    elif verdict.box:
        caption += ", reported" if verdict.flagged else ", not reported"
    name = html_text(picture.frame.name)
    if picture.frame.is_private:
        return f"<figure>{_WITHHELD}<figcaption>{name}<br>{caption}</figcaption></figure>"
    try:
        pixels, _ = read_reduced(picture.frame.picture, _THUMBNAIL_SIDE)
    except UnreadableFileError as error:
        return f"<figure>{html_text(str(error))}</figure>"
    image = Image.fromarray(pixels).resize(_thumbnail_size(pixels), Image.Resampling.BILINEAR)
    boxes = [(box, _LABEL_COLOUR) for box in picture.places or ()]
    for box, colour in boxes + ([(verdict.box, _DETECTION_COLOUR)] if verdict.box else []):
        ImageDraw.Draw(image).rectangle(np.multiply(box, image.size * 2).tolist(), None, colour, 2)
    return f"<figure>{_jpeg(image, 'picture')}<figcaption>{name}<br>{caption}</figcaption></figure>"


def _thumbnail_size(pixels: np.ndarray) -> tuple[int, int]:
    height, width = pixels.shape[:2]
    scale = _THUMBNAIL_SIDE / max(width, height)
    return max(1, round(width * scale)), max(1, round(height * scale))


def _cell(pixels: np.ndarray, size: tuple[int, int], title: str, caption: str) -> str:
    image = Image.fromarray(pixels).resize(size, Image.Resampling.BILINEAR)
    return f"<td>{_jpeg(image, title)}{html_text(caption)}</td>"


def _jpeg(image: Image.Image, description: str) -> str:
    encoded = io.BytesIO()
    image.save(encoded, "JPEG", quality=85)
    return embedded_image(encoded.getvalue(), "jpeg", description)
