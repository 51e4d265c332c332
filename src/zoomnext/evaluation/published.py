"""Tables I and II of the ZoomNeXt paper (Pang et al., TPAMI 2024), as printed there."""

import csv
from importlib.resources import files

from zoomnext.data.dataset import Dataset

# Pictures in each image benchmark's test set, and sequences in each video benchmark's.
_PICTURES = {"CAMO": 250, "CHAMELEON": 76, "COD10K": 2026, "NC4K": 4121}
_SEQUENCES = {"CAD": 9, "MoCA-Mask": 16}


def published_scores(benchmark: str | None) -> dict[str, dict[str, float]]:
    """Each method's metrics. Empty for a set that the paper does not report."""
    table = files("zoomnext.evaluation").joinpath("published.csv").read_text(encoding="utf-8")
    methods = {}
    for row in csv.DictReader(table.splitlines()):
        if row.pop("benchmark") == benchmark:
            method = row.pop("method")
            methods[method] = {name: float(value) for name, value in row.items() if value}
    return methods


def difference_from_benchmark(dataset: Dataset) -> str | None:
    """Why scores on `dataset` cannot be compared with the published ones, if they cannot."""
    benchmark = dataset.benchmark or ""
    if benchmark in _SEQUENCES:
        here = len(dataset.sequences) if dataset.is_video else 0
        whole, unit = _SEQUENCES[benchmark], "sequences"
    else:
        here = sum(frame.scored for frame in dataset.labelled)
        whole, unit = _PICTURES[benchmark], "pictures"
    if here == whole:
        return None
    verdict = "is incomplete" if here < whole else "is not the benchmark's test set"
    return (
        f"{dataset.name} {verdict}: it has {here:,} {unit}, and the published rows are for "
        f"{whole:,}. The scores are not strictly comparable."
    )
