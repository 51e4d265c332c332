"""Reading a picture as a viewer shows it, and writing one."""

import io
import re
import stat
import struct
import warnings
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import numpy as np
from PIL import ExifTags, Image, ImageCms, UnidentifiedImageError

from zoomnext.core.errors import UnreadableFileError, ZoomNextError
from zoomnext.core.extras import require
from zoomnext.core.files import atomic_path

PICTURE_SUFFIXES = frozenset(
    {".jpg", ".jpeg", ".jpe", ".jfif", ".mpo", ".png", ".webp", ".avif", ".heic", ".heif", ".hif"}
    | {".tif", ".tiff", ".bmp", ".gif", ".ppm", ".pgm", ".jp2"}
)
MAX_PIXELS = 250_000_000
# Pillow knows more, but some of those start other programs or claim files that are not theirs.
_FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "BMP", "GIF", "PPM", "JPEG2000", "AVIF")
_HEIF_BRANDS = (b"heic", b"heix", b"hevc", b"hevx", b"heim", b"heis", b"mif1", b"msf1")
_SENSOR_BITS = 12  # on a range of 16 bits, so few would be nearly black
_FRACTIONS_BELOW = 2
_BAND_PIXELS = 500_000
_END_MARKER = b"\xff\xd9"
# Arbitrary JPEG data, also behind restart markers, of which a decoder takes only some next.
_FILLINGS = [
    b"".join(bytes([*range(37, 250, 7), 0xFF, 0xD0 + number % 8]) for number in numbers)
    for numbers in (range(9), range(4, 13))
]
TO_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
# What Pillow's decoders raise on bytes that are not as they should be.
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError, struct.error)
TOO_LARGE = f"more than the limit of {MAX_PIXELS // 10**6} megapixels. Shrink or tile it"


def check_file(path: Path) -> None:
    """Refuse what no decoder should be given. Opening a pipe, for one, would wait for ever."""
    try:
        status = path.stat()
    except FileNotFoundError as error:
        raise UnreadableFileError(
            path, "there is no such file or folder. Check the path"
        ) from error
    except OSError as error:
        raise UnreadableFileError(path, refusal(error)) from error
    if not stat.S_ISREG(status.st_mode):
        what = "a folder" if stat.S_ISDIR(status.st_mode) else "a pipe or a device"
        raise UnreadableFileError(path, f"this is {what}, not a file. Name a file")
    if not status.st_size:
        raise UnreadableFileError(path, "the file is empty. Copy it again from its source")


def refusal(error: OSError) -> str:
    return f"{error.strerror}. Check its permissions and the disk that it is on"


@contextmanager
def open_picture(path: Path) -> Iterator[Image.Image]:
    """Open without decoding. A failure, inside the block too, is an UnreadableFileError."""
    check_file(path)
    # Pillow's own limit refuses real 200-megapixel cameras; ours is checked before decoding.
    if Image.MAX_IMAGE_PIXELS is not None:
        Image.MAX_IMAGE_PIXELS = max(Image.MAX_IMAGE_PIXELS, MAX_PIXELS)
    # Its warnings about size and odd metadata name no file. catch_warnings is not thread-safe.
    warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)
    warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.")
    try:
        with path.open("rb") as file:
            start, formats = file.read(32), list(_FORMATS)
            if start[4:8] == b"ftyp" and start[8:12] in _HEIF_BRANDS and b"avif" not in start:
                require("pillow_heif", "a HEIC picture").register_heif_opener()
                formats = ["HEIF"]
            with Image.open(file, formats=formats) as image:
                if image.width * image.height > MAX_PIXELS:
                    raise UnreadableFileError(path, f"{image.width}x{image.height} is {TOO_LARGE}")
                if image.format in ("JPEG", "MPO"):
                    image.load_read = _reading_to_end_marker(file)  # type: ignore[attr-defined]
                yield image
    except UnreadableFileError:
        raise
    except ZoomNextError as error:
        raise UnreadableFileError(path, str(error)) from error
    except Image.DecompressionBombError as error:
        raise UnreadableFileError(path, TOO_LARGE) from error
    except UnidentifiedImageError as error:
        cause = "not a picture in a known format. Save it as JPEG or PNG"
        raise UnreadableFileError(path, cause) from error
    except (*_DAMAGE, LookupError, ArithmeticError) as error:
        # Pillow counts the bytes left in its buffer, which reads as if only those were missing.
        detail = re.sub(r" \(\d+ bytes not processed\)", "", str(error))
        cause = f"the picture is damaged ({detail}). Copy it again from its source"
        if isinstance(error, OSError) and error.strerror:
            cause = refusal(error)
        raise UnreadableFileError(path, cause) from error


def _reading_to_end_marker(file: BinaryIO) -> Callable[[int], bytes]:
    """Some cameras leave a JPEG's end marker out. Supply it, unless pixels are missing too."""
    endings = [_END_MARKER]

    def read(size: int) -> bytes:
        if (data := file.read(size)) or not endings:
            return data
        ending = endings.pop()
        file.seek(0)
        content = file.read().rstrip(b"\xff")
        # Bytes after the last pixel change nothing. Bytes in place of missing ones do.
        hashes = {_decoded_hash(content + filling + ending) for filling in (b"", *_FILLINGS)}
        return ending if len(hashes) == 1 else b""

    return read


