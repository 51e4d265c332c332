"""Random scenes, and writers that save their labels as each tool does."""

import json
from dataclasses import dataclass
from xml.sax.saxutils import quoteattr

import numpy as np
from PIL import Image

from labels.trees import save
from zoomnext.labels.coco import encode_rle
from zoomnext.labels.shapes import fill_polygon

SIZE = WIDTH, HEIGHT = 96, 64


@dataclass
class Scene:
    name: str
    polygons: list  # one for each animal, apart from each other

    @property
    def file(self):
        return f"{self.name}.jpg"

    @property
    def regions(self):
        regions = np.zeros((len(self.polygons), HEIGHT, WIDTH), bool)
        for region, points in zip(regions, self.polygons, strict=True):
            fill_polygon(region, points)
        return regions

    @property
    def numbers(self):
        """0 for the ground, then 1, 2, ... for the animals."""
        return np.tensordot(np.arange(len(self.polygons)) + 1, self.regions, 1).astype(np.uint8)

    @property
    def mask(self):
        return self.numbers > 0

    @property
    def boxes(self):
        return [
            [*points.min(axis=0).tolist(), *points.max(axis=0).tolist()] for points in self.polygons
        ]

    @property
    def pixels(self):
        return np.random.default_rng(0).integers(10, 200, (HEIGHT, WIDTH, 3), np.uint8)

    def photo(self, folder):
        return save(folder / self.file, self.pixels)


def scenes(seed):
    """With three, two, one and no animals, some of them small."""
    random = np.random.default_rng(seed)
    names = random.permutation(["frog", "Moth 2", "crab.1", "hüpfer_07", "a-b", "12"])

    def animal(slot):
        angles = np.linspace(0, 2 * np.pi, random.integers(7, 14), endpoint=False)
        radii = random.uniform(4.5, 11) * random.uniform(0.8, 1, (len(angles), 1))
        centre = 16 + 32 * slot, random.uniform(16, 48)
        return (centre + radii * np.column_stack([np.cos(angles), np.sin(angles)])).round(2)

    return [Scene(str(names[n]), [*map(animal, range(3 - n))]) for n in range(4)]


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")
    return path


def _numbers(values):
    return " ".join(f"{value:.6f}" for value in np.ravel(values))


def _sized(box):
    return [box[0], box[1], box[2] - box[0], box[3] - box[1]]


def _corners(box):
    return np.array(box)[[[0, 1], [2, 1], [2, 3], [0, 3]]]


def yolo(scene, form):
    lines = []
    for points, box in zip(scene.polygons, scene.boxes, strict=True):
        low, high = np.reshape(box, (2, 2)) / SIZE
        centred = _numbers([(low + high) / 2, high - low])
        lines += [
            {
                "outline": _numbers(points / SIZE),
                "box": centred,
                "scored box": f"{centred} 0.9",
                "rectangle": _numbers(_corners(box) / SIZE),
                "turned": _numbers(low + (high - low) * [[0.3, 0], [1, 0.3], [0.7, 1], [0, 0.7]]),
                "pose": centred + "".join(f" {_numbers(x / SIZE)} 2" for x in points[:3]),
            }[form]
        ]
    return "".join(f"3 {line}\n" for line in lines)


def labelme(scene, form, folder="."):
    drawn = [x.tolist() for x in scene.polygons] if form == "outline" else scene.boxes
    kind = "polygon" if form == "outline" else "rectangle"
    shapes = [
        {"label": "moth", "points": np.reshape(x, (-1, 2)).tolist(), "shape_type": kind}
        for x in drawn
    ]
    size = {"imageWidth": WIDTH, "imageHeight": HEIGHT}
    return {"shapes": shapes, "imagePath": f"{folder}/{scene.file}", **size}


def voc(scene):
    tags = "xmin", "ymin", "xmax", "ymax"
    objects = "".join(
        "<object><name>moth</name><bndbox>"
        + "".join(f"<{tag}>{value}</{tag}>" for tag, value in zip(tags, box, strict=True))
        + "</bndbox><part><name>head</name><bndbox><xmin>0</xmin></bndbox></part></object>\n"
        for box in scene.boxes
    )
    size = f"<size><width>{WIDTH}</width><height>{HEIGHT}</height></size>"
    return f"<annotation>\n{size}\n{objects}</annotation>\n"


