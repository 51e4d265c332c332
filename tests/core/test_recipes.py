from dataclasses import replace

import pytest

from zoomnext import ZoomNextError
from zoomnext.core.recipe_files import (
    build_recipe,
    parse_overrides,
    read_settings,
    shipped_recipes,
)

PLAIN = "extends: smoke\noptimizer:\n  learning_rate: 0.0001\nmodel:\n  views: [0.5, 1.0]\n"


def recipe_of(name, *overrides):
    return build_recipe(read_settings(name) | parse_overrides(overrides))


@pytest.mark.parametrize("name", shipped_recipes())
def test_a_printed_recipe_reads_back_the_same(name, run, tmp_path):
    assert name in run("recipes").stdout
    (tmp_path / "mine.yaml").write_text(run("recipes", name, "--set", "seed=3").stdout)
    assert recipe_of(tmp_path / "mine.yaml") == replace(recipe_of(name), seed=3)


def test_the_papers_settings():
    images, video = recipe_of("resnet50"), recipe_of("video-finetune")
    assert (images.epochs, images.batch_size, images.preprocessing.size) == (150, 8, 384)
    assert (images.optimizer.learning_rate, images.optimizer.weight_decay) == (1e-4, 0)
    assert (video.epochs, video.batch_size, video.model.frames) == (10, 2, 5)


@pytest.mark.parametrize(
    "content",
    [
        PLAIN.replace("0.0001", "1e-4").encode(),
        PLAIN.replace("1.0", "1").encode(),
        PLAIN.replace("\n", "\r\n").encode("utf-8-sig"),
        PLAIN.encode("utf-16"),
        b"extends: smoke\noptimizer.learning_rate: 1E-4\nmodel: {views: [.5, 1]}",
    ],
)
def test_a_recipe_as_people_type_it(content, tmp_path):
    (tmp_path / "mine.yaml").write_bytes(content)
    expected = recipe_of("smoke", "optimizer.learning_rate=1e-4", "model.views=[0.5,1]")
    assert expected.optimizer.learning_rate == 0.0001
    assert recipe_of(tmp_path / "mine.yaml") == expected


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("epoch=3", "Did you mean 'epochs'"),
        ("learning_rate=1", "Did you mean 'optimizer.learning_rate'"),
        ("lr=1", "Did you mean 'optimizer.learning_rate'"),
        ("loss.alpah=1", "Did you mean 'loss.alpha'"),
        ("epochs", "KEY=VALUE"),
        ("epochs=many", "epochs: Input should be a valid integer, not 'many'"),
        ("epochs=0", "epochs must be at least 1"),
        ("optimizer.learning_rate=.nan", "learning_rate must be"),
        ("loss.ual=cubic", "'power', 'exponential' or 'none'"),
        ("model.heads=5", "multiple of heads"),
        ("model.views=[1", "not valid YAML"),
    ],
)
def test_a_wrong_setting_is_explained(override, message):
    with pytest.raises(ZoomNextError, match=message):
        recipe_of("resnet50", override)


@pytest.mark.parametrize(
    ("content", "message"),
    [("", "key: value"), ("format_version: 9", "Upgrade"), ("extends: nothing", "shipped recipe")],
)
def test_a_wrong_file_is_named(content, message, tmp_path):
    (tmp_path / "mine.yaml").write_text(content)
    with pytest.raises(ZoomNextError, match=f"mine.yaml.*{message}"):
        read_settings(tmp_path / "mine.yaml")
