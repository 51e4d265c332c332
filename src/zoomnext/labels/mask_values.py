"""What one mask file holds: numbers that stand for classes, or shades from ground to object."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from zoomnext.core.errors import UnreadableFileError
from zoomnext.media.pictures import open_picture, turned_upright

OBJECT_ABOVE = 128
BLACK_BELOW = 32
WHITES = (255, 65535)
COLOUR = 1 << 32  # added to 0xRRGGBB. A grey is its level, however the file stores it
VOC_VOID = COLOUR + 0xE0E0C0
_WHITE_FROM = 240
_DIM_UP_TO = 170
_FEW_LEVELS = 8
_MOST_CLASSES = 32
_FLAT_ENOUGH = 0.3  # of a class's pixels equal their neighbours; hardly any of a soft edge's do


@dataclass(frozen=True, eq=False)
class MaskValues:
    values: np.ndarray  # (H, W) whole numbers
    shades: np.ndarray | None = None  # (H, W) uint8, where the file alone says what is object
    first: int | None = None  # the value of a palette's first entry


def read_values(path: Path) -> MaskValues:
    with open_picture(path) as stored:
        lossy = stored.format in ("JPEG", "MPO")
        image = turned_upright(stored)
        if image.mode.startswith("I") or image.mode == "F":
            return _from_grey(_whole_numbers(np.asarray(image)), lossy=False)
        if image.mode in ("1", "L"):
            return _from_grey(np.array(image.convert("L")), lossy=lossy)
        return _from_colours(image, path, lossy=lossy)


def looks_like_mask(path: Path) -> bool:
    """As against a photo, which no few colours cover."""
    try:
        with open_picture(path) as image:
            sample = image.resize((64, 64), Image.Resampling.NEAREST).convert("RGBA")
    except UnreadableFileError:
        return False
    counts = np.unique(np.asarray(sample).view(np.uint32), return_counts=True)[1]
    return bool(np.sort(counts)[-_FEW_LEVELS:].sum() >= 0.9 * counts.sum())


def colour_value(red: int, green: int, blue: int) -> int:
    return red if red == green == blue else COLOUR + (red << 16 | green << 8 | blue)


def as_mask(is_object: np.ndarray) -> np.ndarray:
    return is_object.astype(np.uint8) * np.uint8(255)


def border_of(values: np.ndarray) -> np.ndarray:
    return np.concatenate([values[0], values[-1], values[:, 0], values[:, -1]])


def levels_of(values: np.ndarray) -> np.ndarray:
    if values.dtype == np.uint8:
        return np.flatnonzero(Image.fromarray(values).histogram())
    # Masks are mostly long runs, and sorting is the cost.
    flat = values.ravel()
    return np.unique(np.append(flat[1:][flat[1:] != flat[:-1]], flat[0]))


def contacts(values: np.ndarray, band: int) -> tuple[int, int]:
    """How long the other classes' edge runs along `band`, and how long along 0."""
    inner = (values != 0) & (values != band)
    return _shared_edge(inner, values == band), _shared_edge(inner, values == 0)


def dim_plateau(shades: np.ndarray) -> int | None:
    """The level of an even, sharp-edged patch that is too dark to count, such as a JPEG's class."""
    dim = (shades >= BLACK_BELOW) & (shades <= _DIM_UP_TO)
    if np.count_nonzero(dim) < 30 or np.median(border_of(shades)) >= BLACK_BELOW:
        return None
    core = _inside(dim, 2)
    if np.count_nonzero(core) < 4:
        return None
    level = int(np.percentile(shades[core], 25))
    outside = _inside(~(core & (abs(shades.astype(np.int16) - level) <= 12)), 4)
    ring = shades[outside & ~_inside(outside, 1)]  # on a slope, it is still near the level
    is_sharp = ring.size and np.mean((ring < level / 3) | (ring > _DIM_UP_TO + 40)) > 0.6
    is_even = np.mean(abs(shades[core].astype(np.int16) - level) <= 12) > 0.4
    return level if is_sharp and is_even and level <= OBJECT_ABOVE + 8 else None


def _whole_numbers(values: np.ndarray) -> np.ndarray:
    if values.dtype.kind == "f":
        values = np.nan_to_num(values).clip(0, 2**31)
        values = np.rint(values * 255 if values.max() <= 1 else values)
    values = values.clip(0)  # -1 is the usual number for void
    return values.astype(np.uint8 if values.max() <= 255 else np.int64)


