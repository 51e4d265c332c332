"""The stage that embeds crops. It has weights of its own, so it stands beside a job's backend."""

from functools import partial
from typing import Any

from zoomnext.backends.devices import is_x86, native_precisions, resolve_device
from zoomnext.backends.graph_backend import CompiledSpan, one_by_one
from zoomnext.backends.openvino_backend import RoundedModel, fixed_part, openvino_precisions
from zoomnext.core.stages import CROPS, EMBED, EMBEDDING_ENCODER, EMBEDDINGS
from zoomnext.export.graph_layout import Span
from zoomnext.export.shipped import EMBEDDING_GRAPH, filled_embedding_graph
from zoomnext.weights.head_weights import EMBEDDING_RANGES
from zoomnext.weights.hub import HUB_ENCODERS
from zoomnext.weights.names import checksum_of

EMBEDDING = Span([CROPS], [EMBEDDINGS], 1)


def open_embedding_stage(device: str, streams: int) -> CompiledSpan:
    """From `CROPS` to `EMBEDDINGS`: in OpenVINO on the CPU, and in torch on a GPU."""
    if (device := resolve_device(device)) != "cpu":
        from zoomnext.backends.torch_backend import TorchEmbedding

        return TorchEmbedding(device, native_precisions(device)[0])

    def read() -> dict[str, Any]:
        return {EMBED: fixed_part(filled_embedding_graph(), EMBEDDING)}

    checksums = HUB_ENCODERS[EMBEDDING_ENCODER].sha256, checksum_of(EMBEDDING_GRAPH)
    # Stored vectors are compared across machines, so every x86 processor does the same sums.
    floats = "fp32" if is_x86() else openvino_precisions()[0]
    model = RoundedModel(
        "the embeddings", EMBEDDING_GRAPH, checksums, EMBEDDING_RANGES, floats, read
    )
    return partial(one_by_one, model.open(streams)[EMBED])
