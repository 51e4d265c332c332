"""OpenVINO on the CPU: fixed shapes, and a stream per core where there is work for them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, partial
from io import BytesIO
from pathlib import Path
from queue import SimpleQueue
from typing import Any, BinaryIO

import numpy as np

from zoomnext import __version__
from zoomnext.backends.cache import CacheEntry
from zoomnext.backends.devices import is_x86, usable_cores
from zoomnext.backends.graph_backend import CompiledSpan, DeferredSpans, GraphBackend
from zoomnext.backends.interface import BackendChoice
from zoomnext.core.console import say, warn
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.threads import begun, file_threads, in_threads
from zoomnext.export.eight_bits import round_linear_layers
from zoomnext.export.graph_files import require_openvino
from zoomnext.export.graph_layout import Arrays, Span, spans_of
from zoomnext.export.winograd import rewrite_convolutions
from zoomnext.weights.head_weights import read_ranges
from zoomnext.weights.hub import HUB_ENCODERS
from zoomnext.weights.names import checksum_of
from zoomnext.weights.native import Description

_TYPE_NAMES = {"fp32": "f32", "bf16": "bf16", "fp16": "f16"}
_loading: dict[tuple[tuple[str, ...], str, int], Callable[[], Mapping[str, CompiledSpan]]] = {}


@dataclass(frozen=True)
class GraphSource:
    """An OpenVINO model that is read only if its compiled form is not in the cache."""

    path: Path  # for messages
    description: Description
    checksums: tuple[str, ...]  # of all that it is made from
    read: Callable[[], Any]


@cache
def _core() -> Any:
    return require_openvino().Core()


def openvino_precisions() -> list[str]:
    """The preferred one first."""
    offered = _core().get_property("CPU", "OPTIMIZATION_CAPABILITIES")
    floats = ["bf16"] if "BF16" in offered and _prefers_bf16() else []
    return floats + [x for x in ("fp32", "fp16", "int8") if x.upper() in offered]


@cache
def _prefers_bf16() -> bool:
    """OpenVINO also offers bf16 where it only emulates it, but there it does not choose it."""
    ov = require_openvino()
    source = ov.opset13.parameter([1, 8], ov.Type.f32)
    compiled = _core().compile_model(ov.Model([ov.opset13.relu(source)], [source]), "CPU")
    return bool(compiled.get_property("INFERENCE_PRECISION_HINT") == ov.Type.bf16)


def nearest_floats(precision: str) -> str:
    """That precision if it is a floating type that OpenVINO has here, and else the best one."""
    offered = openvino_precisions()
    return _floats_of(precision) if precision in offered else offered[0]


def load_ahead(source: GraphSource, precision: str, streams: int, *, at_once: bool = True) -> bool:
    """Begin in a thread what `open_openvino` will be asked for, if that is only to load it.

    Without `at_once` it is put off instead, until a stage runs.
    """
    if not _compiled_entry(source.checksums, precision).exists():
        return False
    key, load = (source.checksums, precision, streams), partial(_open, source, precision, streams)
    if at_once:
        _loading[key] = begun(load).result
    else:
        _loading[key] = lambda: DeferredSpans(spans_of(source.description.model, ()), load).spans
    return True


def open_openvino(source: GraphSource, precision: str, streams: int) -> GraphBackend:
    """For int8 the graph is a quantised one."""
    loading = _loading.pop((source.checksums, precision, streams), None)
    spans = loading() if loading else _open(source, precision, streams)
    choice = BackendChoice("cpu", "openvino", precision)
    return GraphBackend(source.description, choice, spans, streams)


def _open(source: GraphSource, precision: str, streams: int) -> dict[str, CompiledSpan]:
    description = source.description

    def cut() -> dict[str, Any]:
        model = source.read()
        return fixed_parts(model, spans_of(description.model, [x.any_name for x in model.outputs]))

    # Beside a DINOv2 the convolutions are too few to make up for a slower start.
    winograd = description.model.encoder not in HUB_ENCODERS
    return compile_cached(cut, source.path, source.checksums, precision, streams, winograd=winograd)


def compile_cached(
    read_parts: Callable[[], dict[str, Any]],
    path: Path,
    checksums: Sequence[str],
    precision: str,
    streams: int,
    *,
    winograd: bool = True,
) -> dict[str, CompiledSpan]:
    """A model for each stage, tuned for this processor, and cached in that form."""
    core, floats = _core(), _floats_of(precision)
    settings = _settings(floats, streams)
    compiled: dict[str, Any] = {}
    mapped: dict[str, Any] = {}

    def compile_parts() -> dict[str, Any]:
        parts = read_parts()
        for part in parts.values() if winograd and precision == "fp32" and is_x86() else []:
            rewrite_convolutions(part)
        return {stage: core.compile_model(part, "CPU", settings) for stage, part in parts.items()}

    def build(folder: Path) -> None:
        compiled.update(compile_parts())
        for stage, part in compiled.items():
            with (folder / f"model.{stage}").open("wb") as file:
                part.export_model(_PassedOn(file))

    entry = _compiled_entry(checksums, precision)
    with _explaining(path, precision):
        try:
            with entry.opened(build) as folder:
                if not compiled:
                    mapped = {x.suffix[1:]: _as_tensor(x) for x in folder.glob("model.*")}
                    load = partial(core.import_model, device_name="CPU", config=settings)
                    loaded = in_threads(load, mapped.values(), file_threads())
                    compiled = dict(zip(mapped, loaded, strict=True))
        except OSError as error:
            compiled = compiled or compile_parts()
            warn(
                f"The compiled model cannot be kept in {entry.folder.parent} ({error.strerror}), "
                "so every start will be slow. Set ZOOMNEXT_CACHE to a folder with room for it."
            )
        return {x: _Requests(part, floats, streams, mapped.get(x)) for x, part in compiled.items()}


@dataclass(frozen=True)
class RoundedModel:
    """A DINOv2's stages, on x86 with their linear layers in int8, which halves their time."""

    title: str
    path: Path  # for messages
    checksums: Sequence[str]  # of all that it is made from, but for the ranges
    ranges: Path  # of the linear layers' inputs
    floats: str  # the precision of the rest
    read_parts: Callable[[], dict[str, Any]]

    def is_compiled(self) -> bool:
        return _compiled_entry(self._all_checksums(), self.floats).exists()

    def open(self, streams: int) -> dict[str, CompiledSpan]:
        checksums = self._all_checksums()
        return compile_cached(
            self._rounded, self.path, checksums, self.floats, streams, winograd=False
        )

    def _all_checksums(self) -> list[str]:
        return [*self.checksums, checksum_of(self.ranges)]

    def _rounded(self) -> dict[str, Any]:
        parts = self.read_parts()
        say(f"Compiling {self.title} for this processor. This happens once.")
        for part in parts.values() if is_x86() else ():
            round_linear_layers(part, read_ranges(self.ranges))
        return parts


