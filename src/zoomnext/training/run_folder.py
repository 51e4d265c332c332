"""A run's folder: its recipe, record and weights, and the state that it resumes from."""

import io
import json
import platform
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from typing import Any

import torch
from filelock import Timeout

from zoomnext import __version__
from zoomnext.core.console import quoted
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.files import remove_partials
from zoomnext.core.locks import file_lock
from zoomnext.core.ownership import OwnFiles, set_aside
from zoomnext.core.recipe import Recipe
from zoomnext.core.recipe_files import RecipeValues, flatten, read_settings, settings_to_yaml
from zoomnext.media.listing import visible_entries

FORMAT_VERSION = 2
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

    @cached_property
    def own(self) -> OwnFiles:
        """Every file is written through this, by the first rank, once the folder is claimed."""
        return OwnFiles(self.path)

    def saved_settings(self) -> RecipeValues | None:
        return read_settings(self.recipe) if self._is_run() and self.recipe.is_file() else None

    def recorded(self, name: str) -> Any:
        """A fact of record.json, or None."""
        try:
            return json.loads(self.record.read_bytes())[name]
        except (OSError, ValueError, LookupError, TypeError, RecursionError):
            return None

    def is_of_first_release(self) -> bool:
        return bool(self.recorded("format_version") == 1)

    def check_usable(self, *, resume: bool, overwrite: bool) -> None:
        if self._is_run():
            if not (resume or overwrite):
                raise ZoomNextError(
                    f"{self.path} already holds a run. Go on with --resume, replace it with "
                    "--overwrite, or choose another --out."
                )
            if resume and self._has_lost_its_state():
                raise ZoomNextError(
                    f"{self.state} is missing, so this run cannot go on. Train on in another "
                    f"folder from --weights {quoted(self.last)}, or replace it with --overwrite."
                )
        elif self.path.exists() and visible_entries(self.path):
            raise ZoomNextError(f"{self.path} holds other files. Give --out a new or empty folder.")

    @contextmanager
    def claimed(self) -> Iterator[None]:
        self.path.mkdir(parents=True, exist_ok=True)
        lock = file_lock(self.path / ".lock", _LOCK_SECONDS)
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

    def start(self, recipe: Recipe, facts: dict[str, Any], *, overwrite: bool) -> None:
        """Clear what an earlier run left, and note what this one is made with."""
        for weights in (self.last, self.best):
            if weights.exists() and not overwrite:
                set_aside(weights, "the run has no saved state, and starts again")
        earlier = (self.state, self.recipe, self.last, self.best, self.log)
        for path in (*earlier, self.tensorboard, self.samples):
            self.own.remove(path)
        versions = {
            name: version(name) for name in ("torch", "timm", "lightning", "numpy", "pillow")
        }
        versions |= {"zoomnext": __version__, "python": platform.python_version()}
        record = {"format_version": FORMAT_VERSION, "seed": recipe.seed, "versions": versions}
        self.own.write(self.record, json.dumps(record | facts, indent=1))
        self.own.write(self.recipe, settings_to_yaml(flatten(asdict(recipe))))

    def write_state(self, state: dict[str, Any]) -> None:
        content = io.BytesIO()  # torch reports a full disk as a RuntimeError without its cause
        torch.save(state | {"format_version": FORMAT_VERSION}, content)
        with self.own.writing(self.state, durable=True) as partial:
            partial.write_bytes(content.getbuffer())

    def read_state(self) -> dict[str, Any] | None:
        if not self.state.is_file():
            return None
        try:
            with zipfile.ZipFile(self.state) as archive:  # torch writes checksums, and reads none
                if archive.testzip():
                    raise zipfile.BadZipFile
            state: dict[str, Any] = torch.load(self.state, map_location="cpu", weights_only=True)
            is_newer = state["format_version"] > FORMAT_VERSION
        except Exception as error:  # a damaged pickle can raise almost anything
            raise self.unusable_state("is damaged") from error
        if is_newer:
            raise ZoomNextError(f"{self.state} was written by a newer zoomnext. Upgrade zoomnext.")
        return state

    def unusable_state(self, cause: str) -> ZoomNextError:
        return ZoomNextError(
            f"{self.state} {cause}. Start a new run from --weights {quoted(self.last)}."
        )

    def _is_run(self) -> bool:
        """Other programs write a record.json too, and a run's own may be damaged."""
        try:
            return "zoomnext" in json.loads(self.record.read_bytes())["versions"]
        except (OSError, ValueError, LookupError, TypeError, RecursionError):
            is_noted = OwnFiles(self.path).has_written(self.record)
            return is_noted or (self.state.is_file() and self.recipe.is_file())

    def _has_lost_its_state(self) -> bool:
        """False for a run that was killed during its first save, which simply starts again."""
        if self.state.exists() or not self.last.exists():
            return False
        own = OwnFiles(self.path)
        return own.has_written(self.state) or not own.has_written(self.last)
