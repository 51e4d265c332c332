import numpy as np
import pytest
import torch

from tiny import scene
from zoomnext import ZoomNextError
from zoomnext.backends.interface import BackendChoice
from zoomnext.backends.selection import open_backend
from zoomnext.backends.torch_runtime import TorchBackend
from zoomnext.core.architecture import Preprocessing
from zoomnext.media.views import make_views
from zoomnext.model.checkpoints import load_model
from zoomnext.model.inputs import views_on_device

needs_cuda = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA device")


def runtime_with_room_for(pictures, weights):
    def allocate(_, views):
        if len(views[0]) > pictures:
            raise torch.OutOfMemoryError

    network = load_model(weights)
    network.register_forward_pre_hook(allocate)
    runtime = TorchBackend(network, BackendChoice("cpu", "torch", "fp32"))
    runtime.batch_size = 8
    return runtime


def test_the_batch_shrinks_until_it_fits(tiny_weights, views, expected, capsys):
    runtime = runtime_with_room_for(3, tiny_weights)
    np.testing.assert_allclose(runtime.run(views[:7]), expected(tiny_weights, views[:7]), atol=1e-3)
    assert runtime.batch_size == 3
    assert "batches of 3" in capsys.readouterr().err


def test_no_room_for_one_picture_is_explained(tiny_weights, views):
    with pytest.raises(ZoomNextError, match="too little free memory"):
        runtime_with_room_for(0, tiny_weights).run(views)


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
    there, here = runtime.run(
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
        assert np.abs(runtime.run(views[batch]) - exact[batch]).mean() < tolerance
    assert "without a CUDA graph" not in capsys.readouterr().err


@pytest.mark.gpu
@needs_cuda
def test_cuda_decodes_clips(tiny_video_weights, views, expected):
    runtime = open_backend(tiny_video_weights, "cuda", precision="fp32")
    maps = runtime.decode([runtime.encode(frame) for frame in views[:5]])
    np.testing.assert_allclose(maps, expected(tiny_video_weights, views[:5], False), atol=1e-3)
