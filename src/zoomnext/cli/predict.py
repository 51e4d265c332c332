"""`zoomnext predict` and `render`. An option that is left out is None, so a job keeps its own."""

from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from zoomnext.cli.options import (
    Backend,
    BurstGap,
    CameraLevel,
    Device,
    Precision,
    Screen,
    SecondLook,
    Tiles,
    Weights,
)
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.tiles import checked_tiles
from zoomnext.objects.cut import MIN_AREA, THRESHOLD

_A_CARD = 1000  # pictures, as a guess before they are listed

Save = Annotated[
    list[str] | None,
    typer.Option(
        metavar="KIND,...",
        help="mask, probability, overlay, cutout, uncertainty, finds (copies of those files) "
        "or none. [default: mask,overlay]",
    ),
]
Formats = Annotated[
    list[str] | None,
    typer.Option(
        "--format",
        metavar="NAME,...",
        help="Beside results.json: coco, labelme, csv, camouflage (csv with those columns), "
        "events (with a summary page and Camtrap DP tables), or ecology (effort, abundance, "
        "activity and detection histories).",
    ),
]
Threshold = Annotated[
    float | None,
    typer.Option(
        metavar="P", help=f"The probability above which a pixel is object. [default: {THRESHOLD}]"
    ),
]
MinArea = Annotated[
    float | None,
    typer.Option(
        metavar="FRACTION",
        help=f"Drop regions smaller than this part of the picture. [default: {MIN_AREA:.5f}]",
    ),
]
MinConfidence = Annotated[
    float | None,
    typer.Option(metavar="C", help="Leave out less confident finds. [default: the model's own]"),
]
OnlyFinds = Annotated[
    bool | None,
    typer.Option(
        "--only-finds/--no-only-finds",
        help="Write pictures only where something was found.",
        show_default=False,
    ),
]
EventGap = Annotated[
    float | None,
    typer.Option(
        metavar="MINUTES", help="A camera's finds less far apart are one event. [default: 30]"
    ),
]
OccasionDays = Annotated[
    int | None,
    typer.Option(metavar="N", help="Days in one column of a detection history. [default: 7]"),
]
UtcOffset = Annotated[
    str | None,
    typer.Option(metavar="+HH:MM", help="The time zone of the deployments that have none."),
]
Deployments = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE",
        readable=False,
        help="A CSV of where and when each camera worked, which the job remembers.",
    ),
]
SpeciesList = Annotated[
    Path | None,
    typer.Option(
        "--species",
        metavar="FILE",
        readable=False,
        help="A CSV of common and scientific names, which the job remembers.",
    ),
]
Categories = Annotated[
    bool | None,
    typer.Option(
        "--categories/--no-categories",
        help="Tell animals, people and vehicles apart. [default: in a job of bursts]",
        show_default=False,
    ),
]
ShowPeople = Annotated[
    bool | None,
    typer.Option(
        "--show-people/--no-show-people",
        help="Also put pictures of people in summary.html, finds/, overlay/ and cutout/.",
        show_default=False,
    ),
]
JobFolder = Annotated[Path, typer.Argument(metavar="DIR", help="The --out folder of a job.")]
PixelLength = Annotated[
    str | None,
    typer.Option(metavar="LENGTH", help="The length of one pixel, such as 0.25mm, for the CSV."),
]


