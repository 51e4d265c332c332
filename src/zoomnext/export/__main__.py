"""`python -m zoomnext.export [WORD]` makes the shipped graphs anew, or those named with WORD."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from zoomnext.core.stages import CROP_SIDE, EMBEDDING_ENCODER
from zoomnext.export.shipped import (
    CUE_GRAPH,
    EDGE_GRAPH,
    EMBEDDING_GRAPH,
    GRAPHS,
    HEAD_GRAPHS,
    PROMPT_GRAPH,
    shipped_architectures,
    write_graph,
)
from zoomnext.export.tracing import (
    cue_graph_without_weights,
    edge_graph_without_weights,
    embedding_graph_without_weights,
    openvino_graph_without_weights,
    prompt_graph_without_weights,
)
from zoomnext.model.cue_network import CueNetwork
from zoomnext.model.edge_network import EdgeNetwork
from zoomnext.model.embedding_network import EmbeddingNetwork
from zoomnext.model.network import ZoomNeXt
from zoomnext.model.prompt_network import PromptNetwork


def regenerate(word: str = "") -> None:
    architectures = shipped_architectures()
    for name, description in architectures.items():
        if word in name:
            network = ZoomNeXt(description.model, description.preprocessing)
            write_graph(openvino_graph_without_weights(network), GRAPHS / name)
            print(GRAPHS / name)
    heads: dict[Path, Callable[[], Any]] = {
        EMBEDDING_GRAPH: lambda: embedding_graph_without_weights(
            EmbeddingNetwork(EMBEDDING_ENCODER, CROP_SIDE)
        ),
        PROMPT_GRAPH: lambda: prompt_graph_without_weights(PromptNetwork()),
        CUE_GRAPH: lambda: cue_graph_without_weights(CueNetwork()),
        EDGE_GRAPH: lambda: edge_graph_without_weights(EdgeNetwork()),
    }
    for path, traced in heads.items():
        if word in path.name:
            write_graph(traced(), path)
            print(path)
    for graph in GRAPHS.glob("*.zip"):
        if graph.name not in architectures and graph not in HEAD_GRAPHS:
            graph.unlink()


if __name__ == "__main__":
    regenerate(*sys.argv[1:])
