"""`python -m zoomnext.export [WORD]` makes the shipped graphs anew, or those named with WORD."""

import sys

from zoomnext.core.stages import CROP_SIDE, EMBEDDING_ENCODER
from zoomnext.export.shipped import (
    CUE_GRAPH,
    EMBEDDING_GRAPH,
    GRAPHS,
    HEAD_GRAPHS,
    PROMPT_GRAPH,
    shipped_architectures,
    write_graph,
)
from zoomnext.export.tracing import (
    cue_graph_without_weights,
    embedding_graph_without_weights,
    openvino_graph_without_weights,
    prompt_graph_without_weights,
)
from zoomnext.model.cue_network import CueNetwork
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
    if word in EMBEDDING_GRAPH.name:
        embedding = EmbeddingNetwork(EMBEDDING_ENCODER, CROP_SIDE)
        write_graph(embedding_graph_without_weights(embedding), EMBEDDING_GRAPH)
        print(EMBEDDING_GRAPH)
    if word in PROMPT_GRAPH.name:
        write_graph(prompt_graph_without_weights(PromptNetwork()), PROMPT_GRAPH)
        print(PROMPT_GRAPH)
    if word in CUE_GRAPH.name:
        write_graph(cue_graph_without_weights(CueNetwork()), CUE_GRAPH)
        print(CUE_GRAPH)
    for graph in GRAPHS.glob("*.zip"):
        if graph.name not in architectures and graph not in HEAD_GRAPHS:
            graph.unlink()


if __name__ == "__main__":
    regenerate(*sys.argv[1:])
