import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
import torch
from PIL import Image

from backends.clips import decode, encode
from tiny import scene, tiny_network
from zoomnext import Segmenter, ZoomNextError
from zoomnext.backends.selection import open_backend
from zoomnext.core.extras import require
from zoomnext.export import exports as exporting
from zoomnext.export import folding
from zoomnext.export.graph_layout import graph_inputs
from zoomnext.media.views import make_views
from zoomnext.model.checkpoints import write_weights

FORMATS = Path(__file__).parents[1] / "formats"
GRAPHS = {"onnx": ".onnx", "openvino": ".xml"}


@pytest.fixture(scope="module", params=GRAPHS)
def video_export(request, tiny_video_weights, tmp_path_factory):
    out = tmp_path_factory.mktemp("export") / f"video{GRAPHS[request.param]}"
    exporting.export(tiny_video_weights, request.param, out)
    return out


@pytest.mark.parametrize(("format", "suffix"), [*GRAPHS.items(), ("safetensors", ".safetensors")])
def test_an_export_predicts_as_its_weights_do(run, tiny_weights, tmp_path, format, suffix):
    out = tmp_path / "new folder" / f"modèle.v1{suffix}"
    done = run("export", "--format", format, "--out", out, "--weights", tiny_weights)
    assert out.name in done.stderr
    assert sorted(out.parent.iterdir()) == exporting.files_of(out)
    picture = scene(3)[0]
    exported, original = (
        Segmenter(x, "cpu", precision="fp32").predict(picture) for x in (out, tiny_weights)
    )
    assert original.mask.any()
    np.testing.assert_allclose(exported.probability, original.probability, atol=1e-3)


def test_onnxruntime_alone_runs_a_batch_of_any_size(tiny_weights, tmp_path, views, expected):
    exporting.export(tiny_weights, "onnx", tmp_path / "model.onnx")
    session = require("onnxruntime", "This test").InferenceSession(tmp_path / "model.onnx")
    assert "bicubic" in session.get_modelmeta().custom_metadata_map["usage"]
    pictures = [Image.fromarray(scene(seed)[0]) for seed in range(3)]
    feed = {
        x.name: np.stack([p.resize(x.shape[1:3], Image.Resampling.BICUBIC) for p in pictures])
        for x in session.get_inputs()
    }
    (logits,) = session.run(None, feed)
    maps = 1 / (1 + np.exp(-logits[:, 0]))
    np.testing.assert_allclose(maps, expected(tiny_weights, views[:3]), atol=1e-3)


def test_a_video_export_takes_several_clips(video_export, tiny_video_weights, views, expected):
    if video_export.suffix == ".onnx":
        session = require("onnxruntime", "This test").InferenceSession(video_export)
        (logits,) = session.run(["logits"], graph_inputs(views))
    else:
        core = require("openvino", "This test").Core()
        model = core.compile_model(video_export, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
        logits = model(graph_inputs(views))["logits"]
    clips = expected(tiny_video_weights, views, stills=False)
    np.testing.assert_allclose(1 / (1 + np.exp(-logits[:, 0])), clips, atol=1e-3)


def test_clips_share_frames_that_streams_encoded(video_export, tiny_video_weights, views, expected):
    runtime = open_backend(video_export, precision="fp32", streams=2)
    with ThreadPoolExecutor(3) as pool:
        encoded = list(pool.map(lambda x: encode(runtime, x), views[:7]))
    stills = expected(tiny_video_weights, views[:7])
    for clip in (slice(0, 5), slice(2, 7)):
        moving = expected(tiny_video_weights, views[clip], stills=False)
        assert np.abs(moving - stills[clip]).max() > 0.01
        np.testing.assert_allclose(decode(runtime, encoded[clip]), moving, atol=1e-3)
    np.testing.assert_allclose(runtime.maps_of(views[:2]), stills[:2], atol=1e-3)


@pytest.mark.parametrize("name", ["export-1.onnx", "export-1.xml"])
def test_version_1_files_still_run(name):
    runtime = open_backend(FORMATS / name, precision="fp32")
    clip = [make_views(scene(seed)[0], runtime.preprocessing) for seed in range(2)]
    maps = decode(runtime, [encode(runtime, frame) for frame in clip])
    np.testing.assert_allclose(maps, np.load(FORMATS / "export-1.maps.npy"), atol=1e-3)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("format", "changes"),
    [
        ("openvino", {"encoder": "pvt_v2_b0", "views": (0.5, 1.0)}),
        ("onnx", {"views": (0.5, 1.5), "groups": 0, "head": "detail"}),
        ("openvino", {"views": (1.0,), "frames": 2, "head": "detail"}),
    ],
    ids=["transformer", "no main view", "one view"],
)
def test_other_architectures_convert(changes, format, tmp_path, views, expected):
    weights = tmp_path / "variant.safetensors"
    write_weights(tiny_network(**changes), weights)
    maps = open_backend(weights, "cpu", format, "fp32").maps_of(views[:3])
    np.testing.assert_allclose(maps, expected(weights, views[:3]), atol=1e-3)


