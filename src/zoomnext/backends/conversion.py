"""From weights to a graph: a shipped one that is filled, or a conversion through the cache."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

from zoomnext import __version__
from zoomnext.backends.cache import CacheEntry
from zoomnext.backends.devices import has_int8_dot_products
from zoomnext.backends.graph_backend import GraphBackend, open_onnx
from zoomnext.backends.interface import Int8Pictures
from zoomnext.backends.openvino_backend import GraphSource, open_openvino
from zoomnext.core.console import counted, say, warn
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.extras import has_torch, require_torch
from zoomnext.export.exports import export
from zoomnext.export.graph_files import read_openvino, require_onnx
from zoomnext.export.quantisation import quantise, require_nncf
from zoomnext.export.shipped import filled_graph, shipped_graph
from zoomnext.media.views import Views
from zoomnext.weights.names import checksum_of, kind_of
from zoomnext.weights.native import read_description

_FILES = {"onnx": "model.onnx", "openvino": "model.xml"}
_TITLES = {"onnx": "ONNX Runtime", "openvino": "OpenVINO"}


def is_converted(weights: Path, backend: str) -> bool:
    return _entry(weights, backend).exists()


def open_graph(
    weights: Path, backend: str, precision: str, streams: int, calibration: Int8Pictures | None
) -> GraphBackend:
    if backend == "onnx":
        require_onnx()
        with _converted(weights, backend) as path:
            return open_onnx(path, streams)
    if precision != "int8":
        with _openvino_source(weights) as source:
            return open_openvino(source, precision, streams)
    require_torch("int8")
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
    with _openvino_source(weights) as source:
        pictures = calibration(source.description.preprocessing)
        with _quantised(source, pictures) as quantised:
            return open_openvino(_file_source(quantised), precision, streams)


def shipped_source(weights: Path) -> GraphSource | None:
    if not (graph := shipped_graph(weights)):
        return None
    # The weights name their encoder by its checksum, so theirs stands for it too.
    checksums = checksum_of(weights), checksum_of(graph)
    fill = partial(_fill, graph, weights)
    return GraphSource(weights, read_description(weights), checksums, fill)


@contextmanager
def _openvino_source(weights: Path) -> Iterator[GraphSource]:
    if source := shipped_source(weights):
        yield source
    else:
        with _converted(weights, "openvino") as path:
            yield _file_source(path)


def _fill(graph: Path, weights: Path) -> Any:
    model = filled_graph(graph, weights)
    say(f"Compiling {weights.name} for this processor. This happens once.")
    return model


def _file_source(path: Path) -> GraphSource:
    model, description = read_openvino(path)
    return GraphSource(path, description, (checksum_of(path),), lambda: model)


def _entry(weights: Path, backend: str) -> CacheEntry:
    versions = [version(package) for package in ("torch", "timm", backend)]
    return CacheEntry(backend, checksum_of(weights), __version__, versions)


@contextmanager
def _converted(weights: Path, backend: str) -> Iterator[Path]:
    def build(folder: Path) -> None:
        say(f"Converting {weights.name} for {_TITLES[backend]}. This happens once.")
        export(weights, backend, folder / _FILES[backend])

    if kind_of(weights) == backend:
        yield weights
        return
    if not has_torch():  # a cached conversion need not import it
        require_torch(
            f"Converting {weights.name} for {_TITLES[backend]}",
            f"Or use a file that `zoomnext export --format {backend}` wrote in a full install.",
        )
    with _entry(weights, backend).opened(build) as folder:
        yield folder / _FILES[backend]


@contextmanager
def _quantised(source: GraphSource, pictures: Sequence[Views]) -> Iterator[Path]:
    def build(folder: Path) -> None:
        say(f"Calibrating int8 on {counted(len(pictures), 'picture')}.")
        target = folder / _FILES["openvino"]
        quantise(
            source.read(), source.description, pictures, target, eight_bits=has_int8_dot_products()
        )

    if not pictures:
        raise ZoomNextError(
            "int8 is calibrated on the pictures, and none could be read. Check the inputs."
        )
    seen = [hashlib.sha256(views[0].tobytes()).hexdigest() for views in pictures]
    versions = [__version__, version("nncf"), version("openvino")]
    entry = CacheEntry("int8", source.checksums, seen, versions, has_int8_dot_products())
    with entry.opened(build) as folder:
        yield folder / _FILES["openvino"]
