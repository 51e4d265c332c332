"""Keeping other web sites out. A browser lets any of them send requests to this computer."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

# Any port, since `ssh -L` may forward another. A site's own name fails, even if it resolves here.
_THIS_COMPUTER = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d+)?", re.IGNORECASE)
_ON_EVERY_ANSWER = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def guarded(app: ASGIApp) -> ASGIApp:
    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_ON_EVERY_ANSWER)
                headers.setdefault("Cache-Control", "no-cache")
            await send(message)

        if scope["type"] != "http" or _is_ours(scope):
            return await app(scope, receive, send_with_headers)
        refusal = "This page answers only itself, at 127.0.0.1 or localhost."
        await JSONResponse({"error": refusal}, 403)(scope, receive, send_with_headers)

    return guard


def _is_ours(scope: Scope) -> bool:
    headers = Headers(scope=scope)
    host = headers.get("host", "")
    # A picture in another site's page sends no Origin. A link from there to the page is harmless.
    from_here = headers.get("sec-fetch-site", "none") in ("none", "same-origin")
    return (
        bool(_THIS_COMPUTER.fullmatch(host))
        and headers.get("origin", f"http://{host}") == f"http://{host}"
        and (from_here or scope["path"] == "/")
    )
