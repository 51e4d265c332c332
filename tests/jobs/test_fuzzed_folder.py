"""Whatever bytes a job's record, database or log holds, reading gives results or a message."""

import json
import random
import re
import shutil
from contextlib import suppress
from pathlib import Path

import pytest

from zoomnext import ZoomNextError, open_job
from zoomnext.core.files import JOB_DATABASE, JOB_RECORD
from zoomnext.store.edit_log import LOG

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


@pytest.mark.parametrize(
    ("job", "name"),
    [
        ("job-1", JOB_RECORD),
        ("job-2-reviewed", JOB_RECORD),
        ("job-2-reviewed", LOG),
        ("job-3", JOB_DATABASE),
        ("job-3", LOG),
    ],
)
def test_a_mangled_job_is_read_or_refused(job, name, tmp_path):
    whole, dice, read = (FORMATS / job / "out" / name).read_bytes(), random.Random(0), 0
    pictures = shutil.ignore_patterns("mask", "overlay", "finds", "labelme", "results.*", "*.html")
    for attempt in range(120 if name == JOB_DATABASE else 40):
        out = shutil.copytree(FORMATS / job / "out", tmp_path / str(attempt), ignore=pictures)
        (out / name).write_bytes(mangled(whole, dice))
        with suppress(ZoomNextError):
            opened = open_job(out)
            read += bool([row for result in opened for row in result.rows()] + opened.events())
        shutil.rmtree(out)
    assert read
