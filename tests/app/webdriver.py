"""Firefox and WebKit as distributions build them, which Playwright cannot drive."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
import urllib.error
import urllib.request
from contextlib import contextmanager, suppress

import pytest

_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
_PATIENCE = 60  # seconds


class Browser:
    def __init__(self, address):
        self.address = address

    def ask(self, path, body=None, method="POST"):
        data = None if body is None else json.dumps(body).encode()
        headers = {"Content-Type": "application/json"}
        request = urllib.request.Request(self.address + path, data, headers, method=method)
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            with opener.open(request, timeout=_PATIENCE) as answer:
                return json.load(answer)["value"]
        except urllib.error.HTTPError as refusal:
            raise AssertionError(f"{path}: {refusal.read()[:300]}") from None

    def run(self, script, *arguments):
        return self.ask("/execute/sync", {"script": script, "args": arguments})

    def find(self, selector, text=""):
        """Waits for it."""
        script = """const [selector, text] = arguments;
            return [...document.querySelectorAll(selector)]
                .find(x => x.textContent.includes(text))"""
        found = waited_for(lambda: self.run(script, selector, text))
        assert found, (selector, text, self.run("return document.body.innerText"))
        return found

    def click(self, selector, text=""):
        self.ask(f"/element/{self.find(selector, text)[_ELEMENT]}/click", {})

    def press(self, keys):
        strokes = [{"type": x, "value": key} for key in keys for x in ("keyDown", "keyUp")]
        self.ask("/actions", {"actions": [{"type": "key", "id": "keys", "actions": strokes}]})

    def drag(self, selector, start, end):
        """In shares of that element."""
        box = self.run("return arguments[0].getBoundingClientRect().toJSON()", self.find(selector))
        there, here = (
            {
                "type": "pointerMove",
                "x": round(box["x"] + x * box["width"]),
                "y": round(box["y"] + y * box["height"]),
            }
            for x, y in (end, start)
        )
        down, up = ({"type": x, "button": 0} for x in ("pointerDown", "pointerUp"))
        mouse = {"type": "pointer", "id": "mouse", "actions": [here, down, there, up]}
        self.ask("/actions", {"actions": [mouse]})


def waited_for(look):
    end = time.monotonic() + _PATIENCE
    while not (found := look()) and time.monotonic() < end:
        time.sleep(0.2)
    return found


@contextmanager
def driven(name, home):
    """What it downloads lands in `home`/Downloads."""
    (downloads := home / "Downloads").mkdir(parents=True)
    (home / ".config").mkdir()
    (home / ".config/user-dirs.dirs").write_text('XDG_DOWNLOAD_DIR="$HOME/Downloads"\n')
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    if name == "firefox":
        command, needed = ["geckodriver"], ["geckodriver", "firefox-esr"]
        choices = {
            "browser.download.folderList": 2,
            "browser.download.dir": str(downloads),
            "browser.download.alwaysOpenPanel": False,
            "datareporting.healthreport.uploadEnabled": False,
            "datareporting.usage.uploadEnabled": False,
        }
        options = {"binary": shutil.which("firefox-esr"), "args": ["-headless"], "prefs": choices}
        wanted = {"moz:firefoxOptions": options}
    else:
        command, needed = ["xvfb-run", "-a", "WebKitWebDriver"], ["xvfb-run", "WebKitWebDriver"]
        wanted = {}
    if not all(map(shutil.which, needed)):
        pytest.skip(f"needs {' and '.join(needed)} on the PATH")
    driver = subprocess.Popen(
        [*command, f"--port={port}"],
        env=os.environ | {"HOME": str(home), "XDG_CONFIG_HOME": str(home / ".config")},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    browser = Browser(f"http://127.0.0.1:{port}")

    def is_ready():
        with suppress(OSError):
            return browser.ask("/status", method="GET")

    try:
        assert waited_for(is_ready)
        session = browser.ask("/session", {"capabilities": {"alwaysMatch": wanted}})
        browser.address += f"/session/{session['sessionId']}"
        yield browser
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        driver.wait()
