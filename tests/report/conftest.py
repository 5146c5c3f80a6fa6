"""A headless Chromium that opens reports from disk, offline."""

import shutil

import pytest


@pytest.fixture(scope="module")
def tab():
    """One tab serves every test: a new one costs more than most tests do."""
    playwright = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("needs chromium on the PATH")
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=chromium)
        yield browser.new_page(offline=True, permissions=["clipboard-read", "clipboard-write"])


@pytest.fixture
def visit(tab, tmp_path):
    """`visit(html, fragment)` gives the page. A script error or a request fails the test."""
    trouble = []
    listeners = {
        "pageerror": lambda error: trouble.append(error),
        # A load that the page's own policy blocks makes no request, but is logged.
        "console": lambda line: line.type == "error" and trouble.append(line.text),
        "request": lambda r: r.url.startswith(tmp_path.as_uri()) or trouble.append(r.url),
    }

    def visit(html, fragment="", width=1280, scheme="light"):
        # Under a new name each time, or a change of fragment would keep the page that is open.
        file = tmp_path / f"{len(list(tmp_path.iterdir()))}.html"
        file.write_text(html, encoding="utf-8")
        tab.set_viewport_size({"width": width, "height": 720})
        tab.emulate_media(color_scheme=scheme)
        tab.goto(f"{file.as_uri()}#{fragment}")
        return tab

    for event, listener in listeners.items():
        tab.on(event, listener)
    yield visit
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert trouble == []
