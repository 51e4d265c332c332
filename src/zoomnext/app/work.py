"""Long work for the page, in a process of its own: it can be stopped, and gives its memory back.

`Work` is the server's side. `python -m zoomnext.app.work` is the other.
"""

import _thread
import contextlib
import json
import os
import re
import signal
import subprocess
import sys
import threading
from pathlib import Path
from typing import Any, Literal

from zoomnext.core.errors import ZoomNextError

Kind = Literal["predict", "render", "learn", "redo", "embed"]
_SECONDS_TO_STOP = 20
_FRAMES = re.compile(r"frame ([\d,]+) of ([\d,]+)$")  # in a video's note


class Work:
    def __init__(self, kind: Kind, job: Path, **arguments: Any) -> None:
        self.kind, self.stopped = kind, False
        self.share: float | None = None
        self.step = self.note = ""
        self.error: str | None = None
        order = json.dumps({"kind": kind, "job": str(job), **arguments})
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, order],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,  # Ctrl-C is for the server, which then stops this once
        )
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    @property
    def running(self) -> bool:
        return self._listener.is_alive()

    def stop(self) -> None:
        self.stopped = self.stopped or self.running
        assert self._process.stdin
        self._process.stdin.close()
        self._listener.join(_SECONDS_TO_STOP)
        self._process.kill()
        self.wait()

    def wait(self) -> None:
        self._listener.join()

    def _listen(self) -> None:
        assert self._process.stdout
        for line in self._process.stdout:
            said = json.loads(line)
            self.step, self.note = said.get("step", ""), said.get("note", "")
            self.share, self.error = said.get("share"), said.get("error")
        if self._process.wait() and not (self.stopped or self.error):
            self.error = "It ended unexpectedly. The terminal that started this page may say why."


def _main(order: dict[str, Any]) -> None:
    from zoomnext.core import console
    from zoomnext.core.extras import switch_off_telemetry

    # Whatever else prints, in Python or below it, goes to the terminal and not to the server.
    to_server = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    # On Windows a library that is loaded asks about standard input, and waits for a pending read.
    from_server = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    import numpy  # noqa: F401

    def tell(**news: object) -> None:
        with contextlib.suppress(OSError):  # the server has been killed
            print(json.dumps(news), file=to_server, flush=True)

    def stop_with_the_server() -> None:
        os.read(from_server, 1)  # returns when the server closes it, or dies
        _thread.interrupt_main()

    switch_off_telemetry()
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job's is ignored
    console.progress_watchers.append(lambda *progress: tell(**_news(*progress)))
    try:
        threading.Thread(target=stop_with_the_server, daemon=True).start()
        _do(Path(order.pop("job")), **order)
    except (ZoomNextError, OSError) as error:
        tell(error=str(error))
    except KeyboardInterrupt:
        pass


def _news(title: str, done: float, total: int | None, note: str) -> dict[str, Any]:
    """A video is one step, so its frames count as parts of that."""
    if frames := _FRAMES.search(note):
        reached, expected = (int(x.replace(",", "")) for x in frames.groups())
        done += min(reached / expected, 1)
    return {"step": title, "note": note, "share": min(done / total, 1) if total else None}


def _do(job: Path, kind: Kind, **arguments: Any) -> None:
    from zoomnext.jobs.folder import open_database
    from zoomnext.jobs.job import run_job
    from zoomnext.jobs.models import ModelRequest
    from zoomnext.jobs.render import render_job
    from zoomnext.jobs.suggesting import embed_job

    if kind == "render":
        render_job(job, arguments["given"])
        return
    if kind == "embed":
        embed_job(job, arguments["device"])
        return
    model = ModelRequest(arguments.get("weights"), arguments["device"])
    if "source" in arguments:
        given = {x: tuple(y) if type(y) is list else y for x, y in arguments["given"].items()}
        run_job([Path(arguments["source"])], job, given, model, "resume")
        return
    db = open_database(job)
    if kind == "learn":
        from zoomnext.training.reviewed_job import learn_by_default

        learn_by_default(db, arguments["device"])
        return
    sources = [Path(x) for x in db.setting("sources", []) if Path(x).exists()]
    run_job(sources, job, {}, model, "resume", redo=kind == "redo")


if __name__ == "__main__":
    _main(json.loads(sys.argv[1]))
