"""Our weights format: safetensors, with the model's description in its metadata."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save

from zoomnext.core.architecture import ModelConfig, Preprocessing
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.files import atomic_path
from zoomnext.weights.hub import HUB_ENCODERS, HubEncoder, dinov2_state
from zoomnext.weights.strict import check_tensors, is_counter

if TYPE_CHECKING:
    from zoomnext.model.network import ZoomNeXt

FORMAT_VERSION = 1
METADATA_KEY = "zoomnext"


@dataclass(frozen=True)
class Description:
    """What weights and exported models say about themselves."""

    model: ModelConfig
    preprocessing: Preprocessing
    hub_encoder: HubEncoder | None = None  # named in place of its tensors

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
            return cls(
                ModelConfig(**stored["model"] | {"views": tuple(stored["model"]["views"])}),
                Preprocessing(**stored["preprocessing"]),
                stored["hub_encoder"] and HubEncoder(**stored["hub_encoder"]),
            )
        except (KeyError, TypeError, ValueError) as error:
            raise ZoomNextError(
                f"{path}: its description is damaged ({error}). Copy or export it again."
            ) from error


def read_description(path: Path) -> Description:
    try:
        with safe_open(path, "pt") as file:
            return Description.from_json((file.metadata() or {}).get(METADATA_KEY), path)
    except SafetensorError as error:
        raise ZoomNextError(
            f"{path}: the weights are cut short or damaged ({error}). Download or copy them again."
        ) from error


def read_weights(path: Path) -> "ZoomNeXt":
    from zoomnext.model.network import ZoomNeXt  # a description alone need not wait for timm

    description = read_description(path)
    network = ZoomNeXt(description.model, description.preprocessing)
    state = load_file(path)
    if description.hub_encoder:
        state |= dinov2_state(description.hub_encoder)
    check_tensors(path, state, network.state_dict())
    network.load_state_dict(state, strict=False)
    return network


def own_tensors(network: "ZoomNeXt") -> dict[str, torch.Tensor]:
    """The network's state, less an encoder that the hub can supply."""
    from_hub = network.config.encoder in HUB_ENCODERS
    state = network.state_dict()
    return {key: x for key, x in state.items() if not (from_hub and key.startswith("encoder."))}


def write_weights(network: "ZoomNeXt", path: Path, *, self_contained: bool = False) -> None:
    hub_encoder = None if self_contained else HUB_ENCODERS.get(network.config.encoder)
    tensors = {
        key: tensor.detach().to("cpu", torch.float32).contiguous()
        for key, tensor in (
            network.state_dict() if self_contained else own_tensors(network)
        ).items()
        if not is_counter(key)
    }
    description = Description(network.config, network.preprocessing, hub_encoder)
    with atomic_path(path, durable=True) as partial:
        partial.write_bytes(save(tensors, {METADATA_KEY: description.to_json()}))
