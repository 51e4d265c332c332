"""The field's segmentation metrics: arrays in, numbers out. Private."""

from zoomnext.metrics.scores import METRIC_NAMES, ScoreAverage, Scores, score_map

__all__ = ["METRIC_NAMES", "ScoreAverage", "Scores", "score_map"]
