"""`zoomnext bench`."""

from pathlib import Path
from typing import Annotated

import typer

from zoomnext.cli import options
from zoomnext.errors import ZoomNextError
from zoomnext.weights.locating import kind_of, locate_weights


def bench(
    pictures: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="PICTURE",
            help="A few pictures to measure drift and calibrate int8 on. [default: two patterns]",
            show_default=False,
        ),
    ] = None,
    weights: options.Weights = None,
    recipe: Annotated[
        str | None,
        typer.Option(metavar="NAME|FILE", help="Time this architecture with random weights."),
    ] = None,
    device: options.Device = "auto",
    only: Annotated[
        str | None,
        typer.Option(
            metavar="ROW,...",
            help="The rows to time beside the baseline, such as auto,peer,openvino-int8.",
        ),
    ] = None,
    rounds: Annotated[int, typer.Option(metavar="N", min=1, help="Timings of each row.")] = 5,
) -> None:
    """Time each backend on this machine against the untuned network."""
    if recipe is not None and weights is not None:
        raise ZoomNextError("--recipe times random weights. Give it or --weights, not both.")
    model = locate_weights(weights) if recipe is None else recipe
    if isinstance(model, Path) and kind_of(model) in ("onnx", "openvino"):
        raise ZoomNextError(
            f"{model}: the baseline cannot run an exported model. "
            "Use the weights that it was exported from."
        )

    from zoomnext.media.pictures import read_picture

    for picture in pictures or []:
        if picture.is_dir():
            raise ZoomNextError(f"{picture} is a folder. Name a few pictures in it.")
        read_picture(picture)  # before minutes are spent

    from zoomnext.benchmarking.race import race
    from zoomnext.benchmarking.table import outcome_table

    subject = model.name if isinstance(model, Path) else f"{model}, with random weights"
    print(outcome_table(subject, race(model, device, only, pictures or [], rounds)))
