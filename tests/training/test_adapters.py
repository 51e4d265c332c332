"""A DINOv2 that learns low-rank changes, and the files that hold them."""

from pathlib import Path

import numpy as np
import pytest
import torch

from tiny import scene
from zoomnext import ZoomNextError, load_model
from zoomnext.core.recipe import Recipe
from zoomnext.media.pictures import read_picture
from zoomnext.media.views import make_views
from zoomnext.model.adapters import Adapters
from zoomnext.model.checkpoints import write_weights
from zoomnext.model.view_tensors import to_input
from zoomnext.training.feature_cache import outline_cache
from zoomnext.training.optimiser import prepare_network
from zoomnext.training.samples import BatchForward, CachedSamples
from zoomnext.weights.adapters import adapters_in, add_adapters, joined
from zoomnext.weights.names import locate_weights
from zoomnext.weights.native import read_description, read_tensors, stored_tensors, write_tensors

MATRIX = "encoder.vit.blocks.3.mlp.fc1.weight"


def random_adapter(random, rank, shape=(6, 4)):
    up, down = random.normal(size=(shape[0], rank)), random.normal(size=(rank, shape[1]))
    return {"adapters.layer.up": up, "adapters.layer.down": down}


@pytest.mark.parametrize("seed", range(5))
def test_joined_adapters_change_a_matrix_as_one_after_the_other(seed):
    random = np.random.default_rng(seed)
    first, second = (random_adapter(random, rank) for rank in random.integers(1, 5, 2))
    matrix = random.normal(size=(6, 4))
    tensors = joined(first, second | {"encoder.layer.weight": matrix.copy()})
    add_adapters(tensors)
    changes = sum(x["adapters.layer.up"] @ x["adapters.layer.down"] for x in (first, second))
    assert list(tensors) == ["encoder.layer.weight"]
    np.testing.assert_allclose(tensors["encoder.layer.weight"], matrix + changes)


def test_a_stored_adapter_in_8_bits_still_makes_its_change():
    stored = read_tensors(Path(__file__).parents[1] / "formats/weights-2-adapters.safetensors")
    change = stored[MATRIX] - read_tensors(locate_weights("small-1"))[MATRIX]
    expected = np.linspace(-0.5, 0.5, 1536)[:, None] + np.linspace(0, 0.25, 384)
    np.testing.assert_allclose(change, expected, atol=0.003)


@pytest.mark.parametrize("layer", ["vit.blocks.0.attn.proj", "vit.blocks.99.attn.proj"])
def test_an_adapter_that_fits_no_matrix_is_named(layer, tmp_path):
    small, path = locate_weights("small-1"), tmp_path / "edited.safetensors"
    pair = {f"adapters.{layer}.{x}": np.ones((2, 2), np.float32) for x in ("up", "down")}
    write_tensors(path, stored_tensors(small) | pair, read_description(small))
    with pytest.raises(ZoomNextError, match=rf"2 unexpected \(adapters.{layer}.down"):
        load_model(path)


@pytest.mark.parametrize("self_contained", [False, True])
@torch.no_grad()
def test_a_saved_network_computes_what_the_trainer_did(self_contained, reduced_small, tmp_path):
    network = load_model(reduced_small)
    views = make_views(scene(0)[0], network.preprocessing)
    batch = {"views": [torch.from_numpy(view[None]) for view in views]}
    before = BatchForward(network)(batch)
    network.adapters = Adapters(network.encoder, 2)
    assert torch.equal(BatchForward(network)(batch), before)
    for adapter in network.adapters.parameters():
        adapter.normal_(std=0.05)
    trained = BatchForward(network)(batch)
    assert (trained - before).abs().max() > 0.1
    write_weights(network, tmp_path / "saved.safetensors", self_contained=self_contained)
    found = BatchForward(load_model(tmp_path / "saved.safetensors"))(batch)
    np.testing.assert_allclose(found, trained, atol=1e-3)


@pytest.mark.slow
def test_adapters_learn_add_up_and_outlast_plain_fine_tuning(labels, reduced_small, tmp_path, run):
    def trained(weights, name, *more):
        run("train", labels, "--out", tmp_path / name, "--weights", weights, "--steps", 2, *more)
        return tmp_path / name / "last.safetensors"

    first = trained(reduced_small, "first", "--set", "adapter_rank=2")
    second = trained(first, "second", "--set", "adapter_rank=3")
    plain = trained(second, "plain")
    matrices = [read_tensors(path)[MATRIX] for path in (reduced_small, first, second, plain)]
    assert [np.array_equal(*matrices[x : x + 2]) for x in range(3)] == [False, False, True]
    for path, rank in ((first, 2), (second, 5), (plain, 5)):
        stored = stored_tensors(path)
        assert MATRIX not in stored
        assert {min(x.shape) for x in adapters_in(stored).values()} == {rank}


def test_an_encoder_that_is_trained_whole_takes_none(labels, tmp_path, run):
    words = "--recipe", "smoke", "--set", "adapter_rank=4"
    assert "is for DINOv2" in run("train", labels, "--out", tmp_path, *words, status=2).stderr


@pytest.mark.slow
def test_only_the_last_blocks_learn(labels, reduced_small, tmp_path, run):
    words = "--set", "adapter_rank=2", "--set", "adapter_blocks=1"
    run("train", labels, "--out", tmp_path, "--weights", reduced_small, "--steps", 2, *words)
    before, after = map(read_tensors, (reduced_small, tmp_path / "last.safetensors"))
    encoder = [x for x in before if x.startswith("encoder.")]
    assert {x.split(".")[3] for x in encoder if not np.array_equal(before[x], after[x])} == {"11"}


@pytest.mark.parametrize(("blocks", "is_cached"), [(0, False), (4, True), (5, False)])
def test_the_blocks_before_the_adapters_are_cached(blocks, is_cached, reduced_small):
    network = load_model(reduced_small).eval()
    recipe = Recipe(
        preprocessing=network.preprocessing, freeze="all", adapter_rank=2, adapter_blocks=blocks
    )
    prepare_network(network, recipe)
    cache = outline_cache(network, recipe, "fp32")
    assert bool(cache) == is_cached
    if cache:
        picture = read_picture(Path(__file__).parents[2] / "examples/raccoon.jpg")
        views = make_views(picture, network.preprocessing)
        samples = CachedSamples(cache, [[cache.add(views, picture[..., 0])]], recipe)
        unadapted = network(*(to_input(torch.tensor(x[None])) for x in views))
        for name, parameter in network.adapters.named_parameters():
            if name.endswith("up"):
                torch.nn.init.normal_(parameter, std=0.2)
        whole = network(*(to_input(torch.tensor(x[None])) for x in views))
        cached = BatchForward(network)(samples.batch([(0, 0)], augment=False))
        assert (cached - whole).abs().mean() < 0.1 * (unadapted - whole).abs().mean()
