import pytest

from tiny import at_size, labelled_folder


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
    return str(at_size(84, "small-1", tmp_path_factory.mktemp("small") / "small.safetensors"))
