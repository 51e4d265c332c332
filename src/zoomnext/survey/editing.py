"""From what a person does on the page to the corrections that are saved."""

import uuid
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

import numpy as np

from zoomnext.core.boxes import box_area, iou
from zoomnext.core.errors import ZoomNextError
from zoomnext.objects.individuals import ANIMAL, PERSON, Individual
from zoomnext.objects.prompt import Prompt
from zoomnext.objects.regions import Box
from zoomnext.survey.corrections import (
    NOTHING_SAID,
    Correction,
    EventCount,
    as_marked,
    category_named,
    claims,
    marked,
    named,
    species_named,
    undecided,
    word_for,
)
from zoomnext.survey.events import count_shown, counts_of
from zoomnext.survey.outlining import Point, Stroke, brushed, find_at, outlined, superseded
from zoomnext.survey.records import FrameKey, FrameRecord, Taxon, summary_of, taxon_of

MOST_ANIMALS = 100_000
LONGEST_TEXT = 200
_LEAST_OWN = 0.25  # of a new outline: less is only the rim of a neighbour
_STILL_THE_FIND = 0.5  # intersection over union: at another threshold, or drawn again
# The animal's (H, W) pixels, from a prompt and any outline that it corrects.
Outliner = Callable[[FrameRecord, Prompt, np.ndarray | None], np.ndarray | None]
Changes = dict[FrameKey, Correction]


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


def edited(
    frames: Sequence[FrameRecord], edit: Edit, outline: Outliner, *, recount: bool = False
) -> Changes:
    """The new state of each frame that the edit is about. The frames have their outlines.

    `recount`: they are an event whose count no longer holds.
    """
    if not frames or (edit.boxes and len(edit.boxes) != len(frames)):
        raise ZoomNextError("The edit is incomplete. Reload the page.")
    if edit.action == "tag":  # which settles no disagreement, and so takes none away
        has_it = any(edit.text in x.correction.tags for x in frames)
        tagged = [x for x in frames if not x.correction.answers]
        if not tagged:
            raise ZoomNextError("People disagree about this picture. Settle that first.")
        return {x.key: _tagged(x.correction, edit.text, not has_it) for x in tagged}
    if edit.action == "species" and not edit.text and _is_only_suggested(frames):
        raise ZoomNextError("This species is only suggested. Give the right one, or “unknown”.")
    if edit.boxes:
        changes: Changes = {}
        for frame, box in zip(frames, edit.boxes, strict=True):
            before = changes.get(frame.key, frame.correction)
            changes[frame.key] = _one_find(frame, before, edit, box, outline)
    elif edit.action == "clear":
        changes = dict.fromkeys((x.key for x in frames), NOTHING_SAID)
    else:
        changes = _whole_pictures(frames, edit)
        for frame in frames if recount and edit.action == "confirm" else ():
            if frame.key in changes:  # what is shown is the new count
                counts = _without_own_counts(frame, edit.others)
                changes[frame.key] = replace(changes[frame.key], event_counts=counts)
        for frame in frames if edit.action == "confirm" else ():
            seen = frame.suggestion.species if edit.suggested is None else edit.suggested
            if frame.key in changes and seen and _takes_suggestion(frame, edit.others):
                changes[frame.key] = replace(changes[frame.key], species=seen)
    return {key: replace(correction, answers=()) for key, correction in changes.items()}


def _takes_suggestion(frame: FrameRecord, others: Collection[Taxon] = ()) -> bool:
    return frame.has_nameless and frame.unboxed not in others


def _is_only_suggested(frames: Sequence[FrameRecord]) -> bool:
    is_suggested = any(x.suggestion.species and _takes_suggestion(x) for x in frames)
    return is_suggested and not any(x.correction.all_species for x in frames)


def _tagged(before: Correction, tag: str, adding: bool) -> Correction:
    others = tuple(x for x in before.tags if x != tag)
    return replace(before, tags=(*others, tag) if adding else others)


