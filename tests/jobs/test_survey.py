"""From a memory card to events, tables and the summary page."""

import csv
import json
import re
import shutil
from datetime import datetime, timedelta

import av
import numpy as np
import pytest
from PIL import ExifTags, Image

import zoomnext
from jobs.commands import contents, entries, files_in
from tiny import scene

NIGHT = datetime(2024, 5, 1, 23, 59, 50)
TABLES = [f"camtrap-dp/{x}.csv" for x in ("deployments", "media", "observations")]


def shoot(path, seconds, seed=0, quality=95):
    """Without a seed, the picture is empty."""
    exif = Image.Exif()
    if seconds is not None:
        time = f"{NIGHT + timedelta(seconds=seconds):%Y:%m:%d %H:%M:%S}"
        exif.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.DateTimeOriginal] = time
    pixels = np.full((72, 96, 3), 255, np.uint8) if seed is None else scene(seed)[0]
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(pixels).save(path, exif=exif, quality=quality)


def film(path, taken):
    with av.open(str(path), "w") as container:
        container.metadata["creation_time"] = f"{taken.isoformat()}Z"
        stream = container.add_stream("libx264", 1, width=96, height=72)
        for _ in range(3):
            container.mux(stream.encode(av.VideoFrame.from_ndarray(scene(0)[0], "rgb24")))
        container.mux(stream.encode())


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def spans(out):
    return [(x["camera"], x["start"], x["end"], x["pictures"]) for x in table(out / "events.csv")]


@pytest.fixture
def survey(predict, card):
    def survey(*arguments, **options):
        usual = "--as", "bursts", "--format", "events", "--save", "none"
        return predict(
            card,
            *usual,
            "--min-area",
            0.03,  # the tiny model finds specks in anything
            *arguments,
            **options,
        )

    return survey


def test_midnight_twin_names_and_a_card_that_runs_into_its_next_folder(survey, card, out, run):
    for seed, camera in enumerate(("east", "west")):
        shoot(card / camera / "DCIM/100RECNX/IMG_9999.JPG", 0, seed)
        shoot(card / camera / "DCIM/101RECNX/IMG_0001.JPG", 20, seed)
    shoot(card / "west/DCIM/101RECNX/IMG_0002.JPG", 1000, seed=None)
    shoot(card / "west/DCIM/101RECNX/IMG_0003.JPG", 2000)
    said = survey()
    midnight = "2024-05-01T23:59:50", "2024-05-02T00:00:10", "2"
    later = ("west", "2024-05-02T00:33:10", "2024-05-02T00:33:10", "1")
    assert spans(out) == [("east", *midnight), ("west", *midnight), later]
    assert "3 events from 2 cameras" in said
    assert "Warning" not in said
    for event in table(out / "events.csv"):
        detections = entries(out)[event["best_file"]]["detections"]
        assert (
            0.5 < float(event["confidence"]) < detections[0]["conf"]
        )  # one picture is little proof
        assert int(event["individuals"]) == len(detections) == len({x["track"] for x in detections})

    shutil.rmtree(card)
    run("render", out, "--event-gap", 60, "--camera-level", 1)
    assert [(x[0], x[3]) for x in spans(out)] == [("east", "2"), ("west", "3")]
    assert (out / "summary.html").read_text().count("data:image/jpeg") == 2  # the job keeps them
    run("render", out, "--format", "none")
    assert sorted(x.name for x in out.glob("[!.]*")) == ["results.json"]


def test_missing_times_and_a_clock_that_jumps_back_are_counted_aloud(survey, card, out):
    for number, seconds in enumerate([0, -86_400, None, None], 1):
        shoot(card / f"IMG_{number}.JPG", seconds, quality=100 if number == 4 else 95)
    said = " ".join(survey().split())
    assert "No capture time in 2 files" in said
    assert "jumps back 1 time, going by the files' numbers: at IMG_2.JPG" in said
    assert [x[1][:10] for x in spans(out)] == ["2024-04-30", "2024-05-01", ""]
    assert spans(out)[2] == ("card", "", "", "2")
    assert len(table(out / "camtrap-dp/media.csv")) == 2


def test_a_video_joins_the_pictures_before_it_and_finds_are_copied(survey, card, out, run):
    shoot(card / "IMG_1.JPG", 0)
    film(card / "IMG_2.MP4", NIGHT + timedelta(seconds=100))
    shoot(card / "IMG_3.JPG", 200, seed=None)
    originals = contents(card)
    survey("--save", "finds")
    assert spans(out) == [("card", "2024-05-01T23:59:50", "2024-05-02T00:01:32", "4")]
    tracks = [[], [], []]
    for detection in entries(out)["IMG_2.MP4"]["detections"]:
        tracks[detection["frame_number"]].append(detection["track"])
    assert sorted(tracks[0]) == sorted(tracks[2]) != []
    assert contents(card) == originals
    del originals["IMG_3.JPG"]
    assert contents(out / "finds") == originals
    run("render", out, "--threshold", 1)
    assert not (out / "finds").exists()
    assert spans(out) == []


def test_a_stump_is_marked_everywhere_and_dropped_nowhere(survey, card, out):
    for day in range(4):
        shoot(card / f"IMG_{day}.JPG", 86_400 * day)
    assert "4 of the events hold nothing else" in " ".join(survey("--format", "csv").split())
    assert [x["only_repeats"] for x in table(out / "events.csv")] == ["true"] * 4
    assert all(x["repeat"] for x in table(out / "results.csv"))
    assert [x["detections"][0]["repeat"] for x in entries(out).values()] == [1] * 4
    assert "Repeat 1: card, in 4 events" in (out / "summary.html").read_text()


