"""Scoring methods' maps on a data set, on every core."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from zoomnext.core.console import counted, listed, progress
from zoomnext.core.errors import UnreadableFileError, ZoomNextError
from zoomnext.core.threads import allowed_cores, file_threads, in_threads
from zoomnext.evaluation.detection_scores import (
    Places,
    PresenceResult,
    Verdict,
    judged,
    needs_presence,
)
from zoomnext.evaluation.maps import Method, read_map
from zoomnext.labels.dataset import Dataset, LabelledFrame, Truth
from zoomnext.labels.fitting import is_transposed
from zoomnext.labels.mask_values import OBJECT_ABOVE
from zoomnext.labels.masks import MaskFile
from zoomnext.media.pictures import open_picture, upright_size
from zoomnext.metrics import ScoreAverage, Scores, score_map

# The largest share of the picture that each class's object covers.
SIZE_CLASSES = {"empty": 0.0, "to 2%": 0.02, "2–10%": 0.1, "10–30%": 0.3, "over 30%": 1.0}
_BATCH = 4
_FRAMES_WORTH_A_PROCESS = 24


@dataclass(frozen=True, slots=True)
class PictureRow:
    frame: LabelledFrame
    sequence: str | None
    object_share: float
    uncertainty: float
    metrics: dict[str, float]


@dataclass
class MethodScores:
    """One method on one set. All but `presence` is of the pictures that have masks."""

    method: Method
    dataset: Dataset
    average: ScoreAverage = field(default_factory=ScoreAverage)
    by_size: dict[str, ScoreAverage] = field(default_factory=dict)
    pictures: list[PictureRow] = field(default_factory=list)
    kept: list[Scores] = field(default_factory=list)  # each still picture's, for resampling
    presence: PresenceResult | None = None

    @property
    def independent_scores(self) -> list[Scores]:
        """The units that the set's score is the mean of: sequences, or still pictures."""
        return list(self.average.by_sequence().values()) if self.dataset.is_video else self.kept


class SetScores(NamedTuple):
    results: list[MethodScores]
    notes: list[str]
    needs_presence: bool


@dataclass
class _Outcome:
    scores: list[Scores] = field(default_factory=list)  # one for each method
    problems: list[str] = field(default_factory=list)
    remarks: list[tuple[int | None, str]] = field(default_factory=list)  # by method's position
    object_share: float = 0.0
    places: Places = None


_Task = tuple[LabelledFrame, list[Path]]


def scored_frames(dataset: Dataset) -> list[tuple[str | None, LabelledFrame]]:
    """The frames that count, each with its video sequence's name."""
    return [
        (sequence.name if dataset.is_video else None, frame)
        for sequence in dataset.sequences
        for frame in sequence.frames
        if frame.label and frame.scored
    ]


def read_truth(frame: LabelledFrame) -> tuple[Truth, tuple[int, int]]:
    """What to score against, and the picture's size. A mask file keeps its own size."""
    with open_picture(frame.picture) as image:
        size = upright_size(image)
    if isinstance(frame.label, MaskFile):
        return Truth.of_mask(frame.label.read_unresized(size)), size
    return frame.truth(size), size


