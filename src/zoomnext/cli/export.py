"""`zoomnext export`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from zoomnext.cli import options
from zoomnext.weights.locating import locate_weights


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

    from zoomnext.console import say
    from zoomnext.runtimes.export import export, files_of

    out = out.expanduser()
    difference = export(path, format, out)
    files = " and ".join(f"{x} ({x.stat().st_size / 1e6:.1f} MB)" for x in reversed(files_of(out)))
    agreement = f"are within {difference:.1g} of" if difference else "equal"
    say(f"Wrote {files}. Its logits {agreement} torch's.")
