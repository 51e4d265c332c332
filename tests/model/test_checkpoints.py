import json
from dataclasses import asdict
from pathlib import Path

import numpy as np
import pytest
import torch
from safetensors.torch import load_file, save_file

import zoomnext
from tiny import scene, tiny_network
from zoomnext.core.architecture import ModelConfig, Preprocessing
from zoomnext.media.views import make_views
from zoomnext.model.checkpoints import new_model, own_tensors, rebuilt, write_weights
from zoomnext.model.view_tensors import batch_views
from zoomnext.weights.hub import HubEncoder
from zoomnext.weights.names import BUNDLED, bundled_names
from zoomnext.weights.native import (
    Description,
    in_bytes,
    read_description,
    stored_tensors,
    write_tensors,
)

FORMATS = Path(__file__).parents[1] / "formats"


@torch.no_grad()
def logits(network):
    return network(*batch_views([make_views(scene(1)[0], network.preprocessing)]))


def rewritten(source, target, description=None, without=None):
    tensors = {key: x for key, x in load_file(source).items() if key != without}
    stored = json.loads(read_description(source).to_json()) | (description or {})
    save_file(tensors, target, {"zoomnext": json.dumps(stored)})
    return target


def test_a_file_brings_back_the_model_and_its_settings(tmp_path):
    network = tiny_network(views=(0.5, 1.5), frames=3, frame_spacing=0.25, head="detail")
    write_weights(network, tmp_path / "any name.bin")
    loaded = zoomnext.load_model(tmp_path / "any name.bin")
    assert (loaded.config, loaded.preprocessing) == (network.config, network.preprocessing)
    assert not loaded.training
    assert torch.equal(logits(loaded), logits(network))


def test_a_hub_encoder_is_named_with_its_checksum_instead_of_stored(tmp_path):
    config = ModelConfig("dinov2-small", width=8, groups=2, group_width=4, head="detail")
    network = new_model(config, Preprocessing(56, "bicubic"), pretrained=True).eval()
    path = tmp_path / "small.safetensors"
    write_weights(network, path)
    assert path.stat().st_size < 1e6
    assert torch.equal(logits(zoomnext.load_model(path)), logits(network))
    other = {"hub_encoder": {"repo": "facebook/dinov2-small", "sha256": "0" * 64}}
    with pytest.raises(zoomnext.ZoomNextError, match="checksum differs"):
        zoomnext.load_model(rewritten(path, tmp_path / "other.safetensors", other))


def test_bundled_models_hold_only_the_trained_part():
    assert "small" in bundled_names()
    for path in BUNDLED.glob("*.safetensors"):
        assert isinstance(read_description(path).hub_encoder, HubEncoder)
        assert path.stat().st_size < 8e6


def test_weights_of_format_1_still_give_their_result():
    stored = np.load(FORMATS / "weights-1.logits.npy")
    found = logits(zoomnext.load_model(FORMATS / "weights-1.safetensors"))
    np.testing.assert_allclose(found.numpy(), stored, atol=2e-3)


def bad_weights(kind, good, folder):
    path = folder / ("bad.pth" if "pth" in kind else "bad.safetensors")
    match kind:
        case "truncated":
            path.write_bytes(good.read_bytes()[:-1000])
        case "truncated pth":
            torch.save(load_file(good), path)
            path.write_bytes(path.read_bytes()[:-1000])
        case "empty pth":
            path.touch()
        case "web page pth":
            path.write_text("\n<!DOCTYPE html><html><title>Virus scan warning</title></html>")
        case "foreign pth":
            torch.save({"layer.weight": torch.ones(1)}, path)
        case "foreign":
            save_file({"layer.weight": torch.ones(1)}, path)
        case "missing key":
            rewritten(good, path, without="head.logit.bias")
        case "newer":
            rewritten(good, path, {"format_version": 99, "model": None})
        case "damaged description":
            rewritten(good, path, {"preprocessing": {"size": 0}})
    return path


