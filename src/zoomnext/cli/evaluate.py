"""`zoomnext eval`."""

from pathlib import Path
from typing import Annotated

import typer

from zoomnext.cli import options
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.tiles import checked_tiles


def evaluate(
    datasets: Annotated[
        list[Path],
        typer.Argument(
            metavar="DATASET...",
            help="A labelled folder, a folder of them, a file of labels or a dataset.yaml.",
        ),
    ],
    weights: Annotated[
        list[str] | None,
        typer.Option(
            metavar="W",
            help="A model, as for predict. May be repeated. [default: small; trap for bursts]",
        ),
    ] = None,
    maps: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=DIR", help="A method's saved maps. May be repeated."),
    ] = None,
    read_as: options.ReadAs = None,
    invert_masks: options.InvertMasks = False,
    mask_values: options.MaskValues = None,
    label: options.Labels = None,
    trust_sequence_labels: options.TrustSequenceLabels = False,
    burst_gap: options.BurstGap = None,
    camera_level: options.CameraLevel = None,
    tiles: options.Tiles = None,
    second_look: options.SecondLook = False,
    examples: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="PATH",
            help="Species to learn from, as for identify. [default: the set's other bursts]",
        ),
    ] = None,
    screen: options.Screen = None,
    seeds: Annotated[
        bool,
        typer.Option("--seeds", help="Add the mean and spread of runs named like ours-1, ours-2."),
    ] = False,
    metrics: Annotated[
        str | None,
        typer.Option(
            metavar="NAME,...", help="The columns to show, or all. [default: the paper's]"
        ),
    ] = None,
    baseline: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Add relative gains and intervals against this method."),
    ] = None,
    published: Annotated[
        bool, typer.Option("--published", help="Add the paper's rows for the sets that it reports.")
    ] = False,
    per_sequence: Annotated[
        bool, typer.Option("--per-sequence", help="Add a row for each sequence of a video set.")
    ] = False,
    json: Annotated[
        Path | None, typer.Option("--json", metavar="FILE", help="Write the scores as JSON.")
    ] = None,
    table: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Write a .csv, .md or .tex table. May be repeated."),
    ] = None,
    per_picture: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write each picture's scores as CSV.")
    ] = None,
    report: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write index.html and its plots.")
    ] = None,
    device: options.Device = "auto",
    backend: options.Backend = "auto",
    precision: options.Precision = "auto",
) -> None:
    """Score weights or saved maps on labelled data sets."""
    from zoomnext.evaluation import whole_evaluation
    from zoomnext.jobs.models import ModelRequest

    names: list[str | None] = [*weights] if weights else [] if maps else [None]
    inputs = whole_evaluation.Sources(
        datasets,
        read_as,
        invert_masks,
        options.label_options(mask_values, burst_gap, camera_level, label, trust_sequence_labels),
        [ModelRequest(name, device, backend, precision) for name in names],
        None if tiles is None else checked_tiles(tiles),
        second_look,
        screen is not False,
        [*map(_named_folder, maps or [])],
        examples or [],
    )
    outputs = whole_evaluation.Outputs(
        json, table or [], per_picture, report, metrics, baseline, published, per_sequence, seeds
    )
    whole_evaluation.evaluate(inputs, outputs)


def _named_folder(text: str) -> tuple[str, Path]:
    """`NAME=DIR`, or a folder alone, which lends its own name."""
    if text and ("=" not in text or Path(text).is_dir()):
        folder = Path(text).expanduser()
        return folder.resolve().name, folder
    # Both halves may hold "=", as in lr=0.1=runs/lr=0.1, so the split that finds a folder wins.
    splits = [
        (text[:index].strip(), Path(text[index + 1 :].strip()).expanduser())
        for index, character in enumerate(text)
        if character == "=" and text[:index].strip() and text[index + 1 :].strip()
    ]
    if not splits:
        raise ZoomNextError(f"--maps {text!r} lacks a name or a folder. Write it as NAME=DIR")
    return next((split for split in splits if split[1].is_dir()), splits[0])
