"""A run folder loses nothing of the user's, and a run never goes on from what is damaged."""

import csv
import io
import os
import random
import shutil
import sys
from pathlib import Path

import pytest
import torch

from tiny import labelled_folder
from zoomnext import ZoomNextError
from zoomnext.training.run_folder import RunFolder
from zoomnext.training.run_log import RunLog

RUN_1 = Path(__file__).parents[1] / "formats/run-1"


def contents(folder):
    return {path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def train(tmp_path, run):
    labels = labelled_folder(tmp_path / "labels", 10)

    def train(*more, out=tmp_path / "run", status=0):
        words = ("--out", out, "--recipe", "smoke", "--steps", 2, *more)
        return run("train", labels, *words, status=status).stderr

    return train


@pytest.fixture
def stopped(tmp_path):
    return RunFolder(shutil.copytree(RUN_1, tmp_path / "stopped"))


def test_overwrite_deletes_the_runs_own_files_and_keeps_the_users(train, tmp_path):
    out = tmp_path / "run"
    train()
    assert "kept" not in train("--overwrite")
    assert len(list((out / "tensorboard").iterdir())) == 1
    names = ["recipe.yaml", "record.json", "log.csv", "best.safetensors", "state.pt"]
    names += ["samples/0000002.jpg", "samples/notes.txt", "tensorboard/a", ".partial-notes"]
    for name in names:
        (out / name).write_text(f"my {name}")
    assert "log.csv is kept as log.kept-1.csv" in train("--overwrite")
    assert contents(out) >= {f"my {name}".encode() for name in names}
    assert not list(out.glob("last.kept*"))


@pytest.mark.parametrize("how", ["--resume", "--overwrite"])
@pytest.mark.parametrize("record", ['{"site": 4}', '{"versions": 1}', "[]", "notes"])
def test_a_foreign_record_makes_no_run(record, how, train, tmp_path):
    (tmp_path / "run").mkdir()
    (tmp_path / "run/record.json").write_text(record)
    assert "holds other files" in train(how, status=2)
    assert contents(tmp_path / "run") == {record.encode()}


@pytest.mark.parametrize("gone", [[], [".zoomnext-written.json"], ["last.safetensors"]])
def test_resuming_without_a_state_keeps_the_weights(gone, train, tmp_path):
    out = tmp_path / "run"
    train()
    for name in ("state.pt", *gone):
        (out / name).unlink()
    weights = {path.read_bytes() for path in out.glob("*.safetensors")}
    if "last.safetensors" in gone:  # as after a kill before the first save
        assert "best.safetensors is kept" in train("--resume")
        assert (out / "best.kept-1.safetensors").read_bytes() in weights
    else:
        assert "state.pt is missing" in train("--resume", status=2)
        assert contents(out) >= weights


def test_a_damaged_state_is_refused_or_unchanged(stopped):
    whole, content, rng = stopped.read_state(), stopped.state.read_bytes(), random.Random(0)
    refused = 0
    for _ in range(30):
        start = rng.randrange(len(content))
        damage = rng.randbytes(rng.choice([1, 64]))
        tail = content[start + len(damage) :] if rng.random() < 0.8 else b""
        stopped.state.write_bytes(content[:start] + damage + tail)
        try:
            state = stopped.read_state()
        except ZoomNextError:
            refused += 1
        else:
            assert state["standing"] == whole["standing"]
            torch.testing.assert_close(state["network"], whole["network"], rtol=0, atol=0)
    assert refused > 10


def test_a_state_that_does_not_fit_is_refused(stopped, tmp_path, run):
    command = ("train", labelled_folder(tmp_path / "labels", 4), "--out", stopped.path, "--resume")
    stopped.recipe.write_text(stopped.recipe.read_text().replace("heads: 2", "heads: 1"))
    assert "does not fit" in run(*command, status=2).stderr
    torch.save({"format_version": 1}, stopped.state)
    assert "not a zoomnext run's" in run(*command, status=2).stderr


@pytest.mark.parametrize("seed", range(20))
def test_a_damaged_record_or_log_stops_nothing(seed, stopped):
    rng = random.Random(seed)
    for path in (stopped.record, stopped.log):
        content = bytearray(path.read_bytes())
        for _ in range(rng.randint(1, 6)):
            start = rng.randrange(len(content))
            content[start : start + rng.randrange(9)] = rng.choice(
                [rng.randbytes(3), b'"', b"\n", b"1e999", b"nan", b"[" * 2000, b",,,,"]
            )
        path.write_bytes(content)
    stopped.check_usable(resume=True, overwrite=False)
    assert stopped.saved_settings()
    RunLog(stopped, 2).close()
    assert all(int(row["step"]) <= 2 for row in csv.DictReader(stopped.log.read_text().split()))


@pytest.mark.parametrize(
    ("delimiter", "mark", "encoding"),
    [(";", ",", "utf-8-sig"), ("\t", ".", "utf-16"), (",", ",", "cp1252")],
)
def test_a_log_that_a_spreadsheet_saved_is_kept_and_continued(delimiter, mark, encoding, stopped):
    clean, saved = stopped.log.read_text(), io.StringIO()
    rows = [[cell.replace(".", mark) for cell in row] for row in csv.reader(clean.split())]
    csv.writer(saved, delimiter=delimiter).writerows([*rows, ["größte", "=MAX(B:B)"]])
    stopped.log.write_bytes(saved.getvalue().encode(encoding))
    RunLog(stopped, 2).close()
    assert stopped.log.read_text() == clean
    assert saved.getvalue().encode(encoding) in contents(stopped.path)


def test_the_log_of_a_killed_run_is_cut_back_in_silence(stopped, capsys):
    clean = stopped.log.read_text()
    stopped.log.write_text(clean + "3,1.2,0.0001,0.5,,,\n4,1.")
    RunLog(stopped, 2).close()
    assert stopped.log.read_text() == clean
    assert not capsys.readouterr().err


def test_rows_wait_while_a_spreadsheet_locks_the_log(stopped, monkeypatch):
    def locked(*_):
        raise PermissionError

    log = RunLog(stopped, 2)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", locked)
        log.add(3, {"loss": 3})
    log.add(4, {"loss": 4})
    log.close()
    assert stopped.log.read_text().endswith("\n3,3,,,,,\n4,4,,,,,\n")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_a_folder_whose_name_is_not_utf_8_is_trained_and_resumed(train, tmp_path):
    out = tmp_path / os.fsdecode(b"r\xe9sultats")
    assert "TensorBoard cannot write" in train(out=out)
    assert "Resuming after step 2" in train("--resume", out=out)
