"""What the page's Learn dialog shows, and the work that it starts."""

from zoomnext.app.messages import Errors, HeldOutTest, Lesson, Nothing
from zoomnext.app.page_job import PageJob
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.extras import has_torch, remedy_for
from zoomnext.jobs.learnt import last_test
from zoomnext.store.files import totals
from zoomnext.weights.names import identify_weights


def lesson(job: PageJob, _: Nothing) -> Lesson:
    reviewed, result, waiting, obstacle = totals(job.db).checked, None, 0, None
    if test := last_test(job.folder):
        errors = Errors(**test["before"]), Errors(**test["after"])
        pictures = test["with_animals"], test["empty"]
        result = HeldOutTest(test["weights"], *pictures, *errors, test["also_fitted_on"])
        query = "SELECT count(*) FROM summaries JOIN files USING (id) WHERE checked < pictures"
        waiting = job.db.value(f"{query} AND weights != ?", identify_weights(result.weights)[1])
    if not has_torch():
        obstacle = f"Learning needs torch. {remedy_for('torch')} Then start this page again."
    elif not reviewed:
        obstacle = "Confirm or correct some pictures first."
    return Lesson(obstacle, reviewed, waiting, result)


def learn(job: PageJob, asked: Nothing) -> None:
    if obstacle := lesson(job, asked).obstacle:
        raise ZoomNextError(obstacle)
    job.start("learn")


def redo(job: PageJob, _: Nothing) -> None:
    if not (result := last_test(job.folder)):
        raise ZoomNextError("No model has learnt from this job yet. Learn first.")
    job.start("redo", weights=result["weights"])
