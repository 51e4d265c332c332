from dataclasses import replace

import pytest

from tiny import labelled_folder
from zoomnext.weights.names import locate_weights
from zoomnext.weights.native import read_description, stored_tensors, write_tensors


@pytest.fixture(scope="session")
def labels(tmp_path_factory):
    return labelled_folder(tmp_path_factory.mktemp("data") / "labels", 14)


@pytest.fixture(scope="session")
def sequences(tmp_path_factory):
    root = tmp_path_factory.mktemp("video")
    for number, length in enumerate((4, 7, 2)):
        labelled_folder(root / f"take.{number}", length, first_seed=10 * number)
    return root


@pytest.fixture(scope="session")
def reduced_small(tmp_path_factory):
    """The first release's default model, on small views."""
    small, path = locate_weights("small-1"), tmp_path_factory.mktemp("small") / "small.safetensors"
    description = read_description(small)
    reduced = replace(description, preprocessing=replace(description.preprocessing, size=84))
    write_tensors(path, stored_tensors(small), reduced)
    return str(path)