def test_the_page_shows_the_best_pictures_and_keeps_names_as_text(survey, card, out):
    shoot(card / "=a&b/IMG_1.JPG", 0)
    shoot(card / "=a&b/IMG_2.JPG", 2 * 86_400, seed=1)
    survey()
    page = (out / "summary.html").read_text()
    assert page.count('src="data:image/jpeg') == page.count("src=") == 2
    assert "=a&b" not in page
    assert re.findall(r"<td>2024-05-0(\d)</td><td>(\d)<", page) == [
        ("1", "1"),
        ("2", "0"),
        ("3", "1"),
    ]
    assert spans(out)[0][0] == "'=a&b"


def test_camtrap_dps_tables_are_valid_once_the_coordinates_are_in(survey, card, out, shared, run):
    frictionless = pytest.importorskip("frictionless")
    for name, seconds, seed in [
        ("NA/a..b.JPG", 0, 0),
        ("NA/c.JPG", 5, None),
        ("~ö, b/IMG.JPG", 0, 1),
        ("~ö, b/untimed.JPG", None, 1),
    ]:
        shoot(card / name, seconds, seed)
    film(card / "NA/d.MP4", NIGHT + timedelta(hours=2))
    assert "--utc-offset" in survey()
    assert files_in(out) == sorted([*TABLES, "events.csv", "results.json", "summary.html"])
    folder = out / "camtrap-dp"
    assert "+00:00" not in (folder / "media.csv").read_text("utf-8")
    (rows := card.parent / "rows.csv").write_text(
        'folder,latitude,longitude\nNA,9.1,-79.8\n"~ö, b",9.2,-79.8', "utf-8"
    )
    assert (
        "datapackage.json" in run("render", out, "--utc-offset", "-5", "--deployments", rows).stderr
    )
    package = json.loads((folder / "datapackage.json").read_text())
    assert package["spatial"]["bbox"] == [-79.8, 9.1, -79.8, 9.2]
    resources = package["resources"]
    for resource in resources:  # in place of their addresses
        schema = shared / "reference/camtrap-dp" / resource["schema"].rpartition("/")[2]
        resource["schema"] = json.loads(schema.read_text())
    report = frictionless.Package({"resources": resources}, basepath=str(folder)).validate()
    assert report.valid, report.flatten(["note", "message"])
    assert [task.stats["rows"] for task in report.tasks[:2]] == [2, 4]
    observations = table(folder / "observations.csv")
    events = [x for x in observations if x["observationLevel"] == "event"]
    timed = [x for x in table(out / "events.csv") if x["start"]]
    assert [(x["eventStart"], x["count"]) for x in events] == [
        (f"{x['start']}-05:00", x["individuals"]) for x in timed
    ]
    assert [x["observationType"] for x in observations].count("blank") == 1


def test_the_csv_measures_as_python_does_and_says_when_the_photo_is_gone(predict, card, out, run):
    shoot(card / "a.jpg", 0)
    predict(card, "--save", "none", "--format", "csv", "--scale", "0.5 mm")
    plain = table(out / "results.csv")
    assert (plain[0]["unit"], plain[0]["colour_difference"]) == ("mm", "")
    assert float(plain[0]["body_area"]) == int(plain[0]["area"]) / 4
    run("render", out, "--format", "camouflage")
    (result,) = zoomnext.open_job(out)
    rows = result.rows("0.5mm", camouflage=True)
    assert rows[0]["outline_strength"] > 0
    assert rows[0]["body_length"] == pytest.approx(result.individuals[0].length / 2, abs=0.01)
    for written, row in zip(table(out / "results.csv"), rows, strict=True):
        assert written == {
            x: {None: "", False: "false"}[y] if y is None or y is False else str(y)
            for x, y in row.items()
        }
    (card / "a.jpg").unlink()
    assert run("render", out).returncode == 0  # they are stored
    assert (
        "camouflage columns could not" in run("render", out, "--threshold", 0.48, status=1).stderr
    )
    assert table(out / "results.csv")[0]["colour_difference"] == ""


def test_a_jobs_folder_opens_as_the_results_that_it_reports(survey, card, out):
    shoot(card / "site/IMG_1.JPG", 0)
    shoot(card / "site/IMG_2.JPG", 1, seed=1)
    film(card / "v.mp4", NIGHT)
    survey("--threshold", 0.48)
    results = list(zoomnext.open_job(str(out)))
    for file, entry in entries(out).items():
        own = [x for result in results if result.file == file for x in result.individuals]
        reported = [(x["conf"], x["track"]) for x in entry["detections"]]
        assert [(round(x.confidence, 4), x.track) for x in own] == reported != []
    assert [result.draw().size for result in results] == [(96, 72)] * 5
    with pytest.raises(zoomnext.ZoomNextError, match="the picture itself"):
        results[-1].save(card / results[-1].file)
    with pytest.raises(zoomnext.ZoomNextError, match="holds no job"):
        zoomnext.open_job(card)


@pytest.mark.parametrize(
    "option",
    [
        ("--event-gap", "0"),
        ("--event-gap", "nan"),
        ("--utc-offset", "CET"),
        ("--scale", "0,5mm"),
        ("--scale", "0mm"),
        ("--scale", "12px/mm"),
    ],
)
def test_a_wrong_value_is_refused_before_anything_is_written(survey, card, out, option):
    shoot(card / "a.jpg", 0)
    assert option[1] in survey(*option, status=2)
    assert not out.exists()
