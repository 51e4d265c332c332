"""From a `train` command's words to the recipe and the network that the run starts with."""

from dataclasses import asdict, dataclass, replace
from pathlib import Path

import torch

from zoomnext.core.console import quoted
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.recipe import Recipe
from zoomnext.core.recipe_files import RecipeValues, build_recipe, flatten, read_settings
from zoomnext.model.checkpoints import load_model, new_model, rebuilt
from zoomnext.model.encoders import check_size, is_dinov2
from zoomnext.model.network import ZoomNeXt
from zoomnext.training.corpus import DataSources
from zoomnext.training.ranks import settle_precision
from zoomnext.training.run_folder import RunFolder
from zoomnext.weights.names import BURST_MODEL, identify_weights, replaced_versions

DEFAULT_RECIPE = "finetune"
_FREE_TO_CHANGE = {"save_every", "workers"}  # on resuming: they do not touch the result


@dataclass(frozen=True)
class Request:
    sources: DataSources
    out: Path
    recipe: str | None
    overrides: RecipeValues
    device: str = "auto"
    devices: int = 1
    resume: bool = False
    overwrite: bool = False


@dataclass(frozen=True)
class Plan:
    recipe: Recipe
    precision: str  # the recipe's, as settled for the device
    network: ZoomNeXt
    new_tensors: list[str]  # those of a video model that its starting weights lack
    checksum: str | None = None  # of the starting weights


def plan_run(request: Request) -> Plan:
    folder = RunFolder(request.out)
    saved = folder.saved_settings() if request.resume else None
    stated = (
        saved if saved and not request.recipe else read_settings(request.recipe or DEFAULT_RECIPE)
    )
    if not (saved or request.recipe) and request.sources.read_as == "bursts":
        stated = stated | {"weights": BURST_MODEL}  # a new presence head would raise false alarms
    if saved:  # a recipe may have gained keys since a release began the run
        stated = {key: x for key, x in stated.items() if key in saved}
    stated = stated | request.overrides
    if saved and stated.get("steps") is None and _same_epochs(stated, saved):
        stated["steps"] = saved.get("steps")  # release 0.1 let a recipe's steps beat --set epochs
    for key in ("weights", "teacher"):
        if saved and saved.get(key) in replaced_versions(str(stated.get(key))):
            stated[key] = saved[key]  # the name has since passed to other weights
    start = None
    if stated.get("weights") is not None:
        stated["weights"] = _portable_name(str(stated["weights"]), request.out)
        start = load_model(stated["weights"])
        inherited = {"model": asdict(start.config), "preprocessing": asdict(start.preprocessing)}
        if str(stated.get("model.frames", 1)) != "1":  # a video model has no presence head
            inherited["model"] |= {"presence": False, "context": 0}
        stated = flatten(inherited) | stated
    if stated.get("teacher") is not None:
        stated["teacher"] = _portable_name(str(stated["teacher"]), request.out)
    recipe = build_recipe(stated)
    if saved:
        _refuse_changes(build_recipe(saved), recipe, request.out)
    _check_trainable(recipe)
    precision = settle_precision(recipe.precision, request.device)
    torch.manual_seed(recipe.seed)
    if start is None:
        network = new_model(recipe.model, recipe.preprocessing, pretrained=recipe.pretrained)
        if not is_dinov2(recipe.model.encoder):
            _check_encoder(network)
        return Plan(recipe, precision, network, [])
    _check_fit(start, recipe)
    checksum = identify_weights(recipe.weights)[1]
    if saved and folder.recorded("weights_sha256") not in (None, checksum):
        raise ZoomNextError(
            f"{recipe.weights} has changed since {request.out} was started from it. Put the "
            "earlier weights back, or start again with --overwrite."
        )
    return Plan(recipe, precision, *rebuilt(start, recipe.model, recipe.preprocessing), checksum)


def _same_epochs(one: RecipeValues, other: RecipeValues) -> bool:
    return str(one.get("epochs")) == str(other.get("epochs"))


