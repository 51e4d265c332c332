"""Builds zoomnext-slim from the full project. A link to its source would not survive on Windows."""

import re
import tomllib
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.metadata.plugin.interface import MetadataHookInterface

IN_SDIST = "full"
PACKAGE = "src/zoomnext"
LICENCES = ("LICENSE", "LICENSE-WEIGHTS")


def full_project(root: str) -> Path:
    """The folder above, or the copy of it that an sdist holds."""
    copy = Path(root, IN_SDIST)
    return copy if copy.is_dir() else Path(root).parent


class Metadata(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        folder = full_project(self.root)
        full = tomllib.loads((folder / "pyproject.toml").read_text("utf-8"))["project"]
        source = (folder / PACKAGE / "__init__.py").read_text("utf-8")
        metadata["version"] = re.findall(r'^__version__ = "(.+)"', source, re.MULTILINE)[0]
        metadata |= {key: full[key] for key in ("requires-python", "license", "scripts")}
        metadata["dependencies"] = [
            requirement
            for requirement in full["dependencies"]
            if re.split(r"[^\w-]", requirement)[0] not in self.config["without"]
        ] + self.config["narrower"]
        extras = full["optional-dependencies"]
        metadata["optional-dependencies"] = {name: extras[name] for name in self.config["extras"]}


class Files(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        folder = full_project(self.root)
        if self.target_name == "sdist":
            names = ("pyproject.toml", PACKAGE, *LICENCES)
            build_data["force_include"] |= {str(folder / x): f"{IN_SDIST}/{x}" for x in names}
        else:
            build_data["force_include"][str(folder / PACKAGE)] = "zoomnext"
            build_data["extra_metadata"] |= {str(folder / name): name for name in LICENCES}
