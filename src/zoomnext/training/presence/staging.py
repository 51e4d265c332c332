"""Short bursts staged from the labelled pictures, for what a few cameras never show.

Each is a function of its own picture's name and its number, whatever the run's seed, so that
runs share their cached features.
"""

import os
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from scipy import ndimage

from zoomnext.core.boxes import box_area, shared_area
from zoomnext.labels.dataset import Box
from zoomnext.training.presence.cast import Troupe, cutout_of, is_whole_animal, pasted
from zoomnext.training.presence.conditions import weather
from zoomnext.training.presence.encounters import facing, herd, passing
from zoomnext.training.presence.guesses import lacks_place
from zoomnext.training.presence.scenes import (
    WHOLE,
    AnimalBoxes,
    Burst,
    Photo,
    Scene,
    covered,
    overlaid,
)

_FRAMES = 4  # of a staged burst
_BERTH = 0.02  # of the picture: a tail or a foot often lies just outside its box
_REACH = 7  # they lie at most so far from its first, in the real burst


class Script(NamedTuple):
    """All that decides one staged burst."""

    kind: str  # one of those that `PresenceConfig` counts
    burst: Burst
    place: int  # of its picture in the burst
    seed: tuple[int, int]


def write_scripts(bursts: Sequence[Burst], amounts: Mapping[str, float]) -> list[Script]:
    """`amounts` says how many of each kind to stage per picture that suits it."""
    scripts = []
    for burst in bursts:
        share = min(1, (10 / len(burst)) ** 0.5)  # a long burst shows no more of the world
        kinds = ["photos", "backdrops"] if len(burst) == 1 else ["retakes", "visits"]
        if len(burst) > 1:
            kinds += ["passings", "herds"]
        elif burst[0].frame.kind == "boxes" and burst[0].animals.boxes:
            kinds += ["framings"]
        for (place, shot), kind in product(enumerate(burst), kinds):
            path = shot.frame.picture
            seed = zlib.crc32(os.fsencode(f"{kind} {path.parent.name} {path.stem}"))
            count = int(amounts.get(kind, 0) * share + np.random.default_rng(seed).random())
            if shot.frame.label:
                scripts += [Script(kind, burst, place, (seed, x + 1)) for x in range(count)]
    return scripts


