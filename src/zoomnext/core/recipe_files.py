"""Recipes as YAML: the shipped ones, users' files and `--set` overrides."""

import difflib
import json
import math
import re
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import yaml

from zoomnext.core.console import say
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.recipe import FORMAT_VERSION, Recipe, released_name

SHIPPED = Path(__file__).parent / "recipes"
RecipeValues = dict[str, Any]  # by dotted key, such as "loss.alpha"
_MOST_BYTES = 65_536
_LONGEST_KEY, _LONGEST_LIST = 80, 16  # aliases could multiply either
_MOST_FAULTS = 20
_LARGEST_COUNT = 2**32
_PLAIN_TAGS = {"str", "int", "float", "bool", "null", "timestamp", "value"}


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
    if path.stat().st_size > _MOST_BYTES:
        raise ZoomNextError(f"{path}: a recipe has at most 64 KB. See `zoomnext recipes`.")
    root = _parse(path.read_bytes(), path)
    if not isinstance(root, yaml.MappingNode):
        raise ZoomNextError(f"{path}: a recipe is lines of `key: value`. See `zoomnext recipes`.")
    stated = _values_in(root, "", path)
    version = str(stated.get("format_version"))
    if version.isdecimal() and float(version) > FORMAT_VERSION:
        raise ZoomNextError(
            f"{path}: its format version is {version}, and this zoomnext reads up to "
            f"{FORMAT_VERSION}. Upgrade zoomnext."
        )
    base = stated.pop("extends", None)
    if base is not None and str(base) not in names:
        raise ZoomNextError(f"{path}: `extends` takes a shipped recipe ({', '.join(names)}).")
    settings = (read_settings(base) if base else {}) | _layer(stated, path)
    if version in ("1", "2"):
        del settings["format_version"]
        for key in ("weights", "teacher"):
            if (model := settings.get(key)) != (released := released_name(model, version)):
                say(
                    f"{path} was saved by release 0.1, whose {model} is now {released}. Using that."
                )
                settings[key] = released
    return settings


def parse_overrides(assignments: Sequence[str]) -> RecipeValues:
    settings: RecipeValues = {}
    for assignment in assignments:
        key, equals, value = assignment.partition("=")
        if not equals:
            raise ZoomNextError(f"--set {assignment}: write it as KEY=VALUE, such as epochs=10.")
        source = f"--set {assignment}"
        settings |= _values_in(_parse(value, source), key.strip(), source)
    return _layer(settings, "--set")


def build_recipe(settings: RecipeValues) -> Recipe:
    from pydantic import TypeAdapter, ValidationError

    try:
        recipe = TypeAdapter(Recipe).validate_python(_nested(settings))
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
    for key, value in flatten(asdict(recipe)).items():
        if isinstance(value, int) and value > _LARGEST_COUNT:
            raise ZoomNextError(f"The recipe's {key} must be at most {_LARGEST_COUNT:,}.")
        if isinstance(value, float) and not math.isfinite(value):
            raise ZoomNextError(f"The recipe's {key} must be a finite number, not {value}.")
    return recipe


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


def _parse(text: str | bytes, source: object) -> yaml.Node | None:
    try:
        text = text if isinstance(text, str) else text.decode(json.detect_encoding(text))
        # Editors indent with tabs and web pages with no-break spaces, and YAML takes neither.
        spaced = re.sub(r"(?m)(^|(?<=:))[ \t\xa0]+", lambda gap: " " * len(gap[0]), text)
        node: yaml.Node | None = yaml.compose(spaced, yaml.SafeLoader)
    except (yaml.YAMLError, RecursionError, ValueError, OverflowError) as error:
        cause = re.sub(r"\s+", " ", str(error).replace('in "<unicode string>", ', "at "))
        if isinstance(text, str) and "\n\t" in text and "\n " in text:
            cause += ". Its lines are indented with both tabs and spaces: use spaces alone."
        raise ZoomNextError(f"{source}: this is not valid YAML: {cause}") from error
    return node


def _values_in(root: yaml.Node | None, root_key: str, source: object) -> RecipeValues:
    """Values stay text until `build_recipe` reads each as its key's type.

    YAML's own guesses make 8 of 010, 90 of 1:30 and 1 of yes, and drop a repeated section.
    """
    values: RecipeValues = {}
    pending, collections = deque([(root_key, root)]), set()
    while pending:
        key, node = pending.popleft()
        is_list = isinstance(node, yaml.SequenceNode)
        if len(key) > _LONGEST_KEY or (node and is_list and len(node.value) > _LONGEST_LIST):
            raise ZoomNextError(f"{source}: {key[:_LONGEST_KEY]} is too long for a recipe.")
        if isinstance(node, yaml.CollectionNode):
            if node in collections:
                raise ZoomNextError(f"{source}: {key} is an alias of a section. Write it out.")
            collections.add(node)
        if isinstance(node, yaml.MappingNode):
            prefix = f"{key}." if key else ""
            for name, inner in node.value:
                pending.append((prefix + str(_text(name, key, source))[: _LONGEST_KEY + 1], inner))
            continue
        texts = [_text(x, key, source) for x in (node.value if node and is_list else [node])]
        value = texts if is_list else texts[0]
        if values.setdefault(key, value) != value:
            raise ZoomNextError(
                f"{source}: {key} is given twice, as {values[key]} and as {value}. Remove one."
            )
    return values


def _text(node: yaml.Node | None, key: str, source: object) -> str | None:
    kind = node.tag.removeprefix("tag:yaml.org,2002:") if node else "null"
    if node is None or kind == "null":
        return None
    if not isinstance(node, yaml.ScalarNode) or kind not in _PLAIN_TAGS:
        raise ZoomNextError(
            f"{source}: {key or 'a recipe'} takes plain numbers and words, without tags, `<<` or "
            "lists within lists. See `zoomnext recipes smoke` for an example."
        )
    return str(node.value)


def _dotted_items(nested: dict[str, Any], prefix: str) -> Iterator[tuple[str, Any]]:
    for key, value in nested.items():
        if isinstance(value, dict):
            yield from _dotted_items(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


def _layer(settings: RecipeValues, source: object) -> RecipeValues:
    """Checked settings, to lay over others."""
    known = list(flatten(asdict(Recipe())))
    sections = {key.partition(".")[0] for key in known if "." in key}
    settings = {key: x for key, x in settings.items() if x is not None or key not in sections}
    faults = []
    for key in [key for key in settings if key not in known][:_MOST_FAULTS]:
        spelt_out = re.sub(r"(^|\.)lr$", r"\1learning_rate", key)
        section, _, last = spelt_out.rpartition(".")
        same_ending = [name for name in known if name.endswith(f".{last}")]
        choices = (same_ending if section else same_ending[:1]) or known
        nearest = difflib.get_close_matches(spelt_out, choices, n=1, cutoff=0)[0]
        faults.append(f"there is no recipe key {key!r}. Did you mean {nearest!r}?")
    if faults:
        raise ZoomNextError(f"{source}: " + "\n  ".join(faults))
    # A length in epochs replaces one in steps from a layer beneath.
    return ({"steps": None} if "epochs" in settings else {}) | settings
