"""From what a person does on the page to the corrections that are saved."""

import uuid
from collections.abc import Collection, Sequence
from dataclasses import replace

from zoomnext.core.errors import ZoomNextError
from zoomnext.objects.individuals import ANIMAL, Individual
from zoomnext.survey.corrections import (
    NOTHING_SAID,
    Correction,
    EventCount,
    as_marked,
    categories_reached,
    named,
    undecided,
)
from zoomnext.survey.edits import Edit, refuse_naming_people
from zoomnext.survey.events import count_shown, counts_of
from zoomnext.survey.find_editing import Outliner, edited_find
from zoomnext.survey.records import FrameKey, FrameRecord, Taxon, summary_of, taxon_of

Changes = dict[FrameKey, Correction]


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
            changes[frame.key] = edited_find(frame, before, edit, box, outline)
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
        refuse_naming_people((x for y in meant for x in y.counts.keys() - others), edit.text)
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
    reached = categories_reached(word)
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
    one_by_one, reached = _renamed(frame, species, meant), categories_reached(species)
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
