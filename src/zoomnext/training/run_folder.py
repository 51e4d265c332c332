"""A run's folder: its recipe, record, log and weights, and the state that it resumes from."""

import csv
import io
import json
import platform
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path
from typing import Any

import torch
from filelock import FileLock, Timeout
from torch.utils.tensorboard import SummaryWriter

from zoomnext import __version__
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.files import atomic_path, remove_partials, write_text
from zoomnext.core.recipe import Recipe
from zoomnext.core.recipe_files import RecipeValues, flatten, read_settings, settings_to_yaml
from zoomnext.media.listing import visible_entries

FORMAT_VERSION = 1
_LOCK_SECONDS = 8  # a killed run's loader processes take up to five to notice


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.recipe = path / "recipe.yaml"
        self.record = path / "record.json"
        self.state = path / "state.pt"
        self.last = path / "last.safetensors"
        self.best = path / "best.safetensors"
        self.log = path / "log.csv"
        self.tensorboard = path / "tensorboard"
        self.samples = path / "samples"

    def saved_settings(self) -> RecipeValues | None:
        return read_settings(self.recipe) if self._is_run() and self.recipe.is_file() else None

    def check_usable(self, *, resume: bool, overwrite: bool) -> None:
        if self._is_run():
            if not (resume or overwrite):
                raise ZoomNextError(
                    f"{self.path} already holds a run. Go on with --resume, replace it with "
                    "--overwrite, or choose another --out."
                )
        elif self.path.exists() and visible_entries(self.path):
            raise ZoomNextError(f"{self.path} holds other files. Give --out a new or empty folder.")

    @contextmanager
    def claimed(self) -> Iterator[None]:
        self.path.mkdir(parents=True, exist_ok=True)
        lock = FileLock(self.path / ".lock", timeout=_LOCK_SECONDS)
        try:
            lock.acquire()
        except Timeout as error:
            raise ZoomNextError(
                f"{self.path} is in use by another run. Stop that one, or choose another --out."
            ) from error
        try:
            remove_partials(self.path)
            yield
        finally:
            lock.release()

    def start(self, recipe: Recipe, facts: dict[str, Any]) -> None:
        """Clear what an earlier run left, and note what this one is made with."""
        for file in (self.state, self.recipe, self.last, self.best, self.log):
            file.unlink(missing_ok=True)
        for folder in (self.tensorboard, self.samples):
            shutil.rmtree(folder, ignore_errors=True)
        versions = {
            name: version(name) for name in ("torch", "timm", "lightning", "numpy", "pillow")
        }
        versions |= {"zoomnext": __version__, "python": platform.python_version()}
        record = {"format_version": FORMAT_VERSION, "seed": recipe.seed, "versions": versions}
        write_text(self.record, json.dumps(record | facts, indent=1))
        write_text(self.recipe, settings_to_yaml(flatten(asdict(recipe))))

    def write_state(self, state: dict[str, Any]) -> None:
        content = io.BytesIO()  # torch reports a full disk as a RuntimeError without its cause
        torch.save({"format_version": FORMAT_VERSION, **state}, content)
        with atomic_path(self.state, durable=True) as partial:
            partial.write_bytes(content.getbuffer())

    def read_state(self) -> dict[str, Any] | None:
        if not self.state.is_file():
            return None
        try:
            state: dict[str, Any] = torch.load(self.state, map_location="cpu", weights_only=True)
            stored_version = state["format_version"]
        except Exception as error:  # a damaged pickle can raise almost anything
            raise ZoomNextError(
                f"{self.state} is damaged. Start a new run from --weights {self.last}."
            ) from error
        if stored_version > FORMAT_VERSION:
            raise ZoomNextError(f"{self.state} was written by a newer zoomnext. Upgrade zoomnext.")
        return state

    def _is_run(self) -> bool:
        return self.record.is_file()


_COLUMNS = ("step", "loss", "learning_rate", "ual_weight", "s_measure", "weighted_f", "mae")


class RunLog:
    """Opens at a step, and forgets what a stopped run logged after its last save."""

    def __init__(self, folder: RunFolder, step: int) -> None:
        earlier = folder.log.read_text(encoding="utf-8") if folder.log.is_file() else ""
        whole_lines = earlier[: earlier.rfind("\n") + 1].splitlines(keepends=True)[1:]
        kept = [line for line in whole_lines if step and int(line.partition(",")[0]) <= step]
        write_text(folder.log, ",".join(_COLUMNS) + "\n" + "".join(kept))
        self._path = folder.log
        self._board = SummaryWriter(str(folder.tensorboard), purge_step=step + 1)

    def add(self, step: int, values: dict[str, float]) -> None:
        row = {name: f"{value:.6g}" for name, value in values.items()} | {"step": str(step)}
        with self._path.open("a", encoding="utf-8") as file:
            csv.DictWriter(file, _COLUMNS, lineterminator="\n").writerow(row)
        for name, value in values.items():
            self._board.add_scalar(name, value, step)

    def close(self) -> None:
        self._board.close()
