"""int8 with NNCF, from the ranges that a few of the user's pictures reach."""

import io
import logging
import warnings
from collections.abc import Sequence
from contextlib import redirect_stdout
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from zoomnext.backends.devices import has_int8_dot_products
from zoomnext.backends.graph_runtime import graph_inputs
from zoomnext.backends.openvino_files import read_openvino, save_openvino
from zoomnext.backends.openvino_runtime import encoded_outputs
from zoomnext.core.extras import require
from zoomnext.media.views import Views


def require_nncf() -> Any:
    # NNCF imports this module of torch's, which remarks on a missing CUDA toolkit.
    logging.getLogger("torch.utils.cpp_extension").setLevel(logging.ERROR)
    return require("nncf", "int8")


def quantise(source: Path, pictures: Sequence[Views], target: Path) -> None:
    nncf = require_nncf()
    nncf.set_log_level(logging.ERROR)
    model, description = read_openvino(source)
    frames = description.model.frames
    clips = [
        graph_inputs(list(islice(cycle(pictures), start, start + frames)))
        for start in range(0, len(pictures), frames)
    ]
    is_transformer = any(node.get_type_name() == "MVN" for node in model.get_ops())
    # Seven-bit weights cannot saturate a 16-bit sum.
    overflow_fix = nncf.OverflowFix.DISABLE if has_int8_dot_products() else nncf.OverflowFix.ENABLE
    # NNCF draws its progress on standard output, which is for results.
    with redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
        quantised = nncf.quantize(
            model,
            nncf.Dataset(clips),
            subset_size=len(clips),
            preset=nncf.QuantizationPreset.MIXED,
            model_type=nncf.ModelType.TRANSFORMER if is_transformer else None,
            ignored_scope=nncf.IgnoredScope(names=_kept_in_float(model), validate=False),
            advanced_parameters=nncf.AdvancedQuantizationParameters(overflow_fix=overflow_fix),
        )
    save_openvino(quantised, target)


def _kept_in_float(model: Any) -> list[str]:
    """A video model's decoder: the temporal step would magnify rounding into motion."""
    names: set[str] = set()
    waiting = [port.get_node().input_value(0) for port in encoded_outputs(model)]
    while waiting:
        for node in (reader.get_node() for reader in waiting.pop().get_target_inputs()):
            if node.get_friendly_name() not in names and node.get_type_name() != "ShapeOf":
                names.add(node.get_friendly_name())
                waiting += node.outputs()
    return sorted(names)
