"""What the page may ask. frontend/src/api.ts is the other side."""

import io
import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import quote

from fastapi import APIRouter, Body, Depends, FastAPI, Header, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.requests import ClientDisconnect

from zoomnext.app import grid, hidden_animals, jobs_folder, learning
from zoomnext.app.cards import Item, card_of, picture_of
from zoomnext.app.catalogue import NotFoundError, Setting
from zoomnext.app.desk import Desk
from zoomnext.app.editing import Edit, save_edit
from zoomnext.app.jobs_folder import JobsFolder
from zoomnext.core.errors import ZoomNextError
from zoomnext.jobs.corrected import corrected_result
from zoomnext.jobs.corrections import ConflictError
from zoomnext.objects.result import cut_prediction

ONLY_JOB = "job"  # its name under `zoomnext review`
_STATIC = Path(__file__).with_name("static")
_Text = Annotated[str, Body()]
_Number = Annotated[int, Body()]


def build_app(jobs: JobsFolder | Desk) -> FastAPI:
    app = FastAPI(openapi_url=None)  # its documentation pages load scripts from outside
    for kind in (ZoomNextError, OSError, RequestValidationError, ClientDisconnect):
        app.add_exception_handler(kind, _refusal)

    def desk_of(job: str) -> Desk:
        if isinstance(jobs, JobsFolder):
            return jobs.desk(job)
        if job != ONLY_JOB:
            raise NotFoundError("This page now shows another job. Reload it.")
        return jobs

    @app.get("/")
    def page() -> Response:
        return FileResponse(_STATIC / "index.html")

    @app.get("/api/start")
    def start() -> Response:
        if isinstance(jobs, Desk):
            return _json({"jobs": [ONLY_JOB], "new_jobs": None})
        offer = {
            "folder": str(jobs.folder),
            "models": list(jobs.models),
            "suffixes": jobs_folder.SUFFIXES,
            "most_files": jobs_folder.MOST_FILES,
            "most_bytes": jobs_folder.MOST_BYTES,
            "seconds_between_frames": jobs_folder.SECONDS_BETWEEN_FRAMES,
        }
        return _json({"jobs": jobs.names(), "new_jobs": offer})

    for routes in (_seeing, _correcting, _working):
        app.include_router(routes(desk_of), prefix="/api/jobs/{job}")
    if isinstance(jobs, JobsFolder):
        app.include_router(_starting(jobs), prefix="/api/jobs")
    app.mount("/static", StaticFiles(directory=_STATIC))
    return app


def _seeing(desk_of: Callable[[str], Desk]) -> APIRouter:
    routes = APIRouter()

    @routes.get("/state")
    def state(job: str) -> Response:
        return _json(desk_of(job).state())

    @routes.post("/items")
    def items(job: str, filters: grid.Filters, cut: Setting) -> Response:
        return _json(grid.list_items(desk_of(job).catalogue, filters, cut))

    @routes.post("/tally")
    def tally(job: str, cut: Setting) -> Response:
        return _json(grid.tally(desk_of(job).catalogue, cut))

    @routes.post("/cards")
    def cards(job: str, items: list[Item], cut: Setting) -> Response:
        return _json([card_of(desk_of(job).catalogue, item, cut) for item in items])

    @routes.post("/pictures/{name}")
    def picture(job: str, name: str, cut: Setting) -> Response:
        catalogue = desk_of(job).catalogue
        return _json(picture_of(catalogue, catalogue[name], cut))

    @routes.get("/pictures/{name}/{size}.jpg")
    def preview(job: str, name: str, size: Literal["small", "large", "full"]) -> Response:
        desk = desk_of(job)
        desk.catalogue.check_unchanged(desk.catalogue[name])
        content = desk.previews.jpeg(desk.catalogue[name], size)
        return Response(
            content, media_type="image/jpeg", headers={"Cache-Control": "private, max-age=3600"}
        )

    @routes.get("/pictures/{name}/{kind}.png")
    def download(
        job: str,
        name: str,
        kind: Literal["mask", "cutout", "overlay", "uncertainty"],
        cut: Annotated[Setting, Depends()],
    ) -> Response:
        desk = desk_of(job)
        shot = desk.catalogue[name]
        if not (stored := desk.catalogue.stored(shot)):
            raise NotFoundError("No map is stored for this picture.")
        pixels = partial(desk.previews.pixels, shot)
        result = cut_prediction(stored.prediction, desk.catalogue.cut_at(cut), pixels)
        image = corrected_result(result, shot.correction).draw(kind)
        image.save(encoded := io.BytesIO(), "PNG", compress_level=1)
        stem = shot.outcome.task.output_name(shot.place).replace("/", "-")
        saved_as = quote(f"{stem}.{kind}.png", errors="replace")
        headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{saved_as}"}
        return Response(encoded.getvalue(), media_type="image/png", headers=headers)

    @routes.get("/reports/{name:path}")
    def report(job: str, name: str) -> Response:
        if name not in desk_of(job).reports():
            raise NotFoundError("This job has no such report.")
        return FileResponse(desk_of(job).folder / name, filename=Path(name).name)

    return routes


def _correcting(desk_of: Callable[[str], Desk]) -> APIRouter:
    routes = APIRouter()

    @routes.post("/edits")
    def edit(job: str, edit: Edit) -> int:
        desk = desk_of(job)
        number = save_edit(desk.catalogue, edit, partial(desk.outliner.outline, desk.catalogue))
        desk.edited()
        return number

    @routes.post("/undo")
    def undo(job: str, edit: _Number, tab: _Text) -> int:
        desk = desk_of(job)
        with desk.catalogue.lock:
            number = desk.catalogue.corrections.undo(edit, tab)
            desk.catalogue.refresh()
        desk.edited()
        return number

    @routes.post("/outliner")
    def prepare_outliner(job: str) -> None:
        desk_of(job).outliner.prepare(desk_of(job).catalogue)

    @routes.post("/sample")
    def sample(job: str, size: _Number, cut: Setting) -> None:
        hidden_animals.draw_sample(desk_of(job).catalogue, size, cut)

    @routes.get("/estimate")
    def estimate(job: str) -> Response:
        return _json(hidden_animals.estimate(desk_of(job).catalogue))

    return routes


def _working(desk_of: Callable[[str], Desk]) -> APIRouter:
    routes = APIRouter()

    @routes.post("/render")
    def render(job: str, cut: Setting) -> None:
        desk_of(job).render(cut)

    @routes.post("/resume")
    def resume(job: str) -> None:
        desk_of(job).start("predict")

    @routes.get("/lesson")
    def lesson(job: str) -> Response:
        return _json(learning.lesson(desk_of(job)))

    @routes.post("/learn")
    def learn(job: str) -> None:
        learning.learn(desk_of(job))

    @routes.post("/redo")
    def redo(job: str) -> None:
        learning.redo(desk_of(job))

    @routes.post("/stop")
    def stop(job: str) -> None:
        desk_of(job).stop()

    return routes


def _starting(jobs: JobsFolder) -> APIRouter:
    routes = APIRouter()

    @routes.post("")
    def create() -> str:
        return jobs.create()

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
        json.dumps(content, separators=(",", ":")), status, media_type="application/json"
    )


def _refusal(_: Request, error: Exception) -> Response:
    message = str(error)
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        message = f"{first['loc'][-1]}: {first['msg']}."
    elif isinstance(error, OSError):
        message = (
            f"{error.filename or 'A file'}: {error.strerror}. Check the disk and its permissions."
        )
    statuses: dict[type, int] = {NotFoundError: 404, ConflictError: 409}
    return _json({"error": message}, statuses.get(type(error), 400))
