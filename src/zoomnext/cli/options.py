"""Options that several commands share."""

from typing import Annotated, Literal

import typer

Weights = Annotated[
    str | None,
    typer.Option(
        metavar="W",
        help="A bundled model (small, base, small-video), our .safetensors, the authors' .pth, "
        "an exported model or hf:OWNER/REPO. [default: small]",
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
InvertMasks = Annotated[bool, typer.Option("--invert-masks", help="The masks' object is black.")]
ReadAs = Annotated[
    Literal["images", "video", "bursts"] | None,
    typer.Option(
        "--as", help="Whether a folder holds separate pictures, a video's frames or bursts."
    ),
]
