"""The ecology tables of a survey that is small enough to work out by hand.

Paris put its clocks forward on 31 March 2024. The occasions start on 18 and 25 March, and on 1
and 8 April.

    site    deployment  worked                            trap days
    river   river-1     18 March to 31 March, whole days  14 less an hour
    river   river-2     1 April to 7 April, whole days    7
    ridge   ridge       18 March, noon, to 22 March, 0:00 3.5: it failed
    oak     oak         25 March to noon of 28 March      3.5: then the camera was moved
    meadow  meadow      2 April to 11 April, whole days   10
"""

import random
import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from xml.etree import ElementTree
from zoneinfo import ZoneInfo

import pytest
from PIL import Image

import made_job
from made_job import make_job, save_photo
from red_cards import events, table
from reviewer import correct
from zoomnext.media.listing import folded
from zoomnext.reports.ecology import file_stem
from zoomnext.survey.corrections import Correction
from zoomnext.survey.deployments import Deployment
from zoomnext.survey.ecology import Ecology
from zoomnext.survey.options import JobOptions

SIZE = 96, 96
DEPLOYMENTS = """folder,deployment,site,start,end,time_zone
a,river-1,river,2024-03-18,2024-03-31,Europe/Paris
b,river-2,river,2024-04-01,2024-04-07,Europe/Paris
c,ridge,,2024-03-18 12:00,2024-03-22 00:00,Europe/Paris
d,oak,oak,2024-03-25,2024-03-28 12:00,Europe/Paris
d,meadow,meadow,2024-04-02,2024-04-11,Europe/Paris
"""
# Each picture's time, how many it shows, and what a person or the model calls them.
CARD = {
    "a/1.jpg": ("2024-03-19 05:10", 1, "Red fox"),
    "a/2.jpg": ("2024-03-19 05:20", 2, "Red fox"),  # the same event
    "a/3.jpg": ("2024-03-24 23:59", 1, "red fox"),
    "a/4.jpg": ("2024-03-26 14:00", 1, "model: person"),
    "a/5.jpg": ("2024-03-31 03:30", 1, "hare"),
    "b/1.jpg": ("2024-04-01 00:00", 1, "model: Red fox"),
    "c/1.jpg": ("2024-03-20 12:00", 0, ""),
    "d/1.jpg": ("2024-03-27 22:00", 1, ""),
    "d/2.jpg": ("2024-03-30 10:00", 1, "badger"),  # on the way from one site to the next
    "d/3.jpg": ("2024-04-09 05:45", 3, "Red fox"),
    "e/1.jpg": (None, 1, "Red fox"),
}
SUGGESTED = {"model: person": {"category": "person"}}
SUGGESTED["model: Red fox"] = {"species": "Red fox", "species_confidence": 0.8}
WEEKS = "site,2024-03-18,2024-03-25,2024-04-01,2024-04-08"


@pytest.fixture
def survey(card, out, run, tmp_path, monkeypatch):
    def survey(pictures=CARD, deployments=DEPLOYMENTS):
        in_hand, detections_in = {}, made_job.detections_in

        def facts(path):
            name = path.relative_to(card).as_posix()
            _, animals, in_hand["name"] = pictures[name]
            top = 0.1 + list(pictures).index(name) / 20
            boxes = ((0.05 + x / 3, top, 0.25 + x / 3, top + 0.2) for x in range(animals))
            return SIZE, tuple((box, 0.99) for box in boxes)

        def as_named(*given):
            return [replace(x, **SUGGESTED.get(in_hand["name"], {})) for x in detections_in(*given)]

        monkeypatch.setattr(made_job, "detections_in", as_named)
        for number, (name, (taken, *_)) in enumerate(pictures.items()):
            image = Image.new("RGB", SIZE, (20 * number, 90, 60))
            save_photo(card / name, image, taken and datetime.fromisoformat(taken))
        make_job(card, out, JobOptions(save=(), read_as="bursts"), "small", facts)
        for name, (*_, species) in pictures.items():
            if species and species not in SUGGESTED:
                correct(out, name, Correction(species=species))
        (rows := tmp_path / "deployments.csv").write_text(deployments)
        return run("render", out, "--format", "ecology", "--deployments", rows).stderr

    return survey


