"""Sets written in every layout, format and mask coding must read back as they were drawn."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

from labels import scenes as tools
from labels.scenes import SIZE, scenes, write
from labels.trees import save
from zoomnext.core.errors import UnreadableFileError
from zoomnext.labels.reader import read_datasets

SEEDS = range(3)


def read_back(root, several):
    frames = {x.picture.name: x for dataset in read_datasets(root) for x in dataset.labelled}
    assert sorted(frames) == sorted(scene.file for scene in several)
    return [(scene, frames[scene.file]) for scene in several]


def assert_masks(root, several, slack=0):
    """`slack` pixels on either side of an outline may differ."""
    for scene, frame in read_back(root, several):
        wrong = (frame.label.read(SIZE) > 128) != scene.mask
        if slack:
            grown, shrunk = ndimage.binary_dilation, ndimage.binary_erosion
            square = np.ones((3, 3))
            wrong &= grown(scene.mask, square, slack) == shrunk(scene.mask, square, slack)
        assert not wrong.any(), scene.name


def coded(*values, dtype=np.uint8):
    return lambda scene: np.array(values, dtype)[scene.numbers]


def banded(coding, band, width):
    def encode(scene):
        values = coding(scene)
        values[ndimage.binary_dilation(scene.mask, iterations=width) & ~scene.mask] = band
        return values

    return encode


def paletted(coding, colours):
    def encode(scene):
        image = Image.fromarray(coding(scene))
        image.putpalette([x for index in range(256) for x in colours.get(index, (index, 9, 9))])
        return image

    return encode


def blurred(coding, sigma):
    return lambda scene: ndimage.gaussian_filter(coding(scene), sigma, axes=(0, 1))


def cut_out(grey, clear=True):
    def encode(scene):
        pixels = (scene.pixels[..., :1].repeat(3, 2) if grey else scene.pixels) * scene.mask[
            ..., None
        ]
        return np.dstack([pixels, WHITE(scene)]) if clear else pixels

    return encode


WHITE, CLASSES = coded(0, 255, 255, 255), coded(0, 1, 2, 3)
VOC = {0: (0, 0, 0), 1: (128, 0, 0), 2: (0, 128, 0), 3: (0, 0, 64), 255: (224, 224, 192)}
CODINGS = {  # the file's extension, how a scene is coded, and the slack
    "white": ("png", WHITE, 0),
    "classes": ("png", CLASSES, 0),
    "far classes": ("png", coded(0, 40, 100, 255), 0),
    "half and white": ("png", coded(0, 128, 255, 128), 0),
    "instances": ("png", coded(0, 300, 26001, 33000, dtype=np.uint16), 0),
    "instances up to white": ("png", coded(0, 1, 254, 255), 0),
    "huge instances": ("tif", coded(0, 7, 70_000, 2**30, dtype=np.int32), 0),
    "float classes": ("tif", coded(0, 1, 2, 3, dtype=np.float32), 0),
    "thin void": ("png", banded(CLASSES, 255, 1), 0),
    "wide void": ("png", banded(CLASSES, 255, 4), 0),
    "void around grey": ("png", banded(coded(0, 100, 100, 200), 255, 2), 0),
    "deep void": ("png", banded(coded(0, 1, 2, 900, dtype=np.uint16), 65535, 3), 0),
    "negative void": ("tif", banded(coded(0, 1, 2, 3, dtype=np.int32), -1, 3), 0),
    "voc palette": ("png", paletted(banded(CLASSES, 255, 3), VOC), 0),
    "voc colours": ("png", lambda x: paletted(banded(CLASSES, 255, 3), VOC)(x).convert("RGB"), 0),
    "other void colour": ("png", paletted(banded(CLASSES, 255, 3), VOC | {255: (255,) * 3}), 0),
    "dark colours": ("png", coded((0, 0, 0), (0, 0, 20), (1, 0, 0), (250, 50, 83)), 0),
    "dark colour and white": ("png", coded((0, 0, 0), (255,) * 3, (20, 0, 0), (20, 0, 0)), 0),
    "numbers in rgb": ("png", coded((0, 0, 0), (1, 1, 1), (2, 2, 2), (2, 2, 2)), 0),
    "colours on white": ("png", coded((255,) * 3, (200, 0, 0), (0, 0, 90), (0, 90, 0)), 0),
    "colours on purple": ("png", coded((68, 1, 84), (253, 231, 37), (33, 145, 140), (1, 2, 3)), 0),
    "from one": ("png", coded(1, 2, 3, 4), 0),
    "pet trimap": ("png", banded(coded(2, 1, 1, 1), 3, 2), 0),
    "matting trimap": ("png", banded(WHITE, 128, 3), 0),
    "video levels": ("png", coded(16, 235, 235, 235), 0),
    "cut-out": ("png", cut_out(grey=False), 0),
    "night cut-out": ("png", cut_out(grey=True), 0),
    "cut-out on black": ("png", cut_out(grey=False, clear=False), 0),
    "night cut-out on black": ("png", cut_out(grey=True, clear=False), 0),
    "faint paint": ("png", coded((0,) * 4, (9, 0, 0, 90), (0, 9, 0, 90), (9, 9, 9, 255)), 0),
    "soft": ("png", blurred(WHITE, 1), 1),
    "soft classes": ("png", blurred(coded(0, 100, 255, 100), 0.5), 2),
    "soft colours": (
        "png",
        blurred(coded((0, 0, 0), (128, 0, 0), (0, 255, 0), (0, 0, 128)), 0.5),
        2,
    ),
    "jpeg": ("jpg", WHITE, 1),
    "jpeg classes": ("jpg", coded(0, 100, 255, 100), 2),
    "jpeg colours": ("jpg", coded((0, 0, 0), (128, 0, 0), (0, 255, 0), (128, 128, 0)), 2),
}


@pytest.mark.parametrize("coding", CODINGS)
def test_mask_codings(tmp_path, coding):
    suffix, encode, slack = CODINGS[coding]
    for seed in SEEDS:
        root, several = tmp_path / str(seed), scenes(seed)
        for scene in several:
            scene.photo(root / "images")
            save(root / f"masks/{scene.name}.{suffix}", encode(scene))
        assert_masks(root, several, slack)


# Where a picture lies, and its mask; with {n}, a mask for each animal.
MASK_LAYOUTS = [
    ("Imgs", "GT/{name}.png"),
    ("JPEGImages", "SegmentationClass/{name}.png"),
    ("VOCdevkit/VOC2012/JPEGImages", "VOCdevkit/VOC2012/SegmentationClassAug/{name}.png"),
    ("images", "annotations/trimaps/{name}.png"),
    ("img_dir/val", "ann_dir/val/{name}.png"),
    ("images/validation", "annotations/val/{name}.png"),
    ("test", "test/{name}_mask.png"),
    ("default", "defaultannot/{name}.png"),
    (".", "{name}.png"),
    (".", "masks/{name}.png"),
    ("images", "masks/mask_{name}.png"),
    ("images", "masks/{name}_pixels.png"),
    ("images", "masks/{name}.jpg.png"),
    ("images", "masks/{name}_00{n}.png"),
    ("images", "masks/{name}-moth-{n}.png"),
    ("images", "masks/{name}/{n}.png"),
    (".", "{name}_mask{n}.png"),
    (".", "{name}_{n}.png"),
    (".", "{name}/{n}.png"),
    ("{name}/images", "{name}/masks/{n}.png"),
]


@pytest.mark.parametrize(("pictures", "masks"), MASK_LAYOUTS)
def test_mask_layouts(tmp_path, pictures, masks):
    for seed in SEEDS:
        root, several = tmp_path / str(seed), scenes(seed)
        for scene in several:
            scene.photo(root / pictures.format(name=scene.name))
            regions = scene.regions if "{n}" in masks and scene.polygons else [scene.mask]
            for number, region in enumerate(regions):
                save(root / masks.format(name=scene.name, n=number), region * np.uint8(255))
        write(root / "notes.json", "{broken")
        assert len(read_datasets(root)) == 1
        assert_masks(root, several)


def each(pictures, labels, content):
    def writer(root, several, form):
        for scene in several:
            scene.photo(root / pictures)
            write(root / labels.format(scene.name), content(scene, form))
            if not labels.endswith(".json"):  # some other program's
                write(root / pictures / f"{scene.name}.json", {"title": scene.name})

    return writer


def whole(pictures, file, content):
    def writer(root, several, form):
        for scene in several:
            scene.photo(root / pictures)
        write(root / file, content(several, form))
        write(
            root / Path(file).with_name("captions.json"),
            {"images": [], "annotations": [{"caption": ""}]},
        )

    return writer


def ultralytics(root, several, form):
    each("images/val", "labels/val/{}.txt", tools.yolo)(root, several, form)
    (root / f"labels/val/{several[-1].name}.txt").unlink()
    write(root / "data.yaml", "val: images/val\nnames: [a, b, c, moth]")


YOLO_FORMS = "outline,box,scored box,rectangle,turned,pose"
COCO_FORMS = "outline,runs,box,rectangle,traps,tags"
WRITERS = {
    "yolo beside": (each("cam", "cam/{}.txt", tools.yolo), YOLO_FORMS),
    "yolo, roboflow": (each("test/images", "test/labels/{}.txt", tools.yolo), "outline,box"),
    "yolo, cvat": (each("obj_train_data", "obj_train_data/{}.txt", tools.yolo), "box"),
    "yolo, ultralytics": (ultralytics, "outline,box"),
    "labelme": (each(".", "{}.json", tools.labelme), "outline,box"),
    "labelme apart": (each("a", "b/{}.json", lambda *x: tools.labelme(*x, "../a")), "outline,box"),
    "voc": (each("JPEGImages", "Annotations/{}.xml", lambda x, _: tools.voc(x)), "box"),
    "voc beside": (each(".", "{}.xml", lambda x, _: tools.voc(x)), "box"),
    "coco": (whole(".", "all.json", tools.coco), COCO_FORMS),
    "coco, roboflow": (whole("valid", "valid/_annotations.coco.json", tools.coco), "outline"),
    "coco, cvat": (
        whole("images/default", "annotations/instances_default.json", tools.coco),
        "runs",
    ),
    "coco, moved": (whole("a/b/c", "x.json", lambda *x: tools.coco(*x, "D:\\old\\c\\")), "traps"),
    "cvat": (whole("images", "annotations.xml", tools.cvat), "outline,runs,box"),
    "label studio": (whole("photos", "project-1.json", tools.label_studio), "outline,runs,box"),
    "megadetector": (whole("cam", "md.json", lambda x, _: tools.megadetector(x, "cam\\")), "box"),
}


@pytest.mark.parametrize(
    ("tool", "form"), [(tool, form) for tool in WRITERS for form in WRITERS[tool][1].split(",")]
)
def test_drawn_labels(tmp_path, tool, form):
    for seed in SEEDS:
        root, several = tmp_path / str(seed), scenes(seed)
        WRITERS[tool][0](root, several, form)
        if form in ("outline", "runs"):
            assert_masks(root, several, slack=form == "outline" and 1 + ("labelme" in tool))
            continue
        for scene, frame in read_back(root, several):
            truth = frame.truth(SIZE)
            assert (truth.present, truth.mask) == (bool(scene.polygons), None)
            assert frame.kind == ("presence" if form == "tags" else "boxes")
            if form != "tags":
                pixels = np.reshape(truth.boxes, (-1, 4)) * (SIZE * 2)
                np.testing.assert_allclose(pixels, np.reshape(scene.boxes, (-1, 4)), atol=0.01)
            with pytest.raises(UnreadableFileError, match="gives no outline"):
                frame.label.read(SIZE)
