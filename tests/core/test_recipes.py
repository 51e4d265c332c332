import random
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest

from zoomnext import ZoomNextError
from zoomnext.core.recipe_files import (
    SHIPPED,
    build_recipe,
    parse_overrides,
    read_settings,
    settings_to_yaml,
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
        PLAIN.replace("  ", "\t").encode(),
        PLAIN.replace(": ", ":\xa0").replace("  ", "\xa0\xa0").encode(),
        f"{PLAIN}optimizer:\n  name: adam\nloss:\nsteps: 030\npretrained: no\n".encode(),
        f"{PLAIN}seed: &none 0\nworkers: *none\nloss.alpha: !!float 2".encode(),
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
        ("optimizer.learning_rate=.nan", "learning_rate: Input should be a valid number"),
        ("optimizer.learning_rate=nan", "learning_rate must be"),
        ("model.frame_spacing=nan", "frame_spacing must be"),
        ("loss.alpha=inf", "alpha must be"),
        ("epochs=99999999999999999999", "epochs must be"),
        ("epochs=1:30", "not '1:30'"),
        ("steps=yes", "not 'yes'"),
        ("loss.iou=on", "not 'on'"),
        ("seed=!!python/name:os.system", "without tags"),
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
    [
        ("", "key: value"),
        ("format_version: 9", "Upgrade"),
        ("extends: nothing", "shipped recipe"),
        ("loss:\n\tiou: 1\n  alpha: 1", "both tabs and spaces"),
        ("seed: 1\nseed: 2", "seed is given twice"),
        ("loss.iou: 1\nloss: {iou: 2}", "loss.iou is given twice"),
        ("a: &a {x: 1, y: 1}\nb: &b {x: *a, y: *a}", "alias"),
        ("loss: &a {iou: *a}", "alias"),
        ("a: &a [1, 1]\nb: [*a, *a]", "lists within lists"),
        pytest.param("a: " + "[" * 5000, "not valid YAML", id="deep"),
        pytest.param("# comment\n" * 7000, "64 KB", id="long"),
    ],
)
def test_a_wrong_file_is_named(content, message, tmp_path):
    (tmp_path / "mine.yaml").write_text(content)
    with pytest.raises(ZoomNextError, match=f"mine.yaml.*{message}"):
        read_settings(tmp_path / "mine.yaml")


def test_numbers_are_decimal_and_names_are_text():
    recipe = recipe_of("smoke", "seed=0123", "weights=2024-05-01", "pretrained=yes")
    assert (recipe.seed, recipe.weights, recipe.pretrained) == (123, "2024-05-01", True)


def test_epochs_replace_the_steps_of_a_recipe_beneath(tmp_path):
    (tmp_path / "mine.yaml").write_text("extends: smoke\nepochs: 2")
    assert recipe_of(tmp_path / "mine.yaml").steps is None
    assert recipe_of("smoke", "epochs=2").steps is None
    assert recipe_of("smoke", "steps=4", "epochs=2").steps == 4


def test_a_mangled_recipe_is_read_or_refused_in_words(tmp_path):
    rng, path = random.Random(0), tmp_path / "mine.yaml"
    clean = SHIPPED.joinpath("smoke.yaml").read_bytes()
    pieces = b'&a *a <<: ? - ! !!set !!binary [ ] { } , : ~ " . .inf nan -1 0 1e999 \xff \0'.split()
    pieces += [b"\n", b"\t", b" ", b"---\n", b"9" * 5000, b'"\\UFFFFFFFF"', b'"\\udce9"', b"%TAG"]
    pieces += [b"\nextends: ", b"\nformat_version: ", b"\nmodel: ", b"\nweights: ", b"\nloss: "]
    for _ in range(300):
        content = bytearray(clean)
        for _ in range(rng.randint(1, 3)):
            start = rng.choice([rng.randrange(len(content)), len(content)])
            content[start : start + rng.randrange(4)] = b"".join(rng.choices(pieces, k=2))
        path.write_bytes(content)
        with suppress(ZoomNextError):
            assert build_recipe(read_settings(path)).batch_size > 0
            settings_to_yaml(read_settings(path))


@pytest.mark.parametrize(
    ("version", "saved", "names"),
    [
        (1, ("trap", "small"), ("trap", "small-1")),
        (2, ("trap", "small"), ("trap-1", "small-2")),
        (2, ("tiny", "large"), ("tiny-1", "large")),
        (3, ("tiny", "small"), ("tiny", "small")),
    ],
)
def test_a_name_means_the_weights_that_had_it_when_the_recipe_was_saved(
    version, saved, names, tmp_path
):
    (path := tmp_path / "recipe.yaml").write_text(
        f"format_version: {version}\nweights: {saved[0]}\nteacher: {saved[1]}\n"
    )
    recipe = build_recipe(read_settings(path))
    assert (recipe.weights, recipe.teacher) == names


def test_a_recipe_of_format_3_opens():
    recipe = build_recipe(read_settings(Path(__file__).parents[1] / "formats/recipe-3.yaml"))
    assert (recipe.weights, recipe.presence.passers_by, recipe.presence.herds) == (
        "trap",
        True,
        0.6,
    )
