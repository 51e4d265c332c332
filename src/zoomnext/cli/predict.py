"""`zoomnext predict`."""

from pathlib import Path
from typing import Annotated

import typer

from zoomnext.cli.options import Backend, Device, Precision, ReadAs, Weights
from zoomnext.core.errors import ZoomNextError
from zoomnext.objects.cut import MIN_AREA, THRESHOLD


def predict(
    sources: Annotated[
        list[Path],
        typer.Argument(
            metavar="SOURCE...", readable=False, help="Pictures, videos, and folders of them."
        ),
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the results.")],
    weights: Weights = None,
    save: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KIND,...",
            help="mask, probability, overlay, cutout, uncertainty or none. [default: mask,overlay]",
        ),
    ] = None,
    formats: Annotated[
        list[str] | None,
        typer.Option(
            "--format", metavar="NAME,...", help="coco, labelme or csv, beside results.json."
        ),
    ] = None,
    threshold: Annotated[
        float, typer.Option(metavar="P", help="The probability above which a pixel is object.")
    ] = THRESHOLD,
    min_area: Annotated[
        float,
        typer.Option(
            metavar="FRACTION", help="Drop regions smaller than this part of the picture."
        ),
    ] = MIN_AREA,
    only_finds: Annotated[
        bool, typer.Option("--only-finds", help="Write pictures only where something was found.")
    ] = False,
    second_look: Annotated[
        bool, typer.Option("--second-look", help="Run again, zoomed in, around each small find.")
    ] = False,
    resume: Annotated[
        bool, typer.Option("--resume", help="Carry on with the job in DIR, new files included.")
    ] = False,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace an earlier run's results.")
    ] = False,
    read_as: ReadAs = None,
    every_frames: Annotated[
        int | None, typer.Option(metavar="N", help="Take one frame in every N of a video.")
    ] = None,
    every_seconds: Annotated[
        float | None, typer.Option(metavar="S", help="Take one frame every S seconds of a video.")
    ] = None,
    frame_rate: Annotated[
        float | None, typer.Option(metavar="FPS", help="Frames a second in a folder of frames.")
    ] = None,
    overlap: Annotated[
        int, typer.Option(metavar="N", help="Frames that a video model's clips share.")
    ] = 0,
    device: Device = "auto",
    backend: Backend = "auto",
    precision: Precision = "auto",
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")
    ] = None,
) -> None:
    """Find camouflaged objects in pictures and videos."""
    from zoomnext.jobs.job import Earlier, run_job
    from zoomnext.jobs.settings import FORMATS, KINDS, JobOptions, ModelRequest, chosen_from
    from zoomnext.media.frames import Sampling

    if resume and overwrite:
        raise ZoomNextError(
            "--resume keeps earlier results and --overwrite replaces them. Give one."
        )
    if scheduler is not None and not scheduler.strip():
        raise ZoomNextError("--scheduler is empty. Give the address that `dask scheduler` prints.")
    settings = JobOptions(
        save=chosen_from(KINDS, save, "--save") if save else JobOptions.save,
        format=chosen_from(FORMATS, formats or [], "--format"),
        threshold=threshold,
        min_area=min_area,
        only_finds=only_finds,
        second_look=second_look,
        read_as=read_as or "images",
        overlap=overlap,
        sampling=Sampling(every_frames, every_seconds, frame_rate),
    )
    model = ModelRequest(weights, device, backend, precision)
    earlier: Earlier = "resume" if resume else "overwrite" if overwrite else "refuse"
    raise typer.Exit(run_job(sources, out, settings, model, earlier, scheduler))
