"""Frames with known detections, for the rules."""

from datetime import datetime, timedelta

from zoomnext.objects.individuals import Individual
from zoomnext.store.files import BLANK
from zoomnext.survey.corrections import NOTHING_SAID, Correction, marked
from zoomnext.survey.events import find_events
from zoomnext.survey.records import FrameRecord

SIZE = (640, 480)
LEFT, RIGHT = (100, 100, 160, 200), (400, 50, 500, 120)
EVENING = datetime(2024, 5, 1, 23, 0)


def seen(number, minutes, *boxes, burst=None, confidence=0.8, **said):
    time = "" if minutes is None else (EVENING + timedelta(minutes=minutes)).isoformat()
    file = BLANK._replace(id=number, uid=str(number), name=f"IMG_{number}.JPG", time=time)
    found = [Individual(box, 100, confidence, SIZE, number=x) for x, box in enumerate(boxes)]
    correction = Correction(**said) if said else NOTHING_SAID
    return FrameRecord(file._replace(burst=burst or number), 0, SIZE, None, 0, found, correction)


def animal(box, species=""):
    return marked(box, SIZE, word=species)


def events_of(frames, gap=30):
    def carriers(name):
        return sum(name in (y.id for y in x.correction.event_counts) for x in frames if x.count)

    return sorted(find_events(frames, gap, carriers), key=lambda x: (x.first, x.species))
