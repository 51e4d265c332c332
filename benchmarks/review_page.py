"""The review page on a large job, in Chromium. Linux.

    python benchmarks/review_page.py [--pictures 20000] [--boxes 3] [--folder DIR]

The job is made up: 12-megapixel JPEGs (the example photo with grain; links to a few files), in
bursts of 3 on 10 cameras, a quarter of the bursts with a find. The system's file cache is warm.
`--folder` keeps it for the next run.
"""

import argparse
import re
import shutil
import statistics
import sys
import tempfile
import time
from datetime import datetime, timedelta
from pathlib import Path

import numpy as np
from PIL import Image
from playwright.sync_api import Page, sync_playwright

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT / "tests"))

from app.serving import Server  # noqa: E402
from made_job import make_job, save_photo  # noqa: E402
from zoomnext.survey.options import JobOptions  # noqa: E402

SIZE = (4000, 3000)
STEPS = 30
LOOKING = 500  # milliseconds that the user spends on a picture
# From the key to the frame after the one in which the next picture and its outlines are there.
NEXT_PICTURE = """async () => {
    const view = () => document.querySelector('.viewer'), before = view().dataset.picture;
    const frame = () => new Promise(requestAnimationFrame), start = performance.now();
    document.body.dispatchEvent(new KeyboardEvent('keydown', {key: 'ArrowRight', bubbles: true}));
    const ready = () => view().dataset.picture !== before && view().ariaBusy !== 'true'
        && view().querySelector('img')?.complete;
    do await frame(); while (!ready());
    await new Promise(done => setTimeout(done));
    return performance.now() - start;
}"""
FIRST_SCREEN = """() => {
    const count = x => [...document.querySelectorAll(x)].filter(y => y.complete ?? true).length;
    return count('.card') && count('.card img') === count('.card') && performance.now();
}"""


def make_large_job(folder: Path, pictures: int) -> None:
    photo = np.array(Image.open(ROOT / "examples/raccoon.jpg").resize(SIZE), np.int16)
    grain = np.random.default_rng(0).integers(-7, 8, (*SIZE[::-1], 1), np.int16)
    original = folder / "original.jpg"
    save_photo(original, Image.fromarray((photo + grain).clip(0, 255).astype(np.uint8)))
    for number in range(pictures):
        path = folder / f"card/camera-{10 * number // pictures}/IMG_{number:05}.jpg"
        path.parent.mkdir(parents=True, exist_ok=True)
        burst, place = divmod(number, 3)
        taken = datetime(2026, 1, 1) + timedelta(hours=burst, seconds=place)
        path = path.with_name(
            f"IMG_{taken:%Y%m%d_%H%M%S}_{number:05}.jpg"
        )  # links share their tags
        path.hardlink_to(original)

    def facts(path: Path) -> tuple[tuple[int, int], tuple]:
        burst = int(path.stem[-5:]) // 3
        left = burst % 7 / 20
        blobs = () if burst % 4 else (((left, 0.2, left + 0.5, 0.6), 0.6 + burst % 3 / 10),)
        return SIZE, blobs

    make_job(folder / "card", folder / "job", JobOptions(save=()), "small", facts)


def usage(server: Server) -> tuple[float, float]:
    """The server's CPU seconds so far, and its peak memory in MB."""
    process = Path(f"/proc/{server.process.pid}")
    ticks = sum(map(int, (process / "stat").read_text().rpartition(")")[2].split()[11:13]))
    return ticks / 100, int(
        re.findall(r"VmHWM:\s+(\d+)", (process / "status").read_text())[0]
    ) / 1e3


def draw_box(page: Page) -> float:
    page.keyboard.press("d")
    page.wait_for_timeout(3000)  # the time to draw it
    with page.expect_response("**/edits"):
        start = time.perf_counter()
        page.keyboard.press("Enter")
    page.locator(".viewer:not([aria-busy=true]) .find.checked path").wait_for()
    return time.perf_counter() - start


def measure(page: Page, server: Server, boxes: int) -> None:
    print(f"server start: {usage(server)[0]:.1f} CPU s")
    for view in ("events", "pictures"):
        page.goto("about:blank")
        before = usage(server)[0]
        page.goto(f"{server.address}/#view={view}")
        shown = page.wait_for_function(FIRST_SCREEN, polling=20).json_value() / 1e3
        cards, spent = page.locator(".card").count(), usage(server)[0] - before
        print(f"first screen of {view}, {cards} cards: {shown:.2f} s ({spent:.2f} server CPU s)")
    page.keyboard.press("Enter")
    page.locator(".sheet img").wait_for()
    for pause in (LOOKING, 0):
        before, times = usage(server)[0], []
        for _ in range(STEPS):
            page.wait_for_timeout(pause)
            times.append(page.evaluate(NEXT_PICTURE))
        print(
            f"next picture after {pause} ms: median {statistics.median(times):.0f} ms, slowest "
            f"{max(times):.0f} ms ({1e3 * (usage(server)[0] - before) / STEPS:.0f} server CPU ms)"
        )
    print(f"server's peak memory without a model: {usage(server)[1]:.0f} MB")
    for number in range(1, boxes + 1):
        page.evaluate(NEXT_PICTURE)
        before, seconds = usage(server)[0], draw_box(page)
        print(f"outline {number}: {seconds:.2f} s ({usage(server)[0] - before:.2f} server CPU s)")
    print(f"server's peak memory: {usage(server)[1]:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pictures", type=int, default=20_000)
    parser.add_argument("--boxes", type=int, default=3)
    parser.add_argument("--folder", type=Path)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as driver:
        folder = arguments.folder or Path(scratch)
        if not (folder / "job").exists():
            make_large_job(folder, arguments.pictures)
        print(f"a photo has {(folder / 'original.jpg').stat().st_size / 1e6:.1f} MB")
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        page.set_default_timeout(300_000)
        with Server("review", folder / "job") as server:
            measure(page, server, arguments.boxes)
            server.kill()  # it would write the reports first


if __name__ == "__main__":
    main()
