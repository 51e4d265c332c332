"""The outline for a box that the user has drawn. The only model that the server itself holds."""

import threading
from typing import TYPE_CHECKING

import numpy as np

from zoomnext.app.previews import Previews
from zoomnext.core.console import warn
from zoomnext.core.errors import ZoomNextError
from zoomnext.objects.box_outline import look_at_box, outline_in_box
from zoomnext.objects.regions import Box
from zoomnext.store.database import Database
from zoomnext.store.files import stored_prediction
from zoomnext.survey.records import FrameRecord

if TYPE_CHECKING:
    from zoomnext.backends.interface import Backend


class Outliner:
    def __init__(self, previews: Previews, device: str) -> None:
        self._previews, self._device = previews, device
        self._lock = threading.Lock()
        self._weights: str | None = None
        self._model: Backend | None = None

    def prepare(self, db: Database) -> "Backend | None":
        """The job's model, if it can be opened. Called while the user is still drawing."""
        from zoomnext.backends.selection import open_backend

        header = db.setting("model")
        weights = header.get("weights_source", header["weights"].removesuffix(".safetensors"))
        with self._lock:
            if weights != self._weights:
                self._weights, self._model = weights, None
                try:
                    self._model = open_backend(weights, self._device, workload=_BOXES, streams=1)
                except ZoomNextError as error:
                    warn(f"Outlines come from the stored maps alone. {error}")
            return self._model

    def outline(self, db: Database, frame: FrameRecord, box: Box) -> np.ndarray | None:
        """None where there is neither a map nor a model to go by."""
        stored, close_up = stored_prediction(db, frame), None
        if model := self.prepare(db):
            width, height = size = frame.size
            # Decoded no larger than gives the box as many pixels as the model takes.
            zoom = max(width / (box[2] - box[0]), height / (box[3] - box[1]))
            pixels = self._previews.pixels(db, frame, round(zoom * max(model.preprocessing.sides)))
            with self._lock:
                close_up = look_at_box(
                    pixels, box, size, lambda x: model.maps_of([model.views_of(x)])[0]
                )
        return outline_in_box(box, stored, close_up) if stored or close_up else None


_BOXES = 100  # enough that a conversion pays: each box is waited for
