"""`zoomnext explain`."""

from pathlib import Path
from typing import Annotated

import typer

from zoomnext.cli import options


def explain(
    image: Annotated[Path, typer.Argument(metavar="IMAGE", help="One picture.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the sheets.")],
    weights: options.Weights = None,
) -> None:
    """Draw what the network sees in one picture."""
    from zoomnext.media.pictures import read_picture

    picture = read_picture(image)

    from zoomnext.evaluation.explain import write_sheets
    from zoomnext.weights.loading import load_model

    for sheet in write_sheets(load_model(weights), picture, image.stem, out):
        print(sheet)
