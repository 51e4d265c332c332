"""The package as users get it, with the real default model."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import zoomnext

ROOT = Path(__file__).parents[1]


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "zoomnext", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "zoomnext.cli.predict" in imported
    assert not imported & {"torch", "numpy", "PIL", "matplotlib"}


def test_a_package_that_is_imported_on_demand_stays_in_its_rooms():
    """.importlinter sees import statements only."""
    rooms = {
        "distributed": {"jobs"},
        "huggingface_hub": {"weights"},
        "matplotlib": {"evaluation"},
        "nncf": {"export"},
        "onnx": {"export"},
        "onnxruntime": {"backends", "export"},
        "openvino": {"backends", "export"},
        "pillow_heif": {"media"},
        "torch": {"core"},
    }
    package = Path(zoomnext.__file__).parent
    found = {
        (name, path.relative_to(package).parts[0])
        for path in package.rglob("*.py")
        for name in re.findall(r'\brequire\(\s*"(\w+)', path.read_text("utf-8"))
    }
    assert ("openvino", "export") in found
    assert not {(name, room) for name, room in found if room not in rooms.get(name, ())}


@pytest.mark.slow
def test_a_built_wheel_finds_the_raccoon_and_nothing_in_the_leaves(tmp_path):
    def python(*words, **options):
        subprocess.run([sys.executable, *map(str, words)], cwd=tmp_path, check=True, **options)

    python("-m", "build", "--no-isolation", "--outdir", "dist", ROOT)  # by way of the sdist
    python("-m", "pip", "install", "--no-deps", "--target", "site", *tmp_path.glob("dist/*.whl"))
    photo = ROOT / "examples/raccoon.jpg"
    Image.open(photo).crop((0, 520, 420, 768)).save(tmp_path / "leaves.png")
    installed = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    python("-c", f"import zoomnext; assert {str(tmp_path)!r} in zoomnext.__file__", env=installed)
    python("site/bin/zoomnext", "predict", photo, "leaves.png", "--out", "out", env=installed)
    mask = np.array(Image.open(tmp_path / "out/mask/raccoon.png"))
    assert mask[100:380, 300:800].mean() > 250
    assert mask[600:, :400].max() == 0
    images = json.loads((tmp_path / "out/results.json").read_text())["images"]
    found = {Path(image["file"]).name: bool(image["detections"]) for image in images}
    assert found == {"raccoon.jpg": True, "leaves.png": False}
