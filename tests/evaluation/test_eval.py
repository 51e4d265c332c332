import csv
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from labels.trees import object_mask, pairs, save
from zoomnext.evaluation.comparison import IMAGE_METRICS, average_relative_gain, paired_bootstrap
from zoomnext.metrics import ScoreAverage, score_map

FORMATS = Path(__file__).parents[1] / "formats"
NAMES = ["a", "b", "c"]
AWKWARD = "=<b>_$x^{&|[red]%\\"


def save_maps(folder, names, error=0):
    for shift, name in enumerate(names):
        save(folder / f"{name}.png", object_mask(shift % 12 + error))
    return folder


@pytest.fixture(autouse=True)
def camo(tmp_path, monkeypatch):
    """A set, perfect maps in good/ and shifted ones in poor/."""
    monkeypatch.chdir(tmp_path)
    save_maps(tmp_path / "good/CAMO", NAMES)
    save_maps(tmp_path / "poor/CAMO", NAMES, error=3)
    return pairs(tmp_path / "sets/CAMO", NAMES)


@pytest.fixture
def scores(run):
    def scores(*arguments):
        run("eval", *arguments, "--json", "out.json")
        return json.loads(Path("out.json").read_text())

    return scores


def flattened(value, path=""):
    if not isinstance(value, dict | list):
        return {path: value}
    items = value.items() if isinstance(value, dict) else enumerate(value)
    return {k: v for key, item in items for k, v in flattened(item, f"{path}/{key}").items()}


def test_the_reference_values(scores, shared):
    reference = json.loads((shared / "reference/metrics.json").read_text())
    document = scores(shared / "data/test", "--maps", f"AINet={shared / 'data/maps/AINet'}")
    (result,) = document["results"]
    assert result["count"] == reference["count"]
    assert result["metrics"] == pytest.approx(reference["metrics"], abs=1e-5)


def test_format_version_1_is_still_written(scores):
    kept = flattened(json.loads((FORMATS / "eval-1.json").read_text()))
    written = flattened(scores("sets", "--maps", "good", "--maps", "poor", "--baseline", "poor"))
    assert {key: written.get(key) for key in kept} == pytest.approx(kept)


@pytest.mark.parametrize(
    "folder", ["", "camo_te", "run/CAMO/Pred", "probability", "probability/CAMO/Imgs"]
)
def test_maps_are_found(scores, folder):
    save_maps(Path("m", folder), NAMES)
    save_maps(Path("m/probability/CAMO/GT" if "probability" in folder else "m/NC4K"), NAMES, 3)
    (result,) = scores("sets", "--maps", "lr=0.1=m")["results"]
    assert (result["method"], result["count"], result["metrics"]["mae"]) == ("lr=0.1", 3, 0)


@pytest.mark.parametrize("encode", [lambda m: m * np.uint16(257), lambda m: np.dstack([m] * 3)])
def test_deep_and_colour_maps_score_the_same(scores, encode):
    for shift, name in enumerate(NAMES):
        soft = object_mask(shift) // 2 + np.arange(40, dtype=np.uint8)
        save(Path(f"plain/{name}.png"), soft)
        save(Path(f"other/{name}.png"), encode(soft))
    plain, other = scores("sets", "--maps", "plain", "--maps", "other")["results"]
    assert plain["metrics"] == other["metrics"]


def test_one_set_never_borrows_the_maps_of_another(run):
    pairs(Path("sets/NC4K"), NAMES)
    assert (
        "no map in good for 3 pictures of NC4K"
        in run("eval", "sets", "--maps", "good", status=2).stderr
    )
    assert "could be the map of" in run("eval", "sets", "--maps", "good/CAMO", status=2).stderr
    shutil.copytree("good", "runs/1")
    shutil.copytree("poor", "runs/2")
    assert "both hold maps" in run("eval", "sets/CAMO", "--maps", "runs", status=2).stderr


def test_missing_and_unreadable_files_are_named(run, camo):
    Path("good/CAMO/b.png").unlink()
    assert "1 picture of CAMO:\n  b\n" in run("eval", camo, "--maps", "good", status=2).stderr
    Path("poor/CAMO/a.png").write_bytes(b"junk")
    save(camo / "GT/c.png", object_mask().T)
    done = run("eval", camo, "--maps", "poor", "--json", "out.json", status=2)
    assert "a.png: not a picture" in done.stderr and "transposed" in done.stderr
    assert not done.stdout and not Path("out.json").exists()


