"""Faults that users can meet in a camera-trap survey, from the card to the reviewed tables.

Each is shown through the command line and the documented files alone. A test says what must hold,
not how: where a clear refusal is as good as a success, it accepts both.
"""

import contextlib
import io
import json
import shutil
import signal
import socket
import subprocess
import sys
import time
from unittest import mock

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageDraw

from red_cards import (
    LEFT,
    PALE,
    RED,
    RIGHT,
    confirmed,
    correct,
    events,
    exif_at,
    holds,
    images,
    mark,
    rejected,
    said,
    scene,
    shoot,
    surveying,
    table,
    visits,
)
from zoomnext.cli.main import main
from zoomnext.core.files import JOB_DATABASE
from zoomnext.store.database import Database

ZOOMNEXT = [sys.executable, "-m", "zoomnext"]
PATIENCE = 300  # seconds; only so that a hang ends
LIMITED = """import os, resource, sys
resource.setrlimit(getattr(resource, sys.argv[1]), (int(sys.argv[2]),) * 2)
os.environ["PYTHONDONTWRITEBYTECODE"] = "1"  # a limit on files' sizes would cut it short
os.execv(sys.argv[3], sys.argv[3:])"""

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits or signals")


def run(*words, limit=None):
    """`limit` is the name and the value of a resource limit, which needs a process of its own."""
    words = [*map(str, words)]
    if limit:
        command = [sys.executable, "-c", LIMITED, *map(str, limit), *ZOOMNEXT, *words]
        return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    with (
        mock.patch("sys.argv", ["zoomnext", *words]),
        contextlib.redirect_stderr(io.StringIO()) as errors,
        pytest.raises(SystemExit) as ended,
    ):
        main()
    return subprocess.CompletedProcess(words, ended.value.code, "", errors.getvalue())


def prepare(*words):
    """A step that only sets the scene. Its failure is not the fault under test."""
    done = run(*words)
    if done.returncode:
        raise RuntimeError(f"setting up: {done.stderr}")
    return done


def given(condition, what):
    if not condition:
        raise RuntimeError(f"setting up: {what}")


def was_refused(done):
    assert "Traceback" not in done.stderr, f"traceback: {done.stderr.strip().splitlines()[-1]}"
    assert done.returncode >= 0, f"killed by signal {-done.returncode}"
    assert done.returncode == 0 or done.stderr.strip(), "refused without a message"
    return done.returncode != 0


def mentions(done, out, *words):
    """Whether the command told the user, apart from the paths that it prints."""
    text = (done.stdout + done.stderr).replace(str(out.parent), "").lower()
    return any(word in text for word in words)


@pytest.fixture
def model(red_finder):
    return red_finder


@pytest.fixture
def cards(tmp_path):
    return tmp_path / "cards"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "survey"


# Lost photos and results


@pytest.mark.parametrize("change", ["min-confidence", "confirmed"])
def test_copies_of_finds_outlive_the_card(model, cards, out, change):
    """The user kept the finds with --save finds and wiped the card; the only copies must stay."""
    photo = visits(cards / "river")[0]
    original, confirming = photo.read_bytes(), confirmed(cards, photo)
    prepare(*surveying(cards, out, model, "--save", "finds"))
    given(holds(out, original), "the find was not copied")
    shutil.rmtree(cards)
    if change == "confirmed":
        correct(out, confirming)
    was_refused(run("render", out, *(["--min-confidence", 0.2] * (change == "min-confidence"))))
    assert holds(out, original), "the last copy of a photo that still has a find was deleted"


def test_copy_of_a_find_outlives_a_reused_card(model, cards, out):
    """The card came back with new photos under old names; the copies of the old finds must stay."""
    original = shoot(cards / "river/IMG_0001.JPG", 0, LEFT).read_bytes()
    prepare(*surveying(cards, out, model, "--save", "finds"))
    shoot(cards / "river/IMG_0001.JPG", 50_000)
    was_refused(run(*surveying(cards, out, model, "--resume")))
    assert holds(out, original), "the last copy of the old find was deleted"