def _decoded_hash(jpeg: bytes) -> int:
    with Image.open(io.BytesIO(jpeg), formats=["JPEG"]) as image:
        return zlib.crc32(image.tobytes())


def upright_size(image: Image.Image) -> tuple[int, int]:
    """Width and height once the EXIF orientation is applied."""
    # Pillow reports a TIFF's size already turned.
    if image.format != "TIFF" and _orientation(image) in (5, 6, 7, 8):
        return image.height, image.width
    return image.size


def turned_upright(image: Image.Image) -> Image.Image:
    image.load()  # turns a TIFF, and removes its tag
    turn = TO_UPRIGHT.get(_orientation(image))
    return image if turn is None else image.transpose(turn)


def _orientation(image: Image.Image) -> int:
    if image.format == "PNG":
        image.load()  # its EXIF may follow the pixels, and damage to those must not be excused
    try:
        return int(image.getexif().get(ExifTags.Base.Orientation, 1))
    except _DAMAGE:  # viewers show a picture whose metadata is broken
        return 1


def read_picture(path: Path) -> np.ndarray:
    """The first frame, upright, as (H, W, 3) uint8."""
    return read_reduced(path, None)[0]


def read_canvas(path: Path) -> Image.Image:
    """As `read_picture`, to draw on. The way through numpy would take as long as the decoding."""
    with open_picture(path) as image:
        canvas = turned_upright(image)
        if canvas.mode != "RGB" or image.format != "JPEG":
            return Image.fromarray(to_rgb(canvas))
    canvas.info = {}  # Pillow would save the comment again, and that may name a place
    return canvas


def read_reduced(path: Path, enough: int | None) -> tuple[np.ndarray, tuple[int, int]]:
    """As `read_picture`, with the true (W, H). A JPEG may shrink to `enough` pixels a side."""
    with open_picture(path) as image:
        width, height = image.size
        if enough and image.format in ("JPEG", "MPO"):
            # A scale that leaves a remainder would shift the picture against its mask.
            exact = [scale for scale in (8, 4, 2) if not (width % scale or height % scale)]
            if scale := next((x for x in exact if min(width, height) // x >= enough), None):
                image.draft(None, (width // scale, height // scale))
        factor = width // image.width
        pixels = to_rgb(turned_upright(image))
    return pixels, (factor * pixels.shape[1], factor * pixels.shape[0])


def to_rgb(image: Image.Image) -> np.ndarray:
    """Any Pillow mode as (H, W, 3) uint8. What is transparent shows white, as on a page."""
    if image.mode.startswith("I") or image.mode == "F":
        image = _deep_grey_to_bytes(image)
    elif image.mode == "CMYK" and image.info.get("icc_profile"):
        image = _inks_to_screen(image)
    if image.has_transparency_data:
        layer = image if image.mode == "RGBA" else image.convert("RGBA")
        image = Image.new("RGB", image.size, "white")
        image.paste(layer, mask=layer)
    # In bands, because handing numpy a whole picture takes two more copies of it.
    pixels = np.empty((image.height, image.width, 3), np.uint8)
    rows = max(1, _BAND_PIXELS // max(1, image.width))
    for top in range(0, image.height, rows):
        band = image.crop((0, top, image.width, min(top + rows, image.height)))
        pixels[top : top + rows] = np.asarray(band if band.mode == "RGB" else band.convert("RGB"))
    return pixels


def _deep_grey_to_bytes(image: Image.Image) -> Image.Image:
    """By the type's full range, unless the values show a sensor of fewer bits, or of more."""
    values = np.asarray(image)
    levels = np.nan_to_num(values, posinf=0).clip(0)
    if image.mode == "F" and levels.max() < _FRACTIONS_BELOW:
        grey = (levels.clip(0, 1) * 255 + 0.5).astype(np.uint8)
    else:
        bits = max(8, int(levels.max()).bit_length())
        if image.mode != "F" and _SENSOR_BITS < bits <= 16:
            bits = 16  # the high byte, which is also what Pillow keeps of 16-bit colour
        grey = (levels // 2.0 ** (bits + bits % 2 - 8)).astype(np.uint8)
    if "transparency" in image.info:
        grey[values == image.info["transparency"]] = 255
    return Image.fromarray(grey)


def _inks_to_screen(image: Image.Image) -> Image.Image:
    try:
        inks, screen = io.BytesIO(image.info["icc_profile"]), ImageCms.createProfile("sRGB")
        return ImageCms.profileToProfile(image, inks, screen, outputMode="RGB") or image
    except ImageCms.PyCMSError:  # viewers ignore a broken profile
        return image


def write_picture(path: Path, pixels: np.ndarray | Image.Image) -> None:
    """Save in the format that the extension names."""
    image = pixels if isinstance(pixels, Image.Image) else Image.fromarray(pixels)
    with atomic_path(path) as partial:
        image.save(partial, quality=90, compress_level=1)