def _portable_name(weights: str, out: Path) -> str:
    """A file's whole path, so that the run resumes from any folder."""
    if not (path := Path(weights).expanduser()).is_file():
        return weights
    if path.resolve().parent == out.resolve():
        raise ZoomNextError(
            f"{weights} is in the run folder, and training would replace it. Choose another --out, "
            "or go on with that run with --resume and no --weights."
        )
    return str(path.resolve())


def _differences(old: object, new: object) -> dict[str, str]:
    before, after = flatten(asdict(old)), flatten(asdict(new))  # type: ignore[call-overload]
    return {
        key: f"{key} is {before[key]}, not {after[key]}"
        for key in before
        if before[key] != after[key]
    }


def _refuse_changes(saved: Recipe, asked: Recipe, out: Path) -> None:
    changes = [
        text for key, text in _differences(saved, asked).items() if key not in _FREE_TO_CHANGE
    ]
    if changes:
        raise ZoomNextError(
            f"{out} has another recipe: there, {'; '.join(changes)}. Resume it with the "
            f"same settings, or train on in another folder from --weights "
            f"{quoted(RunFolder(out).last)}."
        )


def _check_fit(start: ZoomNeXt, recipe: Recipe) -> None:
    has, wants = start.config, recipe.model
    if has.frames not in (1, wants.frames):
        raise ZoomNextError(
            f"{recipe.weights} is for clips of {has.frames} frames, and the recipe has "
            f"{wants.frames}. Start from image weights, or --set model.frames={has.frames}."
        )
    free = {name: getattr(has, name) for name in ("frames", "frame_spacing", "presence", "context")}
    if len(wants.views) == 1:  # it needs no merging unit, and every other tensor fits
        free["views"] = has.views
    if changes := _differences(has, replace(wants, **free)):
        raise ZoomNextError(
            f"{recipe.weights} is not the recipe's architecture: "
            f"its {'; '.join(changes.values())}. Use a recipe that fits, such as finetune."
        )


def _check_encoder(network: ZoomNeXt) -> None:
    """Many of timm's transformers take one size alone, or give no maps."""
    encoder, name = network.encoder, network.config.encoder
    remedy = "Use a feature pyramid that takes any size, such as resnet50 or pvt_v2_b2."
    for zoom in network.config.views:
        side = int(network.preprocessing.size * zoom)
        try:
            with torch.no_grad(), torch.random.fork_rng(devices=[]):
                levels = encoder.eval()(torch.zeros(1, 3, side, side))
        except (AssertionError, RuntimeError, ValueError) as error:
            raise ZoomNextError(
                f"The encoder {name} cannot take a view of {side} pixels ({error}). {remedy}"
            ) from error
        if [x.shape[1] if x.ndim == 4 else None for x in levels] != list(encoder.channels):
            raise ZoomNextError(f"The encoder {name} does not give maps of features. {remedy}")


def _key_for_dinov2(recipe: Recipe) -> str | None:
    is_set = {
        "adapter_rank": recipe.adapter_rank,
        "drop_path": recipe.drop_path,
        "optimizer.layer_decay": recipe.optimizer.layer_decay != 1,
    }
    return next((key for key in is_set if is_set[key]), None)


def _check_trainable(recipe: Recipe) -> None:
    if is_dinov2(recipe.model.encoder):
        check_size(recipe.model.encoder, recipe.final_preprocessing.size)
        if recipe.freeze == "norms":
            raise ZoomNextError(
                f"Say how {recipe.model.encoder} learns: not at all (--set freeze=all), by "
                "low-rank changes (that, and --set adapter_rank=8), or whole (--set freeze=none)."
            )
        if recipe.freeze == "none" and recipe.adapter_rank:
            raise ZoomNextError(
                "An encoder that is trained whole needs no adapters. Use --set adapter_rank=0, or "
                "--set freeze=all."
            )
    elif key := _key_for_dinov2(recipe):
        raise ZoomNextError(f"{key} is for DINOv2, and not for {recipe.model.encoder}. Remove it.")
    elif recipe.batch_size * recipe.model.frames < 2:
        raise ZoomNextError(
            "This model has a BatchNorm that sees one value per picture, so it needs two on each "
            "device. Use a batch_size of 2 or more, with --set checkpointing=true to save memory."
        )
