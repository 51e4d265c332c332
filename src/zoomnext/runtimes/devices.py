"""The devices of this machine, and the arithmetic that each has in hardware."""

import torch

from zoomnext.errors import ZoomNextError

AUTOCAST_TYPES = {"bf16": torch.bfloat16, "fp16": torch.float16}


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
