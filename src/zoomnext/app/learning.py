"""What the page's Learn dialog shows, and the work that it starts."""

from typing import Any

from zoomnext.app.desk import Desk
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.extras import has_torch, remedy_for
from zoomnext.jobs.lessons import last_test
from zoomnext.weights.names import identify_weights


def lesson(desk: Desk) -> dict[str, Any]:
    desk.catalogue.refresh()
    shots = [shot for shot in desk.catalogue.shots.values() if not shot.failed]
    reviewed = sum(shot.reviewed for shot in shots)
    result = last_test(desk.folder)
    newest = result and identify_weights(result["weights"])[1]
    waiting = {x.seen.file for x in shots if not x.reviewed and x.outcome.weights != newest}
    obstacle = None
    if not has_torch():
        obstacle = f"Learning needs torch. {remedy_for('torch')} Then start this page again."
    elif not reviewed:
        obstacle = "Confirm or correct some pictures first."
    return {
        "obstacle": obstacle,
        "reviewed": reviewed,
        "unreviewed": len(waiting),
        "result": result,
    }


def learn(desk: Desk) -> None:
    if obstacle := lesson(desk)["obstacle"]:
        raise ZoomNextError(obstacle)
    desk.start("learn")


def redo(desk: Desk) -> None:
    if not (result := last_test(desk.folder)):
        raise ZoomNextError("No model has learnt from this job yet. Learn first.")
    desk.start("redo", weights=result["weights"])
