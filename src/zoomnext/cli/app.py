"""`zoomnext app` and `review`: one page, on a new job or on an existing one."""

from pathlib import Path
from typing import Annotated

import typer

from zoomnext.cli import options

Port = Annotated[
    int | None,
    typer.Option(metavar="N", min=1, max=65535, help="[default: the first free one from 7860]"),
]
Browser = Annotated[bool, typer.Option(help="Open the page in a browser.")]


def app(
    weights: Annotated[
        list[str] | None,
        typer.Option(metavar="W", help="A model to offer besides the bundled ones."),
    ] = None,
    device: options.Device = "auto",
    port: Port = None,
    browser: Browser = True,
    jobs: Annotated[
        Path, typer.Option(metavar="DIR", help="Where the page keeps its jobs.")
    ] = Path("~/zoomnext-jobs"),
) -> None:
    """Open a local web page: drop in photos and videos, and review what is found."""
    from zoomnext.app.server import start_page

    start_page(weights or [], device, jobs, port, open_browser=browser)


def review(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The --out folder of a job.")],
    port: Port = None,
    browser: Browser = True,
    device: options.Device = "auto",
) -> None:
    """Check and correct a job's finds in a local web page."""
    from zoomnext.app import server

    server.review(folder, device, port, open_browser=browser)
