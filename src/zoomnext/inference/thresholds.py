"""What counts as an object. Imports no arrays, so that `--help` can show the defaults."""

from zoomnext.errors import ZoomNextError

THRESHOLD = 0.5
MIN_AREA = 0.00002  # of the picture: 400 pixels in 20 megapixels, such as a snake of 100 by 4


def check_thresholds(threshold: float, min_area: float) -> None:
    if not 0 <= threshold <= 1:
        raise ZoomNextError(
            f"The threshold {threshold:g} is not a probability. Give one from 0 to 1, such as 0.5."
        )
    if not 0 <= min_area < 1:
        raise ZoomNextError(
            f"The minimum area {min_area:g} is not a fraction of the picture. "
            "Give one from 0 to below 1, such as 0.001 for a thousandth."
        )
