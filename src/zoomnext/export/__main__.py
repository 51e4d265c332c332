"""`python -m zoomnext.export [WORD]` makes the shipped graphs anew, or those named with WORD."""

import sys

from zoomnext.export.shipped import GRAPHS, shipped_architectures, write_graph
from zoomnext.export.tracing import openvino_graph_without_weights
from zoomnext.model.network import ZoomNeXt


def regenerate(word: str = "") -> None:
    architectures = shipped_architectures()
    for name, description in architectures.items():
        if word in name:
            network = ZoomNeXt(description.model, description.preprocessing)
            write_graph(openvino_graph_without_weights(network), GRAPHS / name)
            print(GRAPHS / name)
    for graph in GRAPHS.glob("*.zip"):
        if graph.name not in architectures:
            graph.unlink()


if __name__ == "__main__":
    regenerate(*sys.argv[1:])
