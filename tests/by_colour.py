"""An encoder and a category head that go by a red square's share of blue."""

import numpy as np

from zoomnext.predict.embedding import EMBEDDER_NAME
from zoomnext.weights.category_head import CategoryHead

FOX, HIKER, CAR, BLUR, HARE = ((230, 30, blue) for blue in (30, 75, 120, 175, 230))
ODDS = [[98, 1, 1], [1, 98, 1], [1, 1, 98], [70, 29, 1], [98, 1, 1]]


class ByColour:
    def embed(self, pixels, boxes, size):
        centres = [(int(y + below) // 2, int(x + right) // 2) for x, y, right, below in boxes]
        return np.eye(768)[np.digitize([pixels[x][2] for x in centres], [52, 98, 148, 202])]


def stand_in(monkeypatch, module):
    head = CategoryHead(EMBEDDER_NAME, np.pad(np.log(ODDS).T, ((0, 0), (0, 763))), np.zeros(3))
    monkeypatch.setattr("zoomnext.predict.categories._bundled_head", lambda: head)
    monkeypatch.setattr(f"zoomnext.{module}.open_embedder", lambda *_, **__: ByColour())