def lines(out, name):
    return (out / f"ecology/{name}.csv").read_text("utf-8-sig").splitlines()


def species_files(out):
    return sorted(x.name for x in (out / "ecology/detections").iterdir())


def test_the_tables_are_those_worked_out_by_hand(survey, out, run):
    said = " ".join(survey().split())
    assert "leave out 2 events: 1 without a time, 1 outside every deployment." in said
    assert "count 1 event whose species is the model's suggestion" in said
    assert [x["category"] for x in events(out)].count("person") == 1
    assert lines(out, "effort") == [
        "site,deployment,start,end,trap_days",
        "river,river-1,2024-03-18T00:00:00,2024-03-31T23:59:59,13.95833",
        "river,river-2,2024-04-01T00:00:00,2024-04-07T23:59:59,7",
        "ridge,ridge,2024-03-18T12:00:00,2024-03-22T00:00:00,3.5",
        "oak,oak,2024-03-25T00:00:00,2024-03-28T12:00:00,3.5",
        "meadow,meadow,2024-04-02T00:00:00,2024-04-11T23:59:59,10",
    ]
    assert lines(out, "abundance") == [
        "site,species,events,individuals,trap_days,events_per_100_trap_days,suggested_events",
        "river,hare,1,1,20.95833,4.77137,0",
        "river,Red fox,3,4,20.95833,14.31412,1",
        "river,unnamed,0,0,20.95833,0,0",
        *(f"ridge,{name},0,0,3.5,0,0" for name in ("hare", "Red fox", "unnamed")),
        *(f"oak,{name},0,0,3.5,0,0" for name in ("hare", "Red fox")),
        "oak,unnamed,1,1,3.5,28.57143,0",
        "meadow,hare,0,0,10,0,0",
        "meadow,Red fox,1,3,10,10,0",
        "meadow,unnamed,0,0,10,0,0",
    ]
    hours = lines(out, "activity")
    assert len(hours) == 1 + 3 * 24
    assert [x for x in hours if not x.endswith(",0,0")] == [
        "species,hour,events,suggested_events",
        *("hare,3,1,0", "Red fox,0,1,1", "Red fox,5,2,0", "Red fox,23,1,0", "unnamed,22,1,0"),
    ]
    assert species_files(out) == ["Red fox.csv", "hare.csv", "unnamed.csv"]
    others = ["ridge,0,,,", "oak,,0,,", "meadow,,,0,1", "e,,,,"]
    assert lines(out, "detections/Red fox") == [WEEKS, "river,1,0,1,", *others]
    assert lines(out, "without-suggestions/Red fox") == [WEEKS, "river,1,0,0,", *others]
    assert lines(out, "occasions") == [
        *(WEEKS, "river,7,6.95833,7,0", "ridge,3.5,0,0,0", "oak,0,3.5,0,0"),
        *("meadow,0,0,6,4", "e,0,0,0,0"),
    ]
    run("render", out, "--occasion-days", 4)  # the ridge's camera fails as the second begins
    run("render", out)
    assert lines(out, "detections/hare")[1:5] == [
        *("river,0,0,0,1,0,0,", "ridge,0,,,,,,", "oak,,0,0,,,,", "meadow,,,,0,0,0,0")
    ]
    assert "--occasion-days 0" in run("render", out, "--occasion-days", 0, status=2).stderr


def test_the_page_plots_the_same_figures(survey, out):
    survey(CARD | {"a/5.jpg": ("2024-03-31 03:30", 1, "<script>")})
    page = (out / "summary.html").read_text("utf-8")
    assert "<script" not in page
    assert "leave out 2 events" in page
    fox = page.partition("<h3>Red fox: 4 events, 1 suggested</h3>")[2].partition("<h3>")[0]
    rates, weeks, hours = map(ElementTree.fromstring, re.findall("<svg.*?</svg>", fox))
    assert [x.text for x in rates.iter("text")][1::2] == ["14.31", "0", "0", "10.00"]
    assert [x.text for x in weeks.iter("text")][1:8:2] == ["2 of 3", "0 of 1", "0 of 1", "1 of 2"]
    river = [(x.get("x"), x.get("fill")) for x in weeks[0].iter("rect")]
    assert river == [("0.0", "#2a7f62"), ("75.0", "#c8c8c8"), ("150.0", "#e69f00")]
    assert [x.get("height") for x in hours.iter("rect")] == ["40.0", "40.0", "80.0", "40.0"]


