"""Serving the page on this computer alone."""

import contextlib
import os
import signal
import socket
import threading
import webbrowser
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from zoomnext.core.errors import ZoomNextError
from zoomnext.core.extras import require
from zoomnext.weights.names import DEFAULT_MODEL, current_names, identify_weights

if TYPE_CHECKING:
    from starlette.types import ASGIApp

_PORTS = range(7860, 7960)


def review(folder: Path, device: str, port: int | None, *, open_browser: bool) -> None:
    _require_extra()
    from zoomnext.app.page_job import PageJob
    from zoomnext.app.routes import build_app

    folder = folder.expanduser().resolve()
    with (
        _listening(port) as listener,
        contextlib.closing(PageJob(folder, folder.name, device)) as job,
    ):
        _ = job.db  # a folder that holds no job is refused here
        _serve(build_app(job), listener, open_browser)


def start_page(
    weights: Sequence[str], device: str, folder: Path, port: int | None, *, open_browser: bool
) -> None:
    _require_extra()
    from zoomnext.app.jobs_folder import JobsFolder
    from zoomnext.app.routes import build_app

    names = dict.fromkeys([*weights, DEFAULT_MODEL, *current_names()])
    jobs = JobsFolder(folder, {name: identify_weights(name)[0] for name in names}, device)
    with _listening(port) as listener:
        try:
            _serve(build_app(jobs), listener, open_browser)
        finally:
            for job in jobs.opened.values():
                job.close()


def _require_extra() -> None:
    for package in ("fastapi", "uvicorn"):
        require(package, "The web page")


def _listening(port: int | None) -> socket.socket:
    for number in [port] if port else _PORTS:
        with contextlib.suppress(OSError):
            listener = socket.create_server(("127.0.0.1", number))
            # Otherwise each small answer waits 40 ms for the browser to acknowledge its start.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise ZoomNextError("The page's port is in use. Choose another --port.")


def _serve(app: "ASGIApp", listener: socket.socket, open_browser: bool) -> None:
    import uvicorn

    from zoomnext.app.guard import guarded

    config = uvicorn.Config(
        guarded(app),
        log_level="error",
        ws="none",
        proxy_headers=False,
        timeout_graceful_shutdown=3,
    )
    address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    server = uvicorn.Server(config)

    def hang_up(*_: object) -> None:
        """The terminal is closed, so nothing more can be printed. The reports are still due."""
        for stream in (1, 2):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
        server.should_exit = True

    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, hang_up)
    with contextlib.suppress(KeyboardInterrupt):
        print(f"Open {address} in a browser. Ctrl-C stops the page.", flush=True)
        if open_browser:  # a text browser would hold this thread
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.run([listener])
