"""zoomnext-slim as users get it, and the quick start that both installs have."""

import json
import os
import shutil
import subprocess
import sys
import time
import tomllib
import zipfile
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from zoomnext.core.extras import FULL_INSTALL_ONLY
from zoomnext.media.videos import writing_video
from zoomnext.weights.head_weights import EDGE_WEIGHTS
from zoomnext.weights.names import locate_weights
from zoomnext.weights.native import read_description, stored_tensors, write_tensors

ROOT = Path(__file__).parents[1]
PHOTO = ROOT / "examples/raccoon.jpg"
MOST_BYTES = 650e6


def call(*words, status=0, **options):
    done = subprocess.run(list(map(str, words)), capture_output=True, text=True, **options)
    assert "Traceback" not in done.stderr, done.stderr
    assert done.returncode == status, done.stderr
    return done


def shows_the_raccoon(path):
    mask = np.array(Image.open(path).resize(Image.open(PHOTO).size))
    return mask[100:380, 300:800].mean() > 240 and mask[600:, :400].max() == 0


def test_the_messages_know_what_the_slim_install_lacks():
    slim = tomllib.loads((ROOT / "slim/pyproject.toml").read_text())
    assert slim["tool"]["hatch"]["metadata"]["hooks"]["custom"]["without"] == [*FULL_INSTALL_ONLY]


@pytest.fixture(scope="module")
def venv(tmp_path_factory):
    """A fresh environment, with the working tree installed from a git URL."""
    folder = tmp_path_factory.mktemp("slim")
    repository = folder / "repository"
    for name in ("src", "slim"):
        shutil.copytree(
            ROOT / name, repository / name, ignore=shutil.ignore_patterns("__pycache__")
        )
    for name in ("pyproject.toml", "LICENSE", "LICENSE-WEIGHTS"):
        shutil.copy(ROOT / name, repository)
    commit = "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-m", "all"
    for words in (("init",), ("add", "."), commit):
        call("git", *words, cwd=repository)
    start = time.perf_counter()
    call(sys.executable, "-m", "venv", "--without-pip", folder / "venv")
    url = f"git+{repository.as_uri()}#subdirectory=slim"
    call(sys.executable, "-m", "pip", "--python", folder / "venv", "install", url, env=apart())
    print(f"installed in {time.perf_counter() - start:.0f} s")
    shutil.rmtree(repository)
    return folder / "venv"


