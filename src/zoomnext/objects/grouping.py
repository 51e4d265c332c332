"""Sharing out a map's cells among the animals that it may show."""

from collections.abc import Iterator
from itertools import islice, product
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from zoomnext.objects.bodies import Spacing, bodies, clusters, nearest_labels, parted_at_necks
from zoomnext.objects.confidence import CENTRES, PRESENCE, close_up_confidence
from zoomnext.objects.prediction import Prediction, resized_map
from zoomnext.objects.regions import TOUCHING

CRUMB = 0.05  # of the largest body's area: a smaller one is dropped, unless the model is sure of it
SURE = 0.98
PRESENT = 0.4  # a lower peak of presence is joined to no other
FAINT = 0.1  # and one that is lower still is listed only among the faint ones
CENTRE = 0.45  # the least peak of the centre map that shows a further animal in a cluster
LONE_CENTRE = 0.3  # the same, for a piece that touches no other
VALLEY = 0.65  # between two animals the centre map falls to this share of the lower peak
SMALLEST = 0.1  # of the largest in its region: a smaller part is a head or a leg
OUTLINED = 0.25  # where the mask has less of an animal than this, presence gives its outline
OWN = 0.3  # a region with less of its area on any presence runs on into the background
_GRID = 128  # cells a side: grouping needs no more, and this keeps a large job's reports quick
_MOST_FAINT = 3  # peaks in a picture
_MOST_TRIED = 60  # peaks, which bounds the time that noise can take


class Candidate(NamedTuple):
    """Its outline runs where `values`, resized to the picture, crosses `level`."""

    cells: np.ndarray  # bool, at the shape of the prediction's merged map
    values: np.ndarray
    level: float


class _Hill(NamedTuple):
    height: float
    cells: np.ndarray  # bool