def test_overlays_outlive_a_render_without_the_card(model, cards, out):
    """The card was unplugged during a render that changes no find; the overlays must stay."""
    visits(cards / "river")
    prepare(*surveying(cards, out, model))
    cards.rename(cards.with_name("unplugged"))
    was_refused(run("render", out, "--min-confidence", 0.2))
    left = len(list(out.glob("overlay/**/*.jpg")))
    assert left == 3, f"{left} of 3 overlays are left, and none can be drawn again"


def test_one_bad_render_does_not_turn_a_find_into_a_failure(model, cards, out):
    """A file stood where a folder of masks was due; once it is gone, render must find as before."""
    visits(cards / "river")
    prepare(*surveying(cards, out, model, "--save", "none"))
    (out / "mask").write_text("a note")
    was_refused(run("render", out, "--save", "mask"))
    if (out / "mask").is_file():
        (out / "mask").unlink()
    done = run("render", out, "--save", "mask")
    assert len(events(out)) == 3, f"{len(events(out))} of 3 events, status {done.returncode}"


@linux_only
@pytest.mark.slow
def test_render_short_of_memory_keeps_the_finds(model, cards, out):
    """One render had too little memory for a large photo; the next must still report its animal."""
    (cards / "river").mkdir(parents=True)
    scene(0, LEFT).resize((9000, 9000)).save(cards / "river/IMG_0001.JPG", exif=exif_at(0))
    prepare(*surveying(cards, out, model, "--save", "none"))
    given(len(events(out)) == 1, "the animal was not found")
    run("render", out, "--save", "cutout", limit=("RLIMIT_DATA", 600 * 2**20))
    done = run("render", out, "--save", "none")
    entry = images(out)["river/IMG_0001.JPG"]
    assert entry["detections"], f"status {done.returncode}, and the entry is now {entry}"


@linux_only
@pytest.mark.slow
def test_full_disk_leaves_the_earlier_reports(model, cards, out):
    """The disk filled during a render; the earlier reports must still be there."""
    visits(cards / "river", 12)
    prepare(*surveying(cards, out, model, "--save", "none"))
    done = run("render", out, "--event-gap", 5, limit=("RLIMIT_FSIZE", 1024))
    given(was_refused(done), "the limit was not reached")
    assert len(images(out)) == len(events(out)) == 12


@pytest.mark.parametrize("damage", ["newer-version", "count-as-text", "no-time"])
def test_unusable_edit_costs_no_reports(model, cards, out, damage):
    """The log held a line that cannot be used; render must say so, and leave reports behind."""
    photos = visits(cards / "river")
    prepare(*surveying(cards, out, model))
    log = correct(out, said(cards, photos[0], count=2))
    old, new = {
        "newer-version": ('"format_version":1', '"format_version":99'),
        "count-as-text": ('"count": 2', '"count": "2"'),
        "no-time": ("2024-06-01T09:00:00+00:00", "1 June"),
    }[damage]
    log.write_text(log.read_text().replace(old, new))
    was_refused(run("render", out))
    assert len(images(out)) == len(events(out)) == 3


@pytest.mark.parametrize("kept", [0, 1e-9, 0.001, 0.5, 0.9999])
def test_half_copied_record_is_no_empty_survey(model, cards, out, kept):
    """The job's record was cut short in copying; render must not report an empty survey."""
    visits(cards / "river", 12)
    prepare(*surveying(cards, out, model, "--save", "none"))
    database = out / JOB_DATABASE
    whole = database.read_bytes()
    database.write_bytes(whole[: round(kept * len(whole))])
    if not kept:
        database.unlink()
    done = run("render", out)
    assert was_refused(done)
    assert "damaged" in done.stderr
    assert len(events(out)) == 12, f"{len(events(out))} of 12 events, status {done.returncode}"


def test_old_season_stays_in_the_reports(model, cards, out):
    """Last season's photos went to an archive before the next card; their events must stay."""
    old = visits(cards / "river/DCIM/100RECNX", 2)
    visits(cards / "ridge", 1)
    prepare(*surveying(cards, out, model))
    correct(out, confirmed(cards, old[0], species="Vulpes vulpes"))
    prepare("render", out)
    old[0].parent.rename(cards.with_name("archive"))
    visits(cards / "river/DCIM/101RECNX", 1, first=500)
    was_refused(run(*surveying(cards, out, model, "--resume")))
    assert "Vulpes vulpes" in [x["species"] for x in events(out)], "the reviewed event is gone"