class BurstStager:
    """Stages scripts as pictures of one `side`.

    Visitors come from `bursts`' masks; passers-by and herds from `troupes`.
    """

    def __init__(
        self,
        bursts: Sequence[Burst],
        side: int,
        least_window: float,
        troupes: Sequence[Troupe] = (),
    ) -> None:
        self._troupes, self._lone = troupes, [x for x in bursts if len(x) == 1]
        self.side, self.least_window = side, least_window  # the latter of the picture's side
        self.cast = [shot for burst in bursts for shot in burst if is_whole_animal(shot)]

    def stage(self, script: Script) -> list[Scene]:
        """Empty if the picture has no room for what the script asks."""
        random = np.random.default_rng(script.seed)
        scenes = getattr(self, f"_{script.kind}")(script.burst, script.place, random)
        pictures = weather([x.pixels for x in scenes], random) if scenes else []
        return [replace(x, pixels=y) for x, y in zip(scenes, pictures, strict=True)]

    def _retakes(self, burst: Burst, index: int, random: Generator) -> list[Scene]:
        """Another framing of a real burst, whose animal may freeze or gain a companion."""
        shots = _around(burst, index, random)
        window = self._window(shots[0].animals, random)
        # An animal without a box is only sure in the whole picture. If the empty pictures
        # alone were cut, the camera's banner would pass for the animal.
        if any(map(lacks_place, burst)):
            window = WHOLE
        scenes = self._scenes(shots, window, random)
        first, draw = scenes[0], random.random()
        if not first.animals.boxes or any(x.animals.unsure for x in scenes):
            return scenes
        if draw < 0.15:
            everywhere = _feathered(covered(sum((x.animals.boxes for x in scenes), ()), self.side))
            return [
                overlaid(Scene(x.pixels, first.body, AnimalBoxes()), first, everywhere)
                for x in scenes
            ]
        if draw < 0.6:
            ground = np.median([x.pixels for x in scenes], axis=0)
            return [
                _with_companion(x, scenes[i - 1 - int(draw < 0.4)], ground)
                for i, x in enumerate(scenes)
            ]
        return scenes

    def _visits(self, burst: Burst, index: int, random: Generator) -> list[Scene]:
        """A part of a real burst that its animal avoids, mostly with other animals pasted in."""
        shots = _around(burst, index, random)
        window = self._clear_window(shots, self.least_window, random)
        if window is None:
            return []
        scenes = self._scenes(shots, window, random)
        return self._visited(scenes, random) if random.random() < 0.65 else scenes

    def _photos(self, burst: Burst, index: int, random: Generator) -> list[Scene]:
        """A lone picture, or an animal that never moves."""
        shot = burst[index]
        window = WHOLE
        if shot.animals.boxes and random.random() < 0.4:
            left, top, right, bottom = shot.animals.boxes[0]
            cut = random.random(4).tolist()
            window = (
                left * cut[0],
                top * cut[1],
                1 - (1 - right) * cut[2],
                1 - (1 - bottom) * cut[3],
            )
        return self._scenes([shot], window, random) * (2 if random.random() < 0.2 else 1)

    def _backdrops(self, burst: Burst, index: int, random: Generator) -> list[Scene]:
        """A lone picture's background, as a camera's scene."""
        window = self._clear_window(burst, 0.3, random)
        if window is None:
            return []
        scenes = self._scenes(burst, window, random) * (_FRAMES - 1)
        return self._visited(scenes, random) if random.random() < 0.5 else scenes

    def _framings(self, burst: Burst, index: int, random: Generator) -> list[Scene]:
        """A boxed picture, framed on one of its larger boxes, which the edge may cut."""
        boxes = sorted(burst[index].animals.boxes, key=box_area)[-3:]
        box = np.array(boxes[random.integers(len(boxes))])
        sides = (box[2:] - box[:2]).max() * random.uniform(0.7, 2.5) * random.uniform(0.85, 1.15, 2)
        sides = sides.clip(0.25, 1)
        start = (box[:2] + box[2:] - sides) / 2 + random.uniform(-0.3, 0.3, 2) * sides
        left, top = np.clip(start, 0, 1 - sides).tolist()
        window = left, top, min(1, left + float(sides[0])), min(1, top + float(sides[1]))
        return self._scenes([burst[index]], window, random) * (2 if random.random() < 0.2 else 1)

    def _passings(self, burst: Burst, index: int, random: Generator) -> list[Scene]:
        grounds = self._grounds(burst, index, random)
        return grounds and passing(grounds, self._troupes, random)

    def _herds(self, burst: Burst, index: int, random: Generator) -> list[Scene]:
        grounds = self._grounds(burst, index, random)
        return grounds and herd(grounds, self._troupes, random)

    def _grounds(self, burst: Burst, index: int, random: Generator) -> list[Scene]:
        """Three empty scenes: of the burst, or of a lone picture, for other country than its."""
        choices = [_around(burst, index, random)[:3]] if random.random() < 0.65 else []
        choices += [self._lone[x] for x in random.permutation(len(self._lone))[:5]]
        for shots in choices:
            if window := self._clear_window(shots, self.least_window, random):
                return (self._scenes(shots, window, random) * 3)[:3]
        return []

    def _scenes(self, shots: Burst, window: Box, random: Generator) -> list[Scene]:
        mirrored = random.random() < 0.5
        scenes = [shot.scene(self.side, window, mirrored) for shot in shots]
        return [replace(x, pixels=x.pixels / np.float32(255)) for x in scenes]

    def _window(self, animals: AnimalBoxes, random: Generator) -> Box:
        """One that keeps an animal in view, if there is one. It may be at the edge."""
        for _ in range(20):
            window = _any_window(self.least_window, 1, random)
            if animals.within(window, False).occupied == animals.occupied:
                return window
        return WHOLE

    def _clear_window(self, shots: Burst, least: float, random: Generator) -> Box | None:
        for most in np.linspace(1, least, 60).tolist():
            window = _any_window(max(least, 0.8 * most), most, random)
            wider = tuple(np.add(window, np.multiply((-1, -1, 1, 1), _BERTH)).tolist())
            if all(shot.animals.within(wider, False).is_empty for shot in shots):
                return window
        return None

    def _visited(self, scenes: list[Scene], random: Generator) -> list[Scene]:
        """One animal or a herd walks by, stands still, or is gone from some frames."""
        if not self.cast:
            return scenes
        cutout = cutout_of(self.cast[random.integers(len(self.cast))])
        herd = 1 if random.random() < 0.55 else int(random.integers(2, 7))
        sizes = (0.08, 0.55) if herd == 1 else (0.14, 0.55 / herd**0.35)  # of the picture's side
        size = float(np.exp(random.uniform(*np.log(sizes))))
        extent = size * np.array(cutout.size) / np.sqrt(np.prod(cutout.size))
        extent /= max(1, extent.max() / 0.9)
        places = [random.uniform((0.1, 0.25), (0.9, 0.85))]
        if herd == 1 and random.random() < 0.3:  # at an edge
            places[0][random.integers(2)] = abs(
                random.integers(2) - size * random.uniform(0.1, 0.6)
            )
        for _ in range(herd - 1):
            angle = random.normal(0, 0.7) + np.pi * random.integers(2)
            step = extent * (np.cos(angle), np.sin(angle)) * random.uniform(0.65, 1.5)
            places.append(places[random.integers(len(places))] + step)
        pace = 0 if random.random() < 0.15 else size * np.exp(random.uniform(-2.3, 0.3))
        velocity, blend = pace * random.normal(0, (1, 0.3)), random.uniform(0.3, 0.9)
        shown = (random.random(len(scenes)) < 0.7) | (pace == 0)
        scenes = list(scenes)
        for place in sorted(places, key=lambda place: place[1]):  # the nearest last
            member = facing(cutout, random)
            sides = extent * random.uniform(0.75, 1.15)
            for frame in np.flatnonzero(shown).tolist():
                centre = place + (frame - 1) * velocity + random.normal(0, 0.1 * pace, 2)
                scenes[frame] = pasted(scenes[frame], member, centre, sides, blend)
        return scenes


