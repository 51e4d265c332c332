"""`zoomnext animate`."""

from pathlib import Path
from typing import Annotated

import typer

from zoomnext.cli.options import InvertMasks


def animate(
    datasets: Annotated[
        list[Path], typer.Argument(metavar="DATASET...", help="Folders of labelled pictures.")
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder for the clips.")],
    clips: Annotated[int, typer.Option(metavar="N", min=1, help="How many clips.")] = 100,
    frames: Annotated[
        int, typer.Option(metavar="T", min=1, max=100, help="Frames a clip; 1 gives stills.")
    ] = 5,
    disguised: Annotated[
        float,
        typer.Option(
            metavar="SHARE",
            min=0,
            max=1,
            help="Clips whose object only motion gives away. Stills have none.",
        ),
    ] = 0.4,
    seed: Annotated[int, typer.Option(metavar="N", min=0, help="Another gives other clips.")] = 0,
    invert_masks: InvertMasks = False,
) -> None:
    """Make labelled clips from labelled pictures, to train a video model on."""
    from zoomnext.console import counted, say
    from zoomnext.data.animation import write_clips
    from zoomnext.data.reader import read_datasets

    photos = [
        frame
        for path in datasets
        for dataset in read_datasets(path.expanduser(), invert=invert_masks, for_training=True)
        for frame in dataset.labelled
    ]
    write_clips(photos, out.expanduser(), clips, frames, disguised, seed)
    say(f"Wrote {counted(clips, 'clip')} to {out}. Give that folder to train with --as video.")
