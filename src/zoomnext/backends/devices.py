"""The devices of this machine, and the arithmetic that each has in hardware.

torch takes seconds to import, so it is asked only where there may be a GPU for it.
"""

import ctypes
import os
import platform
import re
import sys
import warnings
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import psutil

from zoomnext.core.console import warn
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.extras import has_torch, require_torch
from zoomnext.core.threads import allowed_cores

_CUDA_ERROR_NO_DEVICE = 100
_warned: set[str] = set()


@dataclass
class Gpus:
    usable: list[str] = field(default_factory=list)
    unusable: dict[str, str] = field(default_factory=dict)  # why; "cuda" stands for every card


def find_gpus() -> Gpus:
    gpus = Gpus()
    if not has_torch() or not ("torch" in sys.modules or _may_have_gpu()):
        return gpus
    torch = require_torch("A GPU")
    # The count comes from NVML, which also sees cards that CUDA cannot use.
    if count := torch.cuda.device_count():
        try:
            with warnings.catch_warnings(action="ignore"):  # of the same faults, at length
                for index in range(count):
                    if fault := _missing_kernels(torch, index):
                        gpus.unusable[f"cuda:{index}"] = fault
                    else:
                        gpus.usable.append(f"cuda:{index}")
        except (RuntimeError, AssertionError) as error:
            cause = " ".join(str(error).split())[:200]
            gpus = Gpus([], {"cuda": f"CUDA does not start ({cause}). Update the NVIDIA driver"})
    elif not torch.backends.cuda.is_built() and _has_nvidia_driver():
        gpus.unusable["cuda"] = "this torch was built without CUDA. Install one from pytorch.org"
    if torch.backends.mps.is_available():
        gpus.usable.append("mps")
    return gpus


def available_devices() -> list[str]:
    """The best first."""
    return [*find_gpus().usable, "cpu"]


def resolve_device(asked: str) -> str:
    name = asked.strip().lower()
    if name == "cpu":
        return name
    if name.startswith(("cuda", "mps")):
        require_torch(f"The device {asked!r}")
    gpus = find_gpus()
    devices = [*gpus.usable, "cpu"]
    if name == "auto":
        for gpu, fault in gpus.unusable.items():
            if not gpus.usable and fault not in _warned:
                _warned.add(fault)
                warn(f"The CPU is used, and not {gpu}: {fault}.")
        return devices[0]
    if name == "cuda":
        name = next((device for device in devices if device.startswith("cuda")), "cuda:0")
    if fault := gpus.unusable.get(name) or gpus.unusable.get(name.partition(":")[0], ""):
        raise ZoomNextError(f"The device {asked!r} cannot be used: {fault}. Or use --device cpu.")
    if name not in devices:
        raise ZoomNextError(
            f"The device {asked!r} is not on this machine, which has: {', '.join(devices)}. "
            "Choose one of those, or auto."
        )
    return name


def _may_have_gpu() -> bool:
    if sys.platform == "darwin":
        return not is_x86()
    return _has_nvidia_driver() or Path("/dev/kfd").exists()  # AMD's, which torch calls cuda too


def _has_nvidia_driver() -> bool:
    """And a card for it: CUDA_VISIBLE_DEVICES may hide them all."""
    try:
        driver = ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return False
    return bool(driver.cuInit(0) != _CUDA_ERROR_NO_DEVICE)


def _missing_kernels(torch: Any, index: int) -> str:
    """A card runs code for its generation up to its own revision, and older code as PTX."""
    card = torch.cuda.get_device_capability(index)
    built = re.findall(r"(sm|compute)_(\d+)(\d)", " ".join(torch.cuda.get_arch_list()))
    if not built or any(
        (int(major), int(minor)) <= card and (kind == "compute" or int(major) == card[0])
        for kind, major, minor in built
    ):
        return ""
    return (
        f"this torch has no kernels for its compute capability, {card[0]}.{card[1]}. "
        "Install a torch for that card from pytorch.org"
    )


def native_precisions(device: str) -> list[str]:
    """The floating-point types that torch computes in there, the preferred one first."""
    torch = require_torch("The torch backend")
    if device.startswith("cuda"):
        has_bf16 = torch.cuda.get_device_capability(device) >= (8, 0)
        return ["bf16", "fp16", "fp32"] if has_bf16 else ["fp16", "fp32"]
    if device == "mps":
        return ["fp32", "fp16"]
    return ["bf16", "fp32"] if torch.cpu.get_capabilities().get("avx512_bf16") else ["fp32"]


def usable_cores() -> int:
    """Physical cores, or OMP_NUM_THREADS, by which schedulers share out a machine."""
    asked = os.environ.get("OMP_NUM_THREADS", "").partition(",")[0].strip()
    cores = int(asked) if asked.isdecimal() else 0
    return min(cores or psutil.cpu_count(logical=False) or allowed_cores(), allowed_cores())


def has_int8_dot_products() -> bool:
    """Without VNNI, x86 sums pairs of 8-bit products in 16 bits, which can saturate."""
    if not is_x86():
        return True
    features = require_torch("int8").cpu.get_capabilities()
    return bool(features.get("avx512_vnni") or features.get("avx_vnni"))


def is_x86() -> bool:
    return platform.machine().lower() in ("x86_64", "amd64")
