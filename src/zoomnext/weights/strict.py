"""Filling a network from a file's tensors: all of them, or a message that says what is off."""

from collections.abc import Mapping
from pathlib import Path

from torch import Tensor

from zoomnext.core.errors import ZoomNextError


def is_counter(key: str) -> bool:
    """BatchNorm's step counter, which has no effect on results."""
    return key.endswith("num_batches_tracked")


def check_tensors(path: Path, found: Mapping[str, Tensor], wanted: Mapping[str, Tensor]) -> None:
    found_keys = {key for key in found if not is_counter(key)}
    wanted_keys = {key for key in wanted if not is_counter(key)}
    shared = found_keys & wanted_keys
    faults = {
        "missing": wanted_keys - found_keys,
        "unexpected": found_keys - wanted_keys,
        "of another shape": {key for key in shared if found[key].shape != wanted[key].shape},
        "not finite": {key for key in shared if not found[key].float().sum().isfinite()},
    }
    described = [
        f"{len(keys)} {fault} ({', '.join(sorted(keys)[:3])}{', ...' if len(keys) > 3 else ''})"
        for fault, keys in faults.items()
        if keys
    ]
    if described:
        raise ZoomNextError(
            f"{path}: its tensors do not make a whole ZoomNeXt model: {'; '.join(described)}. "
            "Use a complete, unedited checkpoint."
        )
