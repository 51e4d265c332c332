import os
import subprocess
import sys
from pathlib import Path

import pytest

import without_torch
from zoomnext.core.extras import switch_off_telemetry

SHARED = Path(__file__).parents[2] / "shared"
switch_off_telemetry()
# Tests run side by side on tiny inputs, where more threads only wait for each other.
os.environ.setdefault("OMP_NUM_THREADS", "1")


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    os.environ["ZOOMNEXT_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session")
def shared():
    if not (SHARED / "data").is_dir():
        pytest.skip("needs the real data in ../shared")
    return SHARED


@pytest.fixture(scope="session")
def cli():
    """Run the command in a subprocess. `status` is the exit status that it must end with."""

    def run(*arguments, status=0, env=None, cwd=None):
        done = subprocess.run(
            [sys.executable, "-m", "zoomnext", *map(str, arguments)],
            capture_output=True,
            text=True,
            env=os.environ | (env or {}),
            cwd=cwd,
        )
        assert "Traceback" not in done.stderr, done.stderr
        assert done.returncode == status, done.stderr
        return done

    return run


@pytest.fixture
def run(monkeypatch, capsys):
    """As `cli`, but in this process, which saves the seconds that importing torch takes."""
    from zoomnext.cli.main import main

    def run(*arguments, status=0):
        capsys.readouterr()
        monkeypatch.setattr(sys, "argv", ["zoomnext", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        out, err = capsys.readouterr()
        assert ended.value.code == status, err
        return subprocess.CompletedProcess(arguments, status, out, err)

    return run


def _tiny_weights_file(tmp_path_factory, frames):
    from tiny import tiny_network
    from zoomnext.model.checkpoints import write_weights

    path = tmp_path_factory.mktemp("weights") / "tiny.safetensors"
    write_weights(tiny_network(frames=frames), path)
    return path


@pytest.fixture(scope="session")
def tiny_weights(tmp_path_factory):
    return _tiny_weights_file(tmp_path_factory, frames=1)


@pytest.fixture(scope="session")
def tiny_video_weights(tmp_path_factory):
    return _tiny_weights_file(tmp_path_factory, frames=5)


@pytest.fixture(scope="session")
def red_finder(tmp_path_factory):
    """Exported, since that starts sooner than torch. Its weights lie beside it."""
    from red_cards import write_red_finder
    from zoomnext.cli.main import app

    weights = write_red_finder(tmp_path_factory.mktemp("weights") / "red.safetensors")
    exported = weights.with_suffix(".onnx")
    words = ["export", "--weights", weights, "--format", "onnx", "--out", exported]
    app([*map(str, words)], standalone_mode=False)
    return exported


def pytest_addoption(parser):
    parser.addoption("--without-torch", action="store_true", help="What the slim install can run.")


def pytest_ignore_collect(collection_path, config):
    if config.getoption("without_torch") and without_torch.leaves_out_path(collection_path):
        return True
    return None


def pytest_collection_modifyitems(config, items):
    if config.getoption("without_torch"):
        config.hook.pytest_deselected(items=[x for x in items if without_torch.leaves_out_test(x)])
        items[:] = [x for x in items if not without_torch.leaves_out_test(x)]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and os.environ.get("CI") and not item.get_closest_marker("gpu"):
        report.outcome, report.longrepr = (
            "failed",
            f"only GPU tests may skip in CI: {report.longrepr}",
        )
    return report