def _whole_pictures(frames: Sequence[FrameRecord], edit: Edit) -> Changes:
    """An event's empty pictures may hide an animal: what is said of it says nothing of them."""
    others = set(edit.others)
    action = "reject" if edit.action == "count" and not edit.count else edit.action
    meant = [x for x in frames if x.counts.keys() - others]
    if not meant and action != "reject":  # the last answer counts, also after a rejection
        meant = [x for x in map(_unrejected, frames) if x.counts.keys() - others]
    if not meant and edit.scope == "event":
        meant = [x for x in frames if x.correction.reviewed and not x.count]
    meant = meant or list(frames if action in ("confirm", "reject") else frames[:1])
    if action == "count":
        return _counted(meant, edit, others)
    if action == "species":
        _refuse_naming_people((x for y in meant for x in y.counts.keys() - others), edit.text)
        if edit.text.casefold() == ANIMAL:
            return {x.key: _made_animals(x, others) for x in meant}
        return {
            x.key: _named(_within_reach(x, edit.text, others), edit.text, others) for x in meant
        }
    if action == "confirm" and edit.scope == "event" and (surplus := _surplus(meant, others)):
        # The count that was shown is confirmed, and not the double finds that it passes over.
        count, doubled = surplus
        sound = [x if x in doubled else x.with_correction(_confirmed(x, others)) for x in meant]
        return _counted(sound, replace(edit, count=count), others)
    return {x.key: (_confirmed if action == "confirm" else _rejected)(x, others) for x in meant}


def _refuse_naming_people(taxa: Iterable[Taxon], word: str) -> None:
    """A person's own name, or a slip of the keys, would publish their picture as an animal's."""
    is_species = species_named(word) and category_named(word) == ANIMAL
    if is_species and any(taxon.category == PERSON for taxon in taxa):
        raise ZoomNextError(
            "This is a person, and gets no species. If it is an animal, say so first, with A."
        )


def _surplus(
    frames: Sequence[FrameRecord], others: set[Taxon]
) -> tuple[int, list[FrameRecord]] | None:
    """An event's count, and its pictures that have more finds than that."""
    taxa = {taxon for x in frames for taxon in x.counts} - others
    if len(taxa) != 1:
        return None
    (taxon,) = taxa
    given = [count.animals for x in frames for count in counts_of(x, taxon)]
    is_counted = len(given) == len(frames) and len(set(given)) == 1
    count = given[0] if is_counted else count_shown(frames, taxon)
    doubled = [x for x in frames if x.counts.get(taxon, 0) > count and not x.checked]
    return (count, doubled) if doubled else None


def _renamed(frame: FrameRecord, word: str, taxa: Collection[Taxon]) -> Correction:
    """One by one, the finds of those taxa."""
    said, shown = frame.correction, frame.detections
    marks = zip(said.animals, shown, strict=False)
    animals = (
        *(named(x, word) if taxon_of(y) in taxa else x for x, y in marks),
        *(as_marked(named(x, word)) for x in shown[len(said.animals) :] if taxon_of(x) in taxa),
    )
    own = [x for taxon in taxa for x in counts_of(frame, taxon)]
    species = "" if word == ANIMAL else word
    counts = (x._replace(species=species) if x in own else x for x in said.event_counts)
    return replace(said, animals=animals, event_counts=tuple(counts))


def _within_reach(frame: FrameRecord, word: str, others: set[Taxon]) -> FrameRecord:
    """A picture's name does not reach the finds of a third category."""
    reached = ANIMAL, category_named(word)
    taxa = {x for x in frame.counts.keys() - others if x.category not in reached}
    return frame.with_correction(_renamed(frame, word, taxa)) if word and taxa else frame


def _made_animals(frame: FrameRecord, others: set[Taxon]) -> Correction:
    """Those that are animals already keep their names, and are no longer in doubt."""
    taxa = {x for x in frame.counts.keys() - others if x.category != ANIMAL}
    said = _renamed(frame, ANIMAL, taxa)
    if frame.unboxed in taxa:
        said = replace(said, species="", count=said.count if frame.detections else frame.count)
    return said if taxa else _confirmed(frame, others)


def _unrejected(frame: FrameRecord) -> FrameRecord:
    said = frame.correction
    if not said.rejected:
        return frame
    if frame.count:
        return frame.with_correction(replace(said, rejected=(), complete=False))
    return frame.with_correction(Correction(tags=said.tags))


def _open_finds(frame: FrameRecord, others: Collection[Taxon]) -> list[Individual]:
    """The event's own detections that are still the model's word."""
    return [x for x in frame.detections if not x.checked and taxon_of(x) not in others]


def _as_animal(found: Individual, said: Correction) -> Individual:
    """A species that only comes from the picture stays the picture's."""
    return as_marked(named(found, "") if said.species else found)