def test_reused_name_keeps_the_reviewed_event(model, cards, out):
    """The camera's counter started again; the reviewed event of the old IMG_0001 must stay."""
    (photo,) = visits(cards / "river", 1)
    prepare(*surveying(cards, out, model))
    correct(out, confirmed(cards, photo, species="Vulpes vulpes"))
    prepare("render", out)
    shoot(photo, 50_000, LEFT)
    was_refused(run(*surveying(cards, out, model, "--resume")))
    assert "Vulpes vulpes" in [x["species"] for x in events(out)], "the reviewed event is gone"


# Corrections that are lost, or that reach the wrong picture


def test_rejection_stays_with_its_own_picture_when_the_card_is_out(model, cards, out):
    """An old IMG_0001 was rejected; with the card unplugged, the new one must keep its animal."""
    (photo,) = visits(cards / "river", 1)
    prepare(*surveying(cards, out, model, "--save", "none"))
    correct(out, rejected(cards, photo))
    shoot(photo, 50_000, LEFT)
    prepare(*surveying(cards, out, model, "--save", "none", "--overwrite"))
    given(len(events(out)) == 1, "the new animal was not found")
    cards.rename(cards.with_name("unplugged"))
    was_refused(run("render", out))
    assert len(events(out)) == 1, "a picture that nobody has seen is reported as checked and empty"


def test_rejection_stays_with_its_own_camera_when_the_card_is_out(model, cards, out):
    """One camera was reviewed, then all were run; its IMG_0001 must not speak for the others'."""
    (photo,) = visits(cards / "river", 1)
    shoot(cards / "ridge/IMG_0001.JPG", 0, LEFT)
    prepare(*surveying(cards / "river", out, model, "--save", "none"))
    correct(out, rejected(cards / "river", photo))
    prepare(*surveying(cards, out, model, "--save", "none", "--overwrite"))
    given([x["camera"] for x in events(out)] == ["ridge"], "the rejection was not taken")
    cards.rename(cards.with_name("unplugged"))
    was_refused(run("render", out))
    assert [x["camera"] for x in events(out)] == ["ridge"], "the other camera's animal is gone"


def test_corrections_follow_a_renamed_camera(model, cards, out):
    """The user fixed a camera's name; its corrections must follow, or be said to be left out."""
    photos = visits(cards / "rivre")
    visits(cards / "ridge", 1)
    prepare(*surveying(cards, out, model))
    correct(out, confirmed(cards, photos[0], species="Vulpes vulpes"))
    prepare("render", out)
    (cards / "rivre").rename(cards / "river")
    done = run(*surveying(cards, out, model, "--resume"))
    if not was_refused(done) and not mentions(done, out, "correct", "review", "edit"):
        assert "Vulpes vulpes" in [x["species"] for x in events(out)], "lost without a word"


def test_corrections_survive_a_corrected_clock(model, cards, out):
    """The user shifted a small photo's EXIF time; its corrections must stay."""
    (photo,) = visits(cards / "river", 1)
    prepare(*surveying(cards, out, model))
    correct(out, confirmed(cards, photo, species="Vulpes vulpes"))
    prepare("render", out)
    photo.write_bytes(photo.read_bytes().replace(b"2024:05:01", b"2025:05:01"))
    was_refused(run(*surveying(cards, out, model, "--resume")))
    assert "Vulpes vulpes" in [x["species"] for x in events(out)], "the species is gone"


