"""What a GPU run does otherwise, tried on the CPU."""

import colorsys
import csv
from dataclasses import replace

import numpy as np
import pytest
import torch
from safetensors.torch import load_file

from tiny import scene
from zoomnext import load_model
from zoomnext.core.architecture import Preprocessing
from zoomnext.core.recipe import AugmentationConfig, OptimizerConfig, Recipe
from zoomnext.media.views import make_views
from zoomnext.training import batches
from zoomnext.training.augmentation import recoloured
from zoomnext.training.decoded_samples import DecodedSamples
from zoomnext.training.optimiser import build_optimizer, enter_training_mode, prepare_network
from zoomnext.training.samples import BatchForward, PictureSamples

MATRIX = "encoder.vit.blocks.3.mlp.fc1.weight"


class CountedScene:
    def __init__(self, seed):
        self.seed, self.reads = seed, 0

    def read(self):
        self.reads += 1
        return [scene(self.seed)]


@pytest.fixture
def scratch(tmp_path):
    with (tmp_path / "scratch").open("w+b") as file:
        yield file


@pytest.mark.parametrize("resize", ["bicubic", "bilinear"])
@pytest.mark.parametrize("chances", [{"zoom": 1, "rotation": 0}, {"rotation": 1}])
def test_the_device_augments_as_the_host_does(chances, resize, scratch):
    augmentation = AugmentationConfig(colour=1, colour_strength=3, **chances)
    recipe = Recipe(preprocessing=Preprocessing(48, resize), augmentation=augmentation)
    examples, draws = [CountedScene(x) for x in range(8)], [(3, x) for x in range(8)]
    decoded = DecodedSamples(examples, recipe, scratch, pinned=False)
    found = decoded.augmented(decoded.batch(draws, augment=True))
    expected, plain = (
        PictureSamples(examples, recipe).batch(draws, augment=x) for x in (True, False)
    )

    def errors(batch):
        pairs = zip([*found["views"], found["mask"]], [*batch["views"], batch["mask"]], strict=True)
        return torch.stack([(a.float() - b).abs().flatten(1).mean(1) for a, b in pairs])

    assert errors(expected).max() < 8
    assert errors(plain).mean() > 3 * errors(expected).mean()


def test_each_example_is_decoded_once(scratch):
    examples = [CountedScene(x) for x in range(3)]
    samples = DecodedSamples(examples, Recipe(), scratch, pinned=False)
    first, later = (
        samples.batch([(epoch, x) for x in order], augment=True)
        for epoch, order in enumerate([(0, 1, 2), (2, 1, 0)])
    )
    assert [x.reads for x in examples] == [1, 1, 1]
    assert torch.equal(first["planes"], later["planes"].flip(0))
    assert not torch.equal(first["changes"], later["changes"].flip(0))


def test_colours_change_in_hue_saturation_and_value():
    random = np.random.default_rng(0)
    pixels, shifts = random.random((200, 3)), random.uniform(-0.3, 0.3, (200, 3))
    expected = []
    for pixel, shift in zip(pixels, shifts, strict=True):
        hue, *others = colorsys.rgb_to_hsv(*pixel) + shift
        expected.append(colorsys.hsv_to_rgb(hue % 1, *np.clip(others, 0, 1)))
    colours = torch.tensor([[1, 0, *shift] for shift in shifts])
    found = recoloured(torch.tensor(pixels)[..., None, None], colours)
    np.testing.assert_allclose(found[..., 0, 0], expected, atol=1e-6)
    night = recoloured(torch.full((200, 3, 1, 1), 0.4), colours)
    assert torch.equal(night.amax(1), night.amin(1))


def test_a_run_learns_from_decoded_pictures(labels, tmp_path, run, monkeypatch):
    monkeypatch.setattr(batches, "augments_on", lambda device: True)
    monkeypatch.setenv("ZOOMNEXT_CACHE", str(tmp_path / "cache"))
    words = "--recipe", "smoke", "--set", "workers=3", "--set", "optimizer.clip=1"
    said = run("train", labels, "--out", tmp_path / "run", *words).stdout
    assert float(said.partition("after")[2].split()[0]) > 0.8
    assert not any((tmp_path / "cache/decoded").iterdir())


