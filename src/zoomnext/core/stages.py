"""The named stages in which a model runs, and the names of the arrays that pass between them.

The arrays' names are part of the exported formats. The first axis of each is N.
"""

from dataclasses import dataclass

from zoomnext.core.architecture import ModelConfig

VIEW_NAMES = ("small", "main", "large")  # (N, side, side, 3) uint8
LOGITS = "logits"  # (N, 1, H, W)
MAPS = "maps"  # (N, H, W) float32: the sigmoid, which a backend gives in the logits' place
ENCODED_PREFIX = "encoded_"  # followed by 0, 1, ...
SIGNATURES = "signatures"
PRESENCE_LOGITS = "presence_logits"  # (1, 2, H, W)

SEGMENT = "segment"  # separate pictures' views to logits, and signatures if there is presence
ENCODE = "encode"  # frames' views to the work that all their clips share
DECODE = "decode"  # one clip of encoded frames to logits
COMPARE = "compare"  # a picture's signature, followed by its neighbours', to its presence logits
GLANCE = "glance"  # the largest view alone to its signatures; only the screen's backend has it

# This one runs beside any model, on an encoder that no training has changed.
EMBED = "embed"
CROPS = "crops"  # (N, CROP_SIDE, CROP_SIDE, 3) uint8
EMBEDDINGS = "embeddings"  # (N, EMBEDDING_SIZE)
EMBEDDING_ENCODER, CROP_SIDE, EMBEDDING_SIZE = "dinov2-base", 224, 768

# So do these two, with weights of their own: a view is encoded once, and prompted often.
PROMPT_ENCODE, PROMPT = "prompt_encode", "prompt"
PROMPT_SIDE, MOST_CLICKS, HINT_SIDE = 448, 32, 88
VIEW = "view"  # (N, PROMPT_SIDE, PROMPT_SIDE, 3) uint8
KEYS = "keys"  # (N, patches, C), of length 1: what each patch of a view looks like
TEXTURES = "textures"  # the same of earlier blocks, which know less of what a thing is
FEATURES = (KEYS, "tokens", "cells", "middle", "fine")  # of a view: all that a prompt reads
BOX = "box"  # (N, 4): left, top, right, bottom, in shares of the view; zeros for none
CLICKS = "clicks"  # (N, MOST_CLICKS, 3): x, y, and 1 on the animal, -1 off it or 0 for none
HINTS = "hints"  # (N, 2, HINT_SIDE, HINT_SIDE): what looks like the animal, and where it just was
QUALITY = "quality"  # (N,): the logit of the IoU that the outline is expected to have

# And this one, on a box's or a followed animal's cues in a view. predict/cues.py makes them.
WEIGH, CUE_SIDE = "weigh", 176
CUES = "cues"  # (N, len(CUE_NAMES), CUE_SIDE, CUE_SIDE), from -1 to 1
SURE_LOGIT = 8.0  # what a cue of 1 stands for
IN_SIGHT = "in_sight"  # (N,): a logit
_SINCE_A_VIEW = (
    *("carried", "left behind", "misfit", "ground misfit", "fit", "ground fit"),
    *("votes", "margin", "direction", "quality"),
)
CUE_NAMES = (
    *("prompted", "boxed", "prompted quality", "likeness", "nearest", "colour", "grey", "contrast"),
    *("box", "ellipse", "unlike ground"),
    *(f"{view} {name}" for view in ("first", "last") for name in _SINCE_A_VIEW),
)

# This one draws a find's edges by the picture's own pixels. It runs beside any model.
REFINE, EDGE_SIDE = "refine", 512
PIXELS = "pixels"  # (N, EDGE_SIDE, EDGE_SIDE, 3) uint8
ROUGH = "rough"  # (N, 1, EDGE_SIDE, EDGE_SIDE): a model's logits there


@dataclass(frozen=True)
class Stage:
    together: int | None = None  # it takes exactly this N, as one whole; otherwise any, each alone
    opaque: bool = False  # only the backend that made its outputs can read them


def stages_of(config: ModelConfig) -> dict[str, Stage]:
    stages = {SEGMENT: Stage()}
    if config.frames > 1:
        stages |= {ENCODE: Stage(opaque=True), DECODE: Stage(together=config.frames)}
    if config.presence:
        stages[COMPARE] = Stage(together=1 + config.context)
    return stages