def _from_colours(image: Image.Image, path: Path, *, lossy: bool) -> MaskValues:
    red, green, blue, alpha = map(np.array, image.convert("RGBA").split())
    brightness = np.maximum(np.maximum(red, green), blue)
    tint = brightness - np.minimum(np.minimum(red, green), blue)
    if alpha.max() == 0 and np.ptp(brightness) == 0:
        return MaskValues(alpha, alpha)
    if alpha.min() < alpha.max():
        # A mask may have a clear margin. Anything else that is opaque is paint or a cut-out.
        opaque = brightness[alpha == alpha.max()]
        black, white = np.mean(opaque == 0), np.mean(opaque == 255)
        is_drawn = black + white > 0.9 or _flat_share(brightness, brightness > 0) > _FLAT_ENOUGH
        if not (0.1 < black < 1 and is_drawn):
            opacity = _from_grey(alpha, lossy=False).shades
            return MaskValues(alpha, as_mask(alpha > 0) if opacity is None else opacity)
        red, green, blue, brightness, tint = (
            channel * (alpha > alpha.max() // 2) for channel in (red, green, blue, brightness, tint)
        )
    if lossy:
        is_grey = tint.max() < BLACK_BELOW and brightness.max() > OBJECT_ABOVE
        return _from_grey(np.array(image.convert("L")) if is_grey else brightness, lossy=True)

    values = brightness
    if tint.any():
        packed = COLOUR + (red.astype(np.int64) << 16 | green.astype(np.int64) << 8 | blue)
        values = np.where(tint > 0, packed, brightness)
    first = None
    if image.mode == "P":
        indices = np.array(image)
        used = levels_of(indices)
        if len(levels_of(values)) == 1 < len(used):  # the palette tells no class from another
            return _from_grey(indices, lossy=False)
        if tint.any() and len(used) > 2 and used[-1] == 255 and used[-2] < 128:
            values[indices == 255] = VOC_VOID
        first = int(values[indices == 0][0]) if used[0] == 0 else None
    if not tint.any():
        return _from_grey(brightness, lossy=False)

    between = (brightness > 0) & (values != 255)
    is_flat = _flat_share(values, between) >= _FLAT_ENOUGH
    if not is_flat and tint.max() < BLACK_BELOW and brightness.max() >= _WHITE_FROM:
        return _from_grey(np.array(image.convert("L")), lossy=False)
    if is_flat or len(levels_of(values)) <= _FEW_LEVELS:
        return MaskValues(values, first=first)
    if brightness.min() >= BLACK_BELOW:
        cause = "the mask is coloured all over. Save it with a black background and a white object"
        raise UnreadableFileError(path, cause)
    least = 1 if _has_sharp_edge(brightness) else min(BLACK_BELOW, brightness.max() // 2)
    return MaskValues(values, as_mask(brightness >= least))


def _from_grey(values: np.ndarray, *, lossy: bool) -> MaskValues:
    levels = levels_of(values)
    top = int(levels[-1])
    if lossy and 0 < top < _WHITE_FROM:
        # Compression rings around a plateau, so the plateau and not the peak is the object.
        return MaskValues(values, as_mask(values > np.median(values[values > top / 2]) / 2))
    is_deep = OBJECT_ABOVE * 257 < top <= 65535
    can_be_soft = is_deep or OBJECT_ABOVE < top <= 255
    if not lossy and not (can_be_soft and _is_soft(values, levels)):
        return MaskValues(values)
    if not lossy and len(levels) > _FEW_LEVELS and _has_sharp_edge(values):
        is_flat = _flat_share(values, values > 0) >= _FLAT_ENOUGH  # or else a cut-out on black
        return MaskValues(values, None if is_flat else as_mask(values > 0))
    return MaskValues(values, np.rint(values / 257).astype(np.uint8) if is_deep else values)


def _is_soft(values: np.ndarray, levels: np.ndarray) -> bool:
    top = levels[-1]
    between = levels[(levels > 0) & (levels < top)]
    if not between.size:
        return False
    if len(levels) == 2:  # the ground is not quite black
        return bool(between[0] < BLACK_BELOW and np.median(border_of(values)) == between[0])
    if len(levels) > _MOST_CLASSES:
        return True
    flat = _flat_share(values, (values > 0) & (values < top))
    if between[-1] < BLACK_BELOW:  # small animals inside a void band, or specks of noise
        along_top, along_ground = contacts(values, top)
        return flat == 0 and along_top <= 2 * along_ground
    reaches_white = top >= _WHITE_FROM * (1 if top <= 255 else 257)
    is_few = len(between) == 1 or (len(levels) <= _FEW_LEVELS and not reaches_white)
    return flat < _FLAT_ENOUGH and not is_few


def _has_sharp_edge(values: np.ndarray) -> bool:
    """Whether what is not black starts at full strength, as numbers and cut-outs do."""
    lit = values > 0
    inner = _inside(lit, 1)
    edge, body = values[lit & ~inner], values[inner]
    if not edge.size or 2 * body.size < edge.size or lit.mean() > 0.95:
        return False
    return bool(edge.mean() > 0.6 * body.mean() and np.mean(body >= 0.94 * body.max()) < 0.5)


def _flat_share(values: np.ndarray, among: np.ndarray) -> float:
    centre = values[1:-1, 1:-1]
    flat = among[1:-1, 1:-1].copy()
    for neighbour in (values[:-2, 1:-1], values[2:, 1:-1], values[1:-1, :-2], values[1:-1, 2:]):
        flat &= centre == neighbour
    return int(np.count_nonzero(flat)) / max(1, int(np.count_nonzero(among)))


def _inside(region: np.ndarray, depth: int) -> np.ndarray:
    """Eroded. The picture's own border is no edge."""
    for _ in range(depth):
        padded = np.pad(region, 1, mode="edge")
        region = (
            region & padded[:-2, 1:-1] & padded[2:, 1:-1] & padded[1:-1, :-2] & padded[1:-1, 2:]
        )
    return region


def _shared_edge(first: np.ndarray, second: np.ndarray) -> int:
    pairs = ((first, second), (second, first), (first.T, second.T), (second.T, first.T))
    return sum(int(np.count_nonzero(a[1:] & b[:-1])) for a, b in pairs)
