import numpy as np
import pytest

from zoomnext.survey.species import learn_species, pooled

SIZE = 768
SHARED, *KINDS = np.random.default_rng(99).normal(size=(13, SIZE))


def visits_of(kinds, seed=0):
    """As alike as real ones: a cosine of .7 within a species, and .35 between two."""
    noise = np.random.default_rng(seed).normal(size=(len(kinds), SIZE))
    looks = 0.59 * SHARED + 0.59 * np.array(KINDS)[kinds] + 0.55 * noise
    return pooled(looks.astype(np.float16), range(len(kinds)))


def learnt(kinds):
    return learn_species(visits_of(kinds, seed=1), [f"kind {x}" for x in kinds])


@pytest.mark.parametrize("species", [1, 2, 5, 11])
@pytest.mark.parametrize("each", [1, 2, 20, 200])
def test_named_species_are_suggested_and_another_stays_unnamed(species, each):
    kinds = list(range(species))
    suggested, confidences = learnt(kinds * each).suggest(visits_of([*kinds, 11]))
    assert suggested == [*(f"kind {x}" for x in kinds), None]
    assert confidences[:-1].min() > 0.5
    assert confidences[-1] == 0


def test_a_rare_species_is_not_lost_beside_a_common_one():
    model = learnt([0] * 900 + [1])
    assert model.suggest(visits_of([1, 0])).species == ["kind 1", "kind 0"]


def test_one_look_under_two_names_gives_no_sure_answer():
    model = learn_species(visits_of([0] * 6, seed=1), ["fox", "Fox"] * 3)
    assert model.suggest(visits_of([0] * 20)).confidences.max() < 0.8


def test_without_examples_or_embeddings_nothing_is_suggested():
    nothing = np.zeros((2, SIZE), np.float32)
    for model in (learn_species(nothing[:0], []), learn_species(nothing, ["fox", "hare"])):
        assert model.suggest(visits_of([0, 1])).species == [None, None]
    assert learnt(list(range(12))).suggest(nothing).species == [None, None]
    assert learnt([0]).suggest(nothing[:0]).species == []


def test_pooling_gives_each_visits_mean_direction():
    random = np.random.default_rng(0)
    embeddings, visits = (
        random.normal(size=(5000, 8)).astype(np.float16),
        random.integers(1, 40, 5000),
    )
    weights = random.integers(1, 9, 5000)
    found = pooled(embeddings, visits, weights, 42)
    for visit, row in enumerate(found):
        total = (weights * (visits == visit)) @ embeddings.astype(np.float64)
        np.testing.assert_allclose(row, total / (np.linalg.norm(total) or 1), atol=1e-5)
    assert pooled(embeddings[:0], []).shape == (0, 8)
