"""A survey of many pictures: the page's answers, new settings, and a resume. Linux.

    python benchmarks/survey_scaling.py [--counts 100000 1000000] [--folder DIR]

The job is made up: 12-megapixel pictures in bursts of 5 on 100 cameras, a fifth of the bursts with
a find of random confidence and place. The files are empty, so a command that opened one would fail,
and the maps are small. The page is asked over HTTP as a browser would, without the pictures.
"""

import argparse
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from app.serving import Server
from made_job import blobs_map
from zoomnext.jobs.cutting import detections_in
from zoomnext.jobs.folder import new_database
from zoomnext.media.identity import stamp_of
from zoomnext.objects.prediction import Prediction
from zoomnext.store import files as stored
from zoomnext.store.derived import refresh
from zoomnext.store.maps import pack
from zoomnext.survey.options import JobOptions
from zoomnext.survey.records import FrameRecord

SIZE, CAMERAS, BURST = (4000, 3000), 100, 5
OPTIONS = JobOptions(save=(), format=("csv", "events"), read_as="bursts", min_confidence=0.5)
FILTERS = {
    "one camera's unreviewed events": {"view": "events", "camera": "camera-99", "reviewed": "no"},
    "pictures with finds, by time": {"show": "found", "order": "time"},
    "one camera's pictures, by doubt": {"camera": "camera-99", "order": "doubt"},
    "pictures of a species": {"label": "fox", "order": "sure"},
    "pictures of a day": {"first_day": "2024-01-03", "last_day": "2024-01-03", "order": "doubt"},
}


def make_survey(folder: Path, count: int, with_finds: float = 0.2) -> None:
    card, out, dice = folder / "card", folder / "job", random.Random(0)
    out.mkdir(parents=True)
    runtime = {"device": "cpu", "backend": "openvino", "precision": "fp32"}
    model = {"weights": "made", "weights_sha256": "0", "runtime": runtime, "calibration": []}
    db = new_database(out, OPTIONS, model)
    db.run("PRAGMA synchronous = OFF")
    db.set("models", {"0": {"name": "made", "calibration": None}})
    db.set("roots", [("", str(card))])
    empty, scenes = pack(Prediction(blobs_map(()), SIZE))[0], []
    for _ in range(400):
        x, y, side = 0.8 * dice.random(), 0.8 * dice.random(), dice.uniform(0.05, 0.2)
        block, prediction = pack(Prediction(blobs_map([((x, y, x + side, y + side), 0.9)]), SIZE))
        scenes.append((block, detections_in(prediction, OPTIONS)[0]))
    for camera in (f"camera-{number}" for number in range(CAMERAS)):
        (card / camera).mkdir(parents=True)
        (card / camera / ".empty").touch()
        stamp, files, taken = stamp_of(card / camera / ".empty"), [], datetime(2024, 1, 1)
        for number in range(count // CAMERAS):
            taken += timedelta(seconds=1 if number % BURST else 60 * dice.randint(2, 120))
            name, uid = f"{camera}/IMG_{number:05}.JPG", f"{dice.getrandbits(64):016x}"
            (card / name).hardlink_to(card / camera / ".empty")
            file = stored.BLANK._replace(uid=uid, content=uid, name=name, stem=name[:-4])
            file = file._replace(path=str(card / name), stamp=stamp, taken=taken.isoformat())
            files.append(file._replace(kind="burst", camera=camera, place=number % BURST))
        with db.writing():
            results, maps = [], []
            for file in stored.add_files(db, files):
                if not file.place:
                    scene = dice.choice(scenes) if dice.random() < with_finds else None
                file = file._replace(burst=file.id - file.place, weights="0", cut=OPTIONS.cut_name)
                found = (
                    [replace(scene[1], confidence=dice.uniform(0.5, 1), track=1)] if scene else []
                )
                results.append((file, [FrameRecord(file, 0, SIZE, None, dice.random() / 2, found)]))
                maps.append((file.id, 0, scene[0] if scene else empty))
            stored.save_results(db, results, 0.5)
            db.insert("maps", maps)
    refresh(db)
    db.close()


def page_costs(job: Path) -> dict[str, float]:
    costs, start = {}, time.perf_counter()
    with Server("review", job) as server:
        costs["the server's start"] = time.perf_counter() - start

        def ask(route: str, asked: object) -> Any:
            status, answer = server.ask(f"/api/jobs/job/{route}", asked)
            assert status == 200, answer
            return answer

        def screen(name: str, filters: dict[str, str]) -> list[dict[str, Any]]:
            start, cut = time.perf_counter(), ask("state", {})["cut"]
            items = ask("items", {"filters": filters, "cut": cut, "after": None})["items"]
            ask("cards", {"items": items[:24], "cut": cut})
            ask("tally", cut)
            costs[name] = time.perf_counter() - start
            return items

        events = screen("the first screen", {"view": "events", "order": "doubt"})
        for item, action in zip(events, ("species", "confirm", "reject"), strict=False):
            start, state = time.perf_counter(), ask("state", {})
            edit = {"edit": {"action": action, "scope": "event", "text": "fox"}, "tab": "a"}
            ask(
                "edits",
                edit | {"pictures": item["pictures"], "cut": state["cut"], "seen": state["edits"]},
            )
            ask("cards", {"items": events[:24], "cut": state["cut"]})
            costs[f"an edit: {action}"] = time.perf_counter() - start
        for name, filters in FILTERS.items():
            screen(f"a filter: {name}", filters)
        status = Path(f"/proc/{server.process.pid}/status").read_text()
        costs["the server's peak, MB"] = int(re.findall(r"VmHWM:\s+(\d+)", status)[0]) / 1e3
        server.kill()  # it would write the reports first
    return costs


def command_costs(name: str, *words: object) -> dict[str, float]:
    start = time.perf_counter()
    command = [sys.executable, "-m", "zoomnext", *map(str, words)]
    with tempfile.TemporaryFile("w+") as said:
        _, status, used = os.wait4(subprocess.Popen(command, stderr=said).pid, 0)
        said.seek(0)
        assert status == 0, said.read()
    return {
        name: time.perf_counter() - start,
        f"{name}, CPU": used.ru_utime + used.ru_stime,
        f"{name}, MB": used.ru_maxrss / 1e3,
    }


def main(folder: Path, counts: list[int]) -> None:
    first: dict[str, float] = {}
    for count in counts:
        card, job = (folder / str(count) / name for name in ("card", "job"))
        if not job.exists():
            subprocess.run(
                [sys.executable, __file__, "--make", "--counts", str(count), "--folder", folder],
                check=True,
            )
        print(f"{count:,} pictures, in seconds:")
        for step in (
            lambda job=job: page_costs(job),
            lambda job=job: command_costs("a new minimum", "render", job, "--min-confidence", 0.6),
            lambda job=job: command_costs("a new gap", "render", job, "--event-gap", 60),
            lambda job=job, card=card: command_costs(
                "a resume", "predict", card, "--out", job, "--resume"
            ),
        ):
            for name, cost in step().items():
                print(
                    f"  {name}: {cost:.2f} ({cost / first.setdefault(name, cost):.1f}x)", flush=True
                )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--counts", type=int, nargs="+", default=[100_000, 1_000_000])
    parser.add_argument("--folder", type=Path, help="keeps the jobs")
    parser.add_argument("--make", action="store_true", help="only make the jobs")
    asked = parser.parse_args()
    if asked.make:
        for number in asked.counts:
            make_survey(asked.folder / str(number), number)
    else:
        with tempfile.TemporaryDirectory() as temporary:
            main(asked.folder or Path(temporary), asked.counts)
