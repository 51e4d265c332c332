"""Outlines from a box or clicks, and following. The only model that the server itself holds."""

import threading
from contextlib import suppress
from typing import TYPE_CHECKING

import numpy as np

from zoomnext.app.previews import Previews
from zoomnext.core.console import warn
from zoomnext.core.errors import ZoomNextError
from zoomnext.objects.individuals import Individual
from zoomnext.objects.prompt import Outline, Prompt
from zoomnext.store.database import Database
from zoomnext.survey.records import FrameRecord

if TYPE_CHECKING:
    from zoomnext.backends.prompt_stages import PromptStages
    from zoomnext.predict.following import Follower
    from zoomnext.predict.prompted import PromptedPicture


class Outliner:
    """It keeps the last picture encoded, and the last animal that was followed."""

    def __init__(self, previews: Previews, device: str) -> None:
        self._previews, self._device = previews, device
        self._lock = threading.Lock()
        self._stages: PromptStages | None = None
        self._picture: tuple[object, PromptedPicture] | None = None
        self._follower: tuple[str, Follower] | None = None

    def prepare(self, db: Database, frame: FrameRecord) -> None:
        """While the user is still drawing. What fails here is told once they have drawn."""
        with self._lock, suppress(ZoomNextError):
            self._encoded(db, frame).prepare()

    def outline(
        self, db: Database, frame: FrameRecord, prompt: Prompt, earlier: np.ndarray | None
    ) -> np.ndarray | None:
        """(H, W) bool. A box is worth keeping without the model or the photo, and gets None."""
        with self._lock:
            try:
                picture = self._encoded(db, frame)
            except ZoomNextError as error:
                if prompt.box is None:
                    raise
                warn(f"A box is saved without an outline. {error}")
                return None
            return picture.outline(prompt, earlier).mask

    def follow(
        self, db: Database, run: str, start: FrameRecord, animal: Individual, frame: FrameRecord
    ) -> np.ndarray | None:
        """None where it is out of sight. A run that is not the last one begins at `start`."""
        from zoomnext.predict.following import Follower
        from zoomnext.predict.prompt_views import patch_of

        with self._lock:
            if not self._follower or self._follower[0] != run:
                pixels = self._previews.pixels(db, start)
                given = Outline(*patch_of(animal.mask), 1, animal.picture_size)
                self._follower = run, Follower(self._opened(), pixels, [given])
            (found,) = self._follower[1].step(self._previews.pixels(db, frame))
            return found.mask if found else None

    def _encoded(self, db: Database, frame: FrameRecord) -> "PromptedPicture":
        from zoomnext.predict.prompted import PromptedPicture

        shown = frame.file.uid, frame.file.orientation, frame.number
        if not self._picture or self._picture[0] != shown:
            self._picture = shown, PromptedPicture(self._opened(), self._previews.pixels(db, frame))
        return self._picture[1]

    def _opened(self) -> "PromptStages":
        from zoomnext.backends.prompt_stages import open_prompt_stages

        self._stages = self._stages or open_prompt_stages(self._device)
        return self._stages
