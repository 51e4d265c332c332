"""What the name of a class or of a sorted folder says of a picture."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import lru_cache
from typing import Literal, cast, get_args

from zoomnext.core.errors import ZoomNextError
from zoomnext.media.listing import folded

Category = Literal["animal", "person", "vehicle"]  # whatever else is labelled counts as "animal"
Meaning = Literal[Category, "empty", "ignore"]
CATEGORIES: tuple[Category, ...] = get_args(Category)

# These are matched against a name's letters alone, in lower case and without accents.
_BACKGROUND = re.compile("backgrounds?|bg|empty|blank")
_VOID = re.compile("ignored?|ignoreregion|void|unlabell?ed|dontcare")
_EMPTY = re.compile(
    "empt(y|ies)|blanks?|nothing(here|there|visible)?|none|misfire[sd]?|mistriggers?"
    "|(false|ghost|wind|empty|blank)(trigger|positive|detection|alarm|capture|shot)s?"
    "|(no|non|not|not?an|without)(animal|object|detection|wildlife|species)s?(present|visible)?"
    "|leer|leeg|leeg?bild(er)?|fehlauslosung(en)?|vides?|rien|va[cz]i[ao]s?|nada|vuot[aoei]|tom(me|ma)"
    "|pust[ey]|prazdne|пусто|пустые|空|空白|空拍"
)
# A drawn shape of such a name may well be what the set is about: a weed, or a negative cell.
_EMPTY_PICTURE = re.compile("neg|negatives?|absent|false|ghosts?|wind|(moving)?vegetation")
_IGNORED = re.compile(
    "un(classifiable|classified|sorted|checked|reviewed|usable)|corrupt(ed)?|todo|excluded?|bait"
    "|(to|for|needs?)(review|check|sort|delete)|(camera)?(setup|takedown)|setuppickup"
    "|camera(set|pickup|check|test|malfunction|deployment|retrieval)|processingfailures?"
)
_IGNORED_PICTURE = re.compile(
    "maybe|review|rejected|discard(ed)?|skip(ped)?|deleted?|trash|junk|bad|blurr?(y|ed)|unreadable"
    "|dark|black|(over|under)exposed|malfunction|errors?|failed|others?|misc(ellaneous)?|multiple"
    "|start|end|pickup|calibration|timelapse|new(folder)?|duplicates?|backups?|copies|te?mp|raw"
    "|originals?|thumb(nail)?s?|grass|leaves|branches|plants?|shadows?|sun(light)?|rain|snow|weather"
)
# Somebody who drew around it saw something. Said of a whole picture, there may be nothing.
_UNSURE = re.compile(
    "un(known|sure|certain|clear|id|identified|identifiable|determined|defined)|indet(erminate)?"
    "|nocvresult|unbekannt|inconnue?|indefini|desconocid[ao]|onbekend"
)
_ANY_ANIMAL = re.compile(
    "animals?|objects?|pos|positives?|present|wildlife|fauna|species|no[nt](empty|blank|human)"
    "|(unknown|unidentified|other)(animal|species)s?|animalunknown|tiere?|animaux|animales"
)
_PERSON_WORD = "humans?|persons?|people|homosapiens"
_PERSON = re.compile(
    f"{_PERSON_WORD}|homo(species|sp)?|(wo)?m[ae]n|child(ren)?|pedestrians?|riders?|staff|crew"
    "|(hiker|walker|jogger|cyclist|biker|skier|hunter|poacher|ranger|researcher|tourist|visitor)s?"
    "|(field)?(team|workers?)|mensch(en)?|mens(en)?|personen|personnes?|humains?|personas?"
    "|human[ao]s?|gente|pessoas?|uomo|persone|человек|люди|人"
)
_VEHICLE_WORD = "vehicles?"
_VEHICLE = re.compile(
    f"{_VEHICLE_WORD}|(car|truck|lorry|van|tractor|bike|bicycle|motorbike|motorcycle|atv|quad|utv"
    "|snowmobile|boat|auto|vehicule|vehiculo|veiculo|voiture)s?|bus(es)?|fahrzeuge?|voertuig(en)?"
)
_NEGATIONS = {"no", "non", "not", "without"}
# Only to tell a folder of a species from that of a camera, so the commonest will do.
_ANIMAL_WORD = re.compile(
    "(agouti|antelope|armadillo|baboon|badger|bat|bear|beaver|bird|bison|boar|bobcat|buffalo|cat"
    "|cattle|chamois|chipmunk|civet|coati|cougar|cow|coyote|crow|deer|dog|dove|duck|duiker|elephant"
    "|elk|fox|giraffe|goat|hare|hedgehog|heron|hog|horse|hyena|impala|jackal|jaguar|kangaroo|leopard"
    "|lion|lizard|lynx|macaque|mammal|marten|mongoose|monkey|moose|mouse|mice|muntjac|ocelot|opossum"
    "|otter|owl|paca|peccary|pheasant|pig|porcupine|possum|puma|rabbit|raccoon|rat|rodent|roe|sheep"
    "|skunk|snake|squirrel|stoat|tapir|tiger|turkey|wallaby|warthog|weasel|wolf|wolves|zebra)(e?s)?"
)
_SYNONYMS = {"object": "animal", "human": "person", "blank": "empty", "background": "empty"}


@dataclass(frozen=True)
class Meanings:
    """How names are understood: as the user says, and otherwise by their usual sense."""

    chosen: tuple[tuple[str, Meaning], ...] = ()  # a name, perhaps with *, and its meaning

    def chosen_for(self, name: str) -> Meaning | None:
        return next((x for pattern, x in reversed(self.chosen) if fits(name, pattern)), None)

    def known(self, name: str, *, is_drawn: bool = False) -> Meaning | None:
        """None for any other name, such as a species'."""
        return self.chosen_for(name) or usual_meaning(name, is_drawn)

    def of(self, name: str, *, is_drawn: bool = False) -> Meaning:
        return self.known(name, is_drawn=is_drawn) or "animal"


