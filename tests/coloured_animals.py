"""Clips of plain-coloured discs, and prompt stages that go by colour, in place of the network."""

import numpy as np
from PIL import Image
from scipy import ndimage

from zoomnext.backends.interface import BackendChoice
from zoomnext.backends.prompt_stages import PromptStages
from zoomnext.core.stages import CUE_NAMES, SURE_LOGIT

SIZE = 320, 200
RED, BLUE = (230, 20, 20), (20, 20, 230)
_SIDE = 88


def disc(x, y, radius=16):
    rows, columns = np.indices(SIZE[::-1])
    return np.hypot(columns - x, rows - y) < radius


def frame_with(*animals, pan=0):
    """Each animal is a mask and a colour. The ground has a pattern, which moves left by `pan`."""
    ground = np.random.default_rng(0).integers(90, 150, (SIZE[1] // 4, SIZE[0] // 2), np.uint8)
    grey = np.roll(ground.repeat(4, 0).repeat(4, 1), -pan, 1)[:, : SIZE[0]]
    pixels = np.dstack([grey // 2, grey, grey // 2])
    for mask, colour in animals:
        pixels[mask] = colour
    return pixels


def save_frames(folder, frames):
    folder.mkdir(parents=True)
    for number, pixels in enumerate(frames):
        Image.fromarray(pixels).save(folder / f"{number:03}.png")
    return folder


def iou(found, truth):
    return (found & truth).sum() / (found | truth).sum()


def colour_stages(encoded=None):
    """They outline the patch of strong red or blue that the prompt favours. `encoded` counts."""

    def encode(arrays):
        if encoded is not None:
            encoded.append(1)
        image = Image.fromarray(arrays["view"][0])
        colours = np.array(image.resize((32, 32), Image.Resampling.BOX), np.float32).reshape(-1, 3)
        keys = (colours + 1) / np.linalg.norm(colours + 1, axis=1, keepdims=True)
        pixels = np.array(image.resize((_SIDE, _SIDE)), np.float32)
        return {"keys": keys[None], "textures": keys[None], "pixels": pixels}

    def prompt(arrays):
        red, green, blue = arrays["pixels"].transpose(2, 0, 1)
        strength = (np.maximum(red, blue) - green - 75) / 20
        pieces = ndimage.label((strength > 0) & (red > blue))[0]
        pieces = np.where(
            (strength > 0) & (red <= blue), 100 + ndimage.label(strength > 0)[0], pieces
        )
        votes = arrays["hints"][0].prod(0)
        left, top, right, bottom = (arrays["box"][0] * _SIDE).astype(int)
        votes[top:bottom, left:right] += 1
        for x, y, sign in arrays["clicks"][0]:
            votes[int(np.clip(y * _SIDE, 0, _SIDE - 1)), int(np.clip(x * _SIDE, 0, _SIDE - 1))] += (
                sign
            )
        counts = np.bincount(pieces.ravel(), votes.ravel())
        counts[0] = 0
        if counts.any() or arrays["hints"].any():
            strength[(pieces > 0) & (pieces != counts.argmax())] = -8
        return {"logits": strength[None, None], "quality": np.float32([1.5])}

    def weigh(arrays):
        cues = dict(zip(CUE_NAMES, arrays["cues"][0], strict=True))
        logits = SURE_LOGIT * cues["prompted"]
        in_sight = np.float32([8 * cues["likeness"][logits > 0].mean() if logits.max() > 0 else -8])
        return {"logits": logits[None, None], "quality": np.float32([1.5]), "in_sight": in_sight}

    return PromptStages(encode, prompt, weigh, BackendChoice("cpu", "openvino", "fp32"))