def apart(**more):
    return {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | more


@pytest.fixture
def slim(venv, tmp_path):
    """Runs one of that environment's programs, outside the checkout."""

    def run(program, *words, status=0, **more):
        env = apart(ZOOMNEXT_CACHE=str(venv.parent / "cache"), **more)
        return call(venv / "bin" / program, *words, status=status, env=env, cwd=tmp_path)

    return run


@pytest.mark.slow
def test_it_is_small(venv):
    size = sum(x.stat().st_size for x in venv.rglob("*") if x.is_file() and not x.is_symlink())
    print(f"{size / 1e6:.0f} MB")
    assert size <= MOST_BYTES
    assert not [x for x in FULL_INSTALL_ONLY if any(venv.glob(f"lib/*/site-packages/{x}"))]


@pytest.mark.slow
def test_a_wheel_built_from_the_sdist_holds_the_same(venv, tmp_path):
    call(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT / "slim")
    (path,) = tmp_path.glob("zoomnext_slim-*.whl")
    (site,) = venv.glob("lib/*/site-packages")
    assert path.stat().st_size < 60e6
    with zipfile.ZipFile(path) as wheel:
        files = {name: wheel.read(name) for name in wheel.namelist() if not name.endswith("RECORD")}
    installed = [x for x in site.glob("zoomnext/**/*") if x.is_file() and x.suffix != ".pyc"]
    assert {x.relative_to(site).as_posix() for x in installed} <= set(files)
    assert any(name.endswith("LICENSE-WEIGHTS") for name in files)
    for name, content in files.items():
        if name.endswith("METADATA"):
            found, wanted = (x.splitlines() for x in (content, (site / name).read_bytes()))
            assert sorted(found) == sorted(wanted)
        elif not name.endswith("WHEEL"):  # which names the version of the builder
            assert (site / name).read_bytes() == content, name


@pytest.mark.slow
def test_it_predicts_on_a_photo_from_cold_caches_and_renders(slim, tmp_path):
    start = time.perf_counter()
    done = slim("zoomnext", "predict", PHOTO, "--out", "out", HF_HUB_CACHE=str(tmp_path / "hub"))
    print(f"first mask in {time.perf_counter() - start:.0f} s")
    assert "Downloading" in done.stderr
    assert shows_the_raccoon(tmp_path / "out/mask/raccoon.png")
    before = (tmp_path / "out/mask/raccoon.png").read_bytes()
    slim("zoomnext", "render", "out", "--threshold", 0.9, "--format", "csv,events")
    assert (tmp_path / "out/mask/raccoon.png").read_bytes() != before


@pytest.mark.slow
def test_it_predicts_on_a_video(slim, tmp_path):
    with writing_video(tmp_path / "clip.mp4", (512, 384), 5) as add:
        for number in range(2):
            add(Image.open(PHOTO).resize((512, 384)), number / 5)
    slim("zoomnext", "predict", "clip.mp4", "--out", "out", "--weights", "small-video")
    (video,) = json.loads((tmp_path / "out/results.json").read_text())["images"]
    assert {found["frame_number"] for found in video["detections"]} == {0, 1}


@pytest.mark.slow
def test_it_follows_an_animal(slim, tmp_path):
    with writing_video(tmp_path / "clip.mp4", (512, 384), 5) as add:
        for number in range(2):
            add(Image.open(PHOTO).resize((512, 384)), number / 5)
    slim("zoomnext", "follow", "clip.mp4", "--out", "out", "--frame", 1, "--point", "300,100")
    assert shows_the_raccoon(tmp_path / "out/mask/clip/000000.png")


@pytest.mark.slow
def test_a_fine_tune_is_exported_and_runs_offline_in_a_segmenter(slim, tmp_path):
    small = locate_weights("small")
    tensors = stored_tensors(small)
    for key in tensors:
        if key.startswith(("head.fine_logit", "head.coarse_logit")):
            tensors[key] = -tensors[key]  # now it finds all but the raccoon
    write_tensors(tmp_path / "tuned.safetensors", tensors, read_description(small))
    words = "--weights", "tuned.safetensors", "--format", "safetensors", "--out", "all.safetensors"
    slim("zoomnext", "export", *words)
    script = f"""
from zoomnext import *
from PIL import Image
Image.fromarray(~Segmenter("all.safetensors").predict({str(PHOTO)!r}).mask).convert("L").save("mask.png")
"""
    slim("python", "-c", script, HF_HUB_OFFLINE="1", HF_HUB_CACHE=str(tmp_path / "empty"))
    assert shows_the_raccoon(tmp_path / "mask.png")


@pytest.mark.slow
def test_info_needs_no_torch(slim):
    shown = slim("zoomnext", "info").stdout
    for expected in ("dinov2-small", "either install", "cpu (", "no torch"):
        assert expected in shown
    exported = slim("zoomnext", "info", "--weights", ROOT / "tests/formats/export-1.xml").stdout
    assert "the openvino backend" in exported


@pytest.mark.slow
@pytest.mark.parametrize(
    "words",
    [
        ("train", ROOT / "examples", "--out", "run"),
        ("bench",),
        ("explain", PHOTO, "--out", "out"),
        ("export", "--format", "openvino", "--out", "model.xml"),
        ("predict", PHOTO, "--out", "out", "--backend", "torch"),
        ("predict", PHOTO, "--out", "out", "--device", "cuda"),
        ("predict", PHOTO, "--out", "out", "--precision", "int8"),
        (
            "predict",
            PHOTO,
            "--out",
            "out",
            "--weights",
            ROOT / "tests/formats/weights-1.safetensors",
        ),
    ],
    ids=["train", "bench", "explain", "export", "torch", "cuda", "int8", "another architecture"],
)
def test_what_needs_torch_says_what_to_install(words, slim):
    message = slim("zoomnext", *words, status=2).stderr
    assert "`pip uninstall zoomnext-slim`, then `pip install .`" in message


@pytest.mark.slow
def test_the_full_install_starts_without_torch_and_hashes_the_weights_once(tmp_path):
    script = """
import hashlib, sys
from zoomnext.cli.main import main

digest = hashlib.file_digest
hashlib.file_digest = lambda file, kind: print(file.name) or digest(file, kind)
try:
    main()
finally:
    print(*{"torch", "timm", "lightning", "matplotlib"} & set(sys.modules), file=sys.stdout)
"""
    env = os.environ | {"CUDA_VISIBLE_DEVICES": "", "ZOOMNEXT_CACHE": str(tmp_path / "cache")}
    for start in ("cold", "warm"):
        done = call(
            sys.executable, "-c", script, "predict", PHOTO, "--out", tmp_path / start, env=env
        )
        *hashed, imported = done.stdout.splitlines()
        assert imported == ""
        weights = [name for name in hashed if name.endswith(".safetensors")]
        assert weights.count(str(locate_weights(None).resolve())) == 1
        assert weights.count(str(EDGE_WEIGHTS.resolve())) == 1
        assert len(weights) == {"cold": 3, "warm": 2}[start]  # only a cold start reads the encoder
