"""What the page may ask."""

import io
import json
import mimetypes
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal, get_type_hints
from urllib.parse import quote

from fastapi import APIRouter, Body, Depends, FastAPI, Header, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, StreamingResponse
from fastapi.staticfiles import StaticFiles
from starlette.requests import ClientDisconnect

from zoomnext.app import cards, correcting, jobs_folder, learning, lists, naming
from zoomnext.app.archive import zipped
from zoomnext.app.job_request import SECONDS_BETWEEN_FRAMES
from zoomnext.app.jobs_folder import JobsFolder
from zoomnext.app.messages import (
    Drop,
    JobState,
    ListedJob,
    NewJobs,
    Nothing,
    Sliders,
    Start,
    StopRequest,
)
from zoomnext.app.page_job import NotFoundError, PageJob
from zoomnext.app.pictures import key_of, outlined_frames
from zoomnext.core.errors import UnreadableFileError, ZoomNextError
from zoomnext.jobs.drawing import FrameResult
from zoomnext.objects.regions import Box
from zoomnext.store.deployments_file import as_csv
from zoomnext.store.files import stored_prediction
from zoomnext.survey.edits import ConflictError

ONLY_JOB = "job"  # its name under `zoomnext review`
_STATIC = Path(__file__).with_name("static")
_Text = Annotated[str, Body()]
# Windows takes these from its registry, where other programs leave types that a browser refuses.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".html": "text/html",
    ".svg": "image/svg+xml",
}


def _state(job: PageJob, _: Nothing) -> JobState:
    return job.state()


def _render(job: PageJob, sliders: Sliders) -> None:
    job.render(sliders)


def _resume(job: PageJob, _: Nothing) -> None:
    job.predict()


def _stop(job: PageJob, asked: StopRequest) -> None:
    job.stop(asked.kind)


def _finish_reports(job: PageJob, _: Nothing) -> None:
    job.finish_reports()


# Each takes a job and one message, and gives another. Their types are the front end's too.
ROUTES: dict[str, Callable[[PageJob, Any], Any]] = {
    "state": _state,
    "items": lists.list_items,
    "tally": lists.tally,
    "cards": cards.cards,
    "picture": cards.picture,
    "edits": correcting.save_edit,
    "follow": correcting.follow,
    "undo": correcting.undo,
    "species": naming.known_species,
    "naming": naming.naming_state,
    "embed": naming.embed,
    "outliner": correcting.prepare_outliner,
    "sample": correcting.draw_sample,
    "estimate": correcting.estimate,
    "deployments": correcting.deployments,
    "save-deployments": correcting.save_deployments,
    "render": _render,
    "finish-reports": _finish_reports,
    "resume": _resume,
    "lesson": learning.lesson,
    "learn": learning.learn,
    "redo": learning.redo,
    "stop": _stop,
}


def types_of(route: str) -> tuple[Any, Any]:
    """What it takes and what it gives."""
    _, asked, answer = get_type_hints(ROUTES[route]).values()
    return asked, answer


def build_app(jobs: JobsFolder | PageJob) -> FastAPI:
    app = FastAPI(openapi_url=None)  # its documentation pages load scripts from outside
    for kind in (ZoomNextError, OSError, RequestValidationError, ClientDisconnect):
        app.add_exception_handler(kind, _refusal)
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)

    def job_of(job: str) -> PageJob:
        if isinstance(jobs, JobsFolder):
            return jobs.job(job)
        if job != ONLY_JOB:
            raise NotFoundError("This page now shows another job. Reload it.")
        return jobs

    @app.get("/")
    def page() -> Response:
        return FileResponse(_STATIC / "index.html")

    @app.get("/api/start")
    def start() -> Response:
        if isinstance(jobs, PageJob):
            return _json(Start([ListedJob(ONLY_JOB, jobs.name, "")], None))
        limits = jobs_folder.MOST_FILES, jobs_folder.MOST_BYTES, SECONDS_BETWEEN_FRAMES
        offer = NewJobs(str(jobs.folder), list(jobs.models), jobs_folder.SUFFIXES, *limits)
        return _json(Start(jobs.listed(), offer))

    for name in ROUTES:
        app.post(f"/api/jobs/{{job}}/{name}")(_answering(name, job_of))
    app.include_router(_files(job_of), prefix="/api/jobs/{job}")
    if isinstance(jobs, JobsFolder):
        app.include_router(_starting(jobs), prefix="/api/jobs")
    app.mount("/static", StaticFiles(directory=_STATIC))
    return app


