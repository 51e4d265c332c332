"""Scenes with what the frozen encoder makes of them, kept on disk: 5.7 MB each."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from zoomnext.backends.openvino_backend import compile_for_once, openvino_precisions
from zoomnext.core.console import progress
from zoomnext.core.files import atomic_path
from zoomnext.core.stages import PROMPT_SIDE, VIEW
from zoomnext.export.folding import fold_for_export
from zoomnext.export.tracing import openvino_encoder_graph
from zoomnext.model.checkpoints import load_model
from zoomnext.training.prompts.scenes import Photo, make_scene
from zoomnext.weights.head_weights import BASE_WEIGHTS


def cached_scenes(photos: Sequence[Photo], count: int, folder: Path) -> list[Path]:
    """Makes those that are missing. Each has `VIEW`, "target", "others" and the levels."""
    paths = [folder / f"{number:05}.npz" for number in range(count)]
    missing = [(number, path) for number, path in enumerate(paths) if not path.exists()]
    if not missing:
        return paths
    folder.mkdir(parents=True, exist_ok=True)
    graph = openvino_encoder_graph(fold_for_export(load_model(BASE_WEIGHTS)), PROMPT_SIDE)
    encode = compile_for_once(graph, openvino_precisions()[0])
    with progress("Encoding scenes", len(missing)) as advance:
        for number, path in missing:
            view, target, others = map(np.array, make_scene(photos, number))
            levels = {
                name: x[0].astype(np.float16) for name, x in encode({VIEW: view[None]}).items()
            }
            with atomic_path(path) as partial, partial.open("wb") as file:
                np.savez(
                    file, allow_pickle=False, view=view, target=target, others=others, **levels
                )
            advance()
    return paths
