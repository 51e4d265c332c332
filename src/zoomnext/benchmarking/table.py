"""A benchmark's outcome as Markdown."""

from zoomnext.benchmarking.race import Outcome, Row

_HEADINGS = (
    "",
    "latency",
    "gain",
    "pictures/s",
    "gain",
    "of peak",
    "memory",
    "mean drift",
    "mask drift",
)


def outcome_table(subject: str, outcome: Outcome) -> str:
    machine = f"{outcome.cores} of this CPU's cores" if outcome.device == "cpu" else outcome.device
    peaks = ", ".join(f"{peak / 1e9:,.0f} GFLOP/s in {x}" for x, peak in outcome.peaks.items())
    lines = [_HEADINGS, *(_cells(row, row.name == outcome.auto) for row in outcome.rows)]
    first, *widths = (max(map(len, column)) for column in zip(*lines, strict=True))
    table = [[name.ljust(first), *map(str.rjust, cells, widths)] for name, *cells in lines]
    table.insert(1, ["-" * first, *("-" * (width - 1) + ":" for width in widths)])
    return (
        f"{subject}: {outcome.flops / 1e9:.4g} GFLOPs a picture, on {machine} (peak {peaks}). "
        f"Medians of {outcome.rounds}.\n\n" + "\n".join(f"| {' | '.join(x)} |" for x in table)
    )


def _cells(row: Row, is_auto: bool) -> tuple[str, ...]:
    return (
        row.name + (" (auto)" if is_auto else ""),
        f"{row.latency * 1000:,.0f} ms",
        f"{row.latency_gain:.2f}x",
        f"{row.throughput:.2f}",
        f"{row.throughput_gain:.2f}x",
        "-" if row.share_of_peak is None else f"{row.share_of_peak:.0%}",
        "-" if row.peak_memory is None else f"{row.peak_memory / 1e6:,.0f} MB",
        f"{row.mean_drift:.1e}",
        f"{row.mask_drift:.3%}",
    )
