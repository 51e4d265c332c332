"""Whatever bytes a job's record or store holds, reading gives results or a message."""

import json
import random
import re
import shutil
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest

from zoomnext import ZoomNextError
from zoomnext.jobs.folder import JobFolder
from zoomnext.jobs.record import Record
from zoomnext.jobs.store import Store, Stored, pack
from zoomnext.jobs.tasks import Task
from zoomnext.objects.prediction import Prediction

FORMATS = Path(__file__).parents[1] / "formats"
VALUES = [None, -1, 10**30, 0.5, float("nan"), "", "../x", True, [], [[]], {}, {"a": 1}]
TOKEN = re.compile(rb'"[^"]*"|-?[\d.]+|\[[^][]*\]|\{[^{}]*\}')


def mangled(content, dice):
    if dice.random() < 0.6 and (tokens := list(TOKEN.finditer(content))):  # it stays JSON, mostly
        start, end = dice.choice(tokens).span()
        return content[:start] + json.dumps(dice.choice(VALUES)).encode() + content[end:]
    start = dice.randrange(len(content))
    noise = dice.choice([dice.randbytes(4), bytes(64), b"\xff" * 12, b"[" * 5000, b"\n", b""])
    return content[:start] + noise + dice.choice([content[start + len(noise) :], b""])


@pytest.mark.parametrize("version", [1, 2])
def test_a_mangled_record_is_read_or_refused(version, tmp_path):
    path, dice = tmp_path / ".zoomnext-job.jsonl", random.Random(version)
    shutil.copy(FORMATS / "job-record-1.jsonl", path)
    if version == 2:
        record = Record(path)
        record.rewrite(record.header, record.inputs)
    whole, read = path.read_bytes(), 0
    for _ in range(400):
        path.write_bytes(mangled(whole, dice))
        list(Record(path, salvaging=True).outcomes())
        with suppress(ZoomNextError):
            read += bool(list(JobFolder.open(tmp_path).files()))
    assert 100 < read < 400


def test_a_mangled_store_gives_the_same_maps_or_none(tmp_path):
    store, task, dice = Store(tmp_path), Task("video", "a.mp4", "a", "1", ()), random.Random(0)
    maps = np.random.default_rng(0).random((3, 8, 8), np.float32)
    with store.writing(task, {}) as add:
        for place, values in enumerate(maps):
            add(pack(Stored(place, Prediction(values, (64, 48)), 0, None))[0])
    whole, refused = store.path(task).read_bytes(), 0
    for _ in range(400):
        store.path(task).write_bytes(mangled(whole, dice))
        if store.about(task, len(maps)) is None:
            refused += 1
        else:
            read = [stored.prediction.map for stored in store.read(task)]
            np.testing.assert_allclose(read, maps, atol=1e-4)
    assert refused > 300
