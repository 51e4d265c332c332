"""Exporting a model. Each file is read back, run and compared with torch before it is kept."""

from pathlib import Path
from tempfile import TemporaryDirectory

from zoomnext.backends.checking import Check
from zoomnext.backends.onnx_files import require_onnx, write_onnx
from zoomnext.backends.onnx_runtime import open_onnx
from zoomnext.backends.openvino_files import write_openvino
from zoomnext.backends.openvino_runtime import open_openvino_untuned
from zoomnext.core.errors import ZoomNextError
from zoomnext.export.folding import fold_for_export
from zoomnext.model.checkpoints import load_model, write_weights

SUFFIXES = {"onnx": ".onnx", "openvino": ".xml", "safetensors": ".safetensors"}


def files_of(out: Path) -> list[Path]:
    """In the order of writing: the file that names the other comes last."""
    return [out.with_suffix(".bin"), out] if out.suffix == ".xml" else [out]


def export(weights: Path, format: str, out: Path) -> float:
    """Returns the largest difference between the export's logits and torch's."""
    _check_target(weights, format, out)
    if format == "onnx":
        require_onnx()
    out.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".exporting-", dir=out.parent) as folder:
        network = load_model(weights)
        check = Check(network)
        draft = Path(folder) / out.name
        if format == "safetensors":
            write_weights(network, draft, self_contained=True)
            difference = check.passed_by(check.logits_of(load_model(draft)), out)
        else:
            write = write_onnx if format == "onnx" else write_openvino
            write(fold_for_export(network), draft)
            runtime = open_onnx(draft) if format == "onnx" else open_openvino_untuned(draft)
            difference = check.passed_by(runtime.logits([*map(runtime.encode, check.clip)]), out)
            del runtime  # Windows cannot move a file that is mapped into memory
        for file in files_of(out):
            draft.with_name(file.name).replace(file)
    return difference


def _check_target(weights: Path, format: str, out: Path) -> None:
    suffix = SUFFIXES[format]
    if out.is_dir():
        raise ZoomNextError(f"{out} is a folder. Name a file, such as {out / f'model{suffix}'}.")
    if out.suffix != suffix:
        raise ZoomNextError(
            f"{out}: a model is recognised by its extension, which is {suffix} for {format}. "
            f"Use --out {out.with_suffix(suffix)}."
        )
    for file in files_of(out):
        if file.exists() and file.samefile(weights):
            raise ZoomNextError(f"{file} is the model being exported. Give another --out.")
        if file.exists() and not out.exists():
            raise ZoomNextError(
                f"{file} exists, and the weights of {out.name} would replace it. "
                "Move it, or give another --out."
            )
