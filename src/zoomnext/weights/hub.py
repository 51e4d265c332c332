"""Files from the Hugging Face hub: frozen encoders, and weights named `hf:OWNER/REPO`."""

import logging
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from zoomnext.core.console import say
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.extras import require
from zoomnext.core.files import sha256_of

HUB_FILE = "model.safetensors"
_QKV = ("query", "key", "value")


class DownloadError(ZoomNextError):
    """The hub was not reached."""


@dataclass(frozen=True)
class HubEncoder:
    repo: str
    sha256: str


HUB_ENCODERS = {
    "dinov2-small": HubEncoder(
        "facebook/dinov2-small", "ae1e99fcefd534ed978cdeb8326f08030c96e28b7a81ffcbc98a857c84d14be1"
    ),
    "dinov2-base": HubEncoder(
        "facebook/dinov2-base", "d73036b56966966d07975d696bde331762f37297e2f095de8cea0040c3aa0841"
    ),
    "dinov2-large": HubEncoder(
        "facebook/dinov2-large", "399fba97a95f22c36834418bc69373364a99af3a1153da1c0fb31db567c92e23"
    ),
}
# By checksum: a commit that holds that file, whatever the repository's main branch becomes.
_REVISIONS = {
    HUB_ENCODERS["dinov2-small"].sha256: "ed25f3a31f01632728cabb09d1542f84ab7b0056",
    HUB_ENCODERS["dinov2-base"].sha256: "f9e44c814b77203eaa57a6bdbbd535f21ede1415",
    HUB_ENCODERS["dinov2-large"].sha256: "47b73eefe95e8d44ec3623f8890bd894b6ea2d6c",
}


def download(repo: str, revision: str | None = None) -> Path:
    """The repository's weights file. Once it is in the hub's cache the network is not touched."""
    hub = require("huggingface_hub", "Downloading weights")
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    try:
        for known in (revision, "main"):  # a cache that was filled without a revision has "main"
            if isinstance(
                cached := hub.try_to_load_from_cache(repo, HUB_FILE, revision=known), str
            ):
                return Path(cached)
        if not hub.constants.HF_HUB_OFFLINE:
            say(f"Downloading {repo} from huggingface.co. This happens once.")
        return Path(hub.hf_hub_download(repo, HUB_FILE, revision=revision))
    except (
        hub.errors.HFValidationError,
        hub.errors.RepositoryNotFoundError,
        hub.errors.RemoteEntryNotFoundError,
    ) as error:
        raise ZoomNextError(
            f"hf:{repo} is not a hub repository with a {HUB_FILE} that you may read. Check the "
            "name (hf:OWNER/REPO), or log in with `hf auth login` if it is private."
        ) from error
    except Exception as error:  # the hub's HTTP client has no common base with OSError
        cause = (
            "HF_HUB_OFFLINE is set" if hub.constants.HF_HUB_OFFLINE else error.__cause__ or error
        )
        raise DownloadError(
            f"{repo} could not be downloaded ({' '.join(str(cause).split())[:200]}). Run again "
            "with access to huggingface.co. To work offline, run `zoomnext export --format "
            "safetensors --out model.safetensors` on a connected machine, copy that file here and "
            "pass it as --weights."
        ) from error


def encoder_tensors(source: HubEncoder) -> dict[str, np.ndarray]:
    """A hub DINOv2's tensors under timm's names."""
    path = download(source.repo, _REVISIONS.get(source.sha256))
    if sha256_of(path) != source.sha256:
        raise ZoomNextError(
            f"{path} is not the {source.repo} that these weights were trained on: its checksum "
            f"differs. Delete {path.parents[2]} and run again to download it anew."
        )
    hub = load_file(path)
    state = {
        "cls_token": hub["embeddings.cls_token"],
        "pos_embed": hub["embeddings.position_embeddings"],
    }
    depth = sum(key.endswith("norm1.weight") for key in hub)
    for kind in ("weight", "bias"):
        state[f"patch_embed.proj.{kind}"] = hub[f"embeddings.patch_embeddings.projection.{kind}"]
        state[f"norm.{kind}"] = hub[f"layernorm.{kind}"]
    for index in range(depth):
        theirs, ours = f"encoder.layer.{index}", f"blocks.{index}"
        for number in (1, 2):
            state[f"{ours}.ls{number}.gamma"] = hub[f"{theirs}.layer_scale{number}.lambda1"]
        for kind in ("weight", "bias"):
            state[f"{ours}.attn.qkv.{kind}"] = np.concatenate(
                [hub.pop(f"{theirs}.attention.attention.{x}.{kind}") for x in _QKV]
            )
            state[f"{ours}.attn.proj.{kind}"] = hub[f"{theirs}.attention.output.dense.{kind}"]
            for layer in ("norm1", "norm2", "mlp.fc1", "mlp.fc2"):
                state[f"{ours}.{layer}.{kind}"] = hub[f"{theirs}.{layer}.{kind}"]
    return {f"encoder.vit.{key}": tensor for key, tensor in state.items()}
