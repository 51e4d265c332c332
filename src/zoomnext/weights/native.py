"""Our weights format: safetensors, with the model's description in its metadata."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import load_file, save

from zoomnext.core.architecture import ModelConfig, Preprocessing
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.files import atomic_path
from zoomnext.objects.confidence import Calibration, checked_calibration
from zoomnext.weights.adapters import Tensors, add_adapters
from zoomnext.weights.hub import HubEncoder, encoder_tensors
from zoomnext.weights.names import bundled_names, locate_weights

FORMAT_VERSION = 2
METADATA_KEY = "zoomnext"
_SHARES_KEY = "zoomnext_shares"
_STEP = ":step"  # after a tensor's name: what it is to be multiplied by
_WORTH_ROUNDING = 2048  # values
# Far above any model in use. A few bytes of description must not be able to ask for more.
_LIMITS = {"size": 4096, "groups": 256, "frames": 256, "context": 64}


@dataclass(frozen=True)
class Description:
    """What weights and exported models say about themselves."""

    model: ModelConfig
    preprocessing: Preprocessing
    hub_encoder: HubEncoder | None = None  # named in place of its tensors
    calibration: Calibration | None = None

    def to_json(self) -> str:
        return json.dumps({"format_version": FORMAT_VERSION, **asdict(self)})

    @classmethod
    def from_json(cls, text: str | None, path: Path) -> "Description":
        if text is None:
            raise ZoomNextError(
                f"{path}: this model was not written by zoomnext. Use a file from `zoomnext train` "
                "or `zoomnext export`, or one of the authors' .pth files."
            )
        try:
            stored = json.loads(text)
            if (version := stored["format_version"]) > FORMAT_VERSION:
                raise ZoomNextError(
                    f"{path}: its format version is {version}, and this zoomnext reads up to "
                    f"{FORMAT_VERSION}. Upgrade zoomnext."
                )
            for name, value in (stored["model"] | stored["preprocessing"]).items():
                if name in _LIMITS and value > _LIMITS[name]:
                    raise ValueError(f"{name} is {value}, and at most {_LIMITS[name]} is read")
            return cls(
                ModelConfig(**stored["model"] | {"views": tuple(stored["model"]["views"])}),
                Preprocessing(**stored["preprocessing"]),
                stored["hub_encoder"] and HubEncoder(**stored["hub_encoder"]),
                checked_calibration(stored.get("calibration"), stored["model"].get("presence")),
            )
        except (KeyError, TypeError, ValueError) as error:
            raise ZoomNextError(
                f"{path}: its description is damaged ({error}). Copy or export it again."
            ) from error


def read_description(path: Path) -> Description:
    try:
        with safe_open(path, "np") as file:
            return Description.from_json((file.metadata() or {}).get(METADATA_KEY), path)
    except SafetensorError as error:
        raise ZoomNextError(
            f"{path}: the weights are cut short or damaged ({error}). Download or copy them again."
        ) from error


def read_tensors(path: Path) -> Tensors:
    """The network's, in float32: the stored ones and the hub's encoder, with the adapters added."""
    source = read_description(path).hub_encoder
    tensors = stored_tensors(path) | (encoder_tensors(source) if source else {})
    add_adapters(tensors)
    return tensors


def stored_tensors(path: Path) -> Tensors:
    """In float32: the file's own, and those that it shares."""
    try:
        stored = _shared_tensors(path) | load_file(path)
    except (TypeError, AttributeError) as error:  # numpy has no bfloat16 or float8
        raise ZoomNextError(
            f"{path}: its tensors are in a type that is not read ({error}). Save them as float32."
        ) from error
    tensors = {
        key: x.astype(np.float32, copy=False) for key, x in stored.items() if not is_counter(key)
    }
    for key in [key for key in tensors if key + _STEP in tensors]:
        with suppress(ValueError):  # steps that do not fit stay, for the check to name
            tensors[key] *= tensors[key + _STEP]
            del tensors[key + _STEP]
    return tensors


def in_bytes(tensors: Tensors) -> Tensors:
    """Matrices and kernels as int8, each with the step of every row: a quarter of the size."""
    rounded = dict(tensors)
    for key, x in tensors.items():
        if x.ndim > 1 and x.size >= _WORTH_ROUNDING:
            along = (1, 2, 3) if x.ndim == 4 else int(np.argmax(x.shape))
            step = np.maximum(np.abs(x).max(along, keepdims=True), 1e-12) / 127
            rounded |= {key: np.rint(x / step).astype(np.int8), key + _STEP: step}
    return rounded


def _shared_tensors(path: Path) -> Tensors:
    with safe_open(path, "np") as file:
        name = file.metadata().get(_SHARES_KEY)
    if name is None:
        return {}
    if name not in bundled_names():
        raise ZoomNextError(
            f"{path} shares its tensors with {name!r}, which is not bundled here. Upgrade zoomnext."
        )
    return load_file(locate_weights(name))


def write_tensors(
    path: Path, tensors: Tensors, description: Description, *, shares: str | None = None
) -> None:
    """`shares` names a bundled model that will never change. Tensors equal to its are left out."""
    metadata = {METADATA_KEY: description.to_json()}
    if shares:
        metadata[_SHARES_KEY], theirs = shares, load_file(locate_weights(shares))
        tensors = {
            key: x for key, x in tensors.items() if not np.array_equal(x, theirs.get(key, ()))
        }
    # safetensors stores an array's memory as it lies, whatever its strides.
    ordered = {key: np.asarray(x, order="C") for key, x in tensors.items()}
    with atomic_path(path, durable=True) as partial:
        partial.write_bytes(save(ordered, metadata))


def is_counter(key: str) -> bool:
    """BatchNorm's step counter, which has no effect on results."""
    return key.endswith("num_batches_tracked")


def check_tensors(path: Path, found: Tensors, wanted: Mapping[str, Sequence[int]]) -> None:
    """`wanted` gives each tensor's shape. Raises unless exactly those are found, and finite."""
    found_keys = {key for key in found if not is_counter(key)}
    wanted_keys = {key for key in wanted if not is_counter(key)}
    shared = found_keys & wanted_keys
    faults = {
        "missing": wanted_keys - found_keys,
        "unexpected": found_keys - wanted_keys,
        "of another shape": {key for key in shared if found[key].shape != tuple(wanted[key])},
        "not finite": {key for key in shared if not np.isfinite(found[key]).all()},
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
