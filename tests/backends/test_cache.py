import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from backends.clips import decode, encode
from tiny import scene
from zoomnext.backends.cache import ENTRIES_KEPT, CacheEntry
from zoomnext.backends.selection import open_backend

FORMATS = Path(__file__).parents[1] / "formats"


def write_model(folder):
    (folder / "model.bin").write_bytes(b"converted")


@pytest.mark.slow
def test_a_damaged_conversion_is_rebuilt(tiny_weights, cache, views, capsys):
    before = open_backend(tiny_weights, "cpu", "openvino").maps_of(views[:1])
    files = [*cache.glob("openvino-*/model.bin"), *cache.glob("compiled-*/model.segment")]
    assert len(files) == 2
    for file in files:
        size = file.stat().st_size
        file.unlink()
        file.write_bytes(bytes(size))
    runtime = open_backend(tiny_weights, "cpu")
    assert "is being rebuilt" in capsys.readouterr().err
    assert runtime.choice.backend == "openvino"
    np.testing.assert_allclose(runtime.maps_of(views[:1]), before, atol=1e-5)


def test_a_damaged_entry_is_built_again():
    with CacheEntry("test").opened(write_model) as folder:
        (folder / "model.bin").write_bytes(b"convErted")
    with CacheEntry("test").opened(write_model) as folder:
        assert (folder / "model.bin").read_bytes() == b"converted"


def test_an_interrupted_build_is_not_an_entry():
    def interrupted(folder):
        (folder / "model.part").touch()
        raise KeyboardInterrupt

    entry = CacheEntry("test")
    with pytest.raises(KeyboardInterrupt), entry.opened(interrupted):
        pass
    assert not entry.exists()
    with entry.opened(write_model) as folder:
        assert [file.name for file in folder.glob("model.*")] == ["model.bin"]


def test_the_least_recently_used_entry_is_dropped():
    entries = [CacheEntry("test", number) for number in range(ENTRIES_KEPT + 1)]
    for age, entry in enumerate(entries[:-1]):
        with entry.opened(write_model) as folder:
            os.utime(folder, (age, age))
    for entry in (entries[0], entries[-1]):
        with entry.opened(write_model):
            pass
    assert [entry for entry in entries if not entry.exists()] == [entries[1]]


def test_processes_that_start_together_build_once():
    script = """
import time
from zoomnext.backends.cache import CacheEntry

def build(folder):
    print("built")
    (folder / "model.bin").write_text("half")
    time.sleep(1)
    (folder / "model.bin").write_text("whole")

with CacheEntry("test").opened(build) as folder:
    print((folder / "model.bin").read_text())
"""
    command = [sys.executable, "-c", script]
    processes = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for _ in range(3)]
    printed = sorted(process.communicate()[0] for process in processes)
    assert printed == ["built\nwhole\n", "whole\n", "whole\n"]


@pytest.mark.slow
def test_a_plain_install_converts_and_then_starts_without_torch(tiny_weights):
    script = """
import sys
sys.modules.update(dict.fromkeys(sys.argv[3:]))  # as if they were not installed
import numpy, zoomnext
segmenter = zoomnext.Segmenter(sys.argv[1], "cpu", workload=int(sys.argv[2]))
segmenter.predict(numpy.zeros((8, 8, 3), numpy.uint8))
print(segmenter, "torch" in sys.modules)
"""
    extras = ["onnx", "onnxruntime", "onnxscript", "nncf"]
    for arguments in (["100000", *extras], ["1", *extras]):
        command = [sys.executable, "-c", script, tiny_weights, *arguments]
        done = subprocess.run(command, capture_output=True, text=True)
        assert "openvino" in done.stdout, done.stderr
    assert (done.stdout.split()[-1], done.stderr) == ("False", "")


def test_a_graph_runs_where_the_cache_cannot_be_written(cache, capsys):
    cache.parent.write_text("a file where the folder should be")
    backend = open_backend(FORMATS / "export-1.xml", precision="fp32")
    clip = [encode(backend, backend.views_of(scene(seed)[0])) for seed in range(2)]
    np.testing.assert_allclose(
        decode(backend, clip), np.load(FORMATS / "export-1.maps.npy"), atol=1e-3
    )
    assert "ZOOMNEXT_CACHE" in capsys.readouterr().err
