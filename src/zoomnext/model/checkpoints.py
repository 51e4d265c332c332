"""Filling a network from a weights file, and saving it as one."""

import zlib
from contextlib import suppress
from pathlib import Path

import torch
from torch import Tensor

from zoomnext.core.architecture import ModelConfig, Preprocessing
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.extras import switch_off_telemetry
from zoomnext.model.authors import read_authors_checkpoint
from zoomnext.model.network import HubOrigin, ZoomNeXt
from zoomnext.weights.adapters import Tensors, adapters_in, joined
from zoomnext.weights.hub import HUB_ENCODERS, HubEncoder, encoder_tensors
from zoomnext.weights.names import WeightsName, kind_of, locate_weights
from zoomnext.weights.native import (
    Description,
    check_tensors,
    is_counter,
    read_description,
    read_tensors,
    stored_tensors,
    write_tensors,
)


def load_model(weights: WeightsName = None) -> ZoomNeXt:
    """A plain `nn.Module` on the CPU, in eval mode: `model(small, main, large)` gives logits.

    `weights` is a bundled model's name, one of our `.safetensors` files, one of the authors'
    `.pth` files or `hf:OWNER/REPO`. Without it the default model loads.
    """
    path = locate_weights(weights)
    kind = kind_of(path)
    if kind == "native":
        return _read_weights(path).eval()
    if kind == "authors":
        return read_authors_checkpoint(path).eval()
    raise ZoomNextError(
        f"{path}: an exported model can only predict. Use the weights that it was exported from."
    )


def new_model(config: ModelConfig, preprocessing: Preprocessing, *, pretrained: bool) -> ZoomNeXt:
    """An untrained decoder, on the encoder's published weights if `pretrained` or frozen."""
    if source := HUB_ENCODERS.get(config.encoder):
        return _filled(ZoomNeXt(config, preprocessing), encoder_tensors(source), source, {})
    switch_off_telemetry()
    try:
        return ZoomNeXt(config, preprocessing, pretrained=pretrained)
    except ZoomNextError:
        raise
    except Exception as error:  # the hub's HTTP client has no common base with OSError
        cause = " ".join(str(error.__cause__ or error).split())[:200]
        raise ZoomNextError(
            f"The encoder {config.encoder} could not be built ({cause}). If its ImageNet weights "
            "did not download, check the connection and any proxy (HTTPS_PROXY), or start from "
            "--weights, or from random ones with --set pretrained=false."
        ) from error


def rebuilt(
    start: ZoomNeXt, config: ModelConfig, preprocessing: Preprocessing
) -> tuple[ZoomNeXt, list[str]]:
    """A network with the tensors of `start`, and the names of those that are new in it.

    It has no calibration, which would not outlast training.
    """
    network = ZoomNeXt(config, preprocessing)
    network.hub_origin = start.hub_origin
    return network, network.load_state_dict(start.state_dict(), strict=False).missing_keys


def own_tensors(network: ZoomNeXt) -> dict[str, Tensor]:
    """The network's state, less an encoder that came from the hub and has not changed since."""
    state = network.state_dict()
    if network.hub_origin and network.hub_origin.checksum == _encoder_checksum(network):
        return {key: x for key, x in state.items() if not key.startswith("encoder.")}
    return state


def write_weights(network: ZoomNeXt, path: Path, *, self_contained: bool = False) -> None:
    state = network.state_dict() if self_contained else own_tensors(network)
    holds_encoder = any(key.startswith("encoder.") for key in state)
    origin = None if holds_encoder else network.hub_origin
    source, earlier = (origin.source, origin.adapters) if origin else (None, {})
    description = Description(network.config, network.preprocessing, source, network.calibration)
    write_tensors(path, joined(earlier, as_arrays(state)), description)


def as_arrays(state: dict[str, Tensor]) -> Tensors:
    return {
        key: tensor.detach().to("cpu", torch.float32).contiguous().numpy()
        for key, tensor in state.items()
        if not is_counter(key)
    }


def _read_weights(path: Path) -> ZoomNeXt:
    description, tensors = read_description(path), read_tensors(path)

    def built() -> ZoomNeXt:
        network = ZoomNeXt(description.model, description.preprocessing)
        network.calibration = description.calibration
        check_tensors(path, tensors, {key: x.shape for key, x in network.state_dict().items()})
        return network

    # First without memory, since a small file can describe a huge model. A few timm encoders
    # compute while they are built, which the meta device cannot.
    with suppress(RuntimeError), torch.device("meta"):
        built()
    source = description.hub_encoder  # a file that names one is small, and only it has adapters
    return _filled(built(), tensors, source, adapters_in(stored_tensors(path)) if source else {})


def _filled(
    network: ZoomNeXt, tensors: Tensors, source: HubEncoder | None, adapters: Tensors
) -> ZoomNeXt:
    network.load_state_dict({key: torch.from_numpy(x) for key, x in tensors.items()}, strict=False)
    network.hub_origin = HubOrigin(source, adapters, _encoder_checksum(network)) if source else None
    return network


def _encoder_checksum(network: ZoomNeXt) -> int:
    checksum = 0
    for array in as_arrays(network.encoder.state_dict()).values():
        checksum = zlib.crc32(array.data, checksum)
    return checksum