def test_clipping_bounds_the_gradient(labels, tmp_path, run):
    words = "--recipe", "smoke", "--steps", 1, "--set", "optimizer.clip=0.001"
    run("train", labels, "--out", tmp_path, *words)
    moments = torch.load(tmp_path / "state.pt", weights_only=True)["optimizer"]["state"].values()
    gradient = torch.cat([x["exp_avg"].flatten() for x in moments]) / 0.1  # Adam's first step
    assert gradient.norm() == pytest.approx(0.001, rel=0.01)


def test_validation_scores_do_not_depend_on_the_batch(labels, tiny_weights, tmp_path, run):
    def first_scores(size):
        words = "--recipe", "smoke", "--weights", tiny_weights, "--val", labels, "--steps", 1
        run("train", labels, "--out", tmp_path / size, *words, "--set", f"batch_size={size}")
        with (tmp_path / size / "log.csv").open() as file:
            return [float(x) for x in list(csv.reader(file))[1] if x]

    assert first_scores("2") == pytest.approx(first_scores("5"), abs=1e-4)


def test_each_block_learns_slower_than_the_next(reduced_small):
    network = load_model(reduced_small)
    prepare_network(network, Recipe(freeze="none"))
    groups = build_optimizer(network, OptimizerConfig(layer_decay=0.5)).param_groups
    factors = {x: group["factor"] for group in groups for x in group["params"]}
    vit = network.encoder.vit
    tensors = vit.pos_embed, *(vit.blocks[x].mlp.fc1.weight for x in (0, 10, 11))
    assert [factors[x] for x in tensors] == [0.1 / 2**12, 0.1 / 2**11, 0.05, 0.1]
    assert factors[network.head.fine_logit.weight] == 1


def adapter_gradients(weights, recipe):
    """With how many values the backward pass kept."""
    network, kept = load_model(weights), []
    prepare_network(network, recipe)
    enter_training_mode(network, recipe)
    for adapter in network.adapters.parameters():
        torch.nn.init.normal_(adapter, std=0.05)
    views = make_views(scene(0)[0], network.preprocessing)
    batch = {"views": [torch.from_numpy(view[None]) for view in views]}
    with torch.autograd.graph.saved_tensors_hooks(lambda x: kept.append(x) or x, lambda x: x):
        BatchForward(network)(batch).square().mean().backward()
    return [x.grad for x in network.adapters.parameters()], sum(x.numel() for x in kept)


@pytest.mark.slow
def test_checkpointing_and_compiling_give_adapters_the_same_gradients(reduced_small):
    def changed(**keys):
        return adapter_gradients(reduced_small, replace(recipe, **keys))

    recipe = Recipe(freeze="all", adapter_rank=2, drop_path=0.2)
    (plain, much), (again, little) = changed(), changed(checkpointing=True)
    torch.testing.assert_close(again, plain)
    assert little < much / 4
    assert not torch.equal(changed(drop_path=0)[0][0], plain[0])
    traced = []
    with torch.compiler.set_stance(force_backend=lambda graph, _: traced.append(graph) or graph):
        compiled, _ = changed(compile=True, checkpointing=True)
    torch.testing.assert_close(compiled, plain)
    assert 0 < len(traced) <= 6  # for each view, the first block and the rest


@pytest.mark.slow
def test_a_dinov2_trains_whole_if_the_recipe_says_so(labels, reduced_small, tmp_path, run):
    words = "train", labels, "--out", tmp_path, "--weights", reduced_small, "--steps", 1
    assert "freeze=none" in run(*words, "--set", "freeze=norms", status=2).stderr
    run(*words, "--set", "freeze=none", "--set", "calibration.pictures=0")
    start, end = load_model(reduced_small).state_dict(), load_file(tmp_path / "last.safetensors")
    for name in (MATRIX, "encoder.vit.pos_embed"):
        assert not torch.equal(end[name], start[name])
    assert load_model(tmp_path / "last.safetensors").hub_origin is None


@pytest.mark.gpu
@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA device")
@pytest.mark.parametrize("more", ["compile=true", "precision=fp16", "model.presence=true"])
def test_each_option_learns_on_cuda(more, labels, tmp_path, run):
    words = "--recipe", "smoke", "--device", "cuda", "--set", "optimizer.clip=1", "--set", more
    said = run("train", labels, "--out", tmp_path, *words).stdout
    assert float(said.partition("after")[2].split()[0]) > 0.8