def test_oddities_are_counted_aloud(run, camo):
    save(Path("good/CAMO/spare.png"), object_mask())
    save(Path("good/CAMO/a.png"), Image.fromarray(object_mask()).resize((80, 60), 0))
    (camo / "GT/c.png").unlink()
    done = run("eval", camo, "--maps", "good")
    for note in ("2 spare maps", "1 picture without a mask", "was resized", "read as images"):
        assert note in done.stderr
    assert done.stdout.splitlines()[1].split()[:4] == ["CAMO", "good", "2", "1.000"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--json sets/CAMO/GT/a.png", "one of the inputs"),
        ("--json good/CAMO/a.png", "one of the inputs"),
        ("--json sets", "is a folder"),
        ("--report sets/CAMO/GT/a.png", "where a folder is needed"),
        ("--table x.csv --per-picture x.csv", "two outputs"),
        ("--table x.xlsx", "names no format"),
        ("--metrics f_maen", "Did you mean f_mean?"),
        ("--baseline other", "Choose from: good"),
        ("--baseline good", "needs a second method"),
        ("--maps good=poor", "Two methods are called good"),
        ("--maps x=", "NAME=DIR"),
        ("--maps x=sets/CAMO", "the set's own picture"),
        ("--maps x=gone", "not a folder"),
        ("--per-sequence", "--as video"),
    ],
)
def test_mistakes_in_the_command(run, arguments, cause):
    assert cause in run("eval", "sets", "--maps", "good", *arguments.split(), status=2).stderr


def test_video_is_scored_by_sequence_without_mocas_last_frames(scores):
    for sequence, frames, error in (("long.1", 6, 0), ("short", 3, 3)):
        names = [f"{5 * step:05}" for step in range(frames)]
        pairs(Path("moca/TestDataset_per_sq", sequence), names)
        save_maps(Path("m/MoCA-Mask", sequence), names[:-2], error)
    document = scores("moca", "--maps", "m", "--per-sequence", "--published")
    long, short = document["sequences"]
    assert (long["sequence"], long["count"], short["count"]) == ("long.1", 4, 1)
    assert (long["metrics"]["mae"], short["metrics"]["mae"]) == pytest.approx((0, 60 / 1200))
    assert document["results"][0]["metrics"]["mae"] == pytest.approx(30 / 1200)
    assert "it has 2 sequences" in document["notes"][0]
    assert document["published"][-2]["metrics"]["iou_mean"] == 0.422


def test_tables_mark_the_best_and_keep_names_as_text(run):
    tables = [part for suffix in ("csv", "md", "tex") for part in ("--table", f"t.{suffix}")]
    methods = ["--maps", f"x{AWKWARD}=good", "--maps", "@poor=poor"]
    done = run("eval", "sets", *methods, *tables, "--per-picture", "p.csv", "--published")
    assert re.split(" {2,}", done.stdout.splitlines()[0])[3:] == [
        "S",
        "weighted F",
        "MAE",
        "mean F",
        "max E",
    ]
    assert f"x{AWKWARD}" in done.stdout and "CAMO is incomplete" in done.stdout
    assert re.search(
        r"ZoomNeXt \(ResNet-50\), published +0.833 +0.774 +0.065 +0.813 +0.891", done.stdout
    )

    rows = list(csv.DictReader(Path("t.csv").read_text().splitlines()))
    assert [row["method"] for row in rows[:2]] == [f"x{AWKWARD}", "'@poor"]
    assert (float(rows[1]["mae"]), rows[2]["source"]) == (pytest.approx(0.05), "published")
    pictures = list(csv.DictReader(Path("p.csv").read_text().splitlines()))
    assert [row["picture"] for row in pictures] == NAMES * 2

    markdown, latex = Path("t.md").read_text(), Path("t.tex").read_text()
    assert r"| x=\<b\>\_\$x^{\&\|\[red\]%\\ | 3 | **1.000** | **1.000** | **0.000** |" in markdown
    escaped = r"\_\$x\textasciicircum{}\{\&\textbar{}{[}red{]}\%\textbackslash{}"
    assert escaped + r" & \textbf{1.000} & \textbf{1.000} & \textbf{0.000}" in latex
    assert markdown.count("**") == 2 * latex.count(r"\textbf") == 10