def test_a_wrong_export_is_not_kept(run, tiny_weights, tmp_path, monkeypatch):
    @torch.no_grad()
    def fold_wrongly(network):
        network.head.logit.bias += 0.1
        return network

    monkeypatch.setattr(folding, "fold_for_export", fold_wrongly)
    out = tmp_path / "model.onnx"
    out.write_bytes(b"an earlier export")
    done = run("export", "--format", "onnx", "--out", out, "--weights", tiny_weights, status=2)
    assert "differ from torch's by 0.1" in done.stderr
    assert out.read_bytes() == b"an earlier export"
    assert list(tmp_path.iterdir()) == [out]


@pytest.mark.parametrize(
    ("format", "name", "message"),
    [
        ("safetensors", "mine.safetensors", "is the model being exported"),
        ("openvino", "notes.xml", "notes.bin exists"),
        ("onnx", "model.pt", "model.onnx"),
        ("onnx", ".", "is a folder"),
    ],
)
def test_bad_targets_are_refused(run, tiny_weights, tmp_path, format, name, message):
    weights = shutil.copy(tiny_weights, tmp_path / "mine.safetensors")
    (tmp_path / "notes.bin").write_bytes(b"mine")
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    arguments = "--format", format, "--out", tmp_path / name, "--weights", weights
    assert message in run("export", *arguments, status=2).stderr
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_a_missing_runtime_names_its_extra(run, tiny_weights, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    monkeypatch.setitem(sys.modules, "nncf", None)
    arguments = "--format", "onnx", "--out", tmp_path / "model.onnx", "--weights", tiny_weights
    assert "'onnx' extra" in run("export", *arguments, status=2).stderr
    with pytest.raises(ZoomNextError, match="'onnx' extra"):
        Segmenter(tiny_weights, backend="onnx")
    with pytest.raises(ZoomNextError, match="'int8' extra"):
        Segmenter(tiny_weights, precision="int8", calibration=[scene(0)[0]])


@pytest.mark.parametrize(
    ("name", "damage", "message"),
    [
        ("export-1.onnx", lambda stored: stored[:5000], "cut short or damaged"),
        ("export-1.onnx", lambda stored: b"", "not written by zoomnext"),
        ("export-1.xml", lambda stored: stored[:5000], "cut short or damaged"),
        ("export-1.bin", lambda stored: stored[:5000], "cut short or damaged"),
        ("export-1.bin", lambda stored: stored + b"\0", "belongs to another model"),
        ("export-1.bin", None, "Copy both files"),
    ],
)
def test_a_damaged_export_is_refused(tmp_path, name, damage, message):
    for file in FORMATS.glob("export-1.*"):
        shutil.copy(file, tmp_path)
    if damage:
        (tmp_path / name).write_bytes(damage((FORMATS / name).read_bytes()))
    else:
        (tmp_path / name).unlink()
    with pytest.raises(ZoomNextError, match=message):
        open_backend(tmp_path / name.replace(".bin", ".xml"))


def test_an_export_runs_only_in_its_own_backend():
    with pytest.raises(ZoomNextError, match="exported for the onnx backend"):
        open_backend(FORMATS / "export-1.onnx", backend="torch")
