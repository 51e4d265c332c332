import numpy as np
import pytest
import torch

from tiny import scene, tiny_network
from zoomnext import ZoomNextError
from zoomnext.backends import openvino_backend, selection
from zoomnext.backends.interface import BackendChoice
from zoomnext.backends.selection import open_backend
from zoomnext.model.checkpoints import write_weights

A_SEASON = 100_000  # pictures


def test_auto_converts_for_a_long_job_and_then_always_uses_it(tiny_weights, tmp_path, cache):
    assert open_backend(tiny_weights, "cpu", workload=1000).choice.backend == "torch"
    assert not cache.exists()
    for workload in (A_SEASON, 1):
        choice = open_backend(tiny_weights, "cpu", workload=workload).choice
        assert choice.backend == "openvino"
        assert choice.precision in ("fp32", "bf16")
    write_weights(tiny_network(heads=1), other := tmp_path / tiny_weights.name)
    assert open_backend(other, "cpu").choice.backend == "torch"


def test_auto_reports_a_cache_that_cannot_be_written(tiny_weights, cache, capsys):
    cache.parent.write_text("a file where the folder should be")
    assert open_backend(tiny_weights, "cpu", workload=A_SEASON).choice.backend == "torch"
    assert "OpenVINO is not used" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("cores", "workload", "streams"), [(1, 99, 1), (4, 99, 4), (4, 5, 1), (12, 99, 6), (64, 99, 8)]
)
def test_streams_share_the_cores_evenly(monkeypatch, cores, workload, streams):
    monkeypatch.setattr(selection, "usable_cores", lambda: cores)
    assert selection.streams_for(workload) == streams


@pytest.mark.parametrize("backend", ["auto", "torch", "openvino"])
def test_bf16_is_refused_where_the_processor_lacks_it(backend, tiny_weights, monkeypatch):
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: {"avx512_bf16": False})
    monkeypatch.setattr(openvino_backend, "_prefers_bf16", lambda: False)
    with pytest.raises(ZoomNextError, match="no bf16 on this machine"):
        open_backend(tiny_weights, "cpu", backend, "bf16")


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"backend": "tensorrt"}, "no backend 'tensorrt'"),
        ({"precision": "fp8"}, "no precision 'fp8'"),
        ({"backend": "torch", "precision": "int8"}, "the openvino backend"),
        ({"backend": "onnx", "precision": "bf16"}, "Use auto or fp32"),
        ({"precision": "int8"}, "calibration="),
    ],
)
def test_impossible_settings_are_refused_before_converting(settings, message, tiny_weights, cache):
    with pytest.raises(ZoomNextError, match=message):
        open_backend(tiny_weights, "cpu", **settings)
    assert not cache.exists()


@pytest.mark.slow
def test_int8_is_calibrated_once_for_the_same_pictures(tmp_path, views, expected, capsys):
    write_weights(tiny_network(frames=2), weights := tmp_path / "tiny.safetensors")
    for calibrates in (True, False):
        runtime = open_backend(weights, precision="int8", calibration=lambda _: views[:5])
        output = capsys.readouterr()
        assert ("Calibrating" in output.err, output.out) == (calibrates, "")
    assert runtime.choice == BackendChoice("cpu", "openvino", "int8")
    maps, exact = runtime.maps_of(views[:5]), expected(weights, views[:5])
    assert np.abs(maps - exact).max() > 0.01, "this is not quantised"
    assert np.corrcoef(maps.ravel(), exact.ravel())[0, 1] > 0.8
    assert open_backend(weights, "cpu").choice.precision != "int8"


@pytest.mark.slow
def test_a_compiled_model_is_loaded_ahead_and_no_other_is_compiled_for_that(cache, monkeypatch):
    for device in ("cpu", "no such device"):
        with selection.opening_ahead("tiny", device, "auto", "auto", 1):
            pass
    assert not cache.exists()
    first = open_backend("tiny", "cpu")
    with selection.opening_ahead("tiny", "cpu", "auto", "auto", 1):
        monkeypatch.setattr(openvino_backend, "_open", None)  # what was begun is what is given
    second = open_backend("tiny", "cpu")
    views = [first.views_of(scene(0)[0])]
    assert np.array_equal(first.maps_of(views), second.maps_of(views))


@pytest.mark.slow
def test_beside_the_screen_the_model_loads_only_if_it_runs(cache, monkeypatch):
    first, loads, load = open_backend("tiny", "cpu"), [], openvino_backend._open
    monkeypatch.setattr(openvino_backend, "_open", lambda *x: loads.append(x) or load(*x))
    monkeypatch.setattr(selection, "load_screen_ahead", lambda *_: None)
    with selection.opening_ahead("tiny", "cpu", "auto", "auto", 1, "screen"):
        second = open_backend("tiny", "cpu")
    assert not loads
    views = [first.views_of(scene(0)[0])] * 2
    assert np.array_equal(first.maps_of(views), second.maps_of(views))
    assert len(loads) == 1
