"""Where a bundled model's time goes in OpenVINO, by kind of operation.

python benchmarks/operations.py NAME
"""

import sys
from collections import Counter

from zoomnext.export.exports import pattern
from zoomnext.export.graph_files import require_openvino
from zoomnext.export.graph_layout import graph_inputs
from zoomnext.export.shipped import filled_graph, shipped_graph
from zoomnext.media.views import make_views
from zoomnext.weights.names import locate_weights
from zoomnext.weights.native import read_description

RUNS = 10


def main(name: str) -> None:
    path = locate_weights(name)
    model = filled_graph(shipped_graph(path), path)
    views = graph_inputs([make_views(pattern(0), read_description(path).preprocessing)])
    views = {port.any_name: views[port.any_name] for port in model.inputs}
    model.reshape({key: list(view.shape) for key, view in views.items()})
    settings = {"PERF_COUNT": True, "INFERENCE_NUM_THREADS": 1}  # as a stream of a folder job
    request = require_openvino().Core().compile_model(model, "CPU", settings).create_infer_request()
    for _ in range(RUNS):
        request.infer(views)
    seconds = Counter()
    for operation in request.profiling_info:  # each is a mean over the runs
        seconds[operation.node_type] += operation.real_time.total_seconds()
    print(f"{1000 * seconds.total():.0f} ms on one core")
    for kind, spent in seconds.most_common(8):
        print(f"{spent / seconds.total():4.0%}  {kind}")


if __name__ == "__main__":
    main(*sys.argv[1:])
