"""What `--tiles` may say. Imports no arrays, so that options can be checked at once."""

from zoomnext.core.errors import ZoomNextError

AUTO, OFF = "auto", "off"
MOST_TILES = 16  # along the longer side


def checked_tiles(tiles: str | int) -> str:
    """As a job keeps it: auto, off or a number in digits."""
    text = str(tiles).strip().lower()
    if text in (AUTO, OFF, *map(str, range(1, MOST_TILES + 1))):
        return text
    raise ZoomNextError(
        f"--tiles {tiles}: give auto, off, or the number of tiles along a picture's longer side, "
        f"from 1 to {MOST_TILES}."
    )
