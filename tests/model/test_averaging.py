import numpy as np
import pytest

from zoomnext.core.errors import ZoomNextError
from zoomnext.weights.adapters import add_adapters
from zoomnext.weights.averaging import average
from zoomnext.weights.names import locate_weights
from zoomnext.weights.native import read_description, stored_tensors, write_tensors


def test_the_mean_is_of_the_adapted_matrices_and_keeps_the_firsts_head(tmp_path):
    random, description = np.random.default_rng(0), read_description(locate_weights("tiny-1"))
    matrix = random.normal(size=(5, 4)).astype(np.float32)

    def adapted(path):
        add_adapters(tensors := stored_tensors(path) | {"encoder.layer.weight": matrix.copy()})
        return tensors

    paths = [tmp_path / f"{name}.safetensors" for name in ("first", "second", "mean")]
    for path, rank, head in zip(paths, (2, 3), ({"presence.bias": (2,)}, {}), strict=False):
        shapes = {"head.weight": (3, 3), "adapters.layer.up": (5, rank)}
        shapes |= {"adapters.layer.down": (rank, 4)} | head
        tensors = {key: random.normal(size=x).astype(np.float32) for key, x in shapes.items()}
        write_tensors(path, tensors, description)
    average(*map(str, paths))
    first, second, mean = map(adapted, paths)
    assert mean.keys() == first.keys() == {"head.weight", "encoder.layer.weight", "presence.bias"}
    for key, values in first.items():
        np.testing.assert_allclose(mean[key], (values + second.get(key, values)) / 2, atol=1e-6)
    assert description.calibration and read_description(paths[2]).calibration is None


@pytest.mark.parametrize("other", ["base", "small-video"])
def test_models_of_other_shapes_are_refused(other, tmp_path):
    with pytest.raises(ZoomNextError, match="not fine-tunes of one model"):
        average("tiny-1", other, str(tmp_path / "mean.safetensors"))
    assert not any(tmp_path.iterdir())
