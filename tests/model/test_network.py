import numpy as np
import pytest
import torch
from torch.nn import functional as F

from tiny import scene, tiny_network
from zoomnext import ZoomNextError
from zoomnext.core.architecture import ModelConfig, Preprocessing
from zoomnext.media.views import make_views
from zoomnext.model.network import ZoomNeXt, count_flops, count_parameters
from zoomnext.model.scale_integration import pool_down
from zoomnext.model.view_tensors import batch_views

ONE_VIEW = {"views": (1.0,)}
TABLE_III = [
    (ONE_VIEW | {"groups": 0}, 25.216),
    (ONE_VIEW | {"groups": 2}, 25.583),
    (ONE_VIEW | {"groups": 4}, 26.364),
    (ONE_VIEW | {"groups": 6}, 27.145),
    (ONE_VIEW | {"groups": 8}, 27.926),
    ({"groups": 0, "heads": 1}, 26.762),
    ({"groups": 0, "heads": 2}, 26.576),
    ({"groups": 0, "heads": 4}, 26.530),
    ({"groups": 0, "heads": 8}, 26.518),
    ({}, 28.458),
]


def shapes_only(**settings):
    with torch.device("meta"):
        return ZoomNeXt(ModelConfig(**settings), Preprocessing())


def scene_views(count):
    pictures = [scene(20 + seed)[0] for seed in range(count)]
    return batch_views([make_views(picture, Preprocessing(64)) for picture in pictures])


@pytest.mark.parametrize(("settings", "millions"), TABLE_III)
def test_table_iii_parameter_counts(settings, millions):
    assert count_parameters(shapes_only(**settings)) / 1e6 == pytest.approx(millions, abs=0.002)


@pytest.mark.parametrize(("encoder", "gflops"), [("resnet50", 184.6), ("pvt_v2_b2", 124.8)])
def test_flops_include_attention(encoder, gflops):
    assert count_flops(shapes_only(encoder=encoder)) / 1e9 == pytest.approx(gflops, abs=0.15)


@pytest.mark.parametrize("merge", ["mhsiu", "add"])
@pytest.mark.parametrize(
    "zooms", [(0.5,), (1.0,), (1.5,), (0.5, 1.0), (0.5, 1.5), (1.0, 1.5), (0.5, 1.0, 1.5)]
)
def test_table_iv_models_read_their_views_and_no_other(zooms, merge):
    views = [view.requires_grad_() for view in scene_views(2)]
    logits = tiny_network(views=zooms, merge=merge)(*views)
    logits.sum().backward()
    side = int(64 * zooms[0]) if len(zooms) == 1 else 64
    assert logits.shape == (2, 1, side, side)
    assert [view.grad is not None for view in views] == [z in zooms for z in (0.5, 1.0, 1.5)]


@pytest.mark.parametrize("encoder", ["test_convnext", "test_efficientnet", "test_byobnet"])
def test_any_timm_pyramid_gives_logits_at_the_main_size(encoder):
    assert tiny_network(encoder=encoder)(*scene_views(1)).shape == (1, 1, 64, 64)


@pytest.mark.parametrize("name", ["resnet-fifty", "hf-hub:someone/resnet50"])
def test_an_unknown_encoder_is_refused(name):
    with pytest.raises(ZoomNextError, match="no encoder called"):
        shapes_only(encoder=name)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("seed", range(4))
def test_the_exportable_pooling_equals_adaptive_pooling(seed):
    height, width = (int(n) for n in np.random.default_rng(seed).integers(1, 9, 2))
    x, size = torch.randn(2, 3, 3 * height, 3 * width), (2 * height, 2 * width)
    traced = torch.jit.trace(lambda x: pool_down(x, size), x)
    assert "adaptive" not in str(traced.graph)
    torch.testing.assert_close(
        traced(x), F.adaptive_max_pool2d(x, size) + F.adaptive_avg_pool2d(x, size)
    )


@pytest.mark.parametrize("frames", [3, 5, 7])
@torch.no_grad()
def test_only_motion_within_a_clip_changes_a_video_models_result(frames):
    network, views = tiny_network(frames=frames), scene_views(2 * frames)
    stills = network(*views, stills=True)
    torch.testing.assert_close(network(*(x[:1] for x in views)), stills[:1], atol=1e-3, rtol=0)
    repeated = network(*(x[:1].repeat(frames, 1, 1, 1) for x in views))
    torch.testing.assert_close(repeated, stills[:1].expand_as(repeated), atol=1e-3, rtol=0)
    clips = network(*views)
    assert (clips - stills).abs().max() > 0.01
    torch.testing.assert_close(
        network(*(x[:frames] for x in views)), clips[:frames], atol=1e-3, rtol=0
    )
    with pytest.raises(ZoomNextError, match="not whole clips"):
        network(*(x[:2] for x in views))
