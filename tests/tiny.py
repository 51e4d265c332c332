"""A tiny model and tiny pictures, for tests and benchmarks that need no accuracy."""

from dataclasses import replace

import numpy as np
from PIL import Image, ImageDraw

from zoomnext.core.architecture import ModelConfig, Preprocessing
from zoomnext.media.views import make_views
from zoomnext.weights.names import locate_weights
from zoomnext.weights.native import read_description, stored_tensors, write_tensors

TINY = {"encoder": "test_resnet", "width": 8, "heads": 2, "groups": 2, "group_width": 4}


def scene(seed, width=96, height=72):
    """A reddish ellipse on a blotchy ground: the (H, W, 3) picture and its (H, W) mask."""
    random = np.random.default_rng(seed)
    blotches = Image.fromarray(random.integers(30, 140, (6, 8, 3), dtype=np.uint8))
    picture = np.array(blotches.resize((width, height), Image.Resampling.BICUBIC))
    x, y = random.uniform(0.1, 0.5, 2) * (width, height)
    outline = Image.new("L", (width, height))
    ImageDraw.Draw(outline).ellipse([x, y, x + 0.4 * width, y + 0.4 * height], fill=255)
    mask = np.array(outline)
    picture[mask > 0, 0] = 230
    return picture, mask


def labelled_folder(folder, count, first_seed=0):
    for name in ("Imgs", "GT"):
        (folder / name).mkdir(parents=True)
    for index in range(count):
        picture, mask = scene(first_seed + index)
        Image.fromarray(picture).save(folder / "Imgs" / f"{index:03}.png")
        Image.fromarray(mask).save(folder / "GT" / f"{index:03}.png")
    return folder


def burst(seed, width=96, height=72):
    """Six pictures of one ground, each with its ellipse's box as fractions, or None if empty."""
    random = np.random.default_rng(seed)
    blotches = Image.fromarray(random.integers(30, 140, (6, 8, 3), dtype=np.uint8))
    ground = blotches.resize((width, height), Image.Resampling.BICUBIC)
    for is_empty in (False, False, True, False, False, True):
        image, (x, y) = ground.copy(), random.uniform(0.05, 0.65, 2).tolist()
        box = None if is_empty else (x, y, x + 0.3, y + 0.3)
        if box:
            ImageDraw.Draw(image).ellipse(
                (np.array(box) * (2 * image.size)).tolist(), (230, 80, 80)
            )
        yield np.array(image), box


def boxed_cameras(folder, count, first_seed=0):
    """A burst for each camera, with YOLO boxes."""
    for seed in range(first_seed, first_seed + count):
        (camera := folder / f"camera{seed:02}").mkdir(parents=True)
        for index, (picture, box) in enumerate(burst(seed)):
            Image.fromarray(picture).save(camera / f"{index:03}.png")
            line = f"0 {box[0] + 0.15} {box[1] + 0.15} 0.3 0.3\n" if box else ""
            (camera / f"{index:03}.txt").write_text(line)
    return folder


def at_size(size, name, path):
    """A bundled model on other views."""
    description = read_description(source := locate_weights(name))
    preprocessing = replace(description.preprocessing, size=size)
    write_tensors(path, stored_tensors(source), replace(description, preprocessing=preprocessing))
    return path


def tiny_network(**changes):
    """Untrained, but with maps that span 0 to 1 and depend on the picture and on motion."""
    import torch  # the pictures above also serve tests that run without it

    from zoomnext.model.network import ZoomNeXt
    from zoomnext.model.view_tensors import batch_views

    torch.manual_seed(0)
    network = ZoomNeXt(ModelConfig(**TINY | changes), Preprocessing(64, "bicubic"))
    network.requires_grad_(False)
    views = batch_views([make_views(scene(seed)[0], network.preprocessing) for seed in range(8)])
    norms = [module for module in network.modules() if isinstance(module, torch.nn.BatchNorm2d)]
    for norm in norms:
        norm.momentum = 1.0
    network(*views, stills=True)
    for norm in norms:
        norm.momentum = 0.1
        norm.running_var = 1.1 * norm.running_var + 0.002  # a flat channel would magnify rounding
    for name, parameter in network.named_parameters():
        if "presence.projections" in name:
            parameter.normal_(std=0.1)
        if "temporal.output" in name:
            parameter.normal_(std=0.02)
    logits = network.eval()(*views, stills=True)
    last = [module for name, module in network.head.named_children() if name.endswith("logit")]
    last[-1].bias -= logits.quantile(0.85)
    for layer in last:
        layer.weight *= 2 / logits.std()
        layer.bias *= 2 / logits.std()
    return network.requires_grad_(True)
