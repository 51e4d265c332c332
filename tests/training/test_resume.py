"""Runs that are stopped, killed, short of disk or spread over processes."""

import os
import random
import resource
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file

from tiny import labelled_folder

FORMATS = Path(__file__).parents[1] / "formats"


def words(labels, out, *more):
    return ["train", labels, "--out", out, "--recipe", "smoke", "--save-every", 3, *more]


def stop_at(step, how, arguments, out):
    """Start the command, and signal all its processes once it has logged that step."""
    command = [sys.executable, "-m", "zoomnext", *map(str, arguments)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, process_group=0) as process:
        log = out / "log.csv"
        while not (log.exists() and f"\n{step}," in log.read_text()):
            assert process.poll() is None, process.stderr.read()
            time.sleep(0.01)
        time.sleep(random.Random(step).uniform(0, 0.05))
        os.killpg(process.pid, how)
        said = process.stderr.read()
    assert "Traceback" not in said
    assert ("Finishing this step" in said) == (how != signal.SIGKILL)
    return process.returncode


def saved(out):
    return torch.load(out / "state.pt", weights_only=True)["standing"]


def saved_step(out):
    return saved(out)["step"]


def assert_same_run(one, other):
    for name in ("last.safetensors", "best.safetensors", "log.csv"):
        assert (one / name).read_bytes() == (other / name).read_bytes(), name


@pytest.mark.slow
def test_a_run_killed_again_and_again_ends_as_an_undisturbed_one(labels, tmp_path, cli):
    cli(*words(labels, tmp_path / "calm"))
    out = tmp_path / "killed"
    command = words(labels, out, "--set", "workers=2", "--resume")
    assert stop_at(1, signal.SIGKILL, command, out) == -signal.SIGKILL
    assert stop_at(9, signal.SIGKILL, command, out) == -signal.SIGKILL
    for step, how in ((16, signal.SIGINT), (22, signal.SIGTERM)):
        assert stop_at(step, how, command, out) == 130
        assert saved_step(out) == int((out / "log.csv").read_text().splitlines()[-1].split(",")[0])
    cli(*command)
    assert_same_run(tmp_path / "calm", out)


@pytest.mark.slow
def test_fine_tuning_on_cached_features_resumes_exactly(labels, tiny_weights, tmp_path, run):
    def command(out):
        return ["train", labels, "--out", out, "--weights", tiny_weights, "--save-every", 2]

    run(*command(tmp_path / "calm"))
    stop_at(5, signal.SIGKILL, command(tmp_path / "killed"), tmp_path / "killed")
    assert 0 < saved_step(tmp_path / "killed") < saved_step(tmp_path / "calm")
    run("train", labels, "--out", tmp_path / "killed", "--resume")
    assert_same_run(tmp_path / "calm", tmp_path / "killed")


@pytest.mark.slow
def test_two_ranks_resume_exactly_and_match_torchrun(labels, tmp_path, cli, run):
    out, short = tmp_path / "killed", ("--steps", 12, "--device", "cpu")
    command = words(labels, out, *short, "--devices", 2)
    stop_at(7, signal.SIGKILL, command, out)
    assert 0 < saved_step(out) < 12
    assert "on 2 devices" in run(*words(labels, out, *short), "--resume", status=2).stderr
    assert cli(*command, "--resume").stdout.count("Next:") == 1

    launcher = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2"]
    meeting = ["--rdzv-backend=c10d", "--rdzv-endpoint=127.0.0.1:0", "--local-addr=127.0.0.1"]
    arguments = map(str, words(labels, tmp_path / "calm", *short))
    subprocess.run(
        [*launcher, *meeting, "-m", "zoomnext", *arguments],
        env=os.environ | {"GLOO_SOCKET_IFNAME": "lo0" if sys.platform == "darwin" else "lo"},
        check=True,
    )
    assert_same_run(tmp_path / "calm", out)
    run(*words(labels, tmp_path / "alone", *short))
    # Each rank read half of the pictures, and they agree with one that read them all.
    assert len({saved(x)["fingerprint"] for x in (tmp_path / "alone", out)}) == 1
    alone, together = (load_file(x / "last.safetensors") for x in (tmp_path / "alone", out))
    assert not torch.equal(alone["head.logit.weight"], together["head.logit.weight"])


@pytest.mark.slow
def test_a_full_disk_stops_the_run_with_the_last_state_intact(labels, tmp_path, run, monkeypatch):
    monkeypatch.setattr("sys.dont_write_bytecode", True)  # a cut-off .pyc would be kept
    out = tmp_path / "run"
    stop_at(4, signal.SIGTERM, words(labels, out), out)
    state = (out / "state.pt").read_bytes()
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(state) // 2, limits[1]))
    try:
        error = run(*words(labels, out, "--resume"), status=2).stderr
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert "free space" in error
    assert (out / "state.pt").read_bytes() == state
    run(*words(labels, out, "--resume"))
    run(*words(labels, tmp_path / "calm"))
    assert_same_run(tmp_path / "calm", out)


def test_a_run_of_format_1_resumes(tmp_path, run):
    out = shutil.copytree(FORMATS / "run-1", tmp_path / "run")
    labels = labelled_folder(tmp_path / "labels", 4)
    assert "Resuming after step 2." in run("train", labels, "--out", out, "--resume").stderr
    ended, expected = (
        load_file(out / "last.safetensors"),
        load_file(FORMATS / "weights-1.safetensors"),
    )
    torch.testing.assert_close(ended, expected, atol=2e-3, rtol=1e-2)


@pytest.mark.gpu
@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA device")
@pytest.mark.parametrize("precision", ["auto", "fp16"])
def test_mixed_precision_learns_on_cuda(precision, labels, tmp_path, run):
    options = ("--device", "cuda", "--set", f"precision={precision}")
    after = run(*words(labels, tmp_path, *options)).stdout.partition("after")[2]
    assert float(after.split()[0]) > 0.8