def _answering(route: str, job_of: Callable[[str], PageJob]) -> Callable[..., Response]:
    def answer(job: str, asked: Any) -> Response:
        return _json(ROUTES[route](job_of(job), asked))

    answer.__annotations__["asked"] = types_of(route)[0]
    return answer


def _files(job_of: Callable[[str], PageJob]) -> APIRouter:
    routes = APIRouter()

    @routes.get("/pictures/{name}/{size}.jpg")
    def preview(
        job: str,
        name: str,
        size: Literal["small", "large", "full"],
        around: Annotated[Box | None, Query()] = None,
    ) -> Response:
        own, _ = job_of(job), key_of(name)
        try:
            content = own.previews.jpeg(own.db, outlined_frames(own, [name], None)[0], size, around)
        except (NotFoundError, UnreadableFileError):  # it failed or has moved, as the page says
            return Response(status_code=204)
        return Response(
            content, media_type="image/jpeg", headers={"Cache-Control": "private, max-age=3600"}
        )

    @routes.get("/pictures/{name}/{kind}.png")
    def download(
        job: str,
        name: str,
        kind: Literal["mask", "cutout", "overlay", "uncertainty"],
        cut: Annotated[Sliders, Depends()],
    ) -> Response:
        own = job_of(job)
        (frame,) = outlined_frames(own, [name], cut)
        parts = (
            partial(stored_prediction, own.db, frame),
            partial(own.previews.pixels, own.db, frame),
        )
        image = FrameResult(frame, own.cut_at(cut), *parts).draw(kind)
        image.save(encoded := io.BytesIO(), "PNG", compress_level=1)
        stem = frame.file.stem + f"/{frame.number:06}" * frame.file.is_video
        return _attached(encoded.getvalue(), "image/png", f"{stem.replace('/', '-')}.{kind}.png")

    @routes.get("/deployments.csv")
    def deployments(job: str) -> Response:
        table = as_csv(correcting.deployments(job_of(job), Nothing()).rows)
        return _attached(table.encode(errors="backslashreplace"), "text/csv", "deployments.csv")

    @routes.get("/everything.zip")
    def everything(job: str) -> Response:
        own = job_of(job)
        headers = _saved_as(f"{own.name}.zip")
        return StreamingResponse(zipped(own), media_type="application/zip", headers=headers)

    @routes.get("/reports/{name:path}")
    def report(job: str, name: str) -> Response:
        if name not in job_of(job).reports():
            raise NotFoundError("This job has no such report.")
        return FileResponse(job_of(job).folder / name, filename=Path(name).name)

    return routes


def _attached(content: bytes, media_type: str, name: str) -> Response:
    return Response(content, media_type=media_type, headers=_saved_as(name))


def _saved_as(name: str) -> dict[str, str]:
    quoted = quote(name.replace("/", "_"), errors="replace")
    return {"Content-Disposition": f"attachment; filename*=UTF-8''{quoted}"}


def _starting(jobs: JobsFolder) -> APIRouter:
    routes = APIRouter()

    @routes.post("")
    def create(drop: Drop) -> str:
        return jobs.create(drop)

    @routes.get("/{job}/files")
    def received(job: str) -> Response:
        return _json(jobs.received(job))

    @routes.post("/{job}/discard")
    def discard(job: str) -> None:
        jobs.discard(job)

    @routes.put("/{job}/files")
    async def receive(
        job: str,
        name: str,
        request: Request,
        modified: Annotated[int, Query(ge=-(10**13), le=10**13)],  # milliseconds
        content_length: Annotated[int, Header()] = 0,
    ) -> None:
        jobs_folder.check_size(content_length)
        await jobs.receive(job, name, modified / 1000, request.stream())

    @routes.post("/{job}/begin")
    def begin(job: str, model: _Text, bursts: Annotated[bool, Body()], folder: _Text) -> None:
        jobs.begin(job, model, bursts, folder)

    return routes


def _json(content: Any, status: int = 200) -> Response:
    """In ASCII, since a file's name need not be valid Unicode."""
    return Response(
        json.dumps(content, separators=(",", ":"), default=vars),
        status,
        media_type="application/json",
    )


def _refusal(request: Request, error: Exception) -> Response:
    message = str(error)
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        message = f"{first['loc'][-1]}: {first['msg']}."
    elif isinstance(error, OSError):
        message = (
            f"{error.filename or 'A file'}: {error.strerror}. Check the disk and its permissions."
        )
    if "refusals-as-answers" in request.headers:  # a browser logs other statuses as its own errors
        return _json({"refusal": message})
    statuses: dict[type, int] = {NotFoundError: 404, ConflictError: 409}
    return _json({"error": message}, statuses.get(type(error), 400))