def test_confirmed_animal_survives_turning_the_photo_upright(model, cards, out):
    """The user set a confirmed photo's EXIF orientation; its box must still be on the animal."""
    photo, animal = cards / "river/IMG_0001.JPG", (700, 50, 900, 250)
    noise = np.random.default_rng(0).integers(70, 150, (600, 960), dtype=np.uint8)
    picture, exif = Image.fromarray(noise).convert("RGB"), exif_at(0)
    ImageDraw.Draw(picture).rectangle(animal, RED)
    photo.parent.mkdir(parents=True)
    picture.save(photo, quality=95, exif=exif)
    given(photo.stat().st_size > 300_000, "the photo is too small")
    prepare(*surveying(cards, out, model))
    correct(out, confirmed(cards, photo, animal))
    exif[ExifTags.Base.Orientation] = 3  # the camera hung upside down
    picture.save(photo, quality=95, exif=exif)
    if not was_refused(run(*surveying(cards, out, model, "--resume"))):
        (entry,) = images(out).values()
        boxes = [x["bbox"] for x in entry["detections"]]
        assert boxes and all(x[0] < 0.5 for x in boxes), f"the animal is on the left: {entry}"


@pytest.mark.parametrize("damage", ["cut-short", "missing"])
def test_half_copied_log_is_noticed(model, cards, out, damage):
    """Edits that the reports already hold went missing; render must not drop them silently."""
    photos = visits(cards / "river", 4)
    prepare(*surveying(cards, out, model))
    for photo in photos:
        log = correct(out, said(cards, photo, count=2))
    prepare("render", out)
    log.write_bytes(log.read_bytes()[: log.stat().st_size // 3])
    if damage == "missing":
        shutil.rmtree(log.parent)
    done = run("render", out)
    if not was_refused(done) and not mentions(done, out, "correct", "edit"):
        checked = sum(x["checked"] == "true" for x in events(out))
        assert checked == 4, f"{checked} of 4 events are still checked, without a word"


def test_copied_job_and_card_can_go_on(model, cards, out, tmp_path):
    """The job and its photos were copied without their times; --resume must go on with them."""
    photos = visits(cards / "river")
    prepare(*surveying(cards, out, model))
    correct(out, confirmed(cards, photos[0], species="Vulpes vulpes"))
    cards, out = (
        shutil.copytree(x, tmp_path / "laptop" / x.name, copy_function=shutil.copy)
        for x in (cards, out)
    )
    done = run(*surveying(cards, out, model, "--resume"))
    assert not was_refused(done), done.stderr
    assert [x["species"] for x in events(out)] == ["Vulpes vulpes", "", ""]


def test_second_reviewers_log_is_taken_or_named(model, cards, out, tmp_path):
    """A colleague's log was put beside the job's own; it must count, or be said not to."""
    photos = visits(cards / "river")
    prepare(*surveying(cards, out, model))
    copy = shutil.copytree(out, tmp_path / "colleague")
    log = correct(out, confirmed(cards, photos[0], species="Vulpes vulpes"))
    theirs = correct(copy, confirmed(cards, photos[2], species="Meles meles"), by="ben")
    shutil.copy(theirs, log.with_name("edits-ben.jsonl"))
    done = run("render", out)
    if not was_refused(done) and not mentions(done, out, "edits-ben"):
        assert "Meles meles" in [x["species"] for x in events(out)], "ignored without a word"


# Silently wrong tables


def test_split_event_does_not_multiply_its_count(model, cards, out):
    """An event of three pictures was counted as 4; a shorter gap must not make 12 of them."""
    photos = [shoot(cards / f"river/IMG_000{x}.JPG", 10 * x, LEFT) for x in (1, 2, 3)]
    prepare(*surveying(cards, out, model))
    correct(out, *(said(cards, x, event_count=4) for x in photos))
    if not was_refused(run("render", out, "--event-gap", 5)):
        counts = [int(x["individuals"]) for x in events(out)]
        assert counts.count(4) <= 1, f"the events have {counts} animals"


def test_count_does_not_vouch_for_pictures_that_join_later(model, cards, out):
    """An event was counted as 1, then joined one of 2 that nobody saw; it is no checked 1."""
    photos = [shoot(cards / f"river/IMG_000{x}.JPG", x, LEFT) for x in (1, 2)]
    shoot(cards / "river/IMG_0003.JPG", 45, LEFT, RIGHT)
    prepare(*surveying(cards, out, model))
    correct(out, *(said(cards, x, event_count=1) for x in photos))
    if not was_refused(run("render", out, "--event-gap", 60)):
        last = events(out)[-1]
        assert (last["individuals"], last["checked"]) != ("1", "true"), "2 unseen animals became 1"


def test_named_animal_is_never_a_blank_by_a_person(model, cards, out):
    """The user named a faint find's species and raised the minimum; they never called it blank."""
    (photo,) = visits(cards / "river", 1, colour=PALE)
    prepare(*surveying(cards, out, model))
    given(len(events(out)) == 1, "the faint animal was not found")
    correct(out, said(cards, photo, species="Vulpes vulpes"))
    was_refused(run("render", out, "--min-confidence", 0.9))
    for row in table(out / "camtrap-dp/observations.csv"):
        claim = row["observationType"], row["scientificName"], row["classificationMethod"]
        assert claim[0] != "blank" or claim[1:] == ("", "machine"), f"published as {claim}"


def test_one_named_animal_does_not_name_its_neighbour(model, cards, out):
    """One of two animals was given a species; no row may publish two of that species."""
    photo = shoot(cards / "river/IMG_0001.JPG", 0, LEFT, RIGHT)
    prepare(*surveying(cards, out, model))
    correct(out, said(cards, photo, marks=[mark(LEFT) | {"species": "Vulpes vulpes"}]))
    prepare("render", out)
    for row in table(out / "camtrap-dp/observations.csv"):
        claim = row["scientificName"], row["count"]
        assert claim != ("Vulpes vulpes", "2"), f"{claim}, by a {row['classificationMethod']}"


def test_numbered_sites_are_separate_cameras(model, cards, out):
    """Two cameras' folders were called 101_EAST and 102_WEST; their visits must not be joined."""
    shoot(cards / "101_EAST/IMG_0001.JPG", 0, LEFT)
    shoot(cards / "102_WEST/IMG_0001.JPG", 10, RIGHT)
    shoot(cards / "201_EAST/IMG_0001.JPG", 20, RIGHT)
    done = prepare(*surveying(cards, out, model))
    if not mentions(done, out, "--camera-level"):
        cameras = [x["camera"] for x in events(out)]
        assert len(cameras) == 3, f"three cameras had a visit each, and the events are of {cameras}"


@pytest.mark.parametrize(
    "names",
    [("IMG_9998", "IMG_9999", "IMG_0001"), ("12310041", "12310042", "01010043")],
    ids=["counter", "new-year"],
)
def test_numbers_that_wrap_round_do_not_split_an_event(model, cards, out, names):
    """The files' numbers wrapped round in one visit of 40 minutes; it must stay one event."""
    for minutes, name in zip((0, 20, 40), names, strict=True):
        shoot(cards / f"river/{name}.JPG", minutes, LEFT)
    prepare(*surveying(cards, out, model))
    assert len(events(out)) == 1, f"one visit became {len(events(out))} events"


def test_damaged_map_does_not_leave_two_settings_in_one_report(model, cards, out):
    """A stored map was cut short; once --resume has succeeded, one minimum must hold for all."""
    visits(cards / "river", colour=PALE)
    prepare(*surveying(cards, out, model, "--save", "none"))
    with contextlib.closing(Database.open(out)) as db:
        cut = "UPDATE maps SET block = substr(block, 1, length(block) - 20) WHERE file = 3"
        given(db.rows(f"{cut} RETURNING file"), "no map is stored")
    was_refused(run("render", out, "--min-confidence", 0.9))
    if not was_refused(run(*surveying(cards, out, model, "--resume"))):
        stated = json.loads((out / "results.json").read_text())["info"]["detector_metadata"]
        found = [y["conf"] for x in images(out).values() for y in x["detections"]]
        least = stated.get("min_confidence", 0)
        assert all(x >= least for x in found), f"the minimum is {least}, and it lists {found}"


def test_no_minimum_invents_no_animal(model, cards, out):
    """The user asked for every find, however faint; an empty frame must not become one animal."""
    shoot(cards / "river/IMG_0001.JPG", 0)
    if not was_refused(run(*surveying(cards, out, model, "--min-confidence", 0))):
        boxes = [y["bbox"] for x in images(out).values() for y in x["detections"]]
        assert all(x[2] * x[3] < 0.9 for x in boxes), f"the whole picture is a find: {boxes}"


def test_another_picture_of_the_same_size_is_not_copied_as_a_find(model, cards, out):
    """A new, empty photo had an old one's name and length; it must not be copied as that find."""
    photo = cards / "river/IMG_0001.JPG"
    shoot(photo, 0, LEFT)
    photo.write_bytes(photo.read_bytes().ljust(8192, b"\0"))  # as cameras that fill a block do
    prepare(*surveying(cards, out, model, "--save", "none"))
    empty = shoot(photo, 50_000).read_bytes().ljust(8192, b"\0")
    photo.write_bytes(empty)
    was_refused(run("render", out, "--save", "finds"))
    assert not holds(out, empty), "an empty photo that the model never saw lies among the finds"


# A job that is stopped half way


@contextlib.contextmanager
def running(*words):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([*ZOOMNEXT, *map(str, words)], **streams) as process:
        try:
            yield process
        finally:
            process.kill()


def masks_in(folder):
    found = set()
    for path in folder.glob("**/IMG_*.png"):
        with contextlib.suppress(OSError):
            found.add((path.name, path.stat().st_mtime_ns))
    return found


def kill_at_work(out, *words):
    """Kills the command once it has written a few masks. False if it ended before that."""
    before, deadline = masks_in(out), time.monotonic() + PATIENCE
    with running(*words) as process:
        while len(masks_in(out) - before) < 5:
            if process.poll() is not None or time.monotonic() > deadline:
                return False
            time.sleep(0.005)
    return True


@pytest.mark.slow
def test_killed_render_leaves_the_earlier_reports(model, cards, out):
    """The laptop died during a render; the earlier reports, or the new ones, must be there."""
    visits(cards / "river", 100)
    prepare(*surveying(cards, out, model, "--save", "none"))
    given(kill_at_work(out, "render", out, "--save", "mask"), "render was not caught at work")
    assert len(images(out)) == len(events(out)) == 100


@pytest.mark.slow
def test_stopped_change_of_model_loses_no_results(model, cards, out):
    """A new model was stopped after a few pictures; the rest must keep the old one's results."""
    visits(cards / "river", 100)
    prepare(*surveying(cards, out, model, "--save", "mask"))
    other = ["--weights", model.with_suffix(".safetensors"), "--backend", "torch"]
    redo = ["predict", cards, "--out", out, *other, "--device", "cpu", "--redo-unreviewed"]
    given(kill_at_work(out, *redo), "the new model was not caught at work")
    was_refused(run("render", out))
    assert len(events(out)) == 100, f"{len(events(out))} of 100 events are left"


@pytest.mark.slow
def test_reports_of_half_a_job_say_so(model, cards, out):
    """The user rendered a job that was stopped early; its results.json must not pass for whole."""
    visits(cards / "river", 100)
    given(kill_at_work(out, *surveying(cards, out, model)), "predict was not caught at work")
    was_refused(run("render", out))
    if (out / "results.json").exists() and len(images(out)) < 100:
        text = (out / "results.json").read_text().lower()
        words = ("finish", "complete", "partial", "pending", "remaining", "missing")
        assert any(x in text for x in words), (
            f"{len(images(out))} of 100 pictures, and no sign of it"
        )


@linux_only
@pytest.mark.slow
def test_closing_the_terminal_writes_the_corrections(model, cards, out):
    """The user closed review's terminal; the reports must take the edits, as after Ctrl-C."""
    photos = visits(cards / "river")
    prepare(*surveying(cards, out, model))
    correct(out, rejected(cards, photos[0]))
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with running("review", out, "--no-browser", "--port", port) as server:
        given(server.stdout.readline(), "the page did not start")
        server.send_signal(signal.SIGHUP)
        with contextlib.suppress(subprocess.TimeoutExpired):  # it may go on, and write them later
            server.wait(60)
    assert len(events(out)) == 2, "events.csv still counts the rejected find"
