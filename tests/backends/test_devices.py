import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch

from backends.clips import decode, encode
from tiny import scene, tiny_network
from zoomnext import ZoomNextError
from zoomnext.backends import devices
from zoomnext.backends.interface import BackendChoice, by_view
from zoomnext.backends.selection import open_backend
from zoomnext.backends.torch_backend import TorchBackend
from zoomnext.core.architecture import Preprocessing
from zoomnext.media.views import make_views
from zoomnext.model.checkpoints import load_model, write_weights
from zoomnext.model.view_tensors import views_on_device

needs_cuda = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA device")


OUT_OF_MEMORY = {
    "cuda": torch.OutOfMemoryError(),
    "mps": RuntimeError("MPS backend out of memory (MPS allocated: 8.95 GB, max allowed: 9.07 GB)"),
}


def runtime_with_room_for(pictures, weights, error):
    def allocate(_, views):
        if len(views[0]) > pictures:
            raise error

    network = load_model(weights)
    network.register_forward_pre_hook(allocate)
    runtime = TorchBackend(network, BackendChoice("cpu", "torch", "fp32"))
    runtime.batch_size = 8
    return runtime


@pytest.mark.parametrize("device", OUT_OF_MEMORY)
def test_the_batch_shrinks_until_it_fits(device, tiny_weights, views, expected, capsys):
    runtime = runtime_with_room_for(3, tiny_weights, OUT_OF_MEMORY[device])
    np.testing.assert_allclose(
        runtime.maps_of(views[:7]), expected(tiny_weights, views[:7]), atol=1e-3
    )
    assert runtime.batch_size == 3
    assert "batches of 3" in capsys.readouterr().err


@pytest.mark.parametrize("device", OUT_OF_MEMORY)
def test_no_room_for_one_picture_is_explained(device, tiny_weights, views):
    with pytest.raises(ZoomNextError, match="too little free memory"):
        runtime_with_room_for(0, tiny_weights, OUT_OF_MEMORY[device]).maps_of(views)


def test_another_fault_is_not_taken_for_lack_of_memory(tiny_weights, views):
    with pytest.raises(RuntimeError, match="a bug"):
        runtime_with_room_for(3, tiny_weights, RuntimeError("a bug")).maps_of(views)


def test_threads_take_turns_on_a_gpu(tiny_weights, views):
    inside, most = set(), []

    def watch(*_):
        inside.add(threading.get_ident())
        time.sleep(0.05)
        most.append(len(inside))
        inside.discard(threading.get_ident())

    network = load_model(tiny_weights)
    network.register_forward_pre_hook(watch)
    backend = TorchBackend(network, BackendChoice("cpu:0", "torch", "fp32"))  # stands in for MPS
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(backend.maps_of, [[view] for view in views[:4]]))
    assert most == [1] * 4


@pytest.fixture
def cards(monkeypatch):
    """Stands in for NVIDIA cards: each a compute capability, or the error that starting gives."""

    def install(*capabilities, built=("sm_75", "sm_80", "sm_90a", "sm_120", "compute_120")):
        def capability(index):
            if isinstance(capabilities[index], Exception):
                raise capabilities[index]
            return capabilities[index]

        monkeypatch.setattr(torch.cuda, "device_count", lambda: len(capabilities))
        monkeypatch.setattr(torch.cuda, "get_device_capability", capability)
        monkeypatch.setattr(torch.cuda, "get_arch_list", lambda: list(built))
        monkeypatch.setattr(torch.backends.mps, "is_available", lambda: False)
        monkeypatch.setattr(devices, "_warned", set())

    return install


@pytest.mark.parametrize(
    ("card", "reason"),
    [
        (RuntimeError("The NVIDIA driver on your system is too old"), "driver on your system"),
        ((6, 1), "no kernels for its compute capability, 6.1"),
        ((10, 0), "no kernels for its compute capability, 10.0"),
    ],
)
def test_an_unusable_card_gives_the_cpu_and_the_reason(card, reason, cards, tiny_weights, capsys):
    cards(card)
    assert open_backend(tiny_weights).choice.device == "cpu"
    assert devices.resolve_device("auto") == "cpu"
    assert " ".join(capsys.readouterr().err.split()).count(reason) == 1
    with pytest.raises(ZoomNextError, match=reason):
        devices.resolve_device("cuda")


@pytest.mark.parametrize("card", [(7, 5), (8, 6), (9, 0), (12, 1), (13, 0)])
def test_the_first_card_with_kernels_is_chosen(card, cards, capsys):
    cards((5, 2), card)
    assert [devices.resolve_device(x) for x in ("auto", "cuda")] == ["cuda:1"] * 2
    assert capsys.readouterr().err == ""


