import pytest

from tiny import labelled_folder


@pytest.fixture(scope="session")
def labels(tmp_path_factory):
    return labelled_folder(tmp_path_factory.mktemp("data") / "labels", 14)


@pytest.fixture(scope="session")
def sequences(tmp_path_factory):
    root = tmp_path_factory.mktemp("video")
    for number, length in enumerate((4, 7, 2)):
        labelled_folder(root / f"take.{number}", length, first_seed=10 * number)
    return root
