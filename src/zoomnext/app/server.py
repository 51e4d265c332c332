"""Serving the page on this computer alone."""

import os
import signal
import tempfile
from collections.abc import Sequence
from pathlib import Path

from zoomnext.core.errors import ZoomNextError
from zoomnext.core.extras import require
from zoomnext.jobs.models import ModelRequest
from zoomnext.weights.names import DEFAULT_MODEL, bundled_names, identify_weights


def serve(weights: Sequence[str], device: str, port: int | None, *, open_browser: bool) -> None:
    models = {}
    for name in dict.fromkeys([*weights, DEFAULT_MODEL, *bundled_names()]):
        located, digest = identify_weights(name)
        models[name] = ModelRequest(located, device, digest=digest)
    with tempfile.TemporaryDirectory(prefix="zoomnext-") as scratch:
        # Gradio serves only what lies here, and it all goes when the page stops.
        os.environ["GRADIO_TEMP_DIR"] = scratch
        gr = require("gradio", "The web page")

        from zoomnext.app.page import build_page
        from zoomnext.app.upload import MOST_MEGABYTES

        page = build_page(gr, models, Path(scratch))
        try:
            _, address, _ = page.launch(
                server_name="127.0.0.1",
                server_port=port,
                share=False,
                inbrowser=open_browser,
                quiet=True,
                prevent_thread_lock=True,
                allowed_paths=[scratch],
                max_file_size=f"{MOST_MEGABYTES}mb",
                theme=gr.themes.Base(font=["system-ui", "sans-serif"], font_mono=["monospace"]),
                footer_links=["api"],
                run_history=False,
                enable_monitoring=False,
                ssr_mode=False,
                mcp_server=False,
            )
        except OSError as error:
            raise ZoomNextError("The page's port is in use. Choose another --port.") from error
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        print(f"Open {address} in a browser. Ctrl-C stops the page.", flush=True)
        page.block_thread()