def test_relative_gain_reproduces_the_papers_table_iii():
    def row(*values):
        return dict(zip(IMAGE_METRICS, values, strict=True))

    cod10k = row(0.861, 0.768, 0.026, 0.801, 0.925), row(0.826, 0.677, 0.035, 0.724, 0.903)
    nc4k = row(0.874, 0.816, 0.037, 0.846, 0.928), row(0.850, 0.756, 0.049, 0.800, 0.912)
    assert average_relative_gain([cod10k, nc4k]) == pytest.approx(0.0994, abs=3e-4)
    assert average_relative_gain([(cod10k[0], row(1, 1, 0, 1, 1))]) is None


def test_the_bootstrap_is_paired_and_has_the_width_that_theory_gives():
    random = np.random.default_rng(0)
    levels = random.integers(0, 200, 60)
    gaps = random.integers(0, 12, 60)
    empty = np.zeros((4, 4), np.uint8)
    ours, base = (
        [score_map(empty + np.uint8(v), empty) for v in side] for side in (levels + gaps, levels)
    )
    differences = paired_bootstrap(ours, base)
    mae = differences["mae"]
    assert mae.value == pytest.approx(gaps.mean() / 255)
    assert mae.high - mae.low == pytest.approx(2 * 1.96 * gaps.std() / 255 / 60**0.5, rel=0.1)
    assert mae.excludes_zero and not differences["weighted_f"].excludes_zero
    assert paired_bootstrap(ours[:1], base[:1])["mae"].low is None


def test_worker_processes_give_the_same_scores(scores, monkeypatch):
    names = [str(number) for number in range(50)]
    pairs(Path("many"), names)
    expected = ScoreAverage()
    for number, name in enumerate(names):
        levels = object_mask(number % 7)
        save(Path(f"m/{name}.png"), levels)
        expected.add(score_map(levels, object_mask(number % 12)))
    monkeypatch.setattr("os.sched_getaffinity", lambda _: {0, 1}, raising=False)
    assert scores("many", "--maps", "m")["results"][0]["metrics"] == expected.mean().metrics


def test_scoring_maps_does_not_import_torch():
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "zoomnext",
        "eval",
        "sets",
        "--maps",
        "good",
    ]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert " numpy\n" in imports and " torch\n" not in imports


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "kind"), [("CAMO", "images"), ("CAMO/Imgs", "images"), ("CAMO/Imgs", "video")]
)
def test_weights_agree_with_their_saved_maps(run, scores, tiny_weights, source, kind):
    model = ["--weights", tiny_weights, "--backend", "torch", "--as", kind]
    run("predict", f"sets/{source}", "--out", "saved", "--save", "probability,mask", *model)
    direct, saved = scores("sets/CAMO", "--maps", "saved", *model)["results"]
    assert direct["method"] == "tiny"
    assert direct["metrics"] == pytest.approx(saved["metrics"], abs=1e-3)


@pytest.mark.slow
def test_labels_that_predict_writes_are_a_data_set(run, scores, tiny_weights):
    model = ["--weights", tiny_weights, "--backend", "torch"]
    run(
        "predict",
        "sets/CAMO/Imgs",
        "--out",
        "saved",
        "--save",
        "mask",
        "--format",
        "labelme",
        *model,
    )
    (result,) = scores("saved/labelme", "--maps", "saved/mask")["results"]
    assert result["count"] == 3
    assert result["metrics"]["dice_max"] > 0.9


@pytest.mark.slow
def test_the_report_in_a_browser(run, tmp_path):
    playwright = pytest.importorskip("playwright.sync_api", reason="needs the dev extra")
    if not shutil.which("chromium"):
        pytest.skip("needs Chromium")
    run("eval", "sets", "--maps", f"_{AWKWARD}$=good", "--maps", "poor", "--report", "report")
    assert Path("report/pr_curve.pdf").read_bytes().startswith(b"%PDF")
    alone = Path(shutil.copy("report/index.html", tmp_path / "alone.html"))
    with playwright.sync_playwright() as driver:
        page = driver.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(alone.as_uri())
        assert [url for url in requests if not url.startswith("data:")] == [alone.as_uri()]
        assert page.locator("td").nth(1).inner_text() == f"_{AWKWARD}$"
        widths = page.evaluate("[...document.images].map(image => image.naturalWidth)")
        assert len(widths) == 5 + 3 * 4 and all(widths)