class _Grid:
    """The mask in blocks of cells, a block being marked if any of its cells is."""

    def __init__(self, prediction: Prediction, threshold: float) -> None:
        self.values, self._threshold = prediction.merged_map, threshold
        self._cells = self.values > threshold
        self._step = step = -(-max(prediction.map.shape) // _GRID)
        (height, width), size = self.values.shape, prediction.size
        self.marked = np.zeros((-(-height // step), -(-width // step)), bool)
        for down, across in product(range(step), repeat=2) if self._cells.any() else ():
            part = self._cells[down::step, across::step]
            self.marked[: part.shape[0], : part.shape[1]] |= part
        stretch = (size[1] / height / (size[0] / width)) ** 0.5
        self.spacing = stretch, 1 / stretch

    def cells_of(self, blocks: np.ndarray) -> np.ndarray:
        height, width = self.values.shape
        return blocks.repeat(self._step, 1)[:, :width].repeat(self._step, 0)[:height]

    def outlined(self, blocks: np.ndarray) -> Candidate:
        return Candidate(self.cells_of(blocks) & self._cells, self.values, self._threshold)


def candidates(
    prediction: Prediction, threshold: float, *, faint: bool = False, crumbs: bool = False
) -> list[Candidate]:
    """No two share a cell. `faint` adds the least likely, and `crumbs` keeps the smallest."""
    presence = prediction.outputs.get(PRESENCE)
    peaks: list[_Hill] = []
    if presence is not None:
        peaks += hills(presence, FAINT, 0.5)
        if faint:
            peaks += islice(hills(presence, 0, 0.5, below=FAINT), _MOST_FAINT)
        elif not peaks and not prediction.close_ups:
            return []
    grid = _Grid(prediction, threshold)
    found, taken = _led_by_presence(prediction, grid, peaks)
    only_close = presence is not None and not faint  # a region where nothing is present is a leaf
    if only_close and all(x.confidence is None for x in prediction.close_ups):
        return found
    if (rest := grid.marked & ~taken).any():
        shapes = [grid.outlined(blocks) for blocks in bodies(rest, grid.spacing)]
        least = 0 if crumbs else CRUMB * max(np.count_nonzero(x.cells) for x in shapes)
        found += [
            shape
            for shape in shapes
            if close_up_confidence(prediction, shape.cells) is not None
            or (not only_close and _is_no_crumb(shape, least))
        ]
    if faint and presence is None:
        low = islice(hills(grid.values, 0, 0.5, below=threshold), _MOST_FAINT)
        found += [Candidate(hill.cells, grid.values, hill.height / 2) for hill in low]
    return found


def _is_no_crumb(shape: Candidate, least: float) -> bool:
    return bool(np.count_nonzero(shape.cells) >= least or shape.values[shape.cells].max() > SURE)


def _led_by_presence(
    prediction: Prediction, grid: _Grid, peaks: list[_Hill]
) -> tuple[list[Candidate], np.ndarray]:
    """Presence says where animals are, the centres how many, and the map gives their outlines.

    Also gives the blocks that they have taken.
    """
    shape = grid.marked.shape
    found: list[Candidate] = []
    taken = np.zeros(shape, bool)
    if not peaks:
        return found, taken
    regions, count = ndimage.label(grid.marked, TOUCHING)
    near = _at_shape(prediction.outputs[PRESENCE] > FAINT, shape)
    areas, areas_near = (
        np.bincount(x, minlength=count + 1) for x in (regions.ravel(), regions[near])
    )
    is_own = areas_near >= OWN * areas
    centres = prediction.outputs.get(CENTRES)
    tops = () if centres is None else hills(centres, LONE_CENTRE, VALLEY)
    seeds = [_Hill(height, _at_shape(cells, shape)) for height, cells in tops]
    strong = [hill.cells for hill in peaks if hill.height > PRESENT]
    grounds = [np.logical_or.reduce(strong)] if strong else []
    grounds += [hill.cells for hill in peaks if hill.height <= PRESENT]
    for ground in (_at_shape(cells, shape) for cells in grounds):
        touched = np.zeros(count + 1, bool)
        touched[regions[ground & grid.marked]] = True
        whole = ground | (touched & is_own).take(regions)
        if (whole & taken).any():
            continue
        taken |= whole
        for cluster in clusters(whole, grid.spacing):
            for part in _parted(cluster, seeds, grid.spacing):
                found += _outlines(prediction, grid, part & grid.marked, part & ground)
    return found, taken


def _outlines(
    prediction: Prediction, grid: _Grid, marked: np.ndarray, present: np.ndarray
) -> list[Candidate]:
    """Of one part, whose shape may yet show two animals where the centres show one."""
    if not present.any():
        return []
    is_outlined = np.count_nonzero(marked) >= OUTLINED * np.count_nonzero(present)
    if is_outlined or (  # in a large picture, presence is far coarser than a close-up's find
        prediction.close_ups
        and close_up_confidence(prediction, grid.outlined(marked).cells) is not None
    ):
        is_scattered = len(list(clusters(marked, grid.spacing))) > 1
        parts = [marked] if is_scattered else parted_at_necks(marked, grid.spacing)
        return [grid.outlined(blocks) for blocks in parts]
    presence = resized_map(prediction.outputs[PRESENCE], *grid.values.shape[::-1])
    cells = grid.cells_of(present)
    level = float(presence[cells].max()) / 2
    return [Candidate(cells & (presence > level), presence, level)]


def _parted(cluster: np.ndarray, seeds: list[_Hill], spacing: Spacing) -> list[np.ndarray]:
    """One part for each of the centre map's hills that is an animal of its own."""
    seeds = [seed for seed in seeds if (seed.cells & cluster).any()]
    if len(seeds) < 2:
        return [cluster]
    pieces, _ = ndimage.label(cluster, TOUCHING)
    marks = np.zeros(cluster.shape, np.int32)
    homes: dict[int, int] = {}  # each seed's piece
    for number, seed in enumerate(seeds, 1):
        home = int(pieces[seed.cells].max())
        if seed.height > CENTRE or home not in homes.values():
            marks[seed.cells & cluster], homes[number] = number, home
    owners = nearest_labels(marks, spacing) * cluster
    areas = np.bincount(owners.ravel(), minlength=len(seeds) + 1)
    for number, home in homes.items():
        if areas[number] < SMALLEST * max(areas[x] for x in homes if homes[x] == home):
            marks[marks == number] = 0
    owners = nearest_labels(marks, spacing)
    return [cluster & (owners == number) for number in np.unique(owners[cluster])]


def hills(values: np.ndarray, above: float, share: float, below: float = 1) -> Iterator[_Hill]:
    """Each peak, highest first, with its cells over `share` of it, if those reach no higher."""
    tops = (values > above) & (values <= below)
    if tops.any():
        tops &= values == ndimage.maximum_filter(values, 3)
    for _ in range(_MOST_TRIED):
        if not tops.any():
            return
        place = divmod(int((values * tops).argmax()), values.shape[1])
        labels, _ = ndimage.label(values > share * values[place], TOUCHING)
        cells = labels == labels[place]
        is_own = values[cells].max() == values[place]
        tops &= ~cells if is_own else ~cells | (values != values[place])
        if is_own:
            yield _Hill(float(values[place]), cells)


def _at_shape(cells: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    rows, columns = (
        (2 * np.arange(new) + 1) * old // (2 * new)
        for old, new in zip(cells.shape, shape, strict=True)
    )
    return cells[rows][:, columns]
