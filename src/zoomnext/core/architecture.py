"""What a weights file says about its network and about the pictures that it expects."""

from dataclasses import dataclass
from typing import Literal

ZOOMS = (0.5, 1.0, 1.5)


@dataclass(frozen=True)
class ModelConfig:
    """The architecture. The defaults are the paper's ResNet-50 model."""

    encoder: str = "resnet50"  # a timm feature pyramid, or "dinov2-small", "-base" or "-large"
    width: int = 64
    views: tuple[float, ...] = ZOOMS
    merge: str = "mhsiu"  # or "add", or one that an installed package offers
    heads: int = 4  # M
    groups: int = 6  # G; 0 puts one convolution in each RGPU's place
    group_width: int = 32
    frames: int = 1  # T
    frame_spacing: float | None = None  # seconds between the frames of a training clip
    head: Literal["paper", "detail"] = "paper"
    presence: bool = False  # a second head, which says where animals are and learns from boxes
    context: int = 0  # how many other pictures of a burst that head compares a picture with

    def __post_init__(self) -> None:
        if not self.views or self.views != tuple(zoom for zoom in ZOOMS if zoom in self.views):
            raise ValueError(f"views must be some of {list(ZOOMS)}, in that order")
        if min(self.width, self.heads, self.group_width, self.frames) < 1:
            raise ValueError("width, heads, group_width and frames must be at least 1")
        if self.width % self.heads or self.width % 4:
            raise ValueError("width must be a multiple of heads and of 4")
        if self.groups < 0 or self.groups == 1:
            raise ValueError("groups must be at least 2, or 0 for no RGPU")
        if self.frames > 1 and not self.groups:
            raise ValueError("the temporal step is part of the RGPU, so frames > 1 needs groups")
        if self.frame_spacing is not None and self.frame_spacing <= 0:
            raise ValueError("frame_spacing must be more than 0 seconds")
        if self.context < 0 or (self.context and not self.presence):
            raise ValueError("context must be 0, or more with presence")
        if self.presence and self.frames > 1:
            raise ValueError("a video model has no presence head, so presence needs frames = 1")


@dataclass(frozen=True)
class Preprocessing:
    """How a picture becomes the three square views. Weights only work with their own."""

    size: int = 384  # the main view's side
    # "bilinear" does not antialias, as the published checkpoints expect; "bicubic" is Pillow's.
    resize: Literal["bilinear", "bicubic"] = "bilinear"

    def __post_init__(self) -> None:
        if self.size < 16 or self.size % 2:
            raise ValueError("size must be even and at least 16")

    @property
    def sides(self) -> tuple[int, ...]:
        return tuple(int(self.size * zoom) for zoom in ZOOMS)
