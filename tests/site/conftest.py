"""One build of the site for all tests, and a browser to read it with."""

import os
import shutil
import subprocess
import threading
from pathlib import Path

import pytest

from nki_docs.site.serve import local_server


@pytest.fixture(scope="session")
def site(tmp_path_factory, command):
    """Built where an old release is chosen, which must make no difference."""
    if built := os.environ.get("NKI_DOCS_BUILT_SITE"):
        return Path(built).resolve()
    out = tmp_path_factory.mktemp("host") / "nki"
    env = {**os.environ, "NKI_DOCS_SDK": "2.26"}
    done = subprocess.run([command, "site", "build", "--out", out], capture_output=True, text=True, env=env)
    assert (done.returncode, done.stderr) == (0, "")
    return out


@pytest.fixture(scope="module")
def html(site):
    return {path.relative_to(site).as_posix(): path.read_text("utf-8") for path in site.rglob("*.html")}


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not chromium:
        pytest.skip("there is no Chromium on PATH")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture(scope="module")
def base(request, site, tmp_path_factory):
    """Over HTTP under a sub-path, unless a test asks for "file"."""
    if getattr(request, "param", "http") == "file":
        yield f"{site.as_uri()}/"
        return
    host = tmp_path_factory.mktemp("served")
    (host / "sub").mkdir()
    (host / "sub" / "nki").symlink_to(site)
    with local_server(host, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/sub/nki/"
        server.shutdown()


@pytest.fixture
def visit(browser, base):
    """Opens a page in a new profile. A console error, or a request for anything outside the site, fails the test."""
    contexts, faults = [], []

    def open_page(name, width=1440, **options):
        contexts.append(browser.new_context(viewport={"width": width, "height": 800}, **options))
        page = contexts[-1].new_page()
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.route(
            lambda url: not url.startswith(base), lambda route: (faults.append(route.request.url), route.abort())
        )
        page.goto(base + name)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
