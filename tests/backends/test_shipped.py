"""The graphs that ship without weights."""

from dataclasses import replace

import numpy as np
import pytest
import torch

from zoomnext import ZoomNextError, load_model
from zoomnext.core.stages import VIEW_NAMES
from zoomnext.export.exports import pattern
from zoomnext.export.graph_files import require_openvino
from zoomnext.export.graph_layout import graph_inputs
from zoomnext.export.shipped import (
    GRAPHS,
    HEAD_GRAPHS,
    filled_graph,
    for_windows,
    graph_name,
    shipped_graph,
)
from zoomnext.export.tracing import named_outputs
from zoomnext.media.views import make_views
from zoomnext.weights.names import bundled_names, locate_weights
from zoomnext.weights.native import read_description, read_tensors, stored_tensors, write_tensors

STALE = "run `python -m zoomnext.export`"
TRAP = read_description(locate_weights("trap"))
BY_GRAPH = {graph_name(read_description(locate_weights(x))): x for x in bundled_names()}


def test_each_bundled_architecture_has_a_graph_and_no_graph_is_left_over():
    beside = *(graph.name for graph in HEAD_GRAPHS), graph_name(for_windows(TRAP))
    assert {path.name for path in GRAPHS.iterdir()} == {*BY_GRAPH, *beside}, STALE


@pytest.mark.slow
@pytest.mark.parametrize("name", [*BY_GRAPH.values(), "windows"])
@torch.no_grad()
def test_no_graph_is_stale(name, tmp_path):
    """Every tensor is changed, as by a fine-tune, so that none can have been baked in."""
    random, path = np.random.default_rng(0), tmp_path / "changed.safetensors"
    weights = locate_weights("trap" if name == "windows" else name)
    tensors = read_tensors(weights)
    tensors = {key: x * np.float32(random.uniform(0.97, 1.03)) for key, x in tensors.items()}
    description = for_windows(TRAP) if name == "windows" else read_description(weights)
    description = replace(description, hub_encoder=None)
    write_tensors(path, tensors, description)
    clip = [
        make_views(pattern(x), description.preprocessing) for x in range(description.model.frames)
    ]
    views = graph_inputs(clip)
    expected = named_outputs(load_model(path), [torch.from_numpy(views[x]) for x in VIEW_NAMES])
    model = filled_graph(shipped_graph(path), path)
    assert [port.any_name for port in model.outputs] == list(expected), STALE
    model.reshape({name: list(view.shape) for name, view in views.items()})
    settings = {"INFERENCE_PRECISION_HINT": "f32"}
    found = require_openvino().Core().compile_model(model, "CPU", settings)(views)
    for output, values in expected.items():
        allowed = 2e-4 * float(values.abs().max())
        np.testing.assert_allclose(found[output], values, atol=allowed, err_msg=STALE)


def test_a_graph_depends_on_the_architecture_and_the_size_alone():
    small = read_description(locate_weights("small"))
    spaced = replace(small, model=replace(small.model, frame_spacing=1.0), hub_encoder=None)
    assert graph_name(spaced) == graph_name(small)
    others = [
        replace(small, model=replace(small.model, heads=2)),
        replace(small, model=replace(small.model, views=(1.0,))),
        replace(small, preprocessing=replace(small.preprocessing, size=280)),
    ]
    assert not {graph_name(other) for other in others} & set(BY_GRAPH)


def test_tensors_that_do_not_fit_the_graph_are_named(tmp_path):
    small, path = locate_weights("small"), tmp_path / "edited.safetensors"
    tensors = stored_tensors(small)
    tensors["head.fine_logit.bias"] = np.float32([np.nan])
    del tensors["head.coarse_logit.bias"]
    write_tensors(path, tensors, read_description(small))
    with pytest.raises(ZoomNextError, match=r"1 missing \(head.coarse_logit.bias\); 1 not finite"):
        filled_graph(shipped_graph(path), path)