def _floats_of(precision: str) -> str:
    """What quantisation leaves in floating point runs in the processor's best type."""
    return openvino_precisions()[0] if precision == "int8" else precision


def _compiled_entry(checksums: Sequence[str], precision: str) -> CacheEntry:
    processor = [
        _core().get_property("CPU", x) for x in ("FULL_DEVICE_NAME", "OPTIMIZATION_CAPABILITIES")
    ]
    versions, floats = (__version__, require_openvino().__version__), _floats_of(precision)
    return CacheEntry("compiled", checksums, precision, floats, processor, versions, "by stage")


def compile_for_once(model: Any, precision: str) -> CompiledSpan:
    """Without the cache, and with all the cores on each call."""
    return _Requests(_core().compile_model(model, "CPU", _settings(precision, 1)), precision, 1)


class _PassedOn(BytesIO):
    """OpenVINO exports only to a BytesIO, which would hold one more copy of the weights."""

    def __init__(self, file: BinaryIO) -> None:
        super().__init__()
        self._file = file

    def write(self, data: Any) -> int:
        return self._file.write(data)

    def seek(self, offset: int, whence: int = 0) -> int:
        return self._file.seek(offset, whence)


def _as_tensor(path: Path) -> Any:
    """OpenVINO uses a tensor's memory as it lies, and would copy bytes twice."""
    return require_openvino().Tensor(np.memmap(path, mode="c"), shared_memory=True)


