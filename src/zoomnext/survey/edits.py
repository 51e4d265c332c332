"""What a person may ask for on the page, and what is refused whatever it is aimed at."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from zoomnext.core.errors import ZoomNextError
from zoomnext.objects.individuals import ANIMAL, PERSON
from zoomnext.objects.regions import Box
from zoomnext.survey.corrections import (
    category_named,
    species_named,
)
from zoomnext.survey.outlining import Point, Stroke
from zoomnext.survey.records import Taxon

MOST_ANIMALS = 100_000
LONGEST_TEXT = 200


class ConflictError(ZoomNextError):
    """The edit would replace one that its author has not seen."""


@dataclass(frozen=True)
class Edit:
    action: Literal[
        "confirm", "reject", "count", "species", "tag", "add", "brush", "click", "clear"
    ]
    scope: Literal["picture", "video", "event", "repeats"] = "picture"
    boxes: list[Box] | None = None  # for each picture, the find that is meant, or the box to add
    others: list[Taxon] = field(default_factory=list)  # other events in an event's pictures
    count: int = 0
    text: str = ""
    stroke: Stroke | None = None
    points: list[Point] = field(default_factory=list)  # all clicks so far; they outrank a new box
    not_points: list[Point] = field(default_factory=list)
    event: str = ""  # the id of the event that is meant
    suggested: str | None = None  # the species that was suggested on the screen, if that is known

    def __post_init__(self) -> None:
        if not 0 <= self.count <= MOST_ANIMALS:
            raise ZoomNextError(f"Give a count from 0 to {MOST_ANIMALS:,}.")
        if len(self.text) > LONGEST_TEXT or any(
            x < " " or "\ud800" <= x <= "\udfff" for x in self.text
        ):
            raise ZoomNextError(f"Give one line of text, of {LONGEST_TEXT} characters at most.")
        lacks_box = self.action in ("add", "brush", "click") and not self.boxes
        if lacks_box or (self.action == "brush" and not (self.stroke and self.stroke.points)):
            raise ZoomNextError("The edit is incomplete. Reload the page.")


def refuse_naming_people(taxa: Iterable[Taxon], word: str) -> None:
    """A person's own name, or a slip of the keys, would publish their picture as an animal's."""
    is_species = species_named(word) and category_named(word) == ANIMAL
    if is_species and any(taxon.category == PERSON for taxon in taxa):
        raise ZoomNextError(
            "This is a person, and gets no species. If it is an animal, say so first, with A."
        )
