import shutil

import pytest

from app.serving import Server, make_card_job


@pytest.fixture
def job(tmp_path):
    return make_card_job(tmp_path)


@pytest.fixture
def server(job):
    pytest.importorskip("fastapi", reason="needs the app extra")
    with Server("review", job, by_colour=True) as server:
        yield server


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api", reason="needs the dev extra")
    if not shutil.which("chromium"):
        pytest.skip("needs chromium on the PATH")
    playwright.expect.set_options(timeout=60_000)
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def visit(browser):
    """Opens a tab. No tab may log an error, open an alert or ask another server."""
    faults, contexts = [], []

    def logged(message):
        is_lost = "net::ERR_" in message.text  # tests stop servers and cut requests off
        if message.type in ("error", "warning") and not is_lost:
            faults.append(f"{message.text} {message.location}")

    def visit(server, place="", width=1280, *, leaving=False, **device):
        """`leaving`: it may ask whether to leave, and the answer is yes."""
        contexts.append(browser.new_context(viewport={"width": width, "height": 800}, **device))
        page = contexts[-1].new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda x: x.accept() if leaving else faults.append(x.message))
        page.on("console", logged)
        page.on("request", lambda x: x.url.startswith(server.address) or faults.append(x.url))
        page.goto(f"{server.address}/#{place}")
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not faults
