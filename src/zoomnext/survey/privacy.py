"""Which pictures stay out of what a job makes for sharing, since they may show a person."""

from collections.abc import Iterable

from zoomnext.survey.options import FINDS, JobOptions
from zoomnext.survey.records import FrameRecord

SHARED = ("overlay", "cutout", FINDS)  # the kinds of output that show a picture's own pixels
WITHHELD = "withheld"  # the folder for those that must leave, and cannot be made again


def holds_people(burst: Iterable[FrameRecord], options: JobOptions) -> bool:
    """All of such a burst or video stays out: the model may have missed them in the rest."""
    return not options.show_people and any(frame.may_show_person for frame in burst)


def is_withheld(frame: FrameRecord, options: JobOptions) -> bool:
    """For its own sake. A find that still waits for its category is in doubt."""
    is_waiting = options.gives_categories and frame.lacks_categories
    return not options.show_people and (is_waiting or frame.may_show_person)
