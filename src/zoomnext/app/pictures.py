"""The page names pictures by ids alone, so it can ask for no other file."""

import re
from collections.abc import Sequence

from zoomnext.app.messages import Sliders
from zoomnext.app.page_job import NotFoundError, PageJob
from zoomnext.objects.detecting import find_individuals
from zoomnext.store.files import frames_at, stored_prediction
from zoomnext.survey.records import FileRecord, FrameKey, FrameRecord

GONE = "That picture is no longer in this job. Press R to list again."


def picture_id(file: FileRecord, frame: int) -> str:
    """It changes with what the file shows, so that a browser may keep what it has fetched."""
    return f"{file.id}-{frame}-{file.uid[:8]}{file.orientation}"


def key_of(picture: str) -> FrameKey:
    if not (parts := re.fullmatch(r"([0-9]{1,15})-([0-9]{1,15})-\w+", picture)):
        raise NotFoundError(GONE)
    return int(parts[1]), int(parts[2])


def outlined_frames(
    job: PageJob, pictures: Sequence[str], sliders: Sliders | None
) -> list[FrameRecord]:
    """At the sliders' cut, where a map is stored, and with their outlines."""
    keys = [*map(key_of, pictures)]
    frames = frames_at(job.db, keys, outlines=True)
    if any(
        key not in frames or picture_id(frames[key].file, key[1]) != x
        for key, x in zip(keys, pictures, strict=True)
    ):
        raise NotFoundError(GONE)
    if sliders and (cut := job.cut_at(sliders)) != job.db.options.cut:
        for key, frame in frames.items():
            if prediction := stored_prediction(job.db, frame):
                frames[key] = frame.with_found(find_individuals(prediction, cut))
    return [frames[key] for key in keys]
