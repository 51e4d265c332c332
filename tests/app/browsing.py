"""Using the page as a person does."""

import base64

import pytest
from PIL import Image

from tiny import scene
from zoomnext.media.videos import writing_video

expect = pytest.importorskip("playwright.sync_api", reason="needs the dev extra").expect
BY_NAME = "view=pictures&order=name"


def names(page):
    return page.locator(".card .name")


def press(page, *keys):
    """Each key once the page shows what the one before it did, as a person would."""
    for key in keys:
        page.wait_for_function(
            """() => !document.querySelector('[aria-busy=true]')
                && document.querySelector('dialog, footer .confirm:enabled, .scopes .notice')
                && !document.querySelector('.saved').textContent.startsWith('Saving')"""
        )
        page.keyboard.press(key)


def answer(page, key, text):
    press(page, key)
    page.get_by_role("dialog").locator("input").fill(text)
    press(page, "Enter")


def saved(page, text):
    expect(page.get_by_role("status")).to_contain_text(f"Saved: {text}")


def open_picture(page, name):
    page.get_by_role("option").filter(has_text=name).click()
    expect(page.get_by_role("heading", name=name)).to_be_visible()


def screen_point(page, x, y):
    sheet = page.locator(".sheet").bounding_box()
    return sheet["x"] + x * sheet["width"], sheet["y"] + y * sheet["height"]


def drag(page, start, end):
    page.mouse.move(*screen_point(page, *start))
    page.mouse.down()
    page.mouse.move(*screen_point(page, *end), steps=3)
    page.mouse.up()


def downloaded(page, name, role="link"):
    with page.expect_download() as download:
        page.get_by_role(role, name=name).click()
    return download.value


def button(page, name):
    return page.get_by_role("button", name=name)


def card(page, text):
    return page.locator(".card").filter(has_text=text)


def hold(page, route):
    """Requests for `route` wait until the function that is returned lets them go."""
    held = []
    page.route(f"**/{route}", lambda request: held.append(request))

    def release():
        while not held:
            page.wait_for_timeout(50)
        page.route(f"**/{route}", lambda request: request.continue_())
        for request in held:
            request.continue_()

    return release


def write_reports(page):
    """And download them."""
    return downloaded(page, "Download all", "button")


def drop(page, *files):
    page.get_by_role("heading", level=1).wait_for()
    page.evaluate(
        """files => {
            const dataTransfer = new DataTransfer();
            for (const [name, text] of files) {
                const bytes = Uint8Array.from(atob(text), x => x.charCodeAt(0));
                dataTransfer.items.add(new File([bytes], name, {lastModified: 1.7e12}));
            }
            document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
        }""",
        [(x.name, base64.b64encode(x.read_bytes()).decode()) for x in files],
    )


def save_clip(path, frames, seconds):
    with writing_video(path, (96, 72), seconds) as add:
        for number in range(frames):
            add(Image.fromarray(scene(number % 5)[0]), number * seconds)
    return path
