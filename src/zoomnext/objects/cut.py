"""Where a prediction is cut. Imports no arrays, so that `--help` can show the defaults."""

from dataclasses import dataclass

from zoomnext.core.errors import ZoomNextError

THRESHOLD = 0.5
MIN_AREA = 0.00002  # of the picture: 400 pixels in 20 megapixels, such as a snake of 100 by 4
_SPECK = 9  # pixels: fewer show no animal, however small the picture


@dataclass(frozen=True)
class Cut:
    """All that turns a prediction into a result."""

    threshold: float = THRESHOLD
    min_area: float = MIN_AREA
    min_confidence: float | None = None  # None: the default that the weights carry

    def __post_init__(self) -> None:
        if not 0 <= self.threshold <= 1:
            raise ZoomNextError(
                f"The threshold {self.threshold:g} is not a probability. "
                "Give one from 0 to 1, such as 0.5."
            )
        if not 0 <= self.min_area < 1:
            raise ZoomNextError(
                f"The minimum area {self.min_area:g} is not a fraction of the picture. "
                "Give one from 0 to below 1, such as 0.001 for a thousandth."
            )
        if self.min_confidence is not None and not 0 <= self.min_confidence <= 1:
            raise ZoomNextError(
                f"The minimum confidence {self.min_confidence:g} is not a probability. "
                "Give one from 0 to 1, such as 0.5."
            )

    def fewest_pixels(self, size: tuple[int, int]) -> float:
        """That a region needs in a picture of this size."""
        return max(self.min_area * size[0] * size[1], _SPECK) if self.min_area else 1
