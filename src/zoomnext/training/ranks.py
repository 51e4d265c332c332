"""Training on several devices: one process each, started here or by torchrun."""

import json
import logging
import multiprocessing
import os
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path
from typing import Any, TypeVar

import torch
from lightning.fabric import Fabric
from lightning.fabric.plugins.environments import LightningEnvironment, TorchElasticEnvironment
from lightning.fabric.strategies import DDPStrategy

from zoomnext.backends.devices import native_precisions, resolve_device
from zoomnext.core.console import progress
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.threads import in_threads

Item = TypeVar("Item")
_FABRIC_PRECISION: dict[str, Any] = {"fp32": "32-true", "bf16": "bf16-mixed", "fp16": "16-mixed"}
_PATIENCE = timedelta(hours=2)  # the other devices wait while the first one validates
_SECONDS_TO_REPORT = 60


def settle_precision(asked: str, device: str) -> str:
    available = native_precisions(resolve_device(device))
    if asked not in ("auto", *available):
        raise ZoomNextError(f"This device has no {asked}. Use precision={' or '.join(available)}.")
    return available[0] if asked == "auto" else asked


def start_fabric(device: str, devices: int, precision: str) -> Fabric:
    """Call it inside `local_ranks`, or under torchrun."""
    for name in ("lightning.fabric", "lightning.pytorch"):  # Fabric announces itself through both
        logging.getLogger(name).setLevel(logging.ERROR)
    kind, _, index = resolve_device(device).partition(":")
    common = {"accelerator": kind, "precision": _FABRIC_PRECISION[precision]}
    if _under_torchrun():
        devices = int(os.environ["LOCAL_WORLD_SIZE"])
        nodes = int(os.environ["WORLD_SIZE"]) // devices
        strategy = DDPStrategy(cluster_environment=TorchElasticEnvironment(), timeout=_PATIENCE)
        fabric = Fabric(strategy=strategy, devices=devices, num_nodes=nodes, **common)
    elif devices > 1:
        fabric = Fabric(strategy="ddp", devices=devices, plugins=LightningEnvironment(), **common)
    else:
        only = [int(index)] if index else 1
        return Fabric(devices=only, plugins=LightningEnvironment(), **common)
    fabric.launch()
    return fabric


def device_name(fabric: Fabric) -> str:
    """This rank's, as `--device` spells it."""
    return str(fabric.device) if fabric.device.type == "cuda" else fabric.device.type


def shared_out(
    work: Callable[[Item], Any],
    items: Sequence[Item],
    title: str,
    fabric: Fabric | None,
    *,
    threads: int = 1,
) -> list[Any]:
    """`map`, of which each rank does its share. The results travel, and return, as JSON."""
    rank, size = (fabric.global_rank, fabric.world_size) if fabric else (0, 1)
    share, mine = items[rank::size], []
    with progress(title, len(share), shown=rank == 0) as advance:
        for result in in_threads(work, share, threads):
            mine.append(result)
            advance()
    text = json.dumps(mine, default=lambda array: array.tolist())
    shares = [json.loads(x) for x in (_gathered(text, fabric) if fabric and size > 1 else [text])]
    return [shares[index % size][index // size] for index in range(len(items))]


def _gathered(text: str, fabric: Fabric) -> list[bytes]:
    """Each rank's ASCII text, padded with spaces. torch's own way would unpickle."""
    longest = int(torch.as_tensor(fabric.all_gather(torch.tensor(len(text)))).max())
    mine = torch.frombuffer(bytearray(text.ljust(longest), "ascii"), dtype=torch.uint8)
    return [row.tobytes() for row in torch.as_tensor(fabric.all_gather(mine)).cpu().numpy()]


def is_first_rank() -> bool:
    return not _under_torchrun() or os.environ["RANK"] == "0"


@contextmanager
def local_ranks(device: str, devices: int, work: Callable[[], object]) -> Iterator[None]:
    """Be rank 0 inside the block, while other processes run `work` as the rest.

    They meet through a file and talk over loopback. Fabric's launcher would listen on every
    interface.
    """
    if devices == 1 or _under_torchrun():
        yield
        return
    kind = resolve_device(device).partition(":")[0]
    if kind != "cpu" and devices > torch.cuda.device_count():
        raise ZoomNextError(
            f"This machine does not have {devices} {kind} devices. Lower --devices."
        )
    with tempfile.TemporaryDirectory() as folder:
        meeting = (Path(folder, "meeting").as_uri(), kind, devices)
        others = [
            multiprocessing.get_context("spawn").Process(
                target=_follow, args=(work, *meeting, rank)
            )
            for rank in range(1, devices)
        ]
        try:
            for process in others:
                process.start()
            _join_group(*meeting, 0)
            yield
            for process in others:
                process.join()
        finally:
            for process in others:
                if process.is_alive():
                    process.kill()


def _under_torchrun() -> bool:
    return TorchElasticEnvironment.detect()


def _join_group(address: str, kind: str, devices: int, rank: int) -> None:
    os.environ["LOCAL_RANK"] = str(rank)  # tells Fabric that the processes exist
    for variable, value in _loopback_settings().items():
        os.environ.setdefault(variable, value)
    if kind == "cpu":
        torch.set_num_threads(max(1, torch.get_num_threads() // devices))
    backend = "nccl" if kind != "cpu" and torch.distributed.is_nccl_available() else "gloo"
    torch.distributed.init_process_group(backend, address, _PATIENCE, devices, rank)


def _loopback_settings() -> dict[str, str]:
    """Without them, Gloo and NCCL listen at the address that the host's name resolves to."""
    name = {"darwin": "lo0", "win32": "Loopback Pseudo-Interface 1"}.get(sys.platform, "lo")
    return {f"{library}_SOCKET_IFNAME": name for library in ("GLOO", "NCCL")}


def _follow(work: Callable[[], object], address: str, kind: str, devices: int, rank: int) -> None:
    threading.Thread(target=_die_with_parent, daemon=True).start()
    _join_group(address, kind, devices, rank)
    try:
        work()
    except (ZoomNextError, KeyboardInterrupt):
        # Rank 0 meets the same thing and reports it. Leaving first would hide that message.
        threading.Event().wait(_SECONDS_TO_REPORT)
        raise


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
