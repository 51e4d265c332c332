"""What the server refuses."""

import http.server
import threading

import pytest

from zoomnext.store.edit_log import LOG

CUT = {"threshold": 0.5, "min_confidence": 0}


def first_picture(server):
    return server.ask("/api/jobs/job/items", {"filters": {}, "cut": CUT, "after": None})[1][
        "items"
    ][0]["cover"]


def test_foreign_hosts_other_files_and_bad_edits_are_refused(server, job, cli):
    picture = first_picture(server)
    edit = {"edit": {"action": "reject"}, "pictures": [picture], "cut": CUT, "tab": "a", "seen": 0}
    for headers in (
        {"Host": f"zoomnext.invalid:{server.port}"},
        {"Host": "127.0.0.1.zoomnext.invalid"},
        {"Origin": "http://zoomnext.invalid"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
    ):
        assert server.ask("/api/jobs/job/state", {}, **headers)[0] == 403
        assert server.ask("/api/jobs/job/edits", edit, **headers)[0] == 403
    assert server.ask("/api/start", Host="localhost:9000", Origin="http://localhost:9000")[0] == 200

    (job / "notes.txt").write_text("private")
    for path in (
        "/static/../routes.py",
        "/static/%2e%2e/routes.py",
        "/api/jobs/job/reports/notes.txt",
        "/api/jobs/job/reports/..%2Fcard%2Fsouth%2Fdamaged.jpg",
        "/api/jobs/job/pictures/notes.txt/full.jpg",
        "/api/jobs/other/deployments.csv",
        "/docs",
    ):
        assert server.ask(path)[0] == 404, path
    assert server.ask("/api/jobs", {})[0] == 404  # `review` starts no jobs

    for change in (
        {"action": "burn"},
        {"pictures": []},
        {"action": "count", "count": -1},
        {"action": "tag", "text": "x" * 201},
        {"action": "tag", "text": "two\nlines"},
        {"action": "add", "boxes": [[0, 0, 10**6, 10**6]]},
        {"action": "add", "boxes": [[5, 5, 5, 5]]},
        {"action": "brush", "boxes": [[0, 0, 9, 9]]},
        {"cut": CUT | {"threshold": 7}},
    ):
        asked = edit | ({"edit": change} if "action" in change else change)
        status, answer = server.ask("/api/jobs/job/edits", asked)
        assert (status, bool(answer["error"])) == (400, True), change
    assert not (job / LOG).exists()
    assert "in use" in cli("review", job, "--port", server.port, status=2).stderr
    assert "holds no job" in cli("review", job.parent, "--no-browser", status=2).stderr


@pytest.mark.slow
def test_another_sites_page_can_neither_see_nor_edit(server, browser, job):
    class Blank(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()

    picture = first_picture(server)
    edit = {"edit": {"action": "reject"}, "pictures": [picture], "cut": CUT, "tab": "a", "seen": 0}
    script = """async ([api, picture, edit]) => {
        const body = new Blob([JSON.stringify(edit)], {type: "application/json"});
        await fetch(`${api}/edits`, {method: "POST", body}).catch(() => {});
        const image = Object.assign(new Image(), {src: `${api}/pictures/${picture}/small.jpg`});
        return image.decode().then(() => true, () => false);
    }"""
    arguments = [f"{server.address}/api/jobs/job", picture, edit]
    with (
        http.server.ThreadingHTTPServer(("127.0.0.1", 0), Blank) as site,
        browser.new_page() as page,
    ):
        threading.Thread(target=site.serve_forever, daemon=True).start()
        page.goto(f"http://127.0.0.1:{site.server_port}")
        site.shutdown()
        assert not page.evaluate(script, arguments)
        assert not (job / LOG).exists()
        page.goto(server.address)  # from the page itself, the same script does both
        assert page.evaluate(script, arguments)
        assert (job / LOG).exists()
