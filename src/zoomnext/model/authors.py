"""The authors' `.pth` checkpoints. Their key names appear here and nowhere else."""

import re
from pathlib import Path

import torch
from timm.models.pvt_v2 import checkpoint_filter_fn
from torch import Tensor

from zoomnext.core.architecture import ModelConfig, Preprocessing
from zoomnext.core.errors import ZoomNextError
from zoomnext.model.network import ZoomNeXt
from zoomnext.weights.native import check_tensors, is_counter

# Each family is told by a key prefix, and its member by how many numbered blocks have it.
_FAMILIES = {
    "encoder.layer3.": {6: "resnet50"},
    "encoder._blocks.": {23: "tf_efficientnet_b1", 32: "tf_efficientnet_b4"},
    "encoder.block3.": {6: "pvt_v2_b2", 18: "pvt_v2_b3", 27: "pvt_v2_b4", 40: "pvt_v2_b5"},
}
_LEVEL_PARTS = {"compression": "tra", "merges": "siu", "units": "hmu"}
# Ours to theirs, applied in order.
_DECODER_NAMES = (
    (r"^mean$", "normalizer.mean"),
    (r"^deviation$", "normalizer.std"),
    (r"\.norm\.", ".bn."),
    (r"\.reduce\.", ".conv1x1_1."),
    (r"\.overall\.", ".conv1x1_2."),
    (r"\.dilated\.0", ".conv3x3_1"),
    (r"\.dilated\.1", ".conv3x3_2"),
    (r"\.dilated\.2", ".conv3x3_3"),
    (r"\.before_resize\.(.)\w+", r".conv_\1_pre"),
    (r"\.after_resize\.(.)\w+", r".conv_\1"),
    (r"\.to_keys\.", ".conv_lms."),
    (r"\.to_values\.", ".initial_merge."),
    (r"\.attention\.", ".trans."),
    (r"\.expand\.", ".expand_conv."),
    (r"\.groups\.", ".interact."),
    (r"\.gate\.0", ".gate_genator.1"),
    (r"\.gate\.2", ".gate_genator.3"),
    (r"^(hmu_\d)\.fuse\.", r"\1.fuse.1."),
    (r"\.temporal\.keys_and_values", ".fuse.0.temperal_proj_kv"),
    (r"\.temporal\.spread", ".fuse.0.temperal_proj.0"),
    (r"\.temporal\.output", ".fuse.0.temperal_proj.2"),
    (r"^head\.bridges\.0", "tra_1.1"),
    (r"^head\.refine", "predictor.1"),
    (r"^head\.logit", "predictor.2"),
)
_EFFICIENTNET_SHARED = {
    "conv_dw": "_depthwise_conv",
    "se.conv_reduce": "_se_reduce",
    "se.conv_expand": "_se_expand",
}
_EFFICIENTNET_FIRST_STAGE = {"bn1": "_bn1", "conv_pw": "_project_conv", "bn2": "_bn2"}
_EFFICIENTNET_LATER_STAGES = {
    "conv_pw": "_expand_conv",
    "bn1": "_bn0",
    "bn2": "_bn1",
    "conv_pwl": "_project_conv",
    "bn3": "_bn2",
}
_UNUSED_CLASSIFIER = ("encoder._conv_head.", "encoder._bn1.")
_ENCODER = "encoder.pyramid."


def read_authors_checkpoint(path: Path) -> ZoomNeXt:
    stored = _read_tensors(path)
    config = _recognise(stored, path)
    network = ZoomNeXt(config, Preprocessing(size=384, resize="bilinear"))
    ours = {key: tensor for key, tensor in network.state_dict().items() if not is_counter(key)}
    their_name = _encoder_names(network, stored) | {
        key: _decoder_name(key, len(network.units)) for key in ours if not key.startswith(_ENCODER)
    }
    used = {
        key: tensor.detach().float().numpy()
        for key, tensor in stored.items()
        if not key.startswith(_UNUSED_CLASSIFIER) and (config.frames > 1 or ".temperal_" not in key)
    }
    check_tensors(path, used, {their_name.get(key, key): x.shape for key, x in ours.items()})
    network.load_state_dict({key: stored[their_name[key]] for key in ours}, strict=False)
    return network


def _read_tensors(path: Path) -> dict[str, Tensor]:
    try:
        stored = torch.load(path, map_location="cpu", weights_only=True)
    except Exception as error:  # a damaged pickle can raise almost anything
        raise ZoomNextError(
            f"{path}: the checkpoint is cut short, damaged, or holds more than tensors. "
            "Download it again, or save only the model's state_dict()."
        ) from error
    if not isinstance(stored, dict) or not all(isinstance(x, Tensor) for x in stored.values()):
        raise ZoomNextError(f"{path}: this is not a model's tensors. Save only its state_dict().")
    return {str(key).removeprefix("module."): tensor for key, tensor in stored.items()}


def _recognise(stored: dict[str, Tensor], path: Path) -> ModelConfig:
    frames = [x.shape[-1] for key, x in stored.items() if "temperal_proj_kv" in key and x.ndim]
    for prefix, members in _FAMILIES.items():
        blocks = {
            key.removeprefix(prefix).split(".")[0] for key in stored if key.startswith(prefix)
        }
        if blocks:
            # The nearest member, so that a file short of a block is told what it lacks.
            depth = min(members, key=lambda depth: abs(depth - len(blocks)))
            return ModelConfig(encoder=members[depth], frames=max(frames, default=1))
    raise ZoomNextError(
        f"{path}: its keys are not those of a ZoomNeXt checkpoint on ResNet-50, EfficientNet or "
        "PVTv2. Use one of the authors' NAME-zoomnext.pth files."
    )


def _decoder_name(key: str, levels: int) -> str:
    part, _, rest = key.partition(".")
    if part in _LEVEL_PARTS:
        index, _, rest = rest.partition(".")
        key = f"{_LEVEL_PARTS[part]}_{6 - levels + int(index)}.{rest}"  # the coarsest is level 5
    for ours, theirs in _DECODER_NAMES:
        key = re.sub(ours, theirs, key)
    return key


def _encoder_names(network: ZoomNeXt, stored: dict[str, Tensor]) -> dict[str, str]:
    """Our encoder's keys to theirs."""
    keys = [key.removeprefix(_ENCODER) for key in network.state_dict() if key.startswith(_ENCODER)]
    if network.config.encoder.startswith("pvt"):
        theirs = [key.removeprefix("encoder.") for key in stored if key.startswith("encoder.")]
        renamed = checkpoint_filter_fn({key: key for key in theirs}, None)
        names = {key.replace("stages.", "stages_"): name for key, name in renamed.items()}
    elif network.config.encoder.startswith("tf_efficientnet"):
        names = _efficientnet_names(keys)
    else:
        names = {key: key for key in keys}
    return {_ENCODER + key: f"encoder.{name}" for key, name in names.items()}


def _efficientnet_names(keys: list[str]) -> dict[str, str]:
    names = {}
    numbers: dict[tuple[str, str], int] = {}  # their blocks are counted across stages
    for key in keys:
        layer, _, kind = key.rpartition(".")
        if layer.startswith("blocks."):
            _, stage, block, layer = layer.split(".", 3)
            number = numbers.setdefault((stage, block), len(numbers))
            layers = _EFFICIENTNET_FIRST_STAGE if stage == "0" else _EFFICIENTNET_LATER_STAGES
            names[key] = f"_blocks.{number}.{(layers | _EFFICIENTNET_SHARED)[layer]}.{kind}"
        else:
            names[key] = f"{'_conv_stem' if layer == 'conv_stem' else '_bn0'}.{kind}"
    return names
