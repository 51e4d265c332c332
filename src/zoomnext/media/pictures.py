"""Reading a picture as a viewer shows it, and writing one."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from zoomnext.console import warn
from zoomnext.errors import UnreadableFileError, ZoomNextError
from zoomnext.extras import require
from zoomnext.files import atomic_path

PICTURE_SUFFIXES = frozenset(
    {".jpg", ".jpeg", ".jpe", ".jfif", ".mpo", ".png", ".webp", ".avif", ".heic", ".heif", ".hif"}
    | {".tif", ".tiff", ".bmp", ".gif", ".ppm", ".pgm", ".jp2"}
)
MAX_PIXELS = 250_000_000
_HEIF_BRANDS = (b"heic", b"heix", b"hevc", b"hevx", b"heim", b"heis", b"mif1", b"msf1")
_NEARLY_BLACK = 16


@contextmanager
def open_picture(path: Path) -> Iterator[Image.Image]:
    """Open without decoding. A failure, inside the block too, is an UnreadableFileError."""
    # Pillow's own limit refuses real 200-megapixel cameras; ours is checked before decoding.
    if Image.MAX_IMAGE_PIXELS is not None:
        Image.MAX_IMAGE_PIXELS = max(Image.MAX_IMAGE_PIXELS, MAX_PIXELS)
    too_large = f"more than the limit of {MAX_PIXELS // 10**6} megapixels. Shrink or tile it"
    try:
        with path.open("rb") as file:
            start = file.read(32)
            if not start:
                raise UnreadableFileError(path, "the file is empty. Copy it again from its source")
            if start[4:8] == b"ftyp" and start[8:12] in _HEIF_BRANDS and b"avif" not in start:
                require("pillow_heif", "A HEIC picture").register_heif_opener()
            with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
                image = Image.open(file)
            with image:
                if image.width * image.height > MAX_PIXELS:
                    raise UnreadableFileError(path, f"{image.width}x{image.height} is {too_large}")
                yield image
    except UnreadableFileError:
        raise
    except ZoomNextError as error:
        raise UnreadableFileError(path, str(error)) from error
    except Image.DecompressionBombError as error:
        raise UnreadableFileError(path, too_large) from error
    except UnidentifiedImageError as error:
        cause = "not a picture in a known format. Save it as JPEG or PNG"
        raise UnreadableFileError(path, cause) from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        reason = getattr(error, "strerror", None)
        cause = reason or f"the picture is damaged ({error}). Copy it again from its source"
        raise UnreadableFileError(path, cause) from error


def upright_size(image: Image.Image) -> tuple[int, int]:
    """Width and height once the EXIF orientation is applied."""
    turned = image.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8)
    if turned and image.format != "TIFF":  # Pillow reports a TIFF's size already turned
        return image.height, image.width
    return image.size


def read_picture(path: Path) -> np.ndarray:
    """The first frame, upright, as (H, W, 3) uint8."""
    with open_picture(path) as image:
        ImageOps.exif_transpose(image, in_place=True)
        return to_rgb(image, str(path))


def to_rgb(image: Image.Image, name: str = "the picture") -> np.ndarray:
    """Any Pillow mode as (H, W, 3) uint8. What is transparent shows white, as on a page."""
    if image.mode.startswith("I") or image.mode == "F":
        image = _deep_grey_to_bytes(image, name)
    if image.has_transparency_data:
        white = Image.new("RGBA", image.size, "white")
        image = Image.alpha_composite(white, image.convert("RGBA"))
    return np.asarray(image if image.mode == "RGB" else image.convert("RGB"))


def _deep_grey_to_bytes(image: Image.Image, name: str) -> Image.Image:
    values = np.asarray(image)
    full_range = 1 if image.mode == "F" else 65535
    scaled = np.nan_to_num(values.astype(np.float32) * (255 / full_range))
    grey = scaled.round().clip(0, 255).astype(np.uint8)
    if values.max() > 0 and grey.max() <= _NEARLY_BLACK:
        warn(f"{name} is nearly black on its full 16-bit range. Stretch its contrast first.")
    if "transparency" in image.info:
        grey[values == image.info["transparency"]] = 255
    return Image.fromarray(grey)


def write_picture(path: Path, pixels: np.ndarray | Image.Image) -> None:
    """Save in the format that the extension names."""
    image = pixels if isinstance(pixels, Image.Image) else Image.fromarray(pixels)
    with atomic_path(path) as partial:
        image.save(partial, quality=90, compress_level=1)
