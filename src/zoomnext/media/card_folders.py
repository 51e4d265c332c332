"""Which folders a camera made on its card, and which a person named after a place."""

import re
from functools import lru_cache
from pathlib import PurePath

# What Windows, macOS and Linux add to the name of a second folder that is pasted beside the first.
_PASTED = r"(?: ?\(\d+\)|[ _-]+\(?(?:copy|c[oó]pia|[ck]opie|kopia|kopi)(?: \d+)?\)?)*"
_DCIM = re.compile(rf"dcim{_PASTED}", re.IGNORECASE)
# The DCF standard: a number from 100 to 999, and five letters, digits or underscores.
_NUMBERED = re.compile(rf"[1-9]\d\d([0-9a-z_]{{5}})(?:[ _-]\d)?{_PASTED}", re.IGNORECASE)
_MAKERS = re.compile(
    "RECNX|EK113|_BTCF|MEDIA|STLTH|CUDDY|MFCAM|DSCIM|BMCIM|SYCAM|SSCAM|HUNTI|SPYPT|COVER|PRIMO"
    "|CANON|NIKON|OLYMP|OMSYS|MSDCF|_FUJI|_PANA|PENTX|RICOH|CASIO|KODAK|LEICA|SIGMA|SANYO|GOPRO"
    r"|APPLE|ANDRO|IMAGE|PHOTO|VIDEO|MOVIE|EOS..|N[CD][DZ\d_]..|D\d{4}|ANV01"
    r"|_(0[1-9]|1[0-2])[0-3]\d|___\d\d",  # the day or the month
    re.IGNORECASE,
)
_UNSPEAKABLE = re.compile("[B-DF-HJ-NP-TV-XZ]{4}")  # as makers' codes are, and places' names not
_BY_KIND = "photos?|pictures?|pics?|images?|stills?|fotos?|movies?|videos?|clips?|time_?lapse?"
_KIND = re.compile(rf"(?:{_BY_KIND}){_PASTED}", re.IGNORECASE)
_ONLY_IN_DCIM = re.compile(
    r"(?:[1-9]\d\d(?:[a-z_]\w*)?|\d{4}[-_]?\d\d(?:[-_]?\d\d)?(?:[-_]?\d+)?|dji_\d+|camera|cardv"
    rf"|media|img|vid|mov|jpe?g|mp4|avi|snap(?:shot)?|record|normal|event|ro|emr|plot){_PASTED}",
    re.IGNORECASE,
)
# Where the AVCHD and XAVC standards keep videos, beside DCIM.
_BESIDE_DCIM = re.compile(r"/(?:(?:private/)?(?:avchd/bdmv/stream|m4root/clip)|mp_root/\w{8})$")


@lru_cache(maxsize=4096)
def card_of(folder: PurePath, base: PurePath | None = None) -> PurePath:
    """The folder into which the card was copied: `folder` without those that the camera made."""
    if beside := _BESIDE_DCIM.search(f"/{folder.as_posix().lower()}"):
        return folder.parents[beside[0].count("/") - 1]
    for above in (folder, *folder.parents):
        if _DCIM.fullmatch(above.name):
            return above.parent
        if not any(x.fullmatch(above.name) for x in (_NUMBERED, _KIND, _ONLY_IN_DCIM)):
            break
    if _KIND.fullmatch(folder.name) and folder != base:
        folder = folder.parent
    if _is_a_makers(folder.name):
        folder = folder.parent
        if _KIND.fullmatch(folder.name) and base in folder.parents:
            return folder.parent
    return folder


def _is_a_makers(name: str) -> bool:
    """Outside DCIM a name that fits the standard may be a station's, as 101_EAST is."""
    numbered = _NUMBERED.fullmatch(name)
    if not numbered:
        return False
    is_code = name.startswith("1") and _UNSPEAKABLE.search(numbered[1])
    return bool(is_code or _MAKERS.fullmatch(numbered[1]))
