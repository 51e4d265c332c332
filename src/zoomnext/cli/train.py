"""`zoomnext train`, `recipes` and `animate`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from zoomnext.cli import options
from zoomnext.cli.options import InvertMasks
from zoomnext.core.errors import ZoomNextError

if TYPE_CHECKING:
    from zoomnext.core.recipe_files import RecipeValues
    from zoomnext.training.run import RunEnd

_STOPPED_EARLY = 130
Overrides = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change a recipe key, such as epochs=10."),
]


def train(
    datasets: Annotated[
        list[Path], typer.Argument(metavar="DATASET...", help="Folders of pictures with labels.")
    ],
    out: Annotated[Path, typer.Option(metavar="RUN", help="The folder for weights and logs.")],
    recipe: Annotated[
        str | None,
        typer.Option(metavar="NAME|FILE", help="See `zoomnext recipes`. [default: finetune]"),
    ] = None,
    overrides: Overrides = None,
    weights: Annotated[
        str | None,
        typer.Option(metavar="W", help="Weights to start from, instead of the recipe's."),
    ] = None,
    val: Annotated[
        list[Path] | None,
        typer.Option(metavar="DATASET", help="Validate on this, instead of a held-out share."),
    ] = None,
    steps: Annotated[
        int | None, typer.Option(metavar="N", help="The run's length; or --set epochs=N.")
    ] = None,
    save_every: Annotated[
        int | None, typer.Option(metavar="N", help="Steps between saves.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Of weights, order and augmentation.")
    ] = None,
    device: options.Device = "auto",
    devices: Annotated[int, typer.Option(metavar="N", min=1, help="How many to train on.")] = 1,
    read_as: options.ReadAs = None,
    invert: options.InvertMasks = False,
    mask_values: options.MaskValues = None,
    burst_gap: options.BurstGap = None,
    camera_level: options.CameraLevel = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with the run in RUN.")] = False,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the run in RUN.")] = False,
) -> None:
    """Fine-tune on your labels, or train by a recipe."""
    from zoomnext.core.console import warn
    from zoomnext.core.recipe_files import parse_overrides

    if resume and overwrite:
        raise ZoomNextError("--resume and --overwrite contradict each other. Choose one.")
    flags = {"weights": weights, "steps": steps, "save_every": save_every, "seed": seed}
    settings = parse_overrides(overrides or [])
    settings |= {key: value for key, value in flags.items() if value is not None}
    if settings.get("steps") is not None and "epochs" in settings:
        warn("Both steps and epochs are given. The run's length is in steps.")
    _check_before_torch(recipe, settings, [*datasets, *(val or ())])

    from zoomnext.training import run
    from zoomnext.training.corpus import DataSources
    from zoomnext.training.plan import Request

    labels = options.label_options(mask_values, burst_gap, camera_level)
    sources = DataSources(tuple(datasets), tuple(val or ()), read_as, invert, labels)
    outcome = run.train(Request(sources, out, recipe, settings, device, devices, resume, overwrite))
    if outcome:
        _report(outcome, read_as)


def _check_before_torch(recipe: str | None, overrides: "RecipeValues", sets: list[Path]) -> None:
    """Importing it takes seconds, which a slip of the finger should not cost."""
    from zoomnext.core.own_parts import own_part
    from zoomnext.core.recipe_files import build_recipe, read_settings

    stated = (read_settings(recipe) if recipe else {}) | overrides
    # The model's keys are judged together with those of the starting weights.
    loss = build_recipe({key: x for key, x in stated.items() if not key.startswith("model.")}).loss
    for path in sets:
        if not path.expanduser().exists():
            raise ZoomNextError(f"{path} does not exist. Check the path.")
    if loss.own:
        own_part("losses", loss.own)


def _report(outcome: "RunEnd", read_as: str | None) -> None:
    from zoomnext.core.console import quoted
    from zoomnext.evaluation.tables import metric_label
    from zoomnext.training.validation import SCORE_NAMES

    standing = outcome.standing
    if standing.step < outcome.steps:
        print(f"Stopped and saved after step {standing.step:,}. Add --resume to go on.")
        raise typer.Exit(_STOPPED_EARLY)
    if standing.best:
        print("Held-out scores" + "".join(f"{metric_label(name):>12}" for name in SCORE_NAMES))
    for moment, scores in (("before", standing.before), ("after", standing.best)):
        if scores:
            print(f"  {moment:<13}" + "".join(f"{scores[name]:12.3f}" for name in SCORE_NAMES))
    if standing.before and standing.before == standing.best:
        print(
            "No epoch beat the starting weights, so they are the best ones and both rows are "
            "theirs.\nlog.csv has each epoch's scores. More pictures or --set epochs=15 may help."
        )
    if standing.minimum is not None:
        print(f"Default minimum confidence: {standing.minimum:g}")
    for kind, words in (("occupied", "with an object"), ("empty", "without one")):
        if total := standing.flagged.get(kind):
            flagged = standing.flagged[f"{kind}_flagged"]
            print(f"  flags {flagged} of {total} held-out pictures {words}")
    weights = quoted(outcome.weights)
    bursts = " --as bursts" if read_as == "bursts" else ""
    print(f"Next: zoomnext predict YOUR_PHOTOS{bursts} --weights {weights} --out results")


def recipes(
    name: Annotated[
        str | None, typer.Argument(metavar="[NAME|FILE]", help="Print this one in full.")
    ] = None,
    overrides: Overrides = None,
) -> None:
    """List the training recipes, or print one."""
    from zoomnext.core import recipe_files

    if name is None:
        for shipped, summary in recipe_files.shipped_recipes().items():
            print(f"{shipped:<16}{summary}")
        return
    stated = recipe_files.read_settings(name) | recipe_files.parse_overrides(overrides or [])
    print(recipe_files.settings_to_yaml(stated), end="")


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
    mask_values: options.MaskValues = None,
) -> None:
    """Make labelled clips from labelled pictures, to train a video model on."""
    from zoomnext.core.console import counted, say
    from zoomnext.labels.reader import read_datasets
    from zoomnext.training.animation import write_clips

    labels = options.label_options(mask_values)
    photos = [
        frame
        for path in datasets
        for dataset in read_datasets(path, invert=invert_masks, for_training=True, options=labels)
        for frame in dataset.labelled
        if frame.kind == "mask"
    ]
    if not photos:
        raise ZoomNextError("These labels give no outline to cut an object out by. Give masks.")
    write_clips(photos, out.expanduser(), clips, frames, disguised, seed)
    say(f"Wrote {counted(clips, 'clip')} to {out}. Give that folder to train with --as video.")
