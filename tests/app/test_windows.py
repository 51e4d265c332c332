"""What Windows does to the page, stood in for by a module that each new Python runs first."""

import os
import urllib.request

import pytest

from app.serving import Server
from zoomnext.app.work import Work

pytestmark = pytest.mark.slow

# A library that is loaded while standard input is being read waits for that read to end.
LOADER_WAITS = """
import os, stat, sys, threading

class Loader:
    def find_spec(self, name, *_):
        is_read = stat.S_ISFIFO(os.fstat(0).st_mode) and threading.active_count() > 1
        if is_read and name in ("numpy", "scipy", "PIL"):
            os._exit(3)

sys.meta_path.insert(0, Loader())
"""
REGISTRY_IS_WRONG = """
import mimetypes

for suffix in (".js", ".css", ".svg", ".html"):
    mimetypes.add_type("text/plain", suffix)
"""


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    def stand_in(source):
        (folder := tmp_path / "windows").mkdir()
        (folder / "sitecustomize.py").write_text(source)
        monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)

    return stand_in


def test_the_worker_loads_no_library_while_it_reads_standard_input(job, stand_in):
    stand_in(LOADER_WAITS)
    (job / "events.csv").unlink()
    work = Work("render", job, given={})
    work.wait()
    assert not work.error and (job / "events.csv").exists()


def test_the_page_has_its_types_whatever_the_registry_says(job, stand_in):
    stand_in(REGISTRY_IS_WRONG)
    opener, types = urllib.request.build_opener(urllib.request.ProxyHandler({})), []
    with Server("review", job) as server:
        for path in ("", "static/page.js", "static/page.css", "static/icon.svg"):
            with opener.open(f"{server.address}/{path}") as response:
                types.append(response.headers.get_content_type())
    assert types == ["text/html", "text/javascript", "text/css", "image/svg+xml"]
