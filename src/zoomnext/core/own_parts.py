"""A researcher's own loss, encoder or merging unit, which an installed package offers by name.

A name from a recipe or a weights file is only ever looked up among these offers, so neither file
can make zoomnext import a module of its choosing.
"""

from functools import cache
from importlib.metadata import entry_points
from typing import Any, Literal

from zoomnext.core.errors import ZoomNextError

Kind = Literal["losses", "encoders", "merges"]


def is_offered(kind: Kind, name: str) -> bool:
    return name in entry_points(group=f"zoomnext.{kind}").names


@cache
def own_part(kind: Kind, name: str) -> Any:
    offers = entry_points(group=f"zoomnext.{kind}")
    if name not in offers.names:
        raise ZoomNextError(
            f"No installed package offers {name!r} among its zoomnext.{kind} entry points "
            f"(offered: {', '.join(sorted(offers.names)) or 'none'}). Install the package that has "
            "it, or correct the name."
        )
    try:
        return offers[name].load()
    except (ImportError, AttributeError) as error:
        raise ZoomNextError(
            f"{name} is offered as {offers[name].value}, which cannot be imported ({error}). "
            "Correct its package, and install it again."
        ) from error