def _around(burst: Burst, index: int, random: Generator) -> list[Photo]:
    near = [x for i, x in enumerate(burst) if 0 < abs(i - index) <= _REACH]
    return [burst[index], *(near[i] for i in random.permutation(len(near))[: _FRAMES - 1])]


def _any_window(least: float, most: float, random: Generator) -> Box:
    """Often wider than high, as a wide picture is once it is squeezed to a square."""
    side, stretch = random.uniform(least, most), float(np.exp(random.normal(0.04, 0.12)))
    width, height = min(1, side * stretch), min(1, side / stretch)
    left, top = random.uniform(0, 1 - width), random.uniform(0, 1 - height)
    return left, top, min(1, left + width), min(1, top + height)


def _feathered(region: np.ndarray) -> np.ndarray:
    return ndimage.gaussian_filter(ndimage.maximum_filter(region, 5).astype(np.float32), 1.5)


def _with_companion(scene: Scene, other: Scene, ground: np.ndarray) -> Scene:
    """The animal of another moment, where it stood then. Neither may hide the other."""
    if not other.animals.boxes or any(
        shared_area(a, b) > 0.35 * min(box_area(a), box_area(b))
        for a in scene.animals.boxes
        for b in other.animals.boxes
    ):
        return scene
    side = len(ground)
    theirs, ours = (
        ndimage.gaussian_filter(abs(x.pixels - ground).mean(2), 3) for x in (other, scene)
    )
    in_front = ~covered(scene.animals.boxes, side) | (theirs > ours)
    return overlaid(scene, other, _feathered(covered(other.animals.boxes, side) & in_front))
