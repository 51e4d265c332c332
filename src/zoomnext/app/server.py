"""Serving the page on this computer alone."""

import contextlib
import signal
import socket
import tempfile
import threading
import webbrowser
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from zoomnext.core.errors import ZoomNextError
from zoomnext.core.extras import require
from zoomnext.weights.names import DEFAULT_MODEL, bundled_names, identify_weights

if TYPE_CHECKING:
    from starlette.types import ASGIApp

_PORTS = range(7860, 7960)


def review(folder: Path, device: str, port: int | None, *, open_browser: bool) -> None:
    _require_extra()
    from zoomnext.app.desk import Desk
    from zoomnext.app.routes import build_app

    folder = folder.expanduser().resolve()
    with (
        _listening(port) as listener,
        contextlib.closing(Desk(folder, folder.name, device)) as desk,
    ):
        _ = desk.catalogue  # a folder that holds no job is refused here
        _serve(build_app(desk), listener, open_browser)


def start_page(
    weights: Sequence[str], device: str, folder: Path, port: int | None, *, open_browser: bool
) -> None:
    _require_extra()
    from zoomnext.app.jobs_folder import JobsFolder
    from zoomnext.app.predict_route import with_predict_route
    from zoomnext.app.routes import build_app

    current = [name for name in bundled_names() if not name[-1].isdigit()]  # not NAME-1
    names = dict.fromkeys([*weights, DEFAULT_MODEL, *current])
    jobs = JobsFolder(folder, {name: identify_weights(name)[0] for name in names}, device)
    with _listening(port) as listener, tempfile.TemporaryDirectory(prefix="zoomnext-") as scratch:
        try:
            app = with_predict_route(build_app(jobs), jobs.models, device, Path(scratch))
            _serve(app, listener, open_browser)
        finally:
            for desk in jobs.desks.values():
                desk.close()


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
    with contextlib.suppress(KeyboardInterrupt):
        print(f"Open {address} in a browser. Ctrl-C stops the page.", flush=True)
        if open_browser:  # a text browser would hold this thread
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        uvicorn.Server(config).run([listener])
