"""Reading every pair once before training, finding twins, and holding some sequences out."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
from lightning.fabric import Fabric
from PIL import Image
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from zoomnext.core.console import counted
from zoomnext.core.errors import UnreadableFileError, ZoomNextError
from zoomnext.core.threads import file_threads
from zoomnext.labels.dataset import LabelledFrame, LabelledSequence, Truth
from zoomnext.labels.reader import read_datasets
from zoomnext.media.pictures import read_picture
from zoomnext.training.presence.scenes import WHOLE, AnimalBoxes, animal_boxes_of, covered
from zoomnext.training.ranks import shared_out
from zoomnext.training.twins import twin_pairs

Twins = list[tuple[LabelledFrame, LabelledFrame]]
_SIDE = 16
_BUNDLED_SHARE = 0.08  # their recipes' `validation`


@dataclass(frozen=True)
class PictureFacts:
    """What planning a run needs to know of one pair."""

    thumbnails: np.ndarray  # (2, side * side) uint8: the grey picture and the mask
    area: float  # the object's share of the picture
    box: tuple[float, float, float, float] | None  # left, top, right, bottom, as fractions
    animals: AnimalBoxes

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> "PictureFacts":
        animals = fields["animals"]
        boxes = {kind: tuple(map(tuple, animals[kind])) for kind in ("boxes", "unsure")}
        return cls(
            np.array(fields["thumbnails"], np.uint8),
            fields["area"],
            fields["box"] and tuple(fields["box"]),
            AnimalBoxes(**animals | boxes),
        )


def summarise(
    frames: Sequence[LabelledFrame], fabric: Fabric | None = None
) -> dict[LabelledFrame, PictureFacts]:
    read = shared_out(_read, frames, "Checking the data", fabric, threads=file_threads())
    if problems := [x for x in read if isinstance(x, str)]:
        raise ZoomNextError(
            f"The data has {counted(len(problems), 'problem')}. Correct or remove these files:\n  "
            + "\n  ".join(problems)
        )
    return {frame: PictureFacts.from_json(x) for frame, x in zip(frames, read, strict=True)}


def find_twins(
    summaries: dict[LabelledFrame, PictureFacts],
) -> list[tuple[LabelledFrame, LabelledFrame]]:
    """Pairs that show one photo, even resized, saved again or augmented by Roboflow.

    A fixed camera's pictures all look alike, so unless they are the same their objects must
    match as well.
    """
    frames = list(summaries)
    if not frames:
        return []
    pairs = twin_pairs(np.stack([summary.thumbnails for summary in summaries.values()]))
    first_copy: dict[str, int] = {}
    copies = [(first_copy.setdefault(x.original, index), index) for index, x in enumerate(frames)]
    pairs = sorted({*pairs, *((first, copy) for first, copy in copies if first != copy)})
    return [(frames[first], frames[second]) for first, second in pairs]


def _read(frame: LabelledFrame) -> dict[str, Any] | str:
    """Its facts, or what is wrong with it."""
    try:
        picture = read_picture(frame.picture)
        return asdict(_summary(picture, frame.truth(picture.shape[1::-1])))
    except UnreadableFileError as error:
        return str(error)


def _summary(picture: np.ndarray, truth: Truth) -> PictureFacts:
    mask = truth.mask
    if mask is None:  # filled boxes serve only to tell pictures and labels apart
        mask = covered((WHOLE,) if truth.boxes is None else truth.boxes, 4 * _SIDE) * np.uint8(255)
    images = Image.fromarray(picture).convert("L"), Image.fromarray(mask)
    small = [np.asarray(x.resize((_SIDE, _SIDE), Image.Resampling.BOX)).ravel() for x in images]
    height, width = mask.shape
    box = Image.fromarray(mask > 127).getbbox()
    fractions = box and (box[0] / width, box[1] / height, box[2] / width, box[3] / height)
    return PictureFacts(
        np.stack(small), float(mask.mean()) / 255, fractions, animal_boxes_of(truth)
    )


def bundled_split(sets: Sequence[Path]) -> tuple[list[LabelledSequence], list[LabelledSequence]]:
    """Training and validation photos, cut as for the bundled models."""
    photos = [x for path in sets for x in read_datasets(path)[0].sequences]
    twins = find_twins(summarise([frame for x in photos for frame in x.frames]))
    return hold_out(photos, twins, _BUNDLED_SHARE)


def hold_out(
    sequences: list[LabelledSequence],
    twins: list[tuple[LabelledFrame, LabelledFrame]],
    share: float,
) -> tuple[list[LabelledSequence], list[LabelledSequence]]:
    """Training and validation sequences, with twins on one side.

    Bursts are cut by camera where there are several.

    The cut does not follow the run's seed, so that runs on the same data can be compared.
    """
    home = {frame: index for index, sequence in enumerate(sequences) for frame in sequence.frames}
    pairs = [(home[a], home[b]) for a, b in twins if a in home and b in home]
    cameras = {x.camera: index for index, x in enumerate(sequences) if x.camera}
    if len(cameras) > 1:
        pairs += [(index, cameras[x.camera]) for index, x in enumerate(sequences) if x.camera]
    links = np.array(pairs, int).reshape(-1, 2)
    graph = coo_array((np.ones(len(links)), tuple(links.T)), shape=(len(sequences),) * 2)
    count, groups = connected_components(graph, directed=False)
    labelled = [sum(bool(frame.label) for frame in sequence.frames) for sequence in sequences]
    sizes = np.bincount(groups, labelled)
    held, total = set(), 0
    for group in np.random.default_rng(0).permutation(count).tolist():
        if total < share * sizes.sum() and total + sizes[group] <= sizes.sum() / 2:
            held.add(group)
            total += sizes[group]
    grouped = list(zip(sequences, groups, strict=True))
    return [x for x, group in grouped if group not in held], [x for x, g in grouped if g in held]
