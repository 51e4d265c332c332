import numpy as np
import pytest
import torch

from tiny import scene, tiny_network
from zoomnext.core.recipe import AugmentationConfig, Recipe
from zoomnext.labels.reader import read_datasets
from zoomnext.media.views import make_views
from zoomnext.training.examples import TrainingClip, read_pair
from zoomnext.training.feature_cache import FeatureCache
from zoomnext.training.optimiser import Muon
from zoomnext.training.samples import (
    BatchForward,
    CachedSamples,
    PictureSamples,
    target_of,
    turned_maps,
)


@pytest.fixture(scope="module")
def both_ways(labels, tmp_path_factory):
    """A video model, and one frame as a clip of three: from its picture and from the cache."""
    network = tiny_network(frames=3, head="detail")
    chances = AugmentationConfig(rotation=1, colour=1, channel_dropout=0.2)
    recipe = Recipe(model=network.config, preprocessing=network.preprocessing, augmentation=chances)
    frame = read_datasets(labels)[0].labelled[0]
    picture, mask = read_pair(frame)
    cache = FeatureCache(tmp_path_factory.mktemp("features"), network, None)
    keys = [cache.add(make_views(picture, network.preprocessing), target_of(mask, 64))] * 3
    return (
        network,
        PictureSamples([TrainingClip((frame,) * 3)], recipe),
        CachedSamples(cache, [keys], recipe),
    )


@torch.no_grad()
def test_cached_features_give_the_networks_own_result(both_ways):
    network, *kinds = both_ways
    direct, cached = (BatchForward(network)(x.batch([(0, 0)], augment=False)) for x in kinds)
    assert direct.sigmoid().std() > 0.1
    assert (direct.sigmoid() - cached.sigmoid()).abs().mean() < 0.005


def test_a_model_with_fewer_views_finds_its_features_in_the_cache(tmp_path):
    three, one = tiny_network(), tiny_network(views=(1.0,))
    picture, mask = scene(0)
    views = make_views(picture, three.preprocessing)
    keys = FeatureCache(tmp_path, three, None).add(views, mask)
    one.encoder = three.encoder
    assert FeatureCache(tmp_path, one, None).add(views, mask).features == keys.features[1:2]


@pytest.mark.parametrize("kind", [1, 2])
@torch.no_grad()
def test_a_clip_shares_one_augmentation_that_follows_the_epoch(both_ways, kind):
    forward = BatchForward(both_ways[0])
    first, again, later = (
        forward(both_ways[kind].batch([(e, 0)], augment=True)) for e in (0, 0, 1)
    )
    torch.testing.assert_close(first[0], first[2])
    assert torch.equal(first, again)
    assert not torch.allclose(first, later)


@pytest.mark.parametrize("epoch", range(6))
def test_cached_features_turn_with_their_mask(both_ways, epoch):
    plain, turned = (both_ways[2].batch([(epoch, 0)], augment=x) for x in (False, True))
    assert torch.equal(turned_maps(plain["mask"][:, None], turned["turns"])[:, 0], turned["mask"])


def test_muon_steps_a_matrix_evenly_in_all_directions_and_a_bias_as_adam_does():
    torch.manual_seed(0)
    matrix, bias = (torch.nn.Parameter(torch.zeros(shape)) for shape in ((16, 4, 3, 3), (16,)))
    matrix.grad = torch.randn(16, 4, 3, 3) * torch.logspace(0, -1, 16).view(16, 1, 1, 1)
    bias.grad, downhill = torch.ones(16), -matrix.grad
    Muon([matrix, bias], lr=1, weight_decay=0).step()
    strengths = torch.linalg.svdvals(matrix.detach().flatten(1))
    assert strengths.max() / strengths.min() < 2
    assert (matrix * downhill).sum() > 0
    np.testing.assert_allclose(bias.detach(), -1, atol=1e-5)