def _without_own_counts(frame: FrameRecord, others: Collection[Taxon]) -> tuple[EventCount, ...]:
    own = [x for taxon in frame.counts.keys() - set(others) for x in counts_of(frame, taxon)]
    return tuple(x for x in frame.correction.event_counts if x not in own)


def _confirmed(frame: FrameRecord, others: Collection[Taxon]) -> Correction:
    said = frame.correction
    animals = *said.animals, *(_as_animal(x, said) for x in _open_finds(frame, others))
    after = replace(said, animals=animals)
    count = frame.count if frame.count != len(frame.detections) else said.count
    return replace(after, count=count, complete=not undecided(frame.found, after))


def _rejected(frame: FrameRecord, others: Collection[Taxon]) -> Correction:
    said = frame.correction
    gone = [x.box for x in frame.detections if taxon_of(x) not in others]
    if not frame.counts.keys() & set(others):
        return Correction(rejected=(*said.rejected, *gone), complete=True, tags=said.tags)
    kept = sum(count for taxon, count in frame.counts.items() if taxon in others)
    after = replace(
        said,
        animals=tuple(x for x in said.animals if x.box not in gone),
        rejected=(*said.rejected, *gone),
        count=None if said.count is None else kept,
    )
    return _recounted(frame, after)


def _recounted(frame: FrameRecord, after: Correction) -> Correction:
    """The other events' counts hold, though the picture is now in fewer."""
    left = frame.with_correction(after).counts
    counts = (
        x._replace(among=len(left))
        for x in after.event_counts
        if x.among > 1 and any(x.species.casefold() == taxon.word for taxon in left)
    )
    return replace(after, event_counts=tuple(counts))


def _named(frame: FrameRecord, species: str, others: set[Taxon]) -> Correction:
    said = frame.correction
    own_names = {taxon_of(x) for x in said.animals if x.species}
    if not others and frame.counts.keys() - own_names:
        others = own_names  # naming a picture leaves the finds that were named one by one
    meant = frame.counts.keys() - others
    one_by_one, reached = _renamed(frame, species, meant), (ANIMAL, category_named(species))
    by_picture = {taxon_of(x) for x in frame.detections[len(said.animals) :]}
    by_picture |= {frame.unboxed} & frame.counts.keys()
    if any(x.category in reached for x in by_picture & others):
        return one_by_one
    animals = tuple(named(x, "") if taxon_of(x) in meant else x for x in said.animals)
    return replace(one_by_one, animals=animals, species=species)


def _counted(frames: Sequence[FrameRecord], edit: Edit, others: set[Taxon]) -> Changes:
    name, cover, changes = uuid.uuid4().hex[:16], summary_of(frames).cover, {}
    is_alone = len(frames) == 1 and (edit.scope == "picture" or len(cover.counts) < 2)
    for frame in frames:
        said, own = frame.correction, frame.counts.keys() - others
        # A video's count must reach the reports also where its event is longer than the video.
        is_direct = is_alone or not frame.count or (frame is cover and edit.scope == "video")
        if is_direct or (frame.checked and len(frame.counts) == 1 and frame.count > edit.count):
            said = replace(said, count=edit.count)
        counts = _without_own_counts(frame, others)
        if not is_alone:
            species = min((taxon.word for taxon in own), default="")
            counts += (EventCount(name, edit.count, species, len(frame.counts) or 1),)
        changes[frame.key] = replace(
            said, event_counts=said.event_counts if edit.scope == "picture" else counts
        )
    return changes


def _one_find(
    frame: FrameRecord, before: Correction, edit: Edit, box: Box, outline: Outliner
) -> Correction:
    width, height = frame.size
    if not (0 <= box[0] < box[2] <= width and 0 <= box[1] < box[3] <= height):
        raise ZoomNextError("The box does not lie within the picture. Draw it again.")
    if edit.action == "clear":
        after = replace(
            before,
            animals=tuple(x for x in before.animals if iou(box, x.box) < _STILL_THE_FIND),
            rejected=tuple(x for x in before.rejected if iou(box, x) < _STILL_THE_FIND),
        )
        return replace(after, complete=before.complete and after == before)
    shown = _marks(frame, before)
    meant = max(shown, key=lambda x: iou(box, x.box), default=None)
    # The page knows a find's very box. A mere overlap would hit a neighbour once it has gone.
    enough = _STILL_THE_FIND if edit.action == "add" or edit.scope == "repeats" else 1
    meant = meant if meant and iou(box, meant.box) >= enough else None
    if edit.action == "add" and edit.points:
        meant = find_at(shown, edit.points[0])
    if meant is None and edit.scope == "repeats":  # this one has been dealt with by itself
        return before
    if meant is None and edit.action != "add":
        raise ConflictError("That find is no longer there. Look at the picture again.")
    neighbours = [x for x in shown if x is not meant]
    if edit.action in ("add", "click"):
        changed: Individual | None = _prompted(frame, edit, box, meant, neighbours, outline)
    else:
        assert meant
        changed = _changed(meant, edit, neighbours)
    after = _replaced(frame, before, [meant] if meant else [], changed)
    return after if edit.scope == "repeats" else _settled(frame, after)