def predict(
    sources: Annotated[
        list[Path],
        typer.Argument(
            metavar="SOURCE...", readable=False, help="Pictures, videos, and folders of them."
        ),
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the results.")],
    weights: Weights = None,
    save: Save = None,
    formats: Formats = None,
    threshold: Threshold = None,
    min_area: MinArea = None,
    min_confidence: MinConfidence = None,
    only_finds: OnlyFinds = None,
    tiles: Tiles = None,
    second_look: SecondLook = False,
    screen: Screen = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Carry on with the job in DIR, and take in new files.")
    ] = False,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace an earlier run's results.")
    ] = False,
    redo_unreviewed: Annotated[
        bool,
        typer.Option(
            "--redo-unreviewed",
            help="Change the job in DIR to --weights, for what nobody has reviewed.",
        ),
    ] = False,
    read_as: Annotated[
        Literal["images", "video", "bursts"] | None,
        typer.Option(
            "--as", help="Whether pictures are separate, a video's frames or a camera's bursts."
        ),
    ] = None,
    burst_gap: BurstGap = None,
    camera_level: CameraLevel = None,
    event_gap: EventGap = None,
    utc_offset: UtcOffset = None,
    deployments: Deployments = None,
    species: SpeciesList = None,
    categories: Categories = None,
    show_people: ShowPeople = None,
    occasion_days: OccasionDays = None,
    scale: PixelLength = None,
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
        int | None,
        typer.Option(metavar="N", help="Frames that a video model's clips share. [default: 0]"),
    ] = None,
    device: Device = "auto",
    backend: Backend = "auto",
    precision: Precision = "auto",
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")
    ] = None,
) -> None:
    """Find camouflaged objects in pictures and videos."""
    from zoomnext.backends.selection import opening_ahead
    from zoomnext.media.pictures import PICTURE_SUFFIXES
    from zoomnext.weights.names import BURST_MODEL

    ahead: AbstractContextManager[None] = nullcontext()
    is_new_here = not resume and scheduler is None
    is_thorough = screen is False or tiles or second_look
    if is_new_here and read_as == "bursts":
        if weights in (None, BURST_MODEL) and not is_thorough:
            ahead = opening_ahead(BURST_MODEL, device, backend, precision, _A_CARD, "screen")
    elif is_new_here and all(x.suffix.lower() in PICTURE_SUFFIXES for x in sources):
        beside: Literal["edges"] | None = None if tiles == "off" else "edges"
        ahead = opening_ahead(weights, device, backend, precision, len(sources), beside)
    with ahead:
        from zoomnext.jobs.job import Earlier, run_job
        from zoomnext.jobs.models import ModelRequest

    if resume and overwrite:
        raise ZoomNextError(
            "--resume keeps earlier results and --overwrite replaces them. Give one."
        )
    if redo_unreviewed and (overwrite or weights is None):
        raise ZoomNextError("--redo-unreviewed takes the new --weights, and no --overwrite.")
    if scheduler is not None and not scheduler.strip():
        raise ZoomNextError("--scheduler is empty. Give the address that `dask scheduler` prints.")
    given = given_options(
        save,
        formats,
        threshold=threshold,
        min_area=min_area,
        min_confidence=min_confidence,
        only_finds=only_finds,
        camera_level=camera_level,
        event_gap=event_gap,
        utc_offset=utc_offset,
        categories=categories,
        show_people=show_people,
        occasion_days=occasion_days,
        scale=scale,
        tiles=None if tiles is None else checked_tiles(tiles),
        second_look=second_look or None,
        screen=screen,
        read_as=read_as,
        burst_gap=burst_gap,
        overlap=overlap,
        every_frames=every_frames,
        every_seconds=every_seconds,
        frame_rate=frame_rate,
    )
    model = ModelRequest(weights, device, backend, precision)
    earlier: Earlier = "overwrite" if overwrite else "refuse"
    if resume or redo_unreviewed:
        earlier = "resume"
    raise typer.Exit(
        run_job(
            sources,
            out,
            given,
            model,
            earlier,
            scheduler,
            redo=redo_unreviewed,
            deployments=deployments,
            species=species,
        )
    )


def render(
    folder: JobFolder,
    save: Save = None,
    formats: Formats = None,
    threshold: Threshold = None,
    min_area: MinArea = None,
    min_confidence: MinConfidence = None,
    only_finds: OnlyFinds = None,
    camera_level: CameraLevel = None,
    event_gap: EventGap = None,
    utc_offset: UtcOffset = None,
    deployments: Deployments = None,
    species: SpeciesList = None,
    categories: Categories = None,
    show_people: ShowPeople = None,
    occasion_days: OccasionDays = None,
    scale: PixelLength = None,
    drop_missing_edits: Annotated[
        bool,
        typer.Option(
            "--drop-missing-edits", help="Go on without edits that have left DIR/corrections/."
        ),
    ] = False,
) -> None:
    """Make a job's pictures and reports again, without the model.

    Options that are left out keep the job's last values.
    """
    from zoomnext.jobs.render import render_job

    given = given_options(
        save,
        formats,
        threshold=threshold,
        min_area=min_area,
        min_confidence=min_confidence,
        only_finds=only_finds,
        camera_level=camera_level,
        event_gap=event_gap,
        utc_offset=utc_offset,
        categories=categories,
        show_people=show_people,
        occasion_days=occasion_days,
        scale=scale,
    )
    raise typer.Exit(render_job(folder, given, deployments, species, forgetting=drop_missing_edits))


def merge(
    folder: JobFolder,
    others: Annotated[
        list[Path], typer.Argument(metavar="OTHER...", help="Other jobs, or copies of this one.")
    ],
) -> None:
    """Take other jobs' files and corrections into a job. The others stay as they are."""
    from zoomnext.jobs.merge import merge_jobs

    raise typer.Exit(merge_jobs(folder, others))


def forget(
    folder: JobFolder,
    paths: Annotated[
        list[str],
        typer.Argument(metavar="PATH...", help="Files as results.json spells them, or folders."),
    ],
) -> None:
    """Take files out of a job and its reports. Photos and corrections are not deleted."""
    from zoomnext.jobs.forget import forget_paths

    raise typer.Exit(forget_paths(folder, paths))


def given_options(
    save: list[str] | None, formats: list[str] | None, **others: Any
) -> dict[str, Any]:
    from zoomnext.survey.options import FORMATS, KINDS, chosen_from

    others["save"] = chosen_from(KINDS, save, "--save") if save else None
    others["format"] = chosen_from(FORMATS, formats, "--format") if formats else None
    return {name: value for name, value in others.items() if value is not None}
