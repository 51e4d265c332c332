"""The commands about a model: `zoomnext info`, `export`, `bench` and `explain`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from zoomnext.cli import options
from zoomnext.core.errors import ZoomNextError
from zoomnext.weights.names import kind_of, locate_weights


def info(weights: options.Weights = None) -> None:
    """Describe a model and this machine's devices."""
    path = locate_weights(weights)

    from zoomnext.diagnostics.info import describe

    for name, value in describe(path).items():
        if value is not None:
            print(f"{name:<16}{value}")


def export(
    format: Annotated[
        Literal["onnx", "openvino", "safetensors"],
        typer.Option(help="safetensors is one file that holds the encoder too, for offline use."),
    ],
    out: Annotated[
        Path,
        typer.Option(metavar="FILE", help="NAME.onnx, NAME.xml (with a .bin) or NAME.safetensors."),
    ],
    weights: options.Weights = None,
) -> None:
    """Write a model for other runtimes or for offline use."""
    path = locate_weights(weights)

    from zoomnext.core.console import say
    from zoomnext.export.exports import export, files_of

    out = out.expanduser()
    difference = export(path, format, out)
    files = " and ".join(f"{x} ({x.stat().st_size / 1e6:.1f} MB)" for x in reversed(files_of(out)))
    if difference is None:
        say(f"Wrote {files}. Its tensors equal those of {path.name}.")
    else:
        agreement = f"are within {difference:.1g} of" if difference else "equal"
        say(f"Wrote {files}. Its logits {agreement} torch's.")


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

    from zoomnext.diagnostics.bench import outcome_table, race

    subject = model.name if isinstance(model, Path) else f"{model}, with random weights"
    print(outcome_table(subject, race(model, device, only, pictures or [], rounds)))


def explain(
    image: Annotated[Path, typer.Argument(metavar="IMAGE", help="One picture.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the sheets.")],
    weights: options.Weights = None,
) -> None:
    """Draw what the network sees in one picture."""
    from zoomnext.media.pictures import read_picture

    picture = read_picture(image)

    from zoomnext.diagnostics.explain import write_sheets
    from zoomnext.model.checkpoints import load_model

    for sheet in write_sheets(load_model(weights), picture, image.stem, out):
        print(sheet)
