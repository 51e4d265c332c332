"""coco.json: a COCO data set, with each detection's mask as run lengths."""

import shutil
from collections.abc import Sequence
from typing import TextIO

from zoomnext import __version__
from zoomnext.core.boxes import box_area
from zoomnext.labels.coco import encode_rle
from zoomnext.reports.survey import Survey
from zoomnext.reports.tables import JsonList, json_members
from zoomnext.survey.records import FileRecord, FrameRecord


class Coco:
    def __init__(self, survey: Survey, file: TextIO, scratch: TextIO) -> None:
        """The annotations wait in `scratch` until the images are written."""
        self._file, self._scratch = file, scratch
        info = {"description": f"Predictions of zoomnext {__version__}"}
        self._numbers = survey.category_numbers
        categories = [{"id": number, "name": name} for name, number in self._numbers.items()]
        file.write("{" + json_members({"info": info, "licenses": [], "categories": categories}))
        self._images, self._annotations = JsonList(file, "images"), JsonList(scratch, "annotations")

    def add(self, file: FileRecord, frames: Sequence[FrameRecord]) -> None:
        for frame in frames:
            (width, height), number = frame.size, self._images.length + 1
            image = {"id": number, "file_name": file.name, "width": width, "height": height}
            self._images.add(image | ({"frame_number": frame.number} if file.is_video else {}))
            if frame.count and not frame.detections:  # counted by a person, and so not empty
                self._annotate(
                    number, frame.unboxed.category, (0, 0, width, height), iscrowd=1, score=1.0
                )
            for found in frame.detections:
                more = {"track": found.track} if found.track else {}
                if found.outline:
                    more["segmentation"] = encode_rle(found.region, found.box[:2], frame.size)  # type: ignore[assignment]
                area, score = found.area or box_area(found.box), round(found.confidence, 4)
                self._annotate(number, found.category, found.box, area=area, score=score, **more)

    def _annotate(self, image: int, category: str, box: Sequence[int], **more: object) -> None:
        left, top, right, bottom = box
        annotation = {"id": self._annotations.length + 1, "image_id": image}
        annotation["category_id"] = self._numbers[category]
        place = {"area": box_area(box), "bbox": [left, top, right - left, bottom - top]}
        self._annotations.add({**annotation, "segmentation": [], **place, "iscrowd": 0, **more})

    def close(self) -> None:
        self._images.close()
        self._annotations.close()
        self._scratch.seek(0)
        shutil.copyfileobj(self._scratch, self._file)
        self._file.write("\n}\n")
