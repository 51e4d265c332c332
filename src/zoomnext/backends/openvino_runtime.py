"""OpenVINO on the CPU: fixed shapes, and a stream per core where there is work for them."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from queue import SimpleQueue
from typing import Any

import torch

from zoomnext import __version__
from zoomnext.backends.cache import CacheEntry
from zoomnext.backends.devices import is_x86, native_precisions, usable_cores
from zoomnext.backends.graph_runtime import ENCODED_PREFIX, LOGITS, Arrays, GraphBackend
from zoomnext.backends.interface import BackendChoice
from zoomnext.backends.openvino_files import read_openvino, require_openvino
from zoomnext.backends.winograd import rewrite_convolutions
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.files import sha256_of

_TYPE_NAMES = {"fp32": "f32", "bf16": "bf16", "fp16": "f16"}


def openvino_precisions() -> list[str]:
    """OpenVINO would emulate bf16 on some processors that lack it, so torch's word counts too."""
    offered = require_openvino().Core().get_property("CPU", "OPTIMIZATION_CAPABILITIES")
    floats = [*native_precisions("cpu"), "fp16"]
    return [precision for precision in [*floats, "int8"] if precision.upper() in offered]


def open_openvino(path: Path, precision: str, streams: int) -> GraphBackend:
    """Tuned for this processor, and cached in that form. For int8 the file is a quantised one."""
    ov = require_openvino()
    core = ov.Core()
    model, description = read_openvino(path)
    # What quantisation leaves in floating point runs in the processor's best type.
    floats = openvino_precisions()[0] if precision == "int8" else precision
    settings = _settings(floats, streams)
    compiled = []

    def build(folder: Path) -> None:
        for index, part in enumerate(_parts(model, description.model.frames)):
            if precision == "fp32" and is_x86():
                rewrite_convolutions(part)
            compiled.append(core.compile_model(part, "CPU", settings))
            (folder / f"model.{index}").write_bytes(compiled[-1].export_model().getbuffer())

    processor = core.get_property("CPU", "FULL_DEVICE_NAME"), openvino_precisions()
    versions = __version__, ov.__version__, torch.backends.cpu.get_cpu_capability()
    entry = CacheEntry("compiled", sha256_of(path), precision, processor, versions)
    with _explaining(path, precision), entry.opened(build) as folder:
        compiled = compiled or [
            core.import_model(file.read_bytes(), "CPU", settings)
            for file in sorted(folder.glob("model.*"))
        ]
        stages = [_Stage(part, floats, streams) for part in compiled]
    return GraphBackend(description, BackendChoice("cpu", "openvino", precision), stages, streams)


def open_openvino_untuned(path: Path) -> GraphBackend:
    """In float32, as another program would run the file."""
    core = require_openvino().Core()
    model, description = read_openvino(path)
    with _explaining(path, "fp32"):
        stages = [
            _Stage(core.compile_model(part, "CPU", _settings("fp32", 1)), "fp32", 1)
            for part in _parts(model, description.model.frames)
        ]
    return GraphBackend(description, BackendChoice("cpu", "openvino", "fp32"), stages, 1)


def encoded_outputs(model: Any) -> list[Any]:
    return [port for port in model.outputs if port.any_name.startswith(ENCODED_PREFIX)]


def _with_batch(model: Any, count: int) -> Any:
    model.reshape({port: [count, *port.partial_shape.get_max_shape()[1:]] for port in model.inputs})
    return model


def _parts(model: Any, frames: int) -> list[Any]:
    """With fixed shapes: an image model whole, a video model as one frame and one clip."""
    if frames == 1:
        return [_with_batch(model, 1)]
    ov = require_openvino()
    first = model.clone()
    encoder = ov.Model([port.get_node() for port in encoded_outputs(first)], first.get_parameters())
    # The converter lets later layers read their shapes from earlier ones, across the cut.
    for node in _with_batch(model, frames).get_ops():
        if node.get_type_name() == "ShapeOf":
            shape = ov.opset13.constant(list(node.get_input_shape(0)), node.get_element_type())
            node.output(0).replace(shape.output(0))
    inputs = []
    for port in encoded_outputs(model):
        name = port.any_name
        inputs.append(ov.opset13.parameter(port.shape, port.element_type))
        for reader in port.get_node().input_value(0).get_target_inputs():
            reader.replace_source_output(inputs[-1].output(0))
        inputs[-1].output(0).get_tensor().set_names({name})
    return [_with_batch(encoder, 1), ov.Model([model.output(LOGITS).get_node()], inputs)]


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


class _Stage:
    def __init__(self, compiled: Any, precision: str, streams: int) -> None:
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
