"""pysodmetrics, which the field's tables come from, set up for our fifteen metrics."""

import py_sod_metrics as sod


class Oracle:
    def __init__(self):
        forms = {"with_dynamic": True, "with_adaptive": True}
        handlers = {
            "f": sod.FmeasureHandler(beta=0.3, **forms),
            "dice": sod.DICEHandler(**forms),
            "iou": sod.IOUHandler(**forms),
            "precision": sod.PrecisionHandler(**forms),
            "recall": sod.RecallHandler(**forms),
        }
        self._parts = [sod.Smeasure(), sod.WeightedFmeasure(), sod.MAE(), sod.Emeasure()]
        self._parts.append(sod.FmeasureV2(handlers))

    def add(self, levels, mask):
        for part in self._parts:
            part.step(levels, mask)

    def results(self):
        """The metrics by our names, and the curves from threshold 0 up."""
        found = {key: value for part in self._parts for key, value in part.get_results().items()}
        found["e"] = {"dynamic": found["em"]["curve"], "adaptive": found["em"]["adp"]}
        metrics = {"s_measure": found["sm"], "weighted_f": found["wfm"], "mae": found["mae"]}
        for name in ("e", "f", "dice", "iou"):
            metrics[f"{name}_max"] = found[name]["dynamic"].max()
            metrics[f"{name}_mean"] = found[name]["dynamic"].mean()
            metrics[f"{name}_adaptive"] = found[name]["adaptive"]
        curves = {name: found[name]["dynamic"][::-1] for name in ("precision", "recall", "f", "e")}
        return {name: float(value) for name, value in metrics.items()}, curves
