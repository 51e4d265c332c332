"""A species' common and scientific names."""

from typing import NamedTuple


class Species(NamedTuple):
    """Either name may be empty."""

    common: str
    scientific: str

    @property
    def name(self) -> str:
        """As the review and the tables show it."""
        return self.common or self.scientific


class SpeciesList:
    def __init__(self, species: list[Species]) -> None:
        self.species = species
        self._by_name = {x.scientific.casefold(): x for x in reversed(species) if x.scientific}
        self._by_name |= {x.name.casefold(): x for x in species}

    def find(self, word: str) -> Species:
        """By either name, in any case. One that is not listed has only the name that was typed."""
        return self._by_name.get(word.casefold(), Species("", word))
