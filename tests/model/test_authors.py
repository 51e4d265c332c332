"""The published architectures, against what the authors' network returns."""

from pathlib import Path

import numpy as np
import pytest
import torch
from PIL import Image

import zoomnext
from reference import checkpoints
from zoomnext.export.folding import fold_for_inference

REFERENCE = Path(checkpoints.__file__).parent
NAMES = ["resnet50", "eff-b1", "eff-b4", *(f"pvtv2-b{n}" for n in (2, 3, 4, 5, "5-5frame"))]


def saved(state, tmp_path):
    torch.save(state, tmp_path / "model.pth")
    return tmp_path / "model.pth"


@pytest.fixture(scope="module")
def state():
    return checkpoints.state_dict("eff-b1")


@pytest.mark.parametrize("name", NAMES)
@torch.no_grad()
def test_logits_match_the_authors_before_and_after_folding(name, tmp_path):
    path = saved(checkpoints.state_dict(name), tmp_path)
    model = zoomnext.load_model(path)
    path.unlink()
    views = checkpoints.views(5 if "5frame" in name else 1)
    expected = np.load(REFERENCE / "network" / f"{name}.npz")["logits"]
    assert np.abs(model(*views).numpy() - expected).max() < 1e-3
    if not name.startswith("pvtv2-b5"):
        fold_for_inference(model)
        assert not any(isinstance(module, torch.nn.BatchNorm2d) for module in model.modules())
        assert np.abs(model(*views).numpy() - expected).max() < 1e-3


@pytest.mark.parametrize("name", ["resnet50", "eff-b1", "pvtv2-b2"])
def test_file_to_file_matches_the_authors(name, tmp_path, run):
    weights = saved(checkpoints.state_dict(name), tmp_path)
    options = ["--weights", weights, "--save", "probability", "--precision", "fp32"]
    run("predict", REFERENCE / "scene.png", "--out", tmp_path / "out", *options)
    ours = np.array(Image.open(tmp_path / "out/probability/scene.png"), float)
    theirs = np.array(Image.open(REFERENCE / "network" / f"{name}.scene.png"), float)
    assert np.abs(ours - theirs).mean() < 0.8


def test_a_module_prefix_and_absent_counters_change_nothing(state, tmp_path):
    plain = zoomnext.load_model(saved(state, tmp_path)).state_dict()
    other = {f"module.{key}": x for key, x in state.items() if "num_batches" not in key}
    loaded = zoomnext.load_model(saved(other, tmp_path)).state_dict()
    assert all(torch.equal(plain[key], loaded[key]) for key in plain)


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("siu_3.conv_m.bn.bias", None, r"1 missing \(siu_3.conv_m.bn.bias\)"),
        ("encoder._blocks.4._bn1.weight", None, r"1 missing \(encoder._blocks.4._bn1.weight\)"),
        ("decoder.extra", torch.ones(1), r"1 unexpected \(decoder.extra\)"),
        ("predictor.2.bias", torch.ones(2), r"another shape \(predictor.2.bias\)"),
        ("predictor.2.bias", torch.tensor([torch.nan]), r"not finite \(predictor.2.bias\)"),
    ],
)
def test_a_wrong_tensor_is_named(state, tmp_path, key, value, message):
    changed = {name: x for name, x in (state | {key: value}).items() if x is not None}
    with pytest.raises(zoomnext.ZoomNextError, match=message):
        zoomnext.load_model(saved(changed, tmp_path))


def test_a_pickle_cannot_run_code(tmp_path):
    class Payload:
        def __reduce__(self):
            return Path.touch, (tmp_path / "ran",)

    with pytest.raises(zoomnext.ZoomNextError, match="more than tensors"):
        zoomnext.load_model(saved({"encoder.layer3.0": Payload()}, tmp_path))
    assert not (tmp_path / "ran").exists()
