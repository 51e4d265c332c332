"""Damaged label files must give a ZoomNextError, soon and in little memory."""

import json
import random
import re
import subprocess
import sys
import time
from pathlib import Path

import pytest

from labels import scenes as tools
from labels.scenes import SIZE, scenes, write
from labels.test_trap_files import OBSERVATIONS, media_table
from labels.trees import photo, save
from zoomnext.core.errors import ZoomNextError
from zoomnext.labels.reader import read_datasets

MOST_BYTES = 1 << 30  # more than the process has when it starts
MOST_SECONDS = 5  # of processor time, for one file
VALUES = [None, True, -1, 0, 1e308, 10**30, 15_000, float("nan"), "", "x" * 5000, "a\0b", "../.."]
VALUES += [[], {}, [[]], [None], {"size": [15_000, 15_000], "counts": [225_000_000]}, "\ud800"]
WORDS = [
    "",
    "-1",
    "0",
    "1e308",
    "9" * 5000,
    "15000",
    "nan",
    "inf",
    "x" * 5000,
    "\0",
    "[",
    "*",
    "~x",
]


def samples():
    several = scenes(0)[:2]
    scene = several[0]
    yield from ((f"{scene.name}.txt", tools.yolo(scene, x)) for x in ("outline", "box", "pose"))
    yield from ((f"{scene.name}.json", tools.labelme(scene, x)) for x in ("outline", "box"))
    yield from (("all.json", tools.coco(several, x)) for x in ("outline", "runs", "traps"))
    yield from (("all.json", tools.label_studio(several, x)) for x in ("outline", "runs", "box"))
    yield from (("all.xml", tools.cvat(several, x)) for x in ("outline", "runs", "box"))
    yield f"{scene.name}.xml", tools.voc(scene)
    yield "all.json", tools.megadetector(several)
    found = [{"category": "1", "conf": 0.9, "bbox": [0.1, 0.1, 0.5, 0.5]}]
    answer = {"filepath": scene.file, "prediction": "a;b;fox", "detections": found}
    yield "all.json", {"predictions": [answer]}
    found = [{"category": "animal", "confidence": 0.9, "bbox": [1, 1, 9, 9]}]
    yield "all.json", [{"file": scene.file, "detections": found}]
    yield "observations.csv", OBSERVATIONS
    yield "data.yaml", "val: images\nkpt_shape: [3, 3]\nnames:\n  0: moth\n"
    yield "labelmap.txt", "background:0,0,0::\nmoth:1,1,1::\n"
    yield "test.txt", f"{scene.name}\n"
    yield (
        "dataset.yaml",
        (
            "a:\n  root: .\n  image: {path: ., suffix: .jpg}\n  mask: {path: m, suffix: .png}\n"
            "  end_idx: 0\n"
        ),
    )


def mutated(content, chance):
    if not isinstance(content, str) and chance.random() < 0.8:
        node = root = [json.loads(json.dumps(content))]
        key = 0
        while isinstance(node[key], dict | list) and node[key] and chance.random() < 0.9:
            node = node[key]
            key = chance.choice(list(node) if isinstance(node, dict) else range(len(node)))
        node[key] = chance.choice(VALUES)
        if node is not root and chance.random() < 0.2:
            del node[key]
        return json.dumps(root[0]).encode()
    text = content if isinstance(content, str) else json.dumps(content)
    start, end = chance.choice([word.span() for word in re.finditer(r"[\w.]+", text)])
    if chance.random() < 0.7:
        return (text[:start] + chance.choice(WORDS) + text[end:]).encode()
    tail = chance.choice([b"", chance.randbytes(4) + text[end:].encode(), b"[" * 1500])
    return text[:start].encode() + tail


def fuzz(folder, rounds):
    chance, refused = random.Random(0), 0
    for number, (name, content) in enumerate(samples()):
        root = folder / str(number)
        for scene in scenes(0)[:2]:
            scene.photo(root)
            if name == "data.yaml":
                write(root / f"{scene.name}.txt", tools.yolo(scene, "pose"))
            elif name == "observations.csv":
                write(root / "media.csv", media_table())
                photo(root / "river/0.jpg")
            elif name in ("labelmap.txt", "test.txt", "dataset.yaml"):
                place = "m" if name == "dataset.yaml" else "masks"
                save(root / f"{place}/{scene.name}.png", scene.numbers)
        for _ in range(rounds):
            (root / name).write_bytes(mutated(content, chance))
            start = time.process_time()
            try:
                for dataset in read_datasets(root):
                    for frame in dataset.labelled:
                        frame.truth(SIZE)
            except ZoomNextError:
                refused += 1
            assert time.process_time() - start < MOST_SECONDS, root / name
    return refused


@pytest.mark.skipif(sys.platform != "linux", reason="limits memory as Linux does")
def test_damaged_labels_give_only_messages(tmp_path):
    command = [sys.executable, "-m", "labels.test_fuzzing", tmp_path, "40"]
    done = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert 200 < int(done.stdout) < 800  # both outcomes occur


if __name__ == "__main__":
    import resource

    held = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_DATA, (held + MOST_BYTES,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (600, 600))
    print(fuzz(Path(sys.argv[1]), int(sys.argv[2])))
