"""What the network sees in one picture: the paper's Figures 10 and 11, read out with hooks."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from PIL import Image
from torch import Tensor, nn

from zoomnext.core.files import atomic_path
from zoomnext.media.views import make_views
from zoomnext.model.network import ZoomNeXt
from zoomnext.model.scale_integration import ScaleIntegration
from zoomnext.model.view_tensors import batch_views
from zoomnext.objects.prediction import Prediction
from zoomnext.objects.result import Result

_PANEL_INCHES = 2.6
_SHOWN_SIDE = 640


@dataclass(frozen=True)
class InnerViews:
    """By level, numbered as in the paper: 5 is the coarsest."""

    merged: dict[int, np.ndarray]  # (H, W), the mean size of the features
    decoded: dict[int, np.ndarray]
    attention: dict[int, np.ndarray]  # (head, view, H, W), the smallest view first
    result: Result


@torch.no_grad()
def look_inside(network: ZoomNeXt, picture: np.ndarray) -> InnerViews:
    merged: dict[int, np.ndarray] = {}
    decoded: dict[int, np.ndarray] = {}
    attention: dict[int, np.ndarray] = {}
    hooks = []

    def keep(module: nn.Module, store: dict, level: int, read: Callable[[Tensor], Tensor]) -> None:
        def hook(_: nn.Module, inputs: object, output: Tensor) -> None:
            store[level] = read(output).numpy()

        hooks.append(module.register_forward_hook(hook))

    levels = zip(network.merges, network.units, strict=True)
    for level, (merge, unit) in enumerate(levels, 6 - len(network.units)):
        keep(merge, merged, level, lambda x: x[0].abs().mean(0))
        keep(unit, decoded, level, lambda x: x[0].abs().mean(0))
        if isinstance(merge, ScaleIntegration):
            keep(merge.attention, attention, level, lambda x: x.flip(1))
    try:
        logits = network(*batch_views([make_views(picture, network.preprocessing)]), stills=True)
    finally:
        for hook in hooks:
            hook.remove()
    values = logits[0, 0].sigmoid().numpy()
    return InnerViews(merged, decoded, attention, Result(Prediction(values, values.shape[::-1])))


def write_sheets(network: ZoomNeXt, picture: np.ndarray, name: str, folder: Path) -> list[Path]:
    inner = look_inside(network, picture)
    shown = Image.fromarray(picture)
    shown.thumbnail((_SHOWN_SIDE, _SHOWN_SIDE))
    sheets = {"features": _features_sheet(inner, shown, name)}
    for level, weights in inner.attention.items():
        title = f"{name}: the weight that each head gives each zoom, level {level}"
        sheets[f"attention-{level}"] = _attention_sheet(weights, network.config.views, shown, title)
    paths = [folder / f"{name}.{kind}.png" for kind in sheets]
    for path, figure in zip(paths, sheets.values(), strict=True):
        with atomic_path(path) as partial:
            figure.savefig(partial, dpi=110)
    return paths


def _features_sheet(inner: InnerViews, picture: Image.Image, name: str) -> Figure:
    levels = sorted(inner.merged, reverse=True)
    title = f"{name}: features by level (mean absolute value, each on its own scale)"
    figure, grid = _sheet(2, len(levels) + 2, picture, title)
    _panel(grid[0, 0], np.asarray(picture), picture, "picture")
    grid[1, 0].set_visible(False)
    for column, level in enumerate(levels, 1):
        for row, (step, maps) in enumerate((("merged", inner.merged), ("decoded", inner.decoded))):
            height, width = maps[level].shape
            label = f"level {level} {step}, {width}×{height}"
            _panel(grid[row, column], maps[level], picture, label)
    _panel(grid[0, -1], inner.result.probability, picture, "prediction P, 0 to 1", fixed=True)
    _panel(grid[1, -1], inner.result.uncertainty, picture, "uncertainty U, 0 to 1", fixed=True)
    return figure


def _attention_sheet(
    weights: np.ndarray, zooms: tuple[float, ...], picture: Image.Image, title: str
) -> Figure:
    figure, grid = _sheet(len(zooms), len(weights), picture, title)
    for (view, head), axes in np.ndenumerate(grid):
        label = f"head {head + 1}, {zooms[view]:g}× (mean {weights[head, view].mean():.2f})"
        _panel(axes, weights[head, view], picture, label, fixed=True)
    figure.colorbar(grid[0, 0].images[0], ax=grid, shrink=0.7, label="a head's weights sum to 1")
    return figure


def _sheet(rows: int, columns: int, picture: Image.Image, title: str) -> tuple[Figure, np.ndarray]:
    shape = np.clip(picture.height / picture.width, 0.4, 1.6)
    size = (max(columns, 3) * _PANEL_INCHES, rows * (_PANEL_INCHES * shape + 0.3) + 0.4)
    figure = Figure(figsize=size, layout="constrained")
    figure.suptitle(title, parse_math=False)
    return figure, figure.subplots(rows, columns, squeeze=False)


def _panel(
    axes: Axes, values: np.ndarray, picture: Image.Image, label: str, *, fixed: bool = False
) -> None:
    low, high = (0, 1) if fixed else (None, None)
    extent = (0, picture.width, picture.height, 0)  # the network's maps are square
    axes.imshow(values, "magma", vmin=low, vmax=high, extent=extent)
    axes.set_title(label, fontsize=10)
    axes.set_axis_off()
