"""A burst's way through a model with a presence head, in every backend."""

import numpy as np
import pytest

from tiny import burst, tiny_network
from zoomnext.backends.selection import open_backend
from zoomnext.core.errors import UnreadableFileError, ZoomNextError
from zoomnext.model.checkpoints import load_model, write_weights
from zoomnext.predict.bursts import nearest_others, with_neighbours
from zoomnext.predict.pipeline import Pipeline

CALIBRATION = {"bias": 0.5, "slopes": {"presence": 2.0}, "minimum": 0.25}
PICTURES = [picture for picture, _ in burst(0)]


@pytest.fixture(scope="module")
def weights(tmp_path_factory):
    network = tiny_network(presence=True, context=4)
    network.calibration = CALIBRATION
    write_weights(network, path := tmp_path_factory.mktemp("weights") / "bursts.safetensors")
    return path


@pytest.fixture(scope="module")
def pipeline(weights):
    return Pipeline(open_backend(weights, "cpu", "torch", "fp32"))


def predicted(pipeline, *bursts):
    return [prediction for _, prediction in pipeline.bursts(map(enumerate, bursts))]


def presence(predictions):
    return np.stack([prediction.outputs["presence"] for prediction in predictions])


@pytest.mark.parametrize("context", [0, 1, 2, 5, 8])
def test_a_stream_gets_the_neighbours_that_a_whole_burst_would_and_reads_little_ahead(context):
    for length in range(1, 25):
        source = iter(range(length))
        given = []
        for place, others in with_neighbours(source, context):
            assert length - source.__length_hint__() <= place + 1 + context
            given.append((place, others))
        assert given == [(x, nearest_others(x, length, context)) for x in range(length)]


def test_neighbours_change_the_presence_and_never_the_map(pipeline):
    together = predicted(pipeline, PICTURES)
    alone = [prediction for _, prediction in pipeline.stills(enumerate(PICTURES))]
    assert np.array_equal([x.map for x in together], [x.map for x in alone])
    assert not np.allclose(presence(together), presence(alone), atol=1e-3)
    assert np.array_equal(presence(alone), presence(predicted(pipeline, *zip(PICTURES))))


def test_bursts_do_not_see_each_other(pipeline):
    both = predicted(pipeline, PICTURES[:3], PICTURES[3:])
    assert np.array_equal(presence(both[3:]), presence(predicted(pipeline, PICTURES[3:])))


def test_each_picture_is_encoded_once(pipeline, monkeypatch):
    run, counts = pipeline.backend.run, []

    def counted(stage, arrays):
        counts.append(len(arrays.get("main", ())))
        return run(stage, arrays)

    monkeypatch.setattr(pipeline.backend, "run", counted)
    predicted(pipeline, 2 * PICTURES)
    assert sum(counts) == 12


def test_a_picture_that_fails_leaves_its_burst_as_if_it_were_not_there(pipeline, tmp_path):
    (broken := tmp_path / "broken.jpg").write_bytes(b"not a picture")
    first, fault, *rest = predicted(pipeline, [PICTURES[0], broken, *PICTURES[1:]])
    assert isinstance(fault, UnreadableFileError)
    assert np.array_equal(presence([first, *rest]), presence(predicted(pipeline, PICTURES)))


@pytest.mark.parametrize("backend", ["openvino", "onnx"])
def test_backends_agree_with_torch(pipeline, weights, backend):
    other = Pipeline(open_backend(weights, "cpu", backend, "fp32"))
    bursts = PICTURES, PICTURES[:1], PICTURES[:2]
    for ours, theirs in zip(predicted(pipeline, *bursts), predicted(other, *bursts), strict=True):
        assert theirs.calibration == CALIBRATION
        np.testing.assert_allclose(theirs.map, ours.map, atol=2e-3)
        for name in ("presence", "centres"):
            np.testing.assert_allclose(theirs.outputs[name], ours.outputs[name], rtol=5e-3)


@pytest.mark.parametrize(
    "damage",
    [
        {"slopes": {"presence": 1}},
        {"bias": float("nan")},
        {"minimum": 2},
        {"slopes": 3},
        {"bias": "0"},
    ],
)
def test_a_damaged_calibration_is_refused(tmp_path, damage):
    network = tiny_network()
    network.calibration = {"bias": 0, "slopes": {"mean": 1}, "minimum": 0} | damage
    write_weights(network, tmp_path / "damaged.safetensors")
    with pytest.raises(ZoomNextError, match="description is damaged"):
        load_model(tmp_path / "damaged.safetensors")
