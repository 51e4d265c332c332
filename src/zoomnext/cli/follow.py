"""`zoomnext follow`."""

from pathlib import Path
from typing import Annotated

import typer

from zoomnext.cli.options import Device
from zoomnext.cli.predict import Formats, OnlyFinds, PixelLength, Save, given_options
from zoomnext.core.errors import ZoomNextError

_BOX, _POINT = "L,T,R,B", "X,Y"


def follow(
    video: Annotated[
        Path,
        typer.Argument(metavar="VIDEO", readable=False, help="A video, or a folder of frames."),
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the results.")],
    frame: Annotated[
        int, typer.Option(metavar="N", help="The frame that is pointed at, counted from 0.")
    ] = 0,
    box: Annotated[
        list[str] | None,
        typer.Option(metavar=_BOX, help="Round one animal, in pixels. May be repeated."),
    ] = None,
    point: Annotated[
        list[str] | None,
        typer.Option(metavar=_POINT, help="On one animal, in pixels. May be repeated."),
    ] = None,
    save: Save = None,
    formats: Formats = None,
    only_finds: OnlyFinds = None,
    scale: PixelLength = None,
    every_frames: Annotated[
        int | None, typer.Option(metavar="N", help="Take one frame in every N.")
    ] = None,
    every_seconds: Annotated[
        float | None, typer.Option(metavar="S", help="Take one frame every S seconds.")
    ] = None,
    frame_rate: Annotated[
        float | None, typer.Option(metavar="FPS", help="Frames a second in a folder of frames.")
    ] = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace an earlier run's results.")
    ] = False,
    device: Device = "auto",
) -> None:
    """Point at animals in one frame, and get their outlines in all.

    Each --box and then each --point is one track, from 1. It is followed both ways.
    """
    from zoomnext.jobs.following import follow_job
    from zoomnext.objects.prompt import Prompt

    prompts = [Prompt(box=_numbers("--box", x, _BOX)) for x in box or ()]
    prompts += [Prompt(points=[_numbers("--point", x, _POINT)]) for x in point or ()]
    if not prompts:
        raise ZoomNextError(f"Say where the animal is, with --box {_BOX} or --point {_POINT}.")
    given = given_options(
        save,
        formats,
        only_finds=only_finds,
        scale=scale,
        every_frames=every_frames,
        every_seconds=every_seconds,
        frame_rate=frame_rate,
    )
    raise typer.Exit(follow_job(video, out, given, frame, prompts, device, overwrite=overwrite))


def _numbers(option: str, text: str, form: str) -> list[float]:
    try:
        return [float(x) for x, _ in zip(text.split(","), form.split(","), strict=True)]
    except ValueError as error:
        raise ZoomNextError(f"{option} {text}: give {form}, as numbers of pixels.") from error
