"""Everything that decides a training run. The defaults are the paper's settings for images."""

from dataclasses import dataclass, replace
from typing import Literal

from zoomnext.core.architecture import ModelConfig, Preprocessing

FORMAT_VERSION = 3
# The bundled models that were replaced after each earlier format, and what each is called now.
_REPLACED = {
    "1": {"small": "small-1", "base": "base-1", "small-video": "small-video-1"},
    "2": {"small": "small-2", "tiny": "tiny-1", "trap": "trap-1"},
}


def released_name(weights: str | None, version: str) -> str | None:
    """What a name in a recipe of that format is called now."""
    return _REPLACED.get(version, {}).get(weights or "", weights)


def _check(section: object, names: str, low: float, high: float = float("inf")) -> None:
    for name in names.split():
        value = getattr(section, name)
        if value is not None and not low <= value <= high:
            span = f"at least {low:g}" if high == float("inf") else f"from {low:g} to {high:g}"
            raise ValueError(f"{name} must be {span}, not {value}")


@dataclass(frozen=True)
class LossConfig:
    """BCE + λ UAL (section 3.5). λ goes from `minimum` to `maximum` between `start` and `end`."""

    ual: Literal["power", "exponential", "none"] = "power"
    alpha: float = 2.0
    schedule: Literal["cosine", "linear", "constant"] = "cosine"  # constant: `maximum` throughout
    start: float = 0.0  # fractions of the run
    end: float = 1.0
    minimum: float = 0.0
    maximum: float = 1.0
    weighted_bce: bool = False  # Table VI's form 3
    own: str | None = None  # one that an installed package offers, in place of BCE
    iou: float = 0.0  # the weight of a soft IoU term, which the paper does not have

    def __post_init__(self) -> None:
        _check(self, "start end", 0, 1)
        _check(self, "minimum maximum iou", 0)
        if self.start >= self.end or not self.alpha > 0:
            raise ValueError("start must be less than end, and alpha more than 0")


@dataclass(frozen=True)
class OptimizerConfig:
    name: Literal["adam", "muon"] = "adam"
    learning_rate: float = 1e-4
    weight_decay: float = 0.0  # decoupled, and not on biases or norms
    encoder_factor: float = 0.1  # times the learning rate
    decoder_factor: float = 1.0  # the temporal tensors always get the whole rate
    layer_decay: float = 1.0  # a DINOv2 block's rate, over that of the block after it
    clip: float = 0.0  # above 0, the greatest norm of a step's gradient
    schedule: Literal["step", "linear", "constant"] = "step"
    warmup: float = 0.0  # fractions of the run
    decay_at: float = 2 / 3  # step: a tenth from here on; linear: falls from here to 0

    def __post_init__(self) -> None:
        _check(self, "learning_rate weight_decay encoder_factor decoder_factor clip", 0)
        _check(self, "warmup decay_at layer_decay", 0, 1)


@dataclass(frozen=True)
class AugmentationConfig:
    """Chances, drawn anew each epoch. Cached features can only be flipped, turned and thinned."""

    flip: float = 0.5
    rotation: float = 0.5  # within ±90°; a quarter turn for cached features
    colour: float = 0.5
    zoom: float = 0.0  # by up to 1.5, about any place; not for cached features
    channel_dropout: float = 0.0  # cached features only
    colour_strength: float = 1.0  # times the paper's changes of colour

    def __post_init__(self) -> None:
        _check(self, "flip rotation colour zoom", 0, 1)
        _check(self, "colour_strength", 0, 5)
        _check(self, "channel_dropout", 0, 0.9)


@dataclass(frozen=True)
class VariantsConfig:
    """Extra pictures, made once from the training ones. Counts are per training picture."""

    crops: float = 0.0
    mosaics: float = 0.0
    backgrounds: float = 0.0
    night: float = 0.0  # the share of those that is made grey and grainy
    banner: float = 0.0  # the share that gets a camera trap's time stamp

    def __post_init__(self) -> None:
        _check(self, "crops mosaics backgrounds", 0, 100)
        _check(self, "night banner", 0, 1)


