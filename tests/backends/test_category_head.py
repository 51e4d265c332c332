from pathlib import Path

import numpy as np
import pytest

from zoomnext import ZoomNextError
from zoomnext.predict.categories import categorise
from zoomnext.predict.embedding import EMBEDDER_NAME
from zoomnext.weights import category_head
from zoomnext.weights.category_head import CategoryHead, read_category_head, write_category_head

FORMATS = Path(__file__).parents[1] / "formats"


def test_a_doubtful_person_is_flagged_whatever_the_category():
    wanted = np.array([[0.96, 0.02, 0.02], [0.7, 0.29, 0.01], [0.1, 0.3, 0.6], [0.1, 0.8, 0.1]])
    head = CategoryHead(EMBEDDER_NAME, np.log(wanted).T, np.zeros(3))
    found = categorise(0.5 * np.eye(4), head)
    np.testing.assert_allclose(found.probabilities, wanted)
    assert found.categories == ["animal", "animal", "vehicle", "person"]
    assert found.may_be_person.tolist() == [False, True, True, True]


def test_the_bundled_head_reads_this_embedder():
    assert read_category_head().embedder == EMBEDDER_NAME
    assert categorise(np.zeros((0, 768), np.float16)).categories == []


def test_a_head_of_version_1_opens_and_a_later_one_is_refused(tmp_path, monkeypatch):
    head = read_category_head(FORMATS / "categories-1.safetensors")
    np.testing.assert_allclose(
        head.probabilities(np.eye(2)), [[0.5, 0.25, 0.25], [0.2, 0.2, 0.6]], 1e-5
    )
    with monkeypatch.context() as later:
        later.setattr(category_head, "FORMAT_VERSION", 2)
        write_category_head(head, tmp_path / "later.safetensors")
    with pytest.raises(ZoomNextError, match="Upgrade zoomnext"):
        read_category_head(tmp_path / "later.safetensors")
