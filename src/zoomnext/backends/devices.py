"""The devices of this machine, and the arithmetic that each has in hardware."""

import platform

import torch

from zoomnext.core.errors import ZoomNextError
from zoomnext.core.threads import allowed_cores


def available_devices() -> list[str]:
    """The best first."""
    accelerators = [f"cuda:{index}" for index in range(torch.cuda.device_count())]
    if torch.backends.mps.is_available():
        accelerators.append("mps")
    return [*accelerators, "cpu"]


def resolve_device(asked: str) -> str:
    name = asked.strip().lower()
    if name == "cpu":
        return name
    devices = available_devices()
    name = {"auto": devices[0], "cuda": "cuda:0"}.get(name, name)
    if name not in devices:
        raise ZoomNextError(
            f"The device {asked!r} is not on this machine, which has: {', '.join(devices)}. "
            "Choose one of those, or auto."
        )
    return name


def native_precisions(device: str) -> list[str]:
    """The floating-point types that the device computes in, the preferred one first."""
    if device.startswith("cuda"):
        has_bf16 = torch.cuda.get_device_capability(device) >= (8, 0)
        return ["bf16", "fp16", "fp32"] if has_bf16 else ["fp16", "fp32"]
    if device == "mps":
        return ["fp32", "fp16"]
    return ["bf16", "fp32"] if torch.cpu._is_avx512_bf16_supported() else ["fp32"]


def usable_cores() -> int:
    """torch's count follows OMP_NUM_THREADS, by which schedulers share out a machine."""
    return min(torch.get_num_threads(), allowed_cores())


def has_int8_dot_products() -> bool:
    """Without VNNI, x86 sums pairs of 8-bit products in 16 bits, which can saturate."""
    return not is_x86() or torch.cpu._is_vnni_supported()


def is_x86() -> bool:
    return platform.machine().lower() in ("x86_64", "amd64")