def test_stale_tables_go_and_the_users_own_stay(survey, out, run):
    survey()
    (notes := out / "ecology/detections/notes.csv").write_text("mine")
    correct(out, "a/5.jpg", Correction(species="../=hare?"))
    correct(out, "b/1.jpg", Correction(species="Red fox"))
    run("render", out)
    hare = f"{file_stem('../=hare?')}.csv"
    assert species_files(out) == ["Red fox.csv", hare, "notes.csv", "unnamed.csv"]
    assert not (out / "ecology/without-suggestions").exists()
    run("render", out, "--format", "none")
    assert [x for x in (out / "ecology").rglob("*") if x.is_file()] == [notes]
    notes.unlink()
    run("render", out)
    assert not (out / "ecology").exists()


def test_a_lost_card_and_a_reset_clock_give_no_trap_days(survey, out):
    pictures = {
        "a/IMG_0001.jpg": ("2024-03-19 06:00", 1, "fox"),
        "a/IMG_0002.jpg": ("2024-03-21 18:00", 0, ""),
        "b/IMG_0001.jpg": ("2024-03-19 06:00", 1, "fox"),
        "b/IMG_0002.jpg": ("2017-01-01 00:05", 0, ""),
    }
    said = " ".join(survey(pictures, "folder,start,end\nlost,2024-03-01,2024-03-31\n").split())
    assert "without a timed picture: lost" in said
    assert "gives the start and end: b" in said
    assert "leave out 1 event: 1 of deployments without trap days" in said
    assert [x["trap_days"] for x in table(out / "ecology/effort.csv")] == ["2.5"]
    assert lines(out, "detections/fox") == ["site,2024-03-19", "a,1", "b,", "lost,"]


@pytest.mark.parametrize(("taken", "rows"), [(None, []), ("2024-03-19 06:00", ["a,fox,1,1,0,,0"])])
def test_a_single_picture_has_no_rate(survey, out, taken, rows):
    survey({"a/1.jpg": (taken, 1, "fox")}, "folder\na\n")
    assert lines(out, "abundance")[1:] == rows


def test_any_species_has_a_safe_file_name_of_its_own():
    dice = random.Random(0)
    parts = [*"a/\\:.~_ ?\n\0é狐\ud800", "CON", "nul", "com1", "𠀀" * 60]
    names = {"".join(dice.choices(parts, k=dice.randint(1, 4))) for _ in range(3000)}
    stems = [file_stem(x) for x in names]
    assert len(set(map(folded, stems))) == len(set(map(folded, names)))
    for stem in stems:
        assert len(f"{stem}.csv".encode()) <= 255
        assert not re.search(r'[<>:"/\\|?*#%\0-\x1f]|^[. ]', stem)
        assert stem.split(".")[0].strip().upper() not in ("CON", "NUL", "COM1")


def test_a_cameras_days_count_once_however_they_are_cut():
    dice, zone = random.Random(0), ZoneInfo("America/Santiago")  # it changes at midnight
    for _ in range(100):
        days = [datetime(2024, 1, 1) + timedelta(x) for x in sorted(dice.sample(range(365), 4))]
        whole_day = timedelta(seconds=86399)  # so each ends on the day on which the next begins
        rows = [
            Deployment("a", str(x), "site", days[x], days[x + 1] + whole_day, time_zone=zone)
            for x in range(3)
        ]
        ecology = Ecology(rows, [], dice.randint(1, 30))
        start, end = (
            x.replace(tzinfo=zone).astimezone(UTC) for x in (days[0], days[3] + timedelta(1))
        )
        elapsed = pytest.approx((end - start) / timedelta(1))
        assert ecology.trap_days["site"] == elapsed
        assert sum(ecology.occasion_effort["site"]) == elapsed
        assert set(ecology.histories([])["site"]) == {0}
