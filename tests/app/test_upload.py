import pytest
import torch
from PIL import Image

from tiny import scene
from zoomnext import ZoomNextError
from zoomnext.app import upload
from zoomnext.jobs.models import ModelRequest
from zoomnext.media.videos import writing_video


@pytest.fixture
def clip(tmp_path):
    with writing_video(tmp_path / "clip.mp4", (96, 72), 0.1) as add:
        for number in range(7):
            add(Image.fromarray(scene(number)[0]), number / 10)
    return tmp_path / "clip.mp4"


def upload_of(files, weights, scratch):
    return upload.Upload(files, ModelRequest(str(weights), backend="torch"), scratch)


@pytest.mark.parametrize("model", ["tiny_weights", "tiny_video_weights"])
def test_another_threshold_does_not_run_the_model(model, clip, tmp_path, request):
    files, calls, areas = upload_of([clip], request.getfixturevalue(model), tmp_path), [], []
    for threshold in (0.5, 0.1):
        with torch.nn.modules.module.register_module_forward_hook(lambda *_: calls.append(1)):
            looks = files.draw(files.tasks["clip.mp4"], threshold).outcome.entries[0]["looks"]
        assert not calls
        areas.append(sum(found["area"] for look in looks for found in look["objects"]))
    assert len(looks) == 7
    assert areas[0] < areas[1]


def test_uploads_past_the_limits_are_refused(clip, tiny_weights, tmp_path, monkeypatch):
    monkeypatch.setattr(upload, "MOST_FRAMES", 6)
    for files, message in (([], "Drop in"), ([clip, clip], "one video"), ([clip], "has 7 frames")):
        with pytest.raises(ZoomNextError, match=message):
            upload_of(files, tiny_weights, tmp_path)
