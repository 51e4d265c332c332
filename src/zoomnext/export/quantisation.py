"""int8 with NNCF, from the ranges that a few of the user's pictures reach."""

import io
import logging
import warnings
from collections.abc import Sequence
from contextlib import redirect_stdout
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from zoomnext.core.extras import require
from zoomnext.export.graph_files import save_openvino
from zoomnext.export.graph_layout import graph_inputs, spans_of
from zoomnext.media.views import Views
from zoomnext.weights.native import Description


def require_nncf() -> Any:
    # NNCF imports this module of torch's, which remarks on a missing CUDA toolkit.
    logging.getLogger("torch.utils.cpp_extension").setLevel(logging.ERROR)
    return require("nncf", "int8")


def quantise(
    model: Any,
    description: Description,
    pictures: Sequence[Views],
    target: Path,
    *,
    eight_bits: bool,
) -> None:
    """Without `eight_bits` the weights keep seven, which cannot saturate a 16-bit sum."""
    nncf = require_nncf()
    nncf.set_log_level(logging.ERROR)
    frames = description.model.frames
    clips = [
        graph_inputs(list(islice(cycle(pictures), start, start + frames)))
        for start in range(0, len(pictures), frames)
    ]
    is_transformer = any(node.get_type_name() == "MVN" for node in model.get_ops())
    overflow_fix = nncf.OverflowFix.DISABLE if eight_bits else nncf.OverflowFix.ENABLE
    # NNCF draws its progress on standard output, which is for results.
    with redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
        quantised = nncf.quantize(
            model,
            nncf.Dataset(clips),
            subset_size=len(clips),
            preset=nncf.QuantizationPreset.MIXED,
            model_type=nncf.ModelType.TRANSFORMER if is_transformer else None,
            ignored_scope=nncf.IgnoredScope(
                names=_kept_in_float(model, description), validate=False
            ),
            advanced_parameters=nncf.AdvancedQuantizationParameters(overflow_fix=overflow_fix),
        )
    save_openvino(quantised, description, target)


def _kept_in_float(model: Any, description: Description) -> list[str]:
    """The later stages: a video model's temporal step would magnify rounding into motion."""
    names: set[str] = set()
    outputs = [port.any_name for port in model.outputs]
    spans = spans_of(description.model, outputs).values()
    cuts = [x for span in spans for x in span.inputs if x in outputs]
    waiting = [model.output(name).get_node().input_value(0) for name in cuts]
    while waiting:
        for node in (reader.get_node() for reader in waiting.pop().get_target_inputs()):
            if node.get_friendly_name() not in names and node.get_type_name() != "ShapeOf":
                names.add(node.get_friendly_name())
                waiting += node.outputs()
    return sorted(names)
