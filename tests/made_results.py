"""Results of maps that are given."""

import numpy as np

from zoomnext.objects.prediction import Prediction
from zoomnext.objects.result import Result


def result_of(values, size=None, time=None):
    values = np.asarray(values, np.float32)
    return Result(Prediction(values, size or values.shape[::-1], time=time))
