"""One picture's correction, from the edits of any number of people in any order."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any, NamedTuple

from zoomnext.survey.corrections import NOTHING_SAID, Correction, word_for


class Statement(NamedTuple):
    """The whole state in which one edit left one picture."""

    edit: str
    replaces: Sequence[str]  # the edits whose state its author had before them
    undone: bool
    correction: Correction


def standing(statements: Sequence[Statement]) -> list[Statement]:
    """Those that are neither undone nor replaced. There are several after a merge."""
    replaced = _ancestors([x for x in statements if not x.undone], statements)
    return sorted((x for x in statements if not x.undone and x.edit not in replaced), key=_age)


def agreed(statements: Sequence[Statement]) -> Correction:
    """Each person's changes are taken. Where they clash, the answer with more animals stands."""
    heads = standing(statements)
    if len(heads) < 2:
        return heads[0].correction if heads else NOTHING_SAID
    shared = set.intersection(*(_ancestors([head], statements) for head in heads))
    common = standing([x for x in statements if x.edit in shared])
    base, answers = common[-1].correction if common else NOTHING_SAID, [x.correction for x in heads]
    merged, clash = answers[-1], False
    for names in (("animals", "rejected", "complete"), ("count",), ("species",), ("event_counts",)):
        changed = [x for x in answers if _said(x, names) != _said(base, names)] or answers[-1:]
        clash |= any(_said(x, names) != _said(changed[0], names) for x in changed)
        # The lowest id, so that all pictures of an event that both counted take the same one.
        chosen = min(changed, key=lambda x: x.event_counts if "event_counts" in names else ())
        merged = replace(merged, **{name: getattr(chosen, name) for name in names})
    news = [x for x in answers if replace(x, tags=base.tags) != base]
    counts = {x.stated_count for x in news if x.stated_count != base.stated_count}
    clash |= len(counts - {None}) > 1 or (0 in counts and any(map(_most_animals, news)))
    clash |= len({x.casefold() for y in news for x in y.all_species - base.all_species}) > max(
        (len(x.all_species - base.all_species) for x in news), default=0
    )
    removed = {tag for x in answers for tag in base.tags if tag not in x.tags}
    tags = tuple(sorted({tag for x in answers for tag in x.tags} - removed))
    if clash:
        return replace(max(reversed(news), key=_most_animals), tags=tags, answers=tuple(news))
    return replace(merged, tags=tags)


def _said(correction: Correction, names: Sequence[str]) -> list[Any]:
    """So that two ways of saying the same are equal."""
    same = {
        "animals": sorted((x.box, x.area, word_for(x).casefold()) for x in correction.animals),
        "rejected": None if correction.complete else sorted(correction.rejected),
        "species": correction.species.casefold(),
        "event_counts": sorted(x.animals for x in correction.event_counts),
    }
    return [same[name] if name in same else getattr(correction, name) for name in names]


def _most_animals(correction: Correction) -> int:
    seen = correction.stated_count
    if seen is None:
        seen = len(correction.animals) or bool(correction.species)
    return max([seen, *(count.animals for count in correction.event_counts)])


def _ancestors(of: Sequence[Statement], statements: Sequence[Statement]) -> set[str]:
    parents = {x.edit: x.replaces for x in statements}
    found: set[str] = set()
    waiting = [edit for x in of for edit in x.replaces]
    while waiting:
        if (edit := waiting.pop()) not in found:
            found.add(edit)
            waiting += parents.get(edit, ())
    return found


def _age(statement: Statement) -> tuple[float, str]:
    return datetime.fromisoformat(statement.correction.at).timestamp(), statement.edit
