from pathlib import Path

import pytest

from zoomnext import ZoomNextError
from zoomnext.store.species_list import read_species_list
from zoomnext.survey.species_names import SpeciesList

FOX = "Red fox", "Vulpes vulpes"


@pytest.mark.parametrize(
    ("text", "species"),
    [
        ("common,scientific\nRed fox,Vulpes vulpes\nred fox,vulpes vulpes\n", FOX),
        ("Our list\n\nLatin name\tEnglish name\tnotes\nVulpes vulpes\tRed fox\tshy\n", FOX),
        ("species;scientificName\nRed fox;Vulpes vulpes\n", FOX),
        ("common_name,species\nRed fox,Vulpes vulpes\n", FOX),
        ("genus,species,common_name\nVulpes,vulpes,Red fox\n", FOX),
        ("species\nRed fox\n", ("", "Red fox")),
    ],
)
def test_a_list_is_read_under_the_usual_column_names(tmp_path, text, species):
    (path := tmp_path / "list.csv").write_text(text)
    assert read_species_list(path) == [species]
    assert SpeciesList(read_species_list(path)).find(species[1].upper()).name == "Red fox"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Red fox,Vulpes vulpes\n", "no column called common or scientific"),
        ("common,scientific\nhare,Lepus timidus\nHare,Lepus europaeus\n", "line 3: Hare is also"),
    ],
)
def test_an_ambiguous_list_is_refused(tmp_path, text, cause):
    (path := tmp_path / "list.csv").write_text(text)
    with pytest.raises(ZoomNextError, match=cause):
        read_species_list(path)


def test_version_1_opens():
    species = read_species_list(Path(__file__).parents[1] / "formats/species-1.csv")
    assert species == [FOX, ("Écureuil roux", "Sciurus vulgaris")]
