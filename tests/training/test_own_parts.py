"""docs/own-parts.md, with its package as it stands there."""

import csv
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch

import zoomnext
from tiny import TINY, scene
from zoomnext.core.architecture import ModelConfig, Preprocessing
from zoomnext.model.network import ZoomNeXt
from zoomnext.weights.native import read_description, read_tensors, write_tensors

PAGE = (Path(__file__).parents[2] / "docs/own-parts.md").read_text(encoding="utf-8")


@pytest.mark.slow
def test_the_pages_parts_train_and_predict(labels, tmp_path, run, monkeypatch):
    for name, text in re.findall(r"^`(\S+)`:\n\n```\w+\n(.*?)^```", PAGE, re.S | re.M):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    install = ["install", "--no-build-isolation", "--no-index", "--target", "site", "./my-parts"]
    subprocess.run([sys.executable, "-m", "pip", *install], cwd=tmp_path, check=True)
    weights = tmp_path / "idea/last.safetensors"

    def first_loss(out, *more):
        words = ("--out", tmp_path / out, "--recipe", tmp_path / "idea.yaml", "--steps", 2)
        run("train", labels, *words, *more)
        rows = csv.DictReader((tmp_path / out / "log.csv").read_text().splitlines())
        return float(next(rows)["loss"])

    with monkeypatch.context() as installed:
        installed.syspath_prepend(tmp_path / "site")
        # An untrained model says about 0.5, where the focal loss is a quarter of cross-entropy.
        assert 0 < first_loss("idea") < first_loss("plain", "--set", "loss.own=null") / 2
        names = {"encoder.own.stages.0.0.weight", "merges.2.own.mix.bias"}
        assert names <= set(read_tensors(weights))
        eager, converted = (
            zoomnext.Segmenter(weights, device="cpu", backend=backend, precision="fp32")
            .predict(scene(0)[0])
            .probability
            for backend in ("torch", "openvino")
        )
        np.testing.assert_allclose(converted, eager, atol=1e-3)
    with pytest.raises(zoomnext.ZoomNextError, match=r"three-stages.*Install the package"):
        zoomnext.load_model(weights)


@pytest.mark.parametrize("name", ["planted", "planted:Part", "planted.Part"])
@pytest.mark.parametrize("key", ["encoder", "merge"])
def test_weights_cannot_name_a_module_to_import(key, name, tiny_weights, tmp_path, monkeypatch):
    (tmp_path / "planted.py").write_text("class Part: ...")
    monkeypatch.syspath_prepend(tmp_path)
    stated = read_description(tiny_weights)
    stated = replace(stated, model=replace(stated.model, **{key: name}))
    write_tensors(tmp_path / "a.safetensors", read_tensors(tiny_weights), stated)
    with pytest.raises(zoomnext.ZoomNextError, match="planted"):
        zoomnext.load_model(tmp_path / "a.safetensors")
    assert "planted" not in sys.modules


@pytest.mark.slow
@pytest.mark.parametrize("encoder", ["swin_tiny_patch4_window7_224", "vit_tiny_patch16_224"])
def test_a_transformer_takes_every_view(encoder):
    network = ZoomNeXt(ModelConfig(**TINY | {"encoder": encoder}), Preprocessing(64))
    logits = network(*(torch.rand(2, 3, side, side) for side in (32, 64, 96)))
    assert logits.shape == (2, 1, 64, 64)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([".", "--recipe", "finetun"], "neither a recipe file"),
        ([".", "--set", "epochs=many"], "valid integer"),
        ([".", "--set", "loss.own=absent"], "No installed package offers 'absent'"),
        (["absent"], "does not exist"),
    ],
)
def test_a_simple_mistake_is_reported_before_torch_is_imported(words, message, cli, tmp_path):
    timed = {"PYTHONPROFILEIMPORTTIME": "1"}
    said = cli("train", *words, "--out", "run", status=2, env=timed, cwd=tmp_path).stderr
    imported = {line.rpartition("|")[2].strip() for line in said.splitlines()}
    assert message in said
    assert "typer" in imported
    assert "torch" not in imported