@pytest.mark.parametrize(
    ("kind", "message"),
    [
        ("absent", "no such weights file"),
        ("truncated", "cut short"),
        ("truncated pth", "cut short"),
        ("empty pth", "cut short"),
        ("web page pth", "a web page"),
        ("foreign pth", "not those of a ZoomNeXt checkpoint"),
        ("foreign", "not written by zoomnext"),
        ("missing key", "1 missing (head.logit.bias)"),
        ("newer", "Upgrade zoomnext"),
        ("damaged description", "description is damaged"),
    ],
)
def test_bad_weights_get_one_message(kind, message, tiny_weights, tmp_path, run):
    path = bad_weights(kind, tiny_weights, tmp_path)
    (line,) = run("info", "--weights", path, status=2).stderr.splitlines()
    assert str(path) in line
    assert message in line


def test_info_shows_the_configuration_and_the_cost(tiny_weights, run):
    shown = run("info", "--weights", tiny_weights).stdout
    millions = sum(x.numel() for x in zoomnext.load_model(tiny_weights).parameters()) / 1e6
    for expected in ("test_resnet", "32, 64, 96", f"{millions:.3f} M", "GFLOPs", "cpu ("):
        assert expected in shown


def test_a_description_survives_json():
    description = Description(ModelConfig(views=(1.0,)), Preprocessing(), HubEncoder("a/b", "c"))
    assert Description.from_json(description.to_json(), Path()) == description


@pytest.mark.parametrize(
    ("name", "backend"), [("export-1.xml", "openvino"), ("export-1.onnx", "onnx")]
)
def test_info_describes_an_export(name, backend, run):
    shown = run("info", "--weights", FORMATS / name).stdout
    for expected in ("frames          2", "view sizes", f"the {backend} backend"):
        assert expected in shown


def on_dinov2():
    config = ModelConfig("dinov2-small", width=8, groups=2, group_width=4, head="detail")
    return new_model(config, Preprocessing(56, "bicubic"), pretrained=True).eval()


def test_an_encoder_that_no_longer_is_the_hubs_is_saved(tmp_path):
    network, path = on_dinov2(), tmp_path / "trained.safetensors"
    network.encoder.vit.blocks[11].mlp.fc2.bias[0] += 1e-3
    write_weights(network, path)
    assert read_description(path).hub_encoder is None
    assert "encoder.vit.blocks.11.mlp.fc2.bias" in own_tensors(network)
    assert torch.equal(logits(zoomnext.load_model(path)), logits(network))


@pytest.mark.parametrize("self_contained", [True, False])
def test_a_fine_tune_holds_its_encoder_if_its_start_did(self_contained, tmp_path):
    write_weights(on_dinov2(), tmp_path / "start", self_contained=self_contained)
    start = zoomnext.load_model(tmp_path / "start")
    network, _ = rebuilt(start, start.config, start.preprocessing)
    write_weights(network.to(memory_format=torch.channels_last), tmp_path / "tuned")
    assert (read_description(tmp_path / "tuned").hub_encoder is None) == self_contained
    assert torch.equal(logits(zoomnext.load_model(tmp_path / "tuned")), logits(start))


@pytest.mark.parametrize(
    ("change", "message"),
    [({"width": 2**20}, "of another shape"), ({"groups": 10**9}, "at most 256")],
)
def test_a_huge_model_is_refused_before_it_is_built(change, message, tiny_weights, tmp_path):
    model = asdict(read_description(tiny_weights).model) | change
    with pytest.raises(zoomnext.ZoomNextError, match=message):
        zoomnext.load_model(rewritten(tiny_weights, tmp_path / "huge", {"model": model}))


@pytest.mark.parametrize("shape", [(8, 400), (400, 8), (32, 16, 3, 3)])
def test_tensors_in_bytes_come_back_within_half_a_step(shape, tiny_weights, tmp_path):
    matrix = np.random.default_rng(0).normal(size=shape).astype(np.float32)
    matrix[0] = 0
    tensors, path = {"matrix": matrix, "bias": matrix.ravel()[-9:]}, tmp_path / "bytes.safetensors"
    write_tensors(path, in_bytes(tensors), read_description(tiny_weights))
    found = stored_tensors(path)
    assert found.keys() == tensors.keys()
    assert path.stat().st_size < matrix.nbytes / 3
    assert np.abs(found["matrix"] - matrix).max() <= np.abs(matrix).max() / 253
    assert np.array_equal(found["bias"], tensors["bias"])
