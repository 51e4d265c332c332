import json

import pytest

from by_colour import CAR, FOX, HARE, HIKER, stand_in
from red_cards import LEFT, SIDE, calibrated, shoot

CLASSES = ["fox", "<b>hare", "hiker", "vehicle"]


@pytest.fixture
def weights(red_finder, tmp_path, monkeypatch):
    stand_in(monkeypatch, "evaluation.model_maps")
    path = calibrated(red_finder, tmp_path / "red.safetensors", bias=0, minimum=0.5)
    return "--weights", path, "--as", "bursts", "--backend", "torch"


def labelled(folder, *bursts):
    """Each burst is the classes of its label, and the colour that it really shows."""
    box = " ".join(str(x / SIDE) for x in (24, 46, 32, 32))
    for number, (names, colour) in enumerate(bursts):
        path = shoot(folder / f"{number}.jpg", 99 * number, *[LEFT] * bool(colour), colour=colour)
        lines = (f"{CLASSES.index(name)} {box}\n" for name in names.split())
        path.with_suffix(".txt").write_text("".join(lines))
    (folder / "classes.txt").write_text("\n".join(CLASSES))
    return folder


def scores(run, tmp_path, *words):
    run("eval", *words, "--json", tmp_path / "scores.json", "--report", tmp_path / "report")
    return json.loads((tmp_path / "scores.json").read_text())["results"][0]


def test_categories_and_species_get_confusion_matrices(run, weights, tmp_path):
    animals = [("fox", FOX)] * 3 + [("<b>hare", HARE)] * 3 + [("fox", None), ("", None)]
    others = [("hiker", HIKER), ("hiker", CAR), ("vehicle", CAR), ("hiker fox", None)]
    result = scores(run, tmp_path, labelled(tmp_path / "set", *animals, *others), *weights)
    assert result["categories"]["confusion"] == {
        "animal": {"animal": 6, "not found": 2},
        "person": {"person": 1, "vehicle": 1, "not found": 1},
        "vehicle": {"vehicle": 1},
    }
    confusion = {"<b>hare": {"<b>hare": 3}, "fox": {"fox": 3, "not found": 2}}
    assert result["species"] == {"count": 8, "right": 0.75, "confusion": confusion}
    page = (tmp_path / "report/index.html").read_text()
    assert "75.0% of the species are right" in page and "<b>hare" not in page
    assert page.count("Withheld") == 1


def test_a_burst_never_names_itself_and_examples_may_name_it(run, weights, tmp_path):
    data = labelled(tmp_path / "set", ("fox", FOX), ("<b>hare", HARE))
    assert scores(run, tmp_path, data, *weights)["species"]["right"] == 0
    examples = labelled(tmp_path / "known", *[("fox", FOX), ("<b>hare", HARE)] * 2)
    assert scores(run, tmp_path, data, *weights, "--examples", examples)["species"]["right"] == 1
