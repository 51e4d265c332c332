import random
from pathlib import PurePosixPath

import pytest

from zoomnext.jobs.naming import Nominee, output_names
from zoomnext.media.identity import is_video_name


def kind_of_file(name):
    return "video" if is_video_name(name) else "picture"


def candidates(files):
    """Each file is SOURCE:RELATIVE, or RELATIVE in the only source."""
    parts = (file.rpartition(":") for file in files)
    return [
        Nominee(kind_of_file(relative), source or ".", relative) for source, _, relative in parts
    ]


@pytest.mark.parametrize(
    ("files", "names"),
    [
        ("a/b.jpg 2024.05.01.jpg", "a/b 2024.05.01"),
        ("a.jpg a.png b.jpg", "a.jpg a.png b"),
        ("a.JPG A.png", "a.JPG A.png"),
        ("a.jpg a.png a.jpg.png", "a.jpg a.png a.jpg.png"),
        ("x:a.jpg y:a.jpg y:b.jpg", "x/a y/a b"),
        ("x:a.jpg y:a.png", "a.jpg a.png"),
        ("x/DCIM:a.jpg y/DCIM:a.jpg", "x/DCIM/a y/DCIM/a"),
        ("v.mp4 v.jpg v/frame1.jpg", "v v v/frame1"),
        ("v.mp4 v.mov", "v.mp4 v.mov"),
        ("v.mp4 v/000000.jpg", "v.mp4 v/000000"),
        ("a.jpg a.png/b.jpg", "a.jpg a.png/b"),
    ],
)
def test_only_those_that_clash_get_longer_names(files, names):
    assert output_names(candidates(files.split())) == names.split()


def test_no_two_inputs_ever_share_an_output():
    dice = random.Random(0)
    folders = ["", "", "a/", "A/", "x/", "a.png/", "a.mp4/"]
    stems = ["a", "A", "a.jpg", "a.png", "a.mp4", "000000"]
    for _ in range(1000):
        parts = (["x:", "y:", "z/x:"], folders, stems, [".jpg", ".JPG", ".png", ".mp4", ".avi"])
        inputs = candidates(sorted({"".join(map(dice.choice, parts)) for _ in range(10)}))
        outputs = []
        for candidate, name in zip(inputs, output_names(inputs), strict=True):
            if candidate.kind == "video":
                outputs += [f"mask/{name}/000000.png", f"overlay/{name}.mp4"]
            else:
                outputs += [f"mask/{name}.png", f"overlay/{name}.jpg"]
        paths = {PurePosixPath(output.lower()) for output in outputs}
        assert len(paths) == len(outputs)
        assert not paths & {folder for path in paths for folder in path.parents}
