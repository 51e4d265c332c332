"""Opening weights in ONNX Runtime or OpenVINO, through the cache.

A cached model opens without timm, whose import takes longer than a picture does.
"""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path

from zoomnext import __version__
from zoomnext.backends.cache import CacheEntry
from zoomnext.backends.devices import has_int8_dot_products
from zoomnext.backends.graph_runtime import GraphBackend
from zoomnext.backends.interface import Int8Pictures
from zoomnext.backends.onnx_files import require_onnx
from zoomnext.backends.onnx_runtime import open_onnx
from zoomnext.backends.openvino_files import read_openvino
from zoomnext.backends.openvino_runtime import open_openvino
from zoomnext.backends.quantisation import quantise, require_nncf
from zoomnext.core.console import counted, say, warn
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.files import sha256_of
from zoomnext.media.views import Views
from zoomnext.weights.names import kind_of

_FILES = {"onnx": "model.onnx", "openvino": "model.xml"}
_TITLES = {"onnx": "ONNX Runtime", "openvino": "OpenVINO"}


def is_converted(weights: Path, backend: str) -> bool:
    return _entry(weights, backend).exists()


def open_converted(
    weights: Path, backend: str, precision: str, streams: int, calibration: Int8Pictures | None
) -> GraphBackend:
    if backend == "onnx":
        require_onnx()
        with _converted(weights, backend) as path:
            return open_onnx(path, streams)
    if precision != "int8":
        with _converted(weights, backend) as path:
            return open_openvino(path, precision, streams)
    require_nncf()
    if calibration is None:
        raise ZoomNextError(
            "int8 is calibrated on a few typical pictures, and none were given. Pass them as "
            "Segmenter(precision='int8', calibration=[...]), or choose another precision."
        )
    if not has_int8_dot_products():
        warn(
            "This processor lacks VNNI, so int8 uses 7-bit weights and may be no faster than fp32."
        )
    with _converted(weights, backend) as path:
        pictures = calibration(read_openvino(path)[1].preprocessing)
        with _quantised(path, pictures) as quantised:
            return open_openvino(quantised, precision, streams)


def _entry(weights: Path, backend: str) -> CacheEntry:
    versions = [version(package) for package in ("torch", "timm", backend)]
    return CacheEntry(backend, sha256_of(weights), __version__, versions)


@contextmanager
def _converted(weights: Path, backend: str) -> Iterator[Path]:
    def build(folder: Path) -> None:
        from zoomnext.backends.export import export

        say(f"Converting {weights.name} for {_TITLES[backend]}. This happens once.")
        export(weights, backend, folder / _FILES[backend])

    if kind_of(weights) == backend:
        yield weights
    else:
        with _entry(weights, backend).opened(build) as folder:
            yield folder / _FILES[backend]


@contextmanager
def _quantised(source: Path, pictures: Sequence[Views]) -> Iterator[Path]:
    def build(folder: Path) -> None:
        say(f"Calibrating int8 on {counted(len(pictures), 'picture')}.")
        quantise(source, pictures, folder / _FILES["openvino"])

    if not pictures:
        raise ZoomNextError(
            "int8 is calibrated on the pictures, and none could be read. Check the inputs."
        )
    seen = [hashlib.sha256(views[0].tobytes()).hexdigest() for views in pictures]
    versions = [__version__, version("nncf"), version("openvino")]
    entry = CacheEntry("int8", sha256_of(source), seen, versions, has_int8_dot_products())
    with entry.opened(build) as folder:
        yield folder / _FILES["openvino"]
