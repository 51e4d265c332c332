"""One HTML page that needs no other file, and its plots as files of their own."""

import base64
import io
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from zoomnext import __version__
from zoomnext.core.errors import UnreadableFileError
from zoomnext.core.files import atomic_path, write_text
from zoomnext.evaluation.maps import read_map
from zoomnext.evaluation.plots import render_plots
from zoomnext.evaluation.scoring import SIZE_CLASSES, MethodScores, read_truth
from zoomnext.evaluation.summary import Row, Summary
from zoomnext.evaluation.tables import as_html, html_text, score_table, summary_tables
from zoomnext.media.pictures import read_picture

_WORST_CASES = 8  # for a set, shared among the methods
_THUMBNAIL_SIDE = 320
_STYLE = """
body { font: 15px/1.5 system-ui, sans-serif; color: #1c1c1c; background: white;
       max-width: 76rem; margin: 2rem auto; padding: 0 1rem; }
h2 { margin: 2.5rem 0 .5rem; }
p, li { color: #555; max-width: 52rem; overflow-wrap: anywhere; }
.wide { overflow-x: auto; margin-bottom: 1.5rem; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .25rem .7rem; border-bottom: 1px solid #e4e4e4; white-space: nowrap; }
th { border-bottom: 2px solid #444; }
.name { text-align: left; }
.number { text-align: right; }
.plots { display: flex; flex-wrap: wrap; gap: .5rem; }
.plots img { max-width: 100%; }
.cases td { padding: .4rem .25rem; vertical-align: top; font-size: 13px; color: #555;
            white-space: normal; overflow-wrap: anywhere; width: 200px; }
.cases img { display: block; width: 200px; }
"""


def write_report(
    folder: Path,
    summary: Summary,
    by_dataset: Sequence[Sequence[MethodScores]],
    notes: Sequence[str],
) -> Path:
    plots = {}
    for name, svg, pdf in render_plots(by_dataset):
        for suffix, content in ((".svg", svg), (".pdf", pdf)):
            with atomic_path(folder / f"{name}{suffix}") as partial:
                partial.write_bytes(content)
        plots[name] = _image(svg, "svg+xml", name.replace("_", " "))
    sizes = score_table(_size_rows(by_dataset), summary.columns, "object size")
    body = [
        "<h1>Evaluation</h1>",
        "<p>Higher is better, except for MAE. Among several methods, the best is bold.</p>",
        *map(as_html, summary_tables(summary)),
        *(f"<p>{html_text(note)}</p>" for note in summary.notes),
        "<h2>Curves</h2>",
        f'<div class="plots">{plots["pr_curve"]}{plots["f_curve"]}{plots["e_curve"]}</div>',
        "<h2>Uncertainty</h2>",
        "<p>The mean of 1 − (2p − 1)² over each map, before the stretch. A decisive method lies "
        "near zero. The dot is the median and the bar spans the quartiles.</p>",
        f'<div class="plots">{plots["uncertainty"]}</div>',
        "<h2>Scores by object size</h2>",
        "<p>Pictures are grouped by the share that their object covers, and weigh equally.</p>",
        f'<div class="plots">{plots["object_size"]}</div>',
        as_html(sizes),
        "<h2>Worst cases</h2>",
        "<p>The pictures on which each method has its lowest S-measure.</p>",
        *map(_worst_cases, by_dataset),
        "<h2>What was scored</h2>",
        f"<ul>{''.join(f'<li>{html_text(note)}</li>' for note in notes)}</ul>",
        f"<p>Made by zoomnext {__version__}.</p>",
    ]
    head = (
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>Evaluation</title>\n<style>{_STYLE}</style>\n"
    )
    page = folder / "index.html"
    write_text(page, head + "\n".join(body) + "\n</html>\n")
    return page


def _size_rows(by_dataset: Sequence[Sequence[MethodScores]]) -> list[Row]:
    return [
        Row(result.dataset.name, result.method.name, part.count, part.mean().metrics, size)
        for results in by_dataset
        for size in SIZE_CLASSES
        for result in results
        if (part := result.by_size.get(size))
    ]


def _worst_cases(results: Sequence[MethodScores]) -> str:
    dataset = results[0].dataset
    scores = np.array([[row.metrics["s_measure"] for row in r.pictures] for r in results])
    each = max(2, _WORST_CASES // len(results))
    worst = np.unique(scores.argsort(axis=1, kind="stable")[:, :each])
    titles = ["picture", "truth", *(result.method.name for result in results)]
    lines = ["".join(f'<th class="name">{html_text(title)}</th>' for title in titles)]
    for index in sorted(worst, key=lambda index: scores[:, index].min()):
        row = results[0].pictures[index]
        truth, _ = read_truth(row.frame)
        scale = _THUMBNAIL_SIDE / max(truth.shape)
        size = max(1, round(truth.shape[1] * scale)), max(1, round(truth.shape[0] * scale))
        try:
            cells = [_thumbnail(read_picture(row.frame.picture), size, "picture", row.frame.name)]
        except UnreadableFileError as error:  # scoring saved maps needed only its header
            cells = [f"<td>{html_text(str(error))}</td>"]
        cells.append(_thumbnail(truth, size, "truth", f"covers {row.object_share:.1%}"))
        for result, score in zip(results, scores[:, index], strict=True):
            levels = read_map(result.method.maps[dataset.name, row.frame.name])
            cells.append(_thumbnail(levels, size, result.method.name, f"S {score:.3f}"))
        lines.append("".join(cells))
    rows = "\n".join(f"<tr>{line}</tr>" for line in lines)
    table = f'<div class="wide"><table class="cases">{rows}</table></div>'
    return f"<h3>{html_text(dataset.name)}</h3>{table}"


def _thumbnail(pixels: np.ndarray, size: tuple[int, int], title: str, caption: str) -> str:
    encoded = io.BytesIO()
    Image.fromarray(pixels).resize(size, Image.Resampling.BILINEAR).save(
        encoded, "JPEG", quality=85
    )
    return f"<td>{_image(encoded.getvalue(), 'jpeg', title)}{html_text(caption)}</td>"


def _image(content: bytes, kind: str, description: str) -> str:
    source = f"data:image/{kind};base64,{base64.b64encode(content).decode()}"
    return f'<img alt="{html_text(description)}" src="{source}">'
