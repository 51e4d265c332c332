import csv
import json
import shutil
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest

from labels.trees import object_mask, pairs, photo, save

FORMATS = Path(__file__).parents[1] / "formats"
BOX = "0 0.4 0.3333 0.4 0.3333\n"  # around object_mask()
# Ten animals, of which one is not detected and one is detected in the wrong place; twenty empty
# pictures, of which three raise an alarm.
ANIMALS = [250, 245, 240, 235, 230, 225, 200, 150, 0, -255]
EMPTIES = [242, 210, 180] + [0] * 17


@pytest.fixture(autouse=True)
def card(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for number, level in enumerate(ANIMALS + EMPTIES):
        name, is_animal = f"cam{number % 2}/{number}", number < len(ANIMALS)
        photo(Path(f"card/{name}.jpg"))
        Path(f"card/{name}.txt").write_text(BOX * is_animal)
        photo(Path("sorted", "animal" if is_animal else "empty", f"{name}.jpg"))
        levels = np.flipud(object_mask()) if level < 0 else object_mask()
        for folder in ("m", f"s/{'animal' if is_animal else 'empty'}"):
            save(Path(f"{folder}/{name}.png"), levels // 255 * np.uint8(abs(level)))


def scores(run, *arguments):
    done = run("eval", *arguments, "--json", "out.json")
    return json.loads(Path("out.json").read_text()), done


def test_a_set_of_boxes_gives_presence_and_no_mask_metrics(run):
    outputs = "--table t.csv --table t.tex --table t.md --per-picture p.csv"
    document, done = scores(run, "card", "--maps", "m", *outputs.split())
    (result,) = document["results"]
    wins = 20 + 20 + 19 * 4 + 18 + 17 + 8.5 + 20
    expected = {"presence_auc": wins / 200, "found_at_5": 0.6, "found_at_10": 0.7}
    assert (result["count"], result["metrics"]) == (30, pytest.approx(expected))
    assert (result["presence"]["false_alarms"], result["presence"]["flagged"]) == (0.15, 0.9)
    assert document == json.loads((FORMATS / "eval-1-presence.json").read_text())
    assert done.stdout.splitlines()[-1].split()[-5:] == ["0.600", "0.700", "0.00", "0.150", "0.900"]
    (row,) = csv.DictReader(Path("t.csv").read_text().splitlines())
    assert (row["count"], row["s_measure"], row["found_at_5"]) == ("30", "", "0.6")
    rows = {x["picture"]: x for x in csv.DictReader(Path("p.csv").read_text().splitlines())}
    assert [rows[name]["in_place"] for name in ("cam0/0", "cam1/9", "cam0/10")] == ["1", "0", ""]
    assert r"found at 5\%" in Path("t.tex").read_text()


def test_without_boxes_the_place_is_not_checked(run):
    (result,) = scores(run, "sorted", "--maps", "s")[0]["results"]
    assert (result["metrics"]["found_at_5"], result["metrics"]["found_at_10"]) == (0.7, 0.8)


def test_masks_are_scored_where_a_mixed_set_has_them(run):
    Path("card/cam0/0.txt").unlink()
    save(Path("card/cam0/0_mask.png"), object_mask())
    for file in Path("card").glob("*/*.txt"):
        if not file.read_text():
            file.unlink()
    (result,) = scores(run, "card", "--maps", "m")[0]["results"]
    assert (result["count"], result["presence"]["with_mask"]) == (10, 1)
    assert result["metrics"]["mae"] == 0 and "presence_auc" not in result["metrics"]


def test_a_set_of_masks_gains_presence_with_an_empty_picture(run):
    pairs(Path("set"), ["a", "b"])
    assert "presence" not in scores(run, "set", "--maps", "set/GT")[0]["results"][0]
    save(Path("set/GT/b.png"), object_mask() * 0)
    (result,) = scores(run, "set", "--maps", "set/GT")[0]["results"]
    assert [result["metrics"][name] for name in ("mae", "presence_auc", "found_at_5")] == [0, 1, 1]


def test_the_report_shows_misses_and_keeps_a_foreign_page(run):
    Path("site").mkdir()
    Path("site/index.html").write_text("ours")
    for _ in range(2):
        run("eval", "card", "--maps", "m", "--report", "site")
    assert [x.read_text() for x in Path("site").glob("*kept*")] == ["ours"]
    misses, alarms = Path("site/index.html").read_text().split("<h4>")[1:]
    assert misses.index("cam0/8<br>no detection") < misses.index("in the wrong place")
    assert alarms.count("<figure>") == 3 and alarms.index("cam0/10<") < alarms.index("cam1/11<")
    assert Path("site/misses_curve.pdf").exists() and not Path("site/pr_curve.pdf").exists()


def test_seeds_give_a_mean_and_a_spread(run):
    shutil.copytree("m", "worse")
    save(Path("worse/cam0/0.png"), object_mask() * 0)
    methods = "--maps ours-seed1=m --maps ours-seed2=worse --maps other=m"
    document, done = scores(run, "card", *methods.split(), "--seeds")
    (spread,) = document["seeds"]
    assert (spread["method"], spread["runs"]) == ("ours", ["ours-seed1", "ours-seed2"])
    assert "0.550 ± 0.071" in done.stdout
    assert "--seeds needs" in run("eval", "card", "--maps", "m", "--seeds", status=2).stderr


def test_an_absent_benchmark_leaves_the_others_scored(run):
    document, done = scores(run, "card", "NC4K", "--maps", "m")
    assert len(document["results"]) == 1 and "NC4K is not scored" in document["notes"][0]
    assert "NC4K is not scored" in done.stdout
    for paths in (["NC4K"], ["card", "crad"]):
        assert "does not exist" in run("eval", *paths, "--maps", "m", status=2).stderr


def test_maps_with_one_prefix_and_ending_are_found(run):
    expected = scores(run, "card", "--maps", "m")[0]
    for file in list(Path("m").glob("*/*.png")):
        file.rename(file.with_stem(f"pred_{file.stem}_sal_fuse"))
    assert scores(run, "card", "--maps", "m")[0] == expected
    Path("m/cam0/pred_0_sal_fuse.png").unlink()
    assert "_sal_fuse.png" in run("eval", "card", "--maps", "m", status=2).stderr


@pytest.mark.slow
@pytest.mark.parametrize("words", [["--as", "bursts"], ["--second-look"]])
def test_a_model_is_judged_by_the_detections_that_predict_writes(run, tiny_weights, words):
    model = ["--weights", tiny_weights, "--backend", "torch", *words]
    run("predict", "card", "--out", "job", "--save", "none", "--min-confidence", "0", *model)
    written = json.loads(Path("job/results.json").read_text())["images"]
    run("eval", "card", *model, "--per-picture", "p.csv", "--json", "s.json")
    assert ("--second-look" in Path("s.json").read_text()) == ("--second-look" in words)
    rows = {x["picture"]: x for x in csv.DictReader(Path("p.csv").read_text().splitlines())}
    assert len(rows) == len(written) == 30
    for image in written:
        greatest = max((found["conf"] for found in image["detections"]), default=0)
        row = rows[image["file"].removesuffix(".jpg")]
        assert float(row["confidence"]) == pytest.approx(greatest, abs=0.01)


@pytest.mark.slow
def test_scoring_processes_end_with_a_killed_parent():
    psutil = pytest.importorskip("psutil", reason="needs the cluster extra")
    pairs(Path("many"), [str(number) for number in range(60)])
    script = (
        "import time; from zoomnext.evaluation import scoring; from zoomnext.cli.main import main\n"
        "scoring.allowed_cores = lambda: 2\n"
        "scoring.ScoreAverage.add = lambda *_: (print(flush=True), time.sleep(600))\n"
        "main()"
    )
    command = [sys.executable, "-c", script, "eval", "many", "--maps", "many/GT"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as parent:
        parent.stdout.readline()
        children = psutil.Process(parent.pid).children()
        parent.kill()
    assert len(children) >= 2

    def lives(process):
        try:
            return process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    deadline = time.monotonic() + 60
    while any(map(lives, children)) and time.monotonic() < deadline:
        time.sleep(0.1)
    assert not any(map(lives, children))


def test_an_option_says_what_a_folder_is(run):
    swapped = "--label", "animal=empty", "--label", "empty=animal"
    document, done = scores(run, "sorted", "--maps", "s", *swapped)
    assert document["results"][0]["presence"]["with_object"] == len(EMPTIES)
    assert "Read as empty: animal (10)" in done.stderr
