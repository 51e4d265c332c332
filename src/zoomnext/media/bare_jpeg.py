"""A JPEG's picture without its tags, and without decoding it."""

from pathlib import Path

from zoomnext.media.identity import orientation_of
from zoomnext.media.pictures import open_picture

_START, _END = b"\xff\xd8", b"\xff\xd9"
_SCAN = 0xDA
# The frame, its tables, the restart interval, and Adobe's word on the colours.
_NEEDED = frozenset({0xC0, 0xC1, 0xC4, 0xDB, 0xDD, 0xEE})
_JFIF = 0xE0


def bare_jpeg(path: Path, size: tuple[int, int]) -> bytes | None:
    """None unless it is a plain, upright colour JPEG of that size.

    Tags, previews and whatever follows the picture may give a place away, so none is kept.
    """
    with open_picture(path) as image:
        is_plain = image.format in ("JPEG", "MPO") and image.mode == "RGB" and image.size == size
        if not is_plain or "progressive" in image.info or orientation_of(image) != 1:
            return None
        content = path.read_bytes()
    kept, start = [_START], len(_START)
    while len(head := content[start : start + 5]) == 5 and head[0] == 0xFF and 0 < head[1] < 0xFF:
        stop = start + 2 + int.from_bytes(head[2:4])
        if head[1] == _SCAN:
            end = content.find(_END, stop)
            is_whole = head[4] == 3 and end >= 0  # one scan of all three colours
            return b"".join([*kept, content[start:end], _END]) if is_whole else None
        if head[1] in _NEEDED or (head[1] == _JFIF and stop - start == 18):  # without a preview
            kept.append(content[start:stop])
        start = stop
    return None
