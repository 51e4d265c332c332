"""The user's list of species, which the job remembers. docs/species.md describes the file."""

from pathlib import Path

from zoomnext.core.errors import ZoomNextError
from zoomnext.store.database import Database
from zoomnext.store.note import note_reports_behind
from zoomnext.store.spreadsheet import read_table
from zoomnext.survey.species_names import Species, SpeciesList

_COLUMNS = {
    "common": ("common name", "name", "english", "english name", "vernacular", "vernacular name"),
    "scientific": ("scientific name", "latin", "latin name", "binomial", "taxon"),
    "species": ("species name",),  # whichever of the two the others leave open
    "genus": (),
}


def read_species_list(path: Path) -> list[Species]:
    names: dict[str, Species] = {}
    for row, place in zip(
        *read_table(path, _COLUMNS, ("common", "scientific", "species")), strict=True
    ):
        cells = {name: " ".join(cell.split()) for name, cell in row.items()}
        other = cells.get("species", "")
        if (genus := cells.get("genus")) and not other.startswith(genus):
            other = f"{genus} {other}".strip()
        species = Species(
            cells.get("common", other if "scientific" in cells else ""),
            cells.get("scientific", other),
        )
        earlier = names.setdefault(species.name.casefold(), species)
        if earlier.scientific.casefold() != species.scientific.casefold():
            raise ZoomNextError(
                f"{place}: {species.name} is also listed as {earlier.scientific or 'nothing'}. "
                "Give each name once."
            )
    return [species for species in names.values() if species.name]


def keep_species_list(db: Database, names: list[Species] | None) -> None:
    """Without `names`, the last list stays."""
    if names is not None and names != species_list(db).species:
        with db.writing():
            db.set("species", names)
            note_reports_behind(db)


def species_list(db: Database) -> SpeciesList:
    return SpeciesList([Species(*pair) for pair in db.setting("species", [])])