def test_a_cpu_only_torch_beside_a_card_says_so(cards, monkeypatch, capsys):
    cards()
    monkeypatch.setattr(torch.backends.cuda, "is_built", lambda: False)
    monkeypatch.setattr(devices, "_has_nvidia_driver", lambda: True)
    assert devices.resolve_device("auto") == "cpu"
    assert "built without CUDA" in " ".join(capsys.readouterr().err.split())


@pytest.mark.parametrize(("threads", "cores"), [("", 4), ("2", 2), ("6,1", 6), ("0", 4), ("99", 8)])
def test_cores_are_physical_unless_a_scheduler_says_otherwise(threads, cores, monkeypatch):
    monkeypatch.setattr(devices.psutil, "cpu_count", lambda logical: 8 if logical else 4)
    monkeypatch.setattr(devices, "allowed_cores", lambda: 8)
    monkeypatch.setenv("OMP_NUM_THREADS", threads)
    assert devices.usable_cores() == cores


@pytest.mark.parametrize(
    "device", ["cpu", pytest.param("cuda", marks=[pytest.mark.gpu, needs_cuda])]
)
@pytest.mark.parametrize("resize", ["bicubic", "bilinear"])
@pytest.mark.parametrize("shape", [(300, 411), (20, 700), (5, 7), (1, 1)])
def test_resizing_on_a_device_gives_the_same_views(device, resize, shape):
    harsh = np.random.default_rng(0).integers(0, 2, (*shape, 3), np.uint8) * np.uint8(255)
    preprocessing = Preprocessing(64, resize)
    found = views_on_device(torch.from_numpy(harsh).to(device), preprocessing)
    for view, exact in zip(found, make_views(harsh, preprocessing), strict=True):
        assert view.dtype == torch.uint8
        np.testing.assert_allclose(view.cpu().int(), exact, atol=2)


@pytest.mark.gpu
@needs_cuda
def test_cuda_batches_views_from_both_sides(tiny_weights):
    runtime, picture = open_backend(tiny_weights, "cuda", precision="fp32"), scene(0)[0]
    there, here = runtime.maps_of(
        [runtime.views_of(picture), make_views(picture, runtime.preprocessing)]
    )
    assert np.abs(there - here).mean() < 0.005


@pytest.mark.gpu
@needs_cuda
@pytest.mark.parametrize(("precision", "tolerance"), [("fp32", 1e-4), ("fp16", 0.01)])
def test_cuda_agrees_before_and_after_recording(
    precision, tolerance, tiny_weights, views, expected, capsys
):
    runtime = open_backend(tiny_weights, "cuda", precision=precision)
    exact = expected(tiny_weights, views)
    for batch in [slice(start, start + 8) for start in (0, 1, 2, 0, 1, 7)]:
        assert np.abs(runtime.maps_of(views[batch]) - exact[batch]).mean() < tolerance
    assert "without a CUDA graph" not in capsys.readouterr().err


@pytest.mark.gpu
@needs_cuda
def test_a_presence_model_replays_a_cuda_graph_too(views, tmp_path, capsys):
    write_weights(tiny_network(presence=True, context=2), path := tmp_path / "presence.safetensors")
    cpu, cuda = (open_backend(path, device, "torch", "fp32") for device in ("cpu", "cuda"))
    for start in (0, 1, 2, 0, 1):
        exact, found = (x.run("segment", by_view(views[start : start + 8])) for x in (cpu, cuda))
        for name in ("maps", "signatures"):
            np.testing.assert_allclose(found[name], exact[name], atol=2e-3)
    burst = {"signatures": exact["signatures"][:3]}
    exact, found = (x.run("compare", burst)["presence_logits"] for x in (cpu, cuda))
    np.testing.assert_allclose(found, exact, atol=2e-3)
    assert cuda._recording is not None, capsys.readouterr().err


@pytest.mark.gpu
@needs_cuda
def test_cuda_decodes_clips(tiny_video_weights, views, expected):
    runtime = open_backend(tiny_video_weights, "cuda", precision="fp32")
    maps = decode(runtime, [encode(runtime, frame) for frame in views[:5]])
    np.testing.assert_allclose(maps, expected(tiny_video_weights, views[:5], False), atol=1e-3)


@pytest.mark.parametrize("feature", ["avx512_vnni", "avx_vnni", "avx2"])
def test_both_kinds_of_vnni_are_recognised(monkeypatch, feature):
    monkeypatch.setattr(devices, "is_x86", lambda: True)
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: {feature: True})
    assert devices.has_int8_dot_products() == (feature != "avx2")
