"""An individual's size and place, and how well it hides. docs/count.md gives the sources."""

from typing import NamedTuple

import numpy as np
from PIL import Image
from scipy import ndimage

from zoomnext.objects.regions import Box

_LARGEST = 128  # the root of an animal's area, in pixels: a larger one is shrunk to this
_RING = 0.25  # the ring's width, over that root
_BAND_SIGMAS = (1, 2, 4, 8)  # pixels
_EDGE_SIGMA = 1.5
# sRGB's primaries (IEC 61966-2-1), each row over that of its white, D65.
_TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
_TO_XYZ /= _TO_XYZ.sum(1, keepdims=True)


class Camouflage(NamedTuple):
    """Against the ring around the animal, in CIELAB units. The smaller, the better it hides."""

    lightness_difference: float
    colour_difference: float
    texture_difference: float
    outline_strength: float


def centre_of(region: np.ndarray) -> tuple[float, float]:
    """The centroid's x and y, where the first pixel spans 0 to 1."""
    total = np.min_scalar_type(max(region.shape))  # narrow sums are several times as fast
    x, y = (
        float(np.average(np.arange(len(counts)) + 0.5, weights=counts))
        for counts in (np.add.reduce(region.view(np.uint8), axis, total) for axis in (0, 1))
    )
    return x, y


def feret_diameters(region: np.ndarray) -> tuple[float, float]:
    """The greatest and the least distance between two parallel lines that enclose the pixels."""
    from scipy.spatial import ConvexHull  # slow to import

    rows = np.flatnonzero(region.any(1))
    ends = region.argmax(1)[rows], region.shape[1] - region[:, ::-1].argmax(1)[rows]
    outermost = _records(-ends[0]), _records(ends[1])
    corners = np.concatenate(
        [
            np.column_stack([xs[kept], rows[kept] + down])
            for xs, kept in zip(ends, outermost, strict=True)
            for down in (0, 1)
        ]
    )
    hull = ConvexHull(corners)
    points = corners[hull.vertices]
    offsets = points[:, None] - points
    # The least lies across one of the hull's sides.
    widths = np.ptp(points @ hull.equations[:, :2].T, axis=0)
    return float(np.hypot(offsets[..., 0], offsets[..., 1]).max()), float(widths.min())


def _records(values: np.ndarray) -> np.ndarray:
    """Where a value beats all before it, or all after it: no other row can touch the hull."""
    forward, back = (
        np.unique(np.maximum.accumulate(x), return_index=True)[1] for x in (values, values[::-1])
    )
    return np.concatenate([forward, len(values) - 1 - back])


def camouflage_of(
    picture: np.ndarray, box: Box, region: np.ndarray, animals: np.ndarray
) -> Camouflage | None:
    """`animals` marks all of the picture's, which stay out of the ring. None without a ring."""
    size = np.count_nonzero(region) ** 0.5
    margin = int(_RING * size) + 8
    left, top = max(box[0] - margin, 0), max(box[1] - margin, 0)
    window = np.s_[top : box[3] + margin, left : box[2] + margin]
    body = np.zeros_like(animals[window])
    body[box[1] - top : box[3] - top, box[0] - left : box[2] - left] = region
    shrink = min(1, _LARGEST / size)
    lab = cielab(_shrunk(picture[window], shrink))
    body, taken = (_shrunk(x * np.uint8(255), shrink) > 127 for x in (body, animals[window] | body))
    if not body.any():
        return None
    ring = ~taken & (ndimage.distance_transform_edt(~body) <= max(_RING * size * shrink, 3))
    # The pixels on either side of an outline mix both colours.
    inner, outer = ndimage.binary_erosion(body), ring & ~ndimage.binary_dilation(taken)
    if not outer.any():
        return None
    inner = inner if inner.any() else body
    lightness, *colour = lab[inner].mean(0) - lab[outer].mean(0)
    texture = np.abs(_band_energies(lab[..., 0], inner) - _band_energies(lab[..., 0], outer)).sum()
    outline = _outline_strength(lab[..., 0], body, ring)
    return Camouflage(abs(float(lightness)), float(np.hypot(*colour)), float(texture), outline)


def cielab(pixels: np.ndarray) -> np.ndarray:
    """L*, a* and b* (CIE 1976) of uint8 sRGB."""
    levels = np.arange(256) / 255
    linear = np.where(levels > 0.04045, ((levels + 0.055) / 1.055) ** 2.4, levels / 12.92)
    xyz = linear[pixels] @ _TO_XYZ.T
    x, y, z = np.moveaxis(
        np.where(xyz > (6 / 29) ** 3, np.cbrt(xyz), xyz * 841 / 108 + 4 / 29), -1, 0
    )
    return np.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], axis=-1)


def _shrunk(pixels: np.ndarray, factor: float) -> np.ndarray:
    size = max(1, round(factor * pixels.shape[1])), max(1, round(factor * pixels.shape[0]))
    return np.asarray(Image.fromarray(pixels).resize(size, Image.Resampling.BOX))


def _band_energies(lightness: np.ndarray, area: np.ndarray) -> np.ndarray:
    """The standard deviation in each octave, of blurs that take in nothing outside `area`."""
    weights = area.astype(np.float32)
    weighted = lightness.astype(np.float32) * weights
    blurs = [lightness[area]] + [
        ndimage.gaussian_filter(weighted, sigma)[area]
        / ndimage.gaussian_filter(weights, sigma)[area]
        for sigma in _BAND_SIGMAS
    ]
    return np.diff(blurs, axis=0).std(1)


def _outline_strength(lightness: np.ndarray, body: np.ndarray, ring: np.ndarray) -> float:
    """The slope of lightness across the outline, over that which a sharp step of 1 would have."""

    def slopes(values: np.ndarray) -> np.ndarray:
        orders = (1, 0), (0, 1)
        return np.array([ndimage.gaussian_filter(values, _EDGE_SIGMA, x)[edge] for x in orders])

    edge = body & ndimage.binary_dilation(ring)
    step = slopes(body.astype(np.float64))
    total = (step**2).sum()
    return float(np.abs((slopes(lightness) * step).sum(0)).sum() / total) if total else 0.0
