"""Recipes as YAML: the shipped ones, users' files and `--set` overrides."""

import difflib
import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import yaml

from zoomnext.core.errors import ZoomNextError
from zoomnext.core.recipe import FORMAT_VERSION, Recipe

SHIPPED = Path(__file__).parent / "recipes"
RecipeValues = dict[str, Any]  # by dotted key, such as "loss.alpha"


def shipped_recipes() -> dict[str, str]:
    """Each name with the first line of its file."""
    return {
        path.stem: path.read_text(encoding="utf-8").splitlines()[0].removeprefix("# ")
        for path in sorted(SHIPPED.glob("*.yaml"))
    }


def flatten(nested: dict[str, Any]) -> RecipeValues:
    return dict(_dotted_items(nested, ""))


def read_settings(name: str | Path) -> RecipeValues:
    """What a shipped recipe or a file states, on top of the shipped one that it `extends`."""
    names = shipped_recipes()
    path = SHIPPED / f"{name}.yaml" if name in names else Path(name)
    if not path.is_file():
        raise ZoomNextError(
            f"{name} is neither a recipe file nor a shipped recipe ({', '.join(names)})."
        )
    stated = _parse(path.read_bytes(), path)
    if not isinstance(stated, dict):
        raise ZoomNextError(f"{path}: a recipe is lines of `key: value`. See `zoomnext recipes`.")
    if isinstance(version := stated.get("format_version"), int) and version > FORMAT_VERSION:
        raise ZoomNextError(
            f"{path}: its format version is {version}, and this zoomnext reads up to "
            f"{FORMAT_VERSION}. Upgrade zoomnext."
        )
    base = stated.pop("extends", None)
    if base is not None and str(base) not in names:
        raise ZoomNextError(f"{path}: `extends` takes a shipped recipe ({', '.join(names)}).")
    return (read_settings(base) if base else {}) | _known(flatten(stated), path)


def parse_overrides(assignments: Sequence[str]) -> RecipeValues:
    settings: RecipeValues = {}
    for assignment in assignments:
        key, equals, value = assignment.partition("=")
        if not equals:
            raise ZoomNextError(f"--set {assignment}: write it as KEY=VALUE, such as epochs=10.")
        settings |= flatten({key.strip(): _parse(value, f"--set {assignment}")})
    return _known(settings, "--set")


def build_recipe(settings: RecipeValues) -> Recipe:
    from pydantic import TypeAdapter, ValidationError

    try:
        # Lax validation also reads 1e-4 as a number, which YAML 1.1 takes for text.
        return TypeAdapter(Recipe).validate_python(_nested(settings))
    except ValidationError as error:
        faults = [
            f"{'.'.join(map(str, fault['loc'])) or 'recipe'}: "
            + (
                fault["msg"].removeprefix("Value error, ")
                if fault["type"] == "value_error"
                else f"{fault['msg'].partition(', unable')[0]}, not {fault['input']!r}"
            )
            for fault in error.errors()
        ]
        raise ZoomNextError("The recipe needs correcting:\n  " + "\n  ".join(faults)) from error


def settings_to_yaml(stated: RecipeValues) -> str:
    """Every key with its value, but for those that the recipe leaves to its starting weights."""
    whole = flatten(asdict(build_recipe(stated)))
    has_start = whole["weights"] or "model.encoder" not in stated
    inherited = ("model.", "preprocessing.") if has_start else ()
    shown = {key: whole[key] for key in whole if key in stated or not key.startswith(inherited)}
    return yaml.safe_dump(_nested(shown), sort_keys=False, allow_unicode=True)


def _nested(settings: RecipeValues) -> dict[str, Any]:
    nested: dict[str, Any] = {}
    for key, value in settings.items():
        section, _, name = key.rpartition(".")
        (nested.setdefault(section, {}) if section else nested)[name] = value
    return nested


def _parse(text: str | bytes, source: object) -> Any:
    try:
        return yaml.safe_load(text)
    except yaml.YAMLError as error:
        cause = re.sub(r"\s+", " ", str(error).replace('in "<byte string>", ', "at "))
        raise ZoomNextError(f"{source}: this is not valid YAML: {cause}") from error


def _dotted_items(nested: dict[str, Any], prefix: str) -> Iterator[tuple[str, Any]]:
    for key, value in nested.items():
        if isinstance(value, dict):
            yield from _dotted_items(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


def _known(settings: RecipeValues, source: object) -> RecipeValues:
    known = list(flatten(asdict(Recipe())))
    faults = []
    for key in [key for key in settings if key not in known]:
        same_ending = [name for name in known if name.endswith(f".{key.rpartition('.')[2]}")]
        spelt_out = re.sub(r"(^|\.)lr$", r"\1learning_rate", key)
        nearest = difflib.get_close_matches(spelt_out, same_ending or known, n=1, cutoff=0)[0]
        faults.append(f"there is no recipe key {key!r}. Did you mean {nearest!r}?")
    if faults:
        raise ZoomNextError(f"{source}: " + "\n  ".join(faults))
    return settings
