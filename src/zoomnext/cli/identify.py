"""`zoomnext identify`."""

from pathlib import Path
from typing import Annotated

import typer

from zoomnext.cli.options import Device
from zoomnext.cli.predict import JobFolder
from zoomnext.core.errors import ZoomNextError


def identify(
    folder: JobFolder,
    examples: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="PATH",
            readable=False,
            help="Labels that name species, or a folder for each species. May be repeated. "
            "[default: the job's last ones]",
        ),
    ] = None,
    no_examples: Annotated[
        bool, typer.Option("--no-examples", help="Forget the job's last --examples.")
    ] = False,
    device: Device = "auto",
) -> None:
    """Suggest species for a job's animals, from those that have a name.

    It learns from the review and from --examples, and never overrules a person.
    """
    from zoomnext.jobs.identify import identify_job

    if examples and no_examples:
        raise ZoomNextError("Give --examples or --no-examples, not both.")
    raise typer.Exit(identify_job(folder, [] if no_examples else examples or None, device))