def score_dataset(
    dataset: Dataset, methods: Sequence[Method], *, keep_curves: bool = False
) -> SetScores:
    """Any unreadable file is an error; all are listed. Without methods, this checks the labels."""
    frames = scored_frames(dataset)
    tasks = [
        (frame, [x.maps[dataset.name, frame.name] for x in methods if frame.kind == "mask"])
        for _, frame in frames
    ]
    places: dict[LabelledFrame, Places] = {}
    results = [MethodScores(method, dataset) for method in methods]
    problems: dict[str, None] = {}
    remarks: dict[tuple[int | None, str], list[str]] = {}
    with progress(f"{'Scoring' if methods else 'Checking'} {dataset.name}", len(tasks)) as advance:
        for outcome, (sequence, frame) in zip(_outcomes(tasks), frames, strict=True):
            advance()
            problems |= dict.fromkeys(outcome.problems)
            places[frame] = outcome.places
            if problems or frame.kind != "mask":
                continue
            for remark in outcome.remarks:
                remarks.setdefault(remark, []).append(frame.name)
            share = outcome.object_share
            size_class = next(name for name, most in SIZE_CLASSES.items() if share <= most)
            for result, scores in zip(results, outcome.scores, strict=True):
                result.average.add(scores, sequence)
                result.by_size.setdefault(size_class, ScoreAverage()).add(scores)
                row = PictureRow(frame, sequence, share, scores.uncertainty, scores.metrics)
                result.pictures.append(row)
                if keep_curves and not dataset.is_video:
                    result.kept.append(scores)
    if problems:
        count = counted(len(problems), "file")
        raise ZoomNextError(
            f"{dataset.name} was not scored, because of {count}:{listed([*problems])}"
        )
    notes = [
        f"{dataset.name}, {counted(len(names), 'picture')} such as {names[0]}: "
        + (remark if index is None else f"the map of {methods[index].name} {remark}")
        for (index, remark), names in remarks.items()
    ]
    for result in results if needs_presence(places) else ():
        keys = [(dataset.name, frame.name) for frame in places]
        verdicts = in_threads(partial(_verdict, result.method), keys, file_threads())
        result.presence = judged(places, list(verdicts))
    return SetScores(results, notes, needs_presence(places))


def _verdict(method: Method, key: tuple[str, str]) -> Verdict:
    return method.verdicts.get(key) or Verdict.of_map(read_map(method.maps[key]))


def _outcomes(tasks: list[_Task]) -> Iterator[_Outcome]:
    """In order, with only a few batches in flight, so that memory does not grow with the set."""
    with_masks = sum(frame.kind == "mask" for frame, _ in tasks)
    workers = min(allowed_cores(), with_masks // _FRAMES_WORTH_A_PROCESS)
    if workers < 2:
        yield from map(_score_frame, tasks)
        return
    # Spawned, since a fork would copy torch's and the progress bar's locks.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)
    in_flight: deque[Future[list[_Outcome]]] = deque()
    try:
        for start in range(0, len(tasks), _BATCH):
            in_flight.append(pool.submit(_score_batch, tasks[start : start + _BATCH]))
            if len(in_flight) > 4 * workers:
                yield from in_flight.popleft().result()
        while in_flight:
            yield from in_flight.popleft().result()
    except BrokenExecutor as error:
        cause = "A scoring process was killed, perhaps for lack of memory"
        raise ZoomNextError(f"{cause}. Free some, or allow fewer cores with taskset") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    """Ctrl-C is the parent's alone, and a parent that is killed cannot tell its workers to end."""

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()


def _score_batch(tasks: list[_Task]) -> list[_Outcome]:
    return [_score_frame(task) for task in tasks]


def _score_frame(task: _Task) -> _Outcome:
    frame, paths = task
    try:
        labelled, picture_size = read_truth(frame)
    except UnreadableFileError as error:
        return _Outcome(problems=[str(error)])
    outcome = _Outcome(places=labelled.boxes)
    if labelled.mask is None:
        return outcome
    truth = labelled.mask > OBJECT_ABOVE
    size = truth.shape[1], truth.shape[0]
    outcome.object_share = np.count_nonzero(truth) / truth.size
    if size != picture_size:
        outcome.remarks.append((None, "the mask has another size, and scores are taken at that."))
    if outcome.object_share == 0:
        outcome.remarks.append((None, "the mask is empty, which scores 0 in F, Dice and IoU."))
    for index, path in enumerate(paths):
        try:
            levels = read_map(path)
        except UnreadableFileError as error:
            outcome.problems.append(str(error))
            continue
        map_size = levels.shape[1], levels.shape[0]
        if is_transposed(map_size, size):
            outcome.remarks.append(
                (index, "looks transposed. It was resized to its mask as it is.")
            )
        elif map_size not in (size, picture_size):
            outcome.remarks.append((index, "has another size, and was resized to its mask."))
        outcome.scores.append(score_map(levels, truth))
    return outcome
