"""`zoomnext train`, `recipes` and `animate`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from zoomnext.cli import options
from zoomnext.cli.options import InvertMasks
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.files import is_job_folder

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
        list[Path],
        typer.Argument(
            metavar="DATASET...",
            help="Folders of pictures with labels, or a job that you have reviewed.",
        ),
    ],
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="RUN", help="The folder for weights and logs. [default for a job: DIR/models/N]"
        ),
    ] = None,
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
    label: options.Labels = None,
    trust_sequence_labels: options.TrustSequenceLabels = False,
    burst_gap: options.BurstGap = None,
    camera_level: options.CameraLevel = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with the run in RUN.")] = False,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the run in RUN.")] = False,
) -> None:
    """Fine-tune on your labels or corrections, or train by a recipe."""
    from zoomnext.core.console import quoted, warn
    from zoomnext.core.recipe_files import parse_overrides

    if resume and overwrite:
        raise ZoomNextError("--resume and --overwrite contradict each other. Choose one.")
    flags = {"weights": weights, "steps": steps, "save_every": save_every, "seed": seed}
    settings = parse_overrides(overrides or [])
    settings |= {key: value for key, value in flags.items() if value is not None}
    if settings.get("steps") is not None and "epochs" in settings:
        warn("Both steps and epochs are given. The run's length is in steps.")
    _check_before_torch(recipe, settings, [*datasets, *(val or ())])
    jobs = [path for path in datasets if is_job_folder(path.expanduser())]
    for path in (*jobs, *(val or ())):
        _check_reviewed(path)
    if len(jobs) > 1:
        raise ZoomNextError(f"{jobs[0]} and {jobs[1]} are both jobs. Learn from one at a time.")
    if out is None and not jobs:
        raise ZoomNextError("Give --out, a folder for the run's weights and logs.")

    from zoomnext.jobs.folder import open_database
    from zoomnext.training import reviewed_job, run
    from zoomnext.training.corpus import DataSources
    from zoomnext.training.plan import Request

    labels = options.label_options(
        mask_values, burst_gap, camera_level, label, trust_sequence_labels
    )
    sets = tuple(path for path in datasets if path not in jobs)
    sources = DataSources(sets, tuple(val or ()), read_as, invert, labels)
    out = out or reviewed_job.next_run_folder(jobs[0].expanduser(), resume=resume)
    request = Request(sources, out, recipe, settings, device, devices, resume, overwrite)
    if jobs:
        job = open_database(jobs[0])
        outcome, test = reviewed_job.learn(job, request)
        if outcome:
            _report(outcome)
        if outcome and test:
            _report_test(test)
            places = " ".join(map(quoted, job.setting("sources", []))) or "YOUR_PHOTOS"
            again = f"--out {quoted(jobs[0])} --weights {quoted(outcome.weights)} --redo-unreviewed"
            print(f"Next: zoomnext predict {places} {again}")
    elif outcome := run.train(request):
        _report(outcome)
        bursts, weights = " --as bursts" * (read_as == "bursts"), quoted(outcome.weights)
        print(f"Next: zoomnext predict YOUR_PHOTOS{bursts} --weights {weights} --out results")


def _check_reviewed(path: Path) -> None:
    folder = path.expanduser()
    if is_job_folder(folder) and not any(folder.glob("corrections/*.jsonl")):
        raise ZoomNextError(
            f"{path} holds the results of `predict`, which nobody has reviewed: they are the "
            "model's own guesses. Correct them in `zoomnext review` first. If you have corrected "
            f"drafts in LabelMe, give {path / 'labelme'} instead."
        )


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


def _report(outcome: "RunEnd") -> None:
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
    if standing.best and (final := outcome.recipe.final_size):
        size = outcome.recipe.preprocessing.size
        print(f"Those are at size {size}. {outcome.weights.name} has the final size, {final}.")
    if standing.before and standing.before == standing.best:
        steps, epochs = outcome.recipe.steps, outcome.recipe.epochs
        longer = f"--steps {3 * steps}" if steps else f"--set epochs={3 * epochs}"
        print(
            "No epoch beat the starting weights, so they are the best ones and both rows are "
            f"theirs.\nlog.csv has each epoch's scores. More pictures or {longer} may help."
        )
    if standing.minimum is not None:
        print(f"Default minimum confidence: {standing.minimum:g}")
    for kind, words in (("occupied", "with an object"), ("empty", "without one")):
        if total := standing.flagged.get(kind):
            flagged = standing.flagged[f"{kind}_flagged"]
            print(f"  flags {flagged} of {total} held-out pictures {words}")


def _report_test(test: dict[str, Any]) -> None:
    print(f"{'On held-out events':<40}{'before':>8}{'after':>8}")
    for name, words in (
        ("missed", f"missed, of {test['with_animals']:,} with an animal"),
        ("false_alarms", f"false alarms, in {test['empty']:,} empty"),
    ):
        print(f"  {words:<38}{test['before'][name]:8,}{test['after'][name]:8,}")
    if test["also_fitted_on"]:
        print("Events are few, so these also set the minimum confidence, which flatters it.")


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
    label: options.Labels = None,
) -> None:
    """Make labelled clips from labelled pictures, to train a video model on."""
    from zoomnext.core.console import counted, say
    from zoomnext.labels.reader import read_datasets
    from zoomnext.training.animation import write_clips

    labels = options.label_options(mask_values, labels=label)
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
