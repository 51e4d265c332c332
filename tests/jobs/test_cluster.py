import json
import socket
import subprocess
import sys
import threading
import time

import pytest

from jobs.commands import entries, files_in, pixels_of, save_scenes
from media.made_files import decoded, difference, moving_square, write_video
from zoomnext.jobs import cluster


@pytest.fixture
def two_workers(tmp_path):
    """The scheduler's address, the worker processes and their logs."""
    distributed = pytest.importorskip("distributed")
    processes, logs = [], [tmp_path / f"{name}.log" for name in ("scheduler", "first", "second")]
    contact = tmp_path / "scheduler.json"
    common = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    worker = ["worker", "--nthreads", "1", "--no-nanny", "--local-directory", tmp_path]
    try:
        for arguments, log in zip(
            (["scheduler", "--port", "0"], worker, worker), logs, strict=True
        ):
            command = [
                sys.executable,
                "-m",
                "dask",
                *arguments,
                *common,
                "--scheduler-file",
                contact,
            ]
            with log.open("w") as file:
                processes.append(subprocess.Popen(command, stderr=file, cwd=tmp_path))
        with distributed.Client(scheduler_file=contact, timeout=120) as client:
            client.wait_for_workers(2, timeout=120)
        yield json.loads(contact.read_text())["address"], processes[1:], logs[1:]
    finally:
        for process in processes:
            process.kill()
            process.wait()


@pytest.mark.slow
def test_a_cluster_that_loses_a_worker_gives_the_local_results(
    predict, card, out, tmp_path, two_workers, tiny_video_weights, monkeypatch
):
    address, workers, logs = two_workers
    save_scenes(card, *(f"{n}.jpg" for n in range(160)))
    (card / "bad.jpg").touch()
    write_video(card / "v.mp4", moving_square(12))
    options = [card, "--weights", tiny_video_weights, "--save", "probability,overlay"]
    local, done_at_kill, ended = tmp_path / "local", [], threading.Event()
    predict(*options, "--out", local, status=1)
    # A fault on a worker reaches the user as a message.
    assert "0 to 4" in predict(*options, "--scheduler", address, "--overlap", 9, status=2)

    def kill_one_midway():
        while not ended.is_set():
            done = len(list(out.glob("probability/*.png")))
            if done >= 30 and all("Loaded" in log.read_text() for log in logs):
                workers[0].kill()
                done_at_kill.append(done)
                return
            time.sleep(0.02)

    # On a slow disk, one save would hold all the pictures.
    monkeypatch.setattr("zoomnext.jobs.saving._LONGEST_UNSAVED", 0)
    loads_before = [log.read_text().count("Loaded") for log in logs]
    threading.Thread(target=kill_one_midway).start()
    try:
        predict(*options, "--scheduler", address, status=1)
    finally:
        ended.set()
    assert done_at_kill[0] < 160
    assert files_in(out) == files_in(local)
    assert entries(out) == entries(local)
    for name in files_in(local / "probability"):
        maps = (pixels_of(folder / "probability" / name) for folder in (out, local))
        assert difference(*maps).max() <= 1
    assert len(decoded(out / "overlay/v.mp4")) == 12
    for log, before in zip(logs, loads_before, strict=True):
        assert log.read_text().count("Loaded") - before <= 1


def test_an_absent_scheduler_or_extra_gives_a_message(predict, card, monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 0.2)
    save_scenes(card, "a.png")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        assert "No Dask scheduler answers" in predict(card, "--scheduler", address, status=2)
        monkeypatch.setitem(sys.modules, "distributed", None)
        assert "'cluster' extra" in predict(card, "--scheduler", address, status=2)


@pytest.mark.parametrize(("limit", "warns"), [("1GB", True), (0, False)])
def test_a_worker_with_little_memory_gets_a_warning(limit, warns, capsys):
    distributed = pytest.importorskip("distributed")
    local = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": "127.0.0.1:0"}
    with distributed.Client(processes=False, n_workers=1, memory_limit=limit, **local) as client:
        cluster.warn_of_small_workers(client)
    assert ("--memory-limit 0" in capsys.readouterr().err) == warns
