"""`zoomnext app`."""

from typing import Annotated

import typer

from zoomnext.cli import options


def app(
    weights: Annotated[
        list[str] | None,
        typer.Option(metavar="W", help="A model to offer besides the bundled ones."),
    ] = None,
    device: options.Device = "auto",
    port: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=65535, help="[default: the first free one from 7860]"),
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
) -> None:
    """Open a local web page for photos and videos."""
    from zoomnext.app.server import serve

    serve(weights or [], device, port, open_browser=browser)
