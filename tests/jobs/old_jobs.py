"""Jobs of earlier releases, as if they had run here."""

import json
import os
import shutil
import zlib
from pathlib import Path

from zoomnext.core.files import JOB_RECORD

FORMATS = Path(__file__).parents[1] / "formats"


def old_job(name, folder):
    """Returns its card and its folder."""
    shutil.copytree(FORMATS / name, folder, dirs_exist_ok=True)
    card, record = folder / "card", folder / "out" / JOB_RECORD
    lines = []
    for text in record.read_text().splitlines():
        for was in ('"/survey/card', '"/card'):
            text = text.replace(was, json.dumps(str(card))[:-1])
        line = json.loads(text)
        if "check" in line:
            text = text.rpartition(',"check"')[0]
            text += f',"check":"{zlib.crc32(text.encode()):08x}"}}'
        if line.get("frames") == []:
            os.utime(line["path"], ns=(int(line["stamp"].split()[1]),) * 2)
        lines.append(f"{text}\n")
    record.write_text("".join(lines))
    return card, record.parent
