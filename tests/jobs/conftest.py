import pytest

import zoomnext

# Named, so that results do not depend on which conversions other tests have cached.
EXACT = {"device": "cpu", "backend": "torch", "precision": "fp32"}


@pytest.fixture(scope="session")
def exact_options():
    return [word for name, value in EXACT.items() for word in (f"--{name}", value)]


@pytest.fixture(scope="session")
def segmenter(tiny_weights):
    return zoomnext.Segmenter(tiny_weights, **EXACT)


@pytest.fixture(scope="session")
def video_segmenter(tiny_video_weights):
    return zoomnext.Segmenter(tiny_video_weights, **EXACT)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def card(tmp_path):
    (tmp_path / "card").mkdir()
    return tmp_path / "card"


@pytest.fixture
def predict(run, out, tiny_weights, exact_options):
    """`zoomnext predict` into `out` with the tiny model. A later option replaces these."""

    def predict(*arguments, status=0):
        usual = ["--out", out, "--weights", tiny_weights, *exact_options]
        return run("predict", *usual, *arguments, status=status).stderr

    return predict
