"""A network from any weights that we can read."""

from zoomnext.core.architecture import ModelConfig, Preprocessing
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.extras import switch_off_telemetry
from zoomnext.model.network import ZoomNeXt
from zoomnext.weights.authors import read_authors_checkpoint
from zoomnext.weights.hub import HUB_ENCODERS, dinov2_state
from zoomnext.weights.locating import WeightsName, kind_of, locate_weights
from zoomnext.weights.native import read_weights


def load_model(weights: WeightsName = None) -> ZoomNeXt:
    """A plain `nn.Module` on the CPU, in eval mode: `model(small, main, large)` gives logits.

    `weights` is a bundled model's name, one of our `.safetensors` files, one of the authors'
    `.pth` files or `hf:OWNER/REPO`. Without it the default model loads.
    """
    path = locate_weights(weights)
    kind = kind_of(path)
    if kind == "native":
        return read_weights(path).eval()
    if kind == "authors":
        return read_authors_checkpoint(path).eval()
    raise ZoomNextError(
        f"{path}: an exported model can only predict. Use the weights that it was exported from."
    )


def new_model(config: ModelConfig, preprocessing: Preprocessing, *, pretrained: bool) -> ZoomNeXt:
    """An untrained decoder, on the encoder's published weights if `pretrained` or frozen."""
    if source := HUB_ENCODERS.get(config.encoder):
        network = ZoomNeXt(config, preprocessing)
        network.load_state_dict(dinov2_state(source), strict=False)
        return network
    switch_off_telemetry()
    try:
        return ZoomNeXt(config, preprocessing, pretrained=pretrained)
    except (OSError, RuntimeError) as error:
        raise ZoomNextError(
            f"The encoder {config.encoder} could not be built ({str(error).splitlines()[0]}). "
            "If its ImageNet weights did not download, connect to the internet, or start from "
            "--weights, or from random ones with --set pretrained=false."
        ) from error
