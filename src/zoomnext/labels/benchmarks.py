"""The published test sets: recognising them, and the frames that their scores leave out."""

import re
from dataclasses import replace
from pathlib import Path

from zoomnext.labels.dataset import LabelledFrame

MOCA_UNSCORED_FRAMES = 2
_NAMES = {
    "CAMO": r"camo(v10)?",
    "CHAMELEON": r"chameleon",
    "COD10K": r"cod10k(v\d)?",
    "NC4K": r"nc4k",
    "CAD": r"cad(2016)?|camouflagedanimal(dataset)?",
    "MoCA-Mask": r"moca(mask|video)?",
}
_TEST_ENDING = r"(te|test|testing)?(dataset)?(persq)?"
_MOCA_PART = re.compile(r"(train|test)dataset_per_sq|moca[-_]mask[-_](tr|te)", re.IGNORECASE)


def benchmark_named(name: str) -> str | None:
    """The test set that a name such as `COD10K-v3-Test` or `camo_te` stands for."""
    letters = re.sub("[^a-z0-9]", "", name.casefold())
    for benchmark, pattern in _NAMES.items():
        if re.fullmatch(f"(te|test)?({pattern}){_TEST_ENDING}", letters):
            return benchmark
    return None


def moca_part(folder: Path) -> str | None:
    """`MoCA-Mask-TR` or `MoCA-Mask-TE`, for the folder that holds that part's sequences."""
    match = _MOCA_PART.fullmatch(folder.name)
    return f"MoCA-Mask-{(match[1] or match[2])[:2].upper()}" if match else None


def is_cad_frame(frame: LabelledFrame) -> bool:
    paths = [frame.picture, frame.label.path] if frame.label else []
    return [path.parent.name.casefold() for path in paths] == ["frames", "groundtruth"]


def is_noncam(frame: LabelledFrame) -> bool:
    """One of COD10K's pictures without a camouflaged object."""
    return frame.picture.name.casefold().startswith("cod10k-noncam-")


def score_only(frames: list[LabelledFrame], span: slice) -> list[LabelledFrame]:
    """Keep the labelled frames outside `span` as context, but out of the scores."""
    scored = set([frame.name for frame in frames if frame.label][span])
    return [
        replace(frame, scored=False) if frame.label and frame.name not in scored else frame
        for frame in frames
    ]