def parse_meanings(words: Iterable[str]) -> Meanings:
    """From `ghost=empty` or `cow,sheep=ignore`."""
    chosen = []
    for word in words:
        names, _, meaning = word.rpartition("=")
        meaning = _SYNONYMS.get(meaning := meaning.strip().casefold(), meaning)
        if not names.strip() or meaning not in get_args(Meaning):
            raise ZoomNextError(
                f"--label {word!r} is not NAME=MEANING. The meanings are: "
                f"{', '.join(get_args(Meaning))}."
            )
        chosen += [(name.strip(), cast(Meaning, meaning)) for name in names.split(",")]
    return Meanings(tuple(chosen))


@lru_cache(maxsize=4096)
def fits(name: str, pattern: str) -> bool:
    name, pattern = (re.sub(r"[\s_,-]+", " ", folded(x)).strip(" /") for x in (name, pattern))
    return fnmatchcase(name, re.sub(r"[\[?]", r"[\g<0>]", pattern))


@lru_cache(maxsize=4096)
def usual_meaning(name: str, is_drawn: bool = False) -> Meaning | None:
    """`is_drawn`: it is the class of a box or an outline, and not said of a whole picture."""
    return meaning_of_whole(name, is_drawn) or _meaning_of_a_word(name, is_drawn)


def meaning_of_whole(name: str, is_drawn: bool = False) -> Meaning | None:
    letters = _letters(name)
    rules: list[tuple[Meaning, list[re.Pattern[str]]]] = [
        ("empty", [_BACKGROUND, _EMPTY] + [_EMPTY_PICTURE] * (not is_drawn)),
        ("ignore", [_VOID, _IGNORED] + [_IGNORED_PICTURE, _UNSURE] * (not is_drawn)),
        ("animal", [_ANY_ANIMAL, _UNSURE]),
        ("person", [_PERSON]),
        ("vehicle", [_VEHICLE]),
    ]
    for meaning, patterns in rules:
        if any(pattern.fullmatch(letters) for pattern in patterns):
            return meaning
    return None


def _meaning_of_a_word(name: str, is_drawn: bool) -> Meaning | None:
    words = _words(name)
    if names_an_animal(name) or _NEGATIONS.intersection(words):
        return None
    # Of several words, as in animal_person, human-hiker or blank_wind, the first of these decides.
    by_word: dict[str, Meaning] = {"animals?": "animal", _PERSON_WORD: "person"}
    by_word[_VEHICLE_WORD] = "vehicle"
    if not is_drawn:
        by_word |= {"empty|blanks?|misfires?": "empty", "ignored?|setup|unsorted": "ignore"}
    return next(
        (x for word, x in by_word.items() if any(re.fullmatch(word, y) for y in words)), None
    )


def names_an_animal(name: str) -> bool:
    return any(map(_ANIMAL_WORD.fullmatch, _words(name)))


def species_in(name: str) -> str:
    """The name, unless it is only a number or a word such as `animal`."""
    is_general = not _letters(name) or usual_meaning(name) is not None
    return "" if is_general else " ".join(name.split())


def is_object_name(name: str) -> bool:
    """False for classes such as `_background_` and `__ignore__`, which cut holes."""
    return not is_background_name(name) and not _VOID.fullmatch(_letters(name))


def is_background_name(name: str) -> bool:
    return bool(_BACKGROUND.fullmatch(_letters(name)))


def _words(name: str) -> list[str]:
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", name)
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", spaced.casefold()))
    return re.findall(r"[^\W\d_]+", plain)


@lru_cache(maxsize=4096)
def _letters(name: str) -> str:
    return re.sub("(?<=.)(image|picture|photo|frame|file|video)s?$", "", "".join(_words(name)))