def followed(
    frame: FrameRecord, mask: np.ndarray, animal: Individual, earlier: Box | None
) -> tuple[Correction, Box | None] | None:
    """With that animal at `mask`; and the box that it replaces, as `superseded` takes it."""
    shown = _marks(frame, frame.correction)
    old = superseded(shown, mask, earlier)
    if not (new := outlined(mask, word_for(animal), [x for x in shown if x not in old])):
        return None
    after = _settled(frame, _replaced(frame, frame.correction, old, new))
    return replace(after, answers=()), old[0].box if old else None


def _marks(frame: FrameRecord, said: Correction) -> list[Individual]:
    """Its finds as a correction would keep them. Only a person's are `checked`."""
    waiting = (replace(as_marked(x), checked=False) for x in undecided(frame.found, said))
    return [*said.animals, *waiting]


def _replaced(
    frame: FrameRecord, before: Correction, old: Sequence[Individual], new: Individual | None
) -> Correction:
    """It keeps the place of the animal that it replaces, or else comes first."""
    animals: list[Individual | None] = [x for x in before.animals if x not in old]
    place = next((place for place, x in enumerate(before.animals) if x in old), 0)
    animals.insert(place, new and replace(new, checked=True))
    after = replace(before, animals=tuple(filter(None, animals)))
    beside = {x.box for x in _marks(frame, before) if x not in old}
    for gone in () if new else old:  # a drawn one's box may have a neighbour in it
        claimed = claims(frame.found, Correction(rejected=(gone.box,)))
        if not any(mark and x.box in beside for x, mark in zip(frame.found, claimed, strict=True)):
            after = replace(after, rejected=(*after.rejected, gone.box))
    # What is erased from the model's find must not come back as a second animal.
    freed = (x.box for x in undecided(frame.found, after) if x.box not in beside)
    return replace(after, rejected=(*after.rejected, *freed))


def _settled(frame: FrameRecord, said: Correction) -> Correction:
    """Whoever settles the last find of an open picture has seen the picture."""
    if undecided(frame.found, said):
        return said
    is_more = (said.count or 0) > len(said.animals)
    return replace(said, complete=True, count=said.count if is_more else None)


def _prompted(
    frame: FrameRecord,
    edit: Edit,
    box: Box,
    meant: Individual | None,
    neighbours: Sequence[Individual],
    outline: Outliner,
) -> Individual:
    word = word_for(meant) if meant else ""
    is_box = edit.action == "add" and not edit.points
    prompt = Prompt(box) if is_box else Prompt(None, edit.points, edit.not_points)
    mask = outline(frame, prompt, meant.mask if meant and not is_box else None)
    if mask is None:
        return marked(box, frame.size, word=word)
    # A box within a larger find is for one of the animals that the model has run together.
    smaller = [x for x in neighbours if not is_box or box_area(x.box) < box_area(box)]
    for kept in (neighbours, smaller):
        new = outlined(mask, word, kept)
        if new and (meant or new.area >= _LEAST_OWN * np.count_nonzero(mask)):
            return new
    raise ZoomNextError(
        "That outlines a find that is there already. Choose the find to correct it, or point "
        "more closely at the missed animal."
    )


def _changed(animal: Individual, edit: Edit, neighbours: Sequence[Individual]) -> Individual | None:
    if edit.action == "reject":
        return None
    if edit.action == "species":
        _refuse_naming_people([taxon_of(animal)], edit.text)
        is_same = edit.text.casefold() == ANIMAL == animal.category
        return animal if is_same else named(animal, edit.text)
    if not (stroke := edit.stroke):
        return animal
    return outlined(brushed(animal, stroke), word_for(animal), [] if stroke.erase else neighbours)
