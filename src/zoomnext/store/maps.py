"""A prediction as one block of bytes, with a checksum. docs/formats.md has the layout."""

import json
import struct
import zlib
from collections.abc import Iterator, Mapping
from io import BytesIO
from itertools import count
from typing import IO, Any

import numpy as np

from zoomnext.objects.confidence import Calibration
from zoomnext.objects.prediction import CloseUp, Prediction, Window, resized_map

MOST_BYTES = 96_000  # of one picture's maps, which leaves room for the rest in 100 kB
_QUIET_BYTES = 3_500  # what a map that finds nothing may spend on being finer than 8 bits
_QUIET = 0.5
_STEPS = (65535, 4095, 255, 63)  # from 0 to 1; the finest that fits is used
_NEVER_CERTAIN = 1e-6  # as with a sigmoid, a threshold of 0 passes everything and 1 nothing
_BLOCK = struct.Struct("<III")  # the lengths of the JSON and of the maps, and their CRC-32
_LARGEST_BLOCK = 10_000_000


def pack(prediction: Prediction) -> tuple[bytes, Prediction]:
    """Its block, and what reading that gives. A job goes on with the latter, so `render` agrees."""
    arrays = [prediction.map, *(x.map for x in prediction.close_ups), *prediction.outputs.values()]
    shapes, steps, maps = _encoded(arrays)
    facts: dict[str, Any] = {
        "size": prediction.size,
        "frame_number": prediction.frame_number,
        "time": prediction.time,
        "windows": [close_up.window for close_up in prediction.close_ups],
        "outputs": list(prediction.outputs),
        "shapes": shapes,
        "steps": steps,
    }
    if prediction.close_ups:
        facts["close_ups"] = [x[2:] if x.animal else x[2:4] for x in prediction.close_ups]
    text = json.dumps(facts, separators=(",", ":")).encode()
    block = _BLOCK.pack(len(text), len(maps), zlib.crc32(text + maps)) + text + maps
    return block, _unpacked(facts, maps, prediction.calibration)


def unpack(block: bytes, calibration: Calibration | None) -> Prediction | None:
    """None for a damaged one."""
    try:
        ((facts, whole),) = blocks_in(BytesIO(block))
    except (ValueError, TypeError):
        return None
    return _unpacked(facts, whole[_BLOCK.size + _BLOCK.unpack_from(whole)[0] :], calibration)


def blocks_in(file: IO[bytes]) -> Iterator[tuple[dict[str, Any], bytes]]:
    """Each one's facts, and the whole of it. Raises ValueError at a damaged one."""
    while start := file.read(_BLOCK.size):
        text_length, maps_length, checksum = _BLOCK.unpack(start.ljust(_BLOCK.size, b"\0"))
        content = file.read(min(text_length + maps_length, _LARGEST_BLOCK))
        if (
            len(content) < text_length + maps_length
            or not text_length
            or zlib.crc32(content) != checksum
        ):
            raise ValueError("a damaged block")
        yield json.loads(content[:text_length]), start + content


def _encoded(arrays: list[np.ndarray]) -> tuple[list[tuple[int, ...]], int, bytes]:
    quiet = arrays[0].max() < _QUIET
    # A network's whole map is never that small in more than 8 bits, so those tries are saved.
    first = _STEPS.index(255) if quiet and arrays[0].size > 4 * _QUIET_BYTES else 0
    for attempt in count(first):
        steps = _STEPS[min(attempt, len(_STEPS) - 1)]
        if attempt >= len(_STEPS):  # noise, or a very large map
            arrays = [resized_map(x, -(-x.shape[1] // 2), -(-x.shape[0] // 2)) for x in arrays]
        packer = zlib.compressobj(strategy=zlib.Z_RLE)
        maps = b"".join(packer.compress(_differences(x, steps)) for x in arrays) + packer.flush()
        if len(maps) <= (_QUIET_BYTES if quiet and steps > 255 else MOST_BYTES):
            break
    return [x.shape for x in arrays], steps, maps


def _integers(steps: int) -> np.dtype:
    return np.dtype("<u2" if steps > 255 else "u1")


def _differences(values: np.ndarray, steps: int) -> bytes:
    """Each level less the one above it, wrapping round; all low bytes, and then all high ones."""
    levels = np.rint(values.clip(0, 1) * np.float32(steps)).astype(_integers(steps), order="C")
    levels[1:] -= levels[:-1].copy()
    return levels.reshape(-1, 1).view(np.uint8).T.tobytes()


def _unpacked(facts: Mapping[str, Any], maps: bytes, calibration: Calibration | None) -> Prediction:
    steps = facts["steps"]
    kind, planes = _integers(steps), np.frombuffer(zlib.decompress(maps), np.uint8)
    arrays = []
    for rows, columns in facts["shapes"]:
        own, planes = np.split(planes, [rows * columns * kind.itemsize])
        differences = own[-rows * columns :].astype(kind)
        if kind.itemsize == 2:
            differences <<= 8
            differences |= own[: rows * columns]
        levels = differences.reshape(rows, columns).cumsum(0, kind)
        values = np.divide(levels, steps, dtype=np.float32)
        arrays.append(values.clip(_NEVER_CERTAIN, 1 - _NEVER_CERTAIN, values))
    windows = [Window(*window) for window in facts["windows"]]
    judged = facts.get("close_ups", [()] * len(windows))
    width, height = facts["size"]
    return Prediction(
        arrays[0],
        (width, height),
        outputs=dict(zip(facts["outputs"], arrays[1 + len(windows) :], strict=True)),
        calibration=calibration,
        close_ups=tuple(CloseUp(x, arrays[1 + i], *judged[i]) for i, x in enumerate(windows)),
        frame_number=facts["frame_number"],
        time=facts["time"],
    )
