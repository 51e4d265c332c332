"""Options that several commands share."""

from typing import TYPE_CHECKING, Annotated, Literal

import typer

if TYPE_CHECKING:
    from zoomnext.labels.assembly import LabelOptions

Weights = Annotated[
    str | None,
    typer.Option(
        metavar="W",
        help="A bundled model (tiny, small, base, large, trap, small-video), our .safetensors, "
        "the authors' .pth, an exported model or hf:OWNER/REPO. [default: small; trap for bursts]",
        show_default=False,
    ),
]
Device = Annotated[str, typer.Option(metavar="D", help="auto, cpu, cuda, cuda:N or mps.")]
Backend = Annotated[
    Literal["auto", "torch", "onnx", "openvino"], typer.Option(help="What runs the network.")
]
Precision = Annotated[
    Literal["auto", "fp32", "bf16", "fp16", "int8"],
    typer.Option(help="The arithmetic. auto never means int8."),
]
Tiles = Annotated[
    str | None,
    typer.Option(
        metavar="auto|off|N",
        help="Search large photos in tiles, N along the longer side, and zoom in on small finds. "
        "[default: auto for the bundled models, otherwise off]",
        show_default=False,
    ),
]
SecondLook = Annotated[
    bool,
    typer.Option("--second-look", help="Zoom in on more finds, also in bursts and videos."),
]
Screen = Annotated[
    bool | None,
    typer.Option(
        "--screen/--no-screen",
        help="Glance at a burst's frames first, or run the full network on all. [default: screen]",
    ),
]
InvertMasks = Annotated[bool, typer.Option("--invert-masks", help="The masks' object is black.")]
ReadAs = Annotated[
    Literal["images", "video", "bursts"] | None,
    typer.Option(
        "--as", help="Whether a folder holds separate pictures, a video's frames or bursts."
    ),
]
MaskValues = Annotated[
    str | None,
    typer.Option(
        metavar="V,...",
        help="The masks' values that are the object, such as 1,2 or 100-255 or '#ff0000'. "
        "[default: decided from the masks]",
    ),
]
Labels = Annotated[
    list[str] | None,
    typer.Option(
        "--label",
        metavar="NAME=MEANING",
        help="What a class or a sorted folder is: animal (or any other object), person, vehicle, "
        "empty or ignore. May be repeated. [default: by its name]",
    ),
]
TrustSequenceLabels = Annotated[
    bool,
    typer.Option(
        "--trust-sequence-labels", help="An animal named for a sequence is in each of its pictures."
    ),
]
BurstGap = Annotated[
    float | None,
    typer.Option(metavar="S", help="The most seconds between a burst's pictures. [default: 30]"),
]
CameraLevel = Annotated[
    int | None,
    typer.Option(
        metavar="N",
        min=0,
        help="Cameras are the folders N levels below the source. [default: each picture's folder]",
    ),
]


def label_options(
    mask_values: str | None,
    burst_gap: float | None = None,
    camera_level: int | None = None,
    labels: list[str] | None = None,
    trust_sequences: bool = False,
) -> "LabelOptions":
    from zoomnext.labels.assembly import LabelOptions
    from zoomnext.labels.burst_rule import BurstRule
    from zoomnext.labels.classes import ClassRules
    from zoomnext.labels.mask_coding import parse_values
    from zoomnext.labels.meanings import parse_meanings

    rule = BurstRule(BurstRule.gap if burst_gap is None else burst_gap, camera_level)
    classes = ClassRules(parse_meanings(labels or []), trust_sequences=trust_sequences)
    return LabelOptions(None if mask_values is None else parse_values(mask_values), rule, classes)
