"""A real server in a process of its own, and a small card whose finds are known."""

import json
import os
import socket
import subprocess
import sys
import tempfile
import urllib.error
import urllib.request
from datetime import datetime
from pathlib import Path

from PIL import Image, ImageDraw

from made_job import make_job, save_photo
from zoomnext.jobs.render import render_job
from zoomnext.survey.options import JobOptions

SIZE = (640, 480)
LEFT, RIGHT, STUMP = (0.1, 0.3, 0.4, 0.6), (0.6, 0.5, 0.8, 0.8), (0.45, 0.1, 0.6, 0.4)
MARKUP = "north/<img src=x onerror=alert(1)>.jpg"
CARD = {
    "north/IMG_0001.jpg": (datetime(2026, 3, 1, 8, 0, 0), ()),
    "north/IMG_0002.jpg": (datetime(2026, 3, 1, 8, 0, 1), ((LEFT, 0.97),)),
    "north/IMG_0003.jpg": (datetime(2026, 3, 1, 8, 0, 2), ((LEFT, 0.9), (RIGHT, 0.7))),
    "north/IMG_0004.jpg": (datetime(2026, 3, 2, 9), ((RIGHT, 0.6),)),
    "north/IMG_0005.jpg": (datetime(2026, 3, 3, 9), ((LEFT, 0.35),)),  # missed at 0.5
    MARKUP: (datetime(2026, 3, 4, 9), ()),
    **{f"south/IMG_000{x}.jpg": (datetime(2026, 4, x, 12), ((STUMP, 0.8),)) for x in range(1, 6)},
}


def make_card_job(folder):
    card = folder / "card"
    for number, (name, (taken, blobs)) in enumerate(CARD.items()):
        image = Image.new("RGB", SIZE, (20 + number, 40, 25))
        for box, _ in blobs:
            corners = [share * side for share, side in zip(box, SIZE * 2, strict=True)]
            ImageDraw.Draw(image).ellipse(corners, (230, 90, 60))
        save_photo(card / name, image, taken)
    (card / "south/damaged.jpg").write_text("not a picture")

    def facts(path):
        known = CARD.get(path.relative_to(card).as_posix())
        return known and (SIZE, known[1])

    options = JobOptions(save=("mask",), format=("csv", "events"), read_as="bursts")
    render_job(make_job(card, folder / "job", options, "small", facts), {})
    return folder / "job"


class Server:
    def __init__(self, *arguments, env=None, by_colour=False):
        """`by_colour`: it outlines what is red or blue, and so needs no network."""
        self._program = "app.by_colour" if by_colour else "zoomnext"
        with socket.create_server(("127.0.0.1", 0)) as spare:
            self.port = spare.getsockname()[1]
        self.address, self._env = f"http://127.0.0.1:{self.port}", os.environ | (env or {})
        paths = self._env.get("PYTHONPATH"), str(Path(__file__).parents[1])
        self._env["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
        self._arguments = [*map(str, arguments), "--no-browser", "--port", str(self.port)]
        self._errors = tempfile.TemporaryFile("a+")  # noqa: SIM115 (closed on leaving)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        with self._errors:
            self._errors.seek(0)
            errors = self._errors.read()
        assert "Traceback" not in errors, errors

    def start(self):
        command = [sys.executable, "-m", self._program, *self._arguments]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=self._errors, text=True, env=self._env
        )
        assert self.address in self.process.stdout.readline()

    def stop(self):
        self.process.terminate()
        return self.process.wait()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def ask(self, path, body=None, method=None, **headers):
        """The status, and the answer: parsed, if it is JSON."""
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        headers = {"Content-Type": "application/json"} | headers
        request = urllib.request.Request(self.address + path, data, headers, method=method)
        try:
            response = urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request)
        except urllib.error.HTTPError as refusal:
            response = refusal
        with response:
            is_json = response.headers.get_content_type() == "application/json"
            return response.status, json.load(response) if is_json else response.read()