def fixed_parts(model: Any, spans: Mapping[str, Span]) -> dict[str, Any]:
    return {stage: fixed_part(model.clone(), span) for stage, span in spans.items()}


def fixed_part(model: Any, span: Span) -> Any:
    """That span of the model, which is used up, with fixed shapes."""
    ov = require_openvino()
    # What comes after the span goes first, since it may not take this N.
    ends = [x.get_node() for x in model.outputs if x.any_name in (*span.inputs, *span.outputs)]
    model = ov.Model(ends, model.get_parameters())
    model.reshape({x: [span.pictures, *x.partial_shape.get_max_shape()[1:]] for x in model.inputs})
    # A converter lets later layers read their shapes from earlier ones, across a cut.
    for node in model.get_ops():
        if node.get_type_name() == "ShapeOf":
            shape = ov.opset13.constant(list(node.get_input_shape(0)), node.get_element_type())
            node.output(0).replace(shape.output(0))
    inputs = {port.any_name: port.get_node() for port in model.inputs}
    results = [model.output(name).get_node() for name in span.outputs]
    for name in set(span.inputs) - set(inputs):
        port = model.output(name)
        inputs[name] = ov.opset13.parameter(port.shape, port.element_type)
        for reader in port.get_node().input_value(0).get_target_inputs():
            reader.replace_source_output(inputs[name].output(0))
        inputs[name].output(0).get_tensor().set_names({name})
    return ov.Model(results, [inputs[name] for name in span.inputs])


def _settings(precision: str, streams: int) -> dict[str, object]:
    return {
        "INFERENCE_PRECISION_HINT": _TYPE_NAMES[precision],
        "INFERENCE_NUM_THREADS": usable_cores(),
        "NUM_STREAMS": str(streams),
        "ENABLE_CPU_PINNING": False,  # two jobs would pin themselves to the same cores
    }


@contextmanager
def _explaining(path: Path, precision: str) -> Iterator[None]:
    try:
        yield
    except RuntimeError as error:
        cause = str(error).strip().splitlines()[-1]
        raise ZoomNextError(
            f"{path}: OpenVINO cannot run it in {precision} ({cause}). "
            "Choose another --precision or --backend."
        ) from error


class _Requests:
    def __init__(self, compiled: Any, precision: str, streams: int, memory: object = None) -> None:
        self._memory = memory  # in which an imported model's weights lie
        self._inputs = [port.any_name for port in compiled.inputs]
        self._outputs = [port.any_name for port in compiled.outputs]
        used = compiled.get_property("INFERENCE_PRECISION_HINT").get_type_name()
        if used != _TYPE_NAMES[precision]:
            raise RuntimeError(f"it would compute in {used}")
        self._idle: SimpleQueue[Any] = SimpleQueue()
        for _ in range(streams):
            self._idle.put(compiled.create_infer_request())

    def __call__(self, arrays: Arrays) -> Arrays:
        request = self._idle.get()
        try:
            # An asynchronous request goes to whichever stream is free.
            request.start_async([arrays[name] for name in self._inputs])
            request.wait()
            results = [tensor.data.copy() for tensor in request.output_tensors]
            return dict(zip(self._outputs, results, strict=True))
        finally:
            self._idle.put(request)
