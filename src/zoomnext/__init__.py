"""Find camouflaged objects in photos and videos.

The names in `__all__` and the `zoomnext` command are the public interface. Every submodule is
private, and may change in any release.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from zoomnext.core.errors import ZoomNextError
from zoomnext.core.extras import has_torch, require_torch, switch_off_telemetry

if TYPE_CHECKING:
    from zoomnext.jobs.python_job import open_job
    from zoomnext.model.checkpoints import load_model
    from zoomnext.objects.individuals import Individual
    from zoomnext.objects.result import Result
    from zoomnext.predict.segmenter import Segmenter

__version__ = "0.2.0"
__all__ = [
    "Individual",
    "Result",
    "Segmenter",
    "ZoomNextError",
    "load_model",
    "open_job",
]

# Imported on first use, because torch takes seconds and `zoomnext --help` does not need it.
_HOMES = {
    "Individual": "zoomnext.objects.individuals",
    "Result": "zoomnext.objects.result",
    "Segmenter": "zoomnext.predict.segmenter",
    "open_job": "zoomnext.jobs.python_job",
    "load_model": "zoomnext.model.checkpoints",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'zoomnext' has no attribute {name!r}")
    if name == "load_model" and not has_torch():  # so that `from zoomnext import *` still works

        def load_model(weights: object = None) -> None:
            require_torch("load_model")

        return load_model
    switch_off_telemetry()  # timm imports the hub's client
    return getattr(import_module(_HOMES[name]), name)
