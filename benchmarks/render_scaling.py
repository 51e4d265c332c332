"""What a job's store takes, and how long `render` needs for a large card's reports. Linux.

    python benchmarks/render_scaling.py DIR [--counts 2000 20000] [--finds 0.2]

DIR is a finished job on some real pictures, with and without finds. Its predictions are dealt out
again and again, as those of 12-megapixel photos that are gone.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from itertools import cycle
from pathlib import Path

from zoomnext.jobs.job_options import JobOptions
from zoomnext.jobs.record import Entry, Look, Outcome, Record
from zoomnext.jobs.store import Store, Stored, pack

from zoomnext.core.files import JOB_RECORD
from zoomnext.jobs.folder import JobFolder
from zoomnext.jobs.tasks import Inputs, Task

SIZE = (4000, 3000)


def blocks_of(job: JobFolder) -> tuple[list[bytes], list[bytes], object]:
    """Those with finds, those without, and the model's calibration."""
    found, empty, quiet, calibration = [], [], [], None
    for outcome in job.outcomes():
        looks = [look for entry in outcome.entries for look in entry["looks"]]
        for look, stored in zip(looks, job.predictions(outcome), strict=True):
            prediction = replace(stored.prediction, size=SIZE, frame_number=None, time=None)
            block, _ = pack(Stored(0, prediction, 1, None))
            (found if look["objects"] else empty).append(block)
            quiet += [block] * bool(prediction.map.max() < 0.5)
            calibration = prediction.calibration
    for name, blocks in (("with finds", found), ("without", empty), ("quiet everywhere", quiet)):
        if sizes := [len(block) / 1000 for block in blocks]:
            mean = sum(sizes) / len(sizes)
            print(f"{len(sizes)} maps {name}: {mean:.1f} kB on average, {max(sizes):.1f} at most")
    return found, empty, calibration


def main(folder: Path, counts: list[int], share: float, scratch: Path) -> None:
    job = JobFolder.open(folder)
    *blocks, calibration = blocks_of(job)
    found, empty = map(cycle, blocks)
    header = job.record.header | {"options": JobOptions(save=()).as_flags()}
    for count in counts:
        out, card = scratch / str(count), Path("/card")
        tasks = [Task("picture", f"{card}/{n // 1000}/{n}.JPG", str(n), "1") for n in range(count)]
        record = Record.begin(out / JOB_RECORD, header, Inputs(tasks, card, (card,)))
        for number, task in enumerate(tasks):
            with Store(out).writing(task, {"calibration": calibration}) as add:
                add(next(found if int((number + 1) * share) > int(number * share) else empty))
            record.finished(Outcome(task, [Entry(looks=[Look(size=[*SIZE], objects=[])])], {}))
        command = ["-m", "zoomnext", "render", out, "--threshold", "0.6", "--format", "csv"]
        start = time.perf_counter()
        process = subprocess.Popen([sys.executable, *command], stderr=subprocess.DEVNULL)
        _, status, used = os.wait4(process.pid, 0)
        assert status == 0
        print(
            f"{count:,} pictures: {time.perf_counter() - start:.1f} s, "
            f"{used.ru_utime + used.ru_stime:.1f} CPU s, {used.ru_maxrss * 1024 / 1e6:.0f} MB"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--counts", type=int, nargs="+", default=[2_000, 20_000])
    parser.add_argument("--finds", type=float, default=0.2, help="the share of pictures with any")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        main(asked.folder, asked.counts, asked.finds, Path(temporary))
