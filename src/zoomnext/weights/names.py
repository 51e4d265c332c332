"""What a `--weights` value means: which file, of what kind, and with what checksum."""

import os
from functools import cache
from pathlib import Path
from typing import Literal

from zoomnext.core.errors import ZoomNextError
from zoomnext.core.files import sha256_of

BUNDLED = Path(__file__).parent / "bundled"
DEFAULT_MODEL, BURST_MODEL = "small", "trap"
WeightsName = str | os.PathLike[str] | None
Kind = Literal["native", "authors", "onnx", "openvino"]


def bundled_names() -> list[str]:
    return sorted(path.stem for path in BUNDLED.glob("*.safetensors"))


def current_names() -> list[str]:
    return [name for name in bundled_names() if _successor_of(name) is None]


def replaced_versions(name: str) -> list[str]:
    return [x for x in bundled_names() if _successor_of(x) == name]


def _successor_of(name: str) -> str | None:
    """A bundled model that was replaced lives on as NAME-1, NAME-2 and so on."""
    return name.rpartition("-")[0] if name[-1].isdigit() else None


def locate_weights(weights: WeightsName) -> Path:
    name = DEFAULT_MODEL if weights is None else os.fspath(weights)
    if name in bundled_names() and not isinstance(weights, os.PathLike):
        return BUNDLED / f"{name}.safetensors"
    if name.startswith("hf:"):
        from zoomnext.weights.hub import download

        return download(name.removeprefix("hf:"))
    path = Path(name).expanduser()
    if path.is_dir():
        raise ZoomNextError(f"{path} is a folder. Name a file in it, such as best.safetensors.")
    if not path.is_file():
        raise ZoomNextError(
            f"{path}: there is no such weights file. Give a file, hf:OWNER/REPO or a bundled "
            f"model's name ({', '.join(bundled_names())})."
        )
    return path


def kind_of(path: Path) -> Kind:
    with path.open("rb") as file:
        start = file.read(512)
    if start[8:10] == b'{"':  # safetensors: the header's length, then JSON
        return "native"
    if b"<html" in start.lower() or b"<!doctype html" in start.lower():
        raise ZoomNextError(
            f"{path}: this is a web page, not weights. The download saved the page that leads to "
            "the file: open the link in a browser and download the file from there."
        )
    if path.suffix == ".bin" and path.with_suffix(".xml").is_file():
        raise ZoomNextError(
            f"{path} is half of an OpenVINO model. Give {path.with_suffix('.xml')}."
        )
    by_suffix: dict[str, Kind] = {".onnx": "onnx", ".xml": "openvino", ".safetensors": "native"}
    return by_suffix.get(path.suffix.lower(), "authors")


def identify_weights(weights: WeightsName) -> tuple[str, str]:
    """A name that holds on every machine of a cluster, and the checksum."""
    path = locate_weights(weights)
    has_bin = kind_of(path) == "openvino" and path.with_suffix(".bin").is_file()
    digest = checksum_of(path.with_suffix(".bin") if has_bin else path)  # an .xml is only a graph
    if path.parent == BUNDLED:
        return path.stem, digest
    name = os.fspath(weights or "")
    return name if name.startswith("hf:") else str(path.absolute()), digest


def checksum_of(path: Path) -> str:
    """SHA-256. A process reads the file for it once, unless the file changes."""
    found = path.stat()
    state = found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns
    return _checksum(path.resolve(), state)


@cache
def _checksum(path: Path, state: tuple[int, ...]) -> str:
    return sha256_of(path)