def coco(several, form, prefix=""):
    annotations = []
    for number, scene in enumerate(several):
        for points, region, box in zip(scene.polygons, scene.regions, scene.boxes, strict=True):
            more = {
                "outline": {"segmentation": [points.ravel().tolist(), [1, 1, 2, 2]]},
                "runs": {"segmentation": encode_rle(region)},
                "box": {"segmentation": []},
                "rectangle": {"segmentation": [_corners(box).ravel().tolist()]},
            }.get(form, {})
            place = {} if form == "tags" else {"bbox": _sized(box)}
            annotations.append({"image_id": number, "category_id": 1} | place | more)
        if form in ("traps", "tags") and not scene.polygons:
            annotations.append({"image_id": number, "category_id": 0})
    images = [
        {"id": number, "file_name": prefix + scene.file, "width": WIDTH, "height": HEIGHT}
        for number, scene in enumerate(several)
    ]
    categories = [{"id": 0, "name": "empty"}, {"id": 1, "name": "moth"}]
    return {"images": images, "annotations": annotations, "categories": categories}


def megadetector(several, prefix=""):
    weak = {"category": "1", "conf": 0.03, "bbox": [0, 0, 0.5, 0.5]}
    images = [
        {
            "file": prefix + scene.file,
            "detections": [
                {"category": "1", "conf": 0.8, "bbox": np.divide(_sized(box), SIZE * 2).tolist()}
                for box in scene.boxes
            ]
            + [weak],
        }
        for scene in several
    ]
    return {"images": images, "detection_categories": {"1": "animal"}, "info": {}}


def cvat(several, form):
    def shape(points, region, box):
        if form == "box":
            return '<box label="moth" xtl="{}" ytl="{}" xbr="{}" ybr="{}"/>'.format(*box)
        if form == "outline":
            return f'<polygon label="moth" points="{";".join(f"{x},{y}" for x, y in points)}"/>'
        left, top, right, bottom = Image.fromarray(region).getbbox()
        flat = region[top:bottom, left:right].ravel()
        runs = np.diff(np.flatnonzero(np.diff(flat, prepend=False)), prepend=0, append=flat.size)
        place = f'left="{left}" top="{top}" width="{right - left}" height="{bottom - top}"'
        return f'<mask label="moth" rle="{", ".join(map(str, runs))}" {place}/>'

    images = "".join(
        f'<image name={quoteattr(x.file)} width="{WIDTH}" height="{HEIGHT}">'
        f"{''.join(map(shape, x.polygons, x.regions, x.boxes))}</image>\n"
        for x in several
    )
    return f"<annotations>\n{images}</annotations>\n"


def _brush_stroke(region):
    values = region.ravel().repeat(4) * 255
    starts = np.flatnonzero(np.diff(values, prepend=-1))
    bits = f"{values.size:032b}{7:05b}{2:04b}{3:04b}{7:04b}{15:04b}"
    for start, length in zip(starts, np.diff(starts, append=values.size), strict=True):
        value = f"{values[start]:08b}"
        bits += (
            f"000{length - 1:03b}{value * length}"
            if length <= 8
            else f"111{length - 1:016b}{value}"
        )
    bits += "0" * (-len(bits) % 8)
    return [int(bits[start : start + 8], 2) for start in range(0, len(bits), 8)]


def label_studio(several, form):
    def result(points, region, box):
        percents = (np.divide(_sized(box), SIZE * 2) * 100).tolist()
        kind, value = {
            "outline": ("polygon", {"points": (points / SIZE * 100).tolist()}),
            "runs": ("brush", {"format": "rle", "rle": _brush_stroke(region)}),
            "box": ("rectangle", dict(zip(("x", "y", "width", "height"), percents, strict=True))),
        }[form]
        size = {"original_width": WIDTH, "original_height": HEIGHT}
        return {"type": f"{kind}labels", "value": value | {f"{kind}labels": ["moth"]}, **size}

    return [
        {
            "data": {"image": f"/data/upload/1/0a1b2c3d-{x.file}"},
            "annotations": [{"result": [*map(result, x.polygons, x.regions, x.boxes)]}],
        }
        for x in several
    ]