@dataclass(frozen=True)
class PresenceConfig:
    """The head that learns from boxes and sorted folders, after the outlines have learnt."""

    steps: int = 600  # at most; 0 adds no head, and leaves one that is there as it is
    learning_rate: float = 3e-3
    validation: float | None = None  # the share of bursts or boxed pictures held out, if it differs
    # Short bursts, staged once from the training pictures. Counts are per picture that suits them.
    retakes: float = 0.3  # a burst, framed and lit anew
    visits: float = 0.15  # a burst's background, mostly with animals from masks pasted in
    photos: float = 1.0  # a lone picture, framed and lit anew
    backdrops: float = 0.3  # a lone picture's background, half of them with animals pasted in
    framings: float = 0.0  # a lone picture with boxes, framed on one of them
    passings: float = 0.0  # a burst's background, with one boxed body pasted in, often very close
    herds: float = 0.0  # the same, with several
    passers_by: bool = False  # people and vehicles count too, and are not left out

    def __post_init__(self) -> None:
        _check(self, "steps learning_rate", 0)
        _check(self, "validation", 0, 0.5)
        _check(self, "retakes visits photos backdrops framings passings herds", 0, 100)


@dataclass(frozen=True)
class CalibrationConfig:
    """The confidence and its default minimum, fitted last, on the held-out pictures."""

    false_alarms: float = 0.05  # the share of the empty ones that the minimum lets through
    pictures: int = 600  # at most; 0 leaves the weights without a calibration
    staged: float = 0.0  # retakes, visits and backdrops of them, each per picture

    def __post_init__(self) -> None:
        _check(self, "false_alarms", 0, 1)
        _check(self, "pictures", 0)
        _check(self, "staged", 0, 100)


@dataclass(frozen=True)
class Recipe:
    format_version: int = FORMAT_VERSION
    model: ModelConfig = ModelConfig()  # noqa: RUF009 (frozen)
    preprocessing: Preprocessing = Preprocessing()  # noqa: RUF009
    final_size: int | None = None  # the finished model's, where its outlines learn at another size
    weights: str | None = None  # to start from
    pretrained: bool = True  # without `weights`, the encoder starts from ImageNet
    # all: the encoder is fixed, and its features are cached. norms: its BatchNorm and, for PVTv2,
    # its first patch embedding are fixed.
    freeze: Literal["all", "norms", "none"] = "norms"
    adapter_rank: int = 0  # above 0, a frozen DINOv2 learns low-rank changes
    adapter_blocks: int = 0  # above 0, only that many last blocks get them; the first may be cached
    drop_path: float = 0.0  # the chance that a picture skips each block of a DINOv2 that learns
    teacher: str | None = None  # weights to distil
    freeze_merging: bool = False  # compression and MHSIU too, which leaves RGPU and the head
    outlines: bool = True  # false: masks teach the presence head alone, and the maps stay the same
    epochs: int = 150
    steps: int | None = None  # replaces `epochs` and `presence.steps`
    batch_size: int = 8  # pictures or clips, per device
    accumulate: int = 1  # batches per step
    precision: Literal["auto", "fp32", "bf16", "fp16"] = "auto"
    checkpointing: bool = False  # compute the encoder's activations again instead of keeping them
    compile: bool = False  # an encoder that learns, with torch.compile
    seed: int = 0
    loss: LossConfig = LossConfig()
    optimizer: OptimizerConfig = OptimizerConfig()
    augmentation: AugmentationConfig = AugmentationConfig()
    variants: VariantsConfig = VariantsConfig()
    presence: PresenceConfig = PresenceConfig()
    calibration: CalibrationConfig = CalibrationConfig()
    validation: float = 0.1  # the share held out when no validation set is given
    validations: int = 30  # times per run, and at most once an epoch
    save_every: int = 200  # steps
    workers: int = 2  # loader processes per device; threads, where a GPU augments

    def __post_init__(self) -> None:
        _check(self, "epochs steps batch_size accumulate validations save_every", 1)
        _check(self, "workers adapter_blocks", 0)
        _check(self, "adapter_rank", 0, 256)
        _check(self, "drop_path", 0, 0.5)
        _check(self, "seed", 0, 2**32 - 1)
        _check(self, "validation", 0, 0.5)
        if self.final_size is not None and (self.final_size < 16 or self.final_size % 2):
            raise ValueError("final_size must be even and at least 16")

    @property
    def trains_encoder(self) -> bool:
        return self.freeze != "all" or self.adapter_rank > 0

    @property
    def final_preprocessing(self) -> Preprocessing:
        return replace(self.preprocessing, size=self.final_size or self.preprocessing.size)
