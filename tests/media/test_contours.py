import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from zoomnext.media.contours import trace_polygon


def filled(polygon, shape):
    """As LabelMe turns a polygon into a mask."""
    canvas = Image.new("1", shape[::-1])
    ImageDraw.Draw(canvas).polygon(polygon.ravel().tolist(), fill=1, outline=1)
    return np.array(canvas)


def test_any_region_comes_back_exactly_holes_included():
    random, holes = np.random.default_rng(0), 0
    for trial in range(60):
        noise = ndimage.gaussian_filter(random.normal(size=(24, 30)), trial % 3)
        labels, count = ndimage.label(noise > -0.3 * noise.std(), np.ones((3, 3)))
        for label in range(1, count + 1):
            region = labels == label
            polygon = trace_polygon(region, tolerance=0)
            assert len(polygon) >= 3
            assert np.array_equal(filled(polygon, region.shape), region)
            holes += ndimage.binary_fill_holes(region).sum() > region.sum()
    assert holes > 30


def test_a_ring_needs_few_points():
    radius = np.hypot(*(np.mgrid[:400, :400] - 200))
    ring = (radius > 80) & (radius < 190)
    polygon = trace_polygon(ring, tolerance=1.5)
    assert len(polygon) < 80
    assert (filled(polygon, ring.shape) != ring).sum() < 0.02 * ring.sum()
