"""Sizes and times the report of a made-up run: 254 ops, seven backends, fifteen dtypes.

python -m benchmarks.report_page
"""

import shutil
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from harness.report.html import render
from tests.report.samples import catalogue

# Each is timed in the page, from a change of the URL until the new view has been laid out.
VIEWS = {
    "search": "q=op12",
    "filter by backend": "backend=jax",
    "clear the filters": "",
    "open an op": "op=op1",
}
FOLLOW = """fragment => new Promise(done => {
  const start = performance.now();
  new MutationObserver((_, observer) => {
    observer.disconnect();
    document.body.offsetHeight;
    done(performance.now() - start);
  }).observe(document.getElementById("view"), {childList: true});
  location.hash = fragment;
})"""


def main() -> None:
    results = catalogue(254)
    start = time.process_time()
    page = render(results).encode()
    print(f"{len(results.cells):,} cells, {len(results.findings):,} findings")
    print(f"size: {len(page) / 1e6:.1f} MB\nrender: {time.process_time() - start:.1f} s of CPU")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as driver:
        file = Path(folder, "index.html")
        file.write_bytes(page)
        tab = driver.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        times: dict[str, list[float]] = {name: [] for name in ("load", *VIEWS)}
        for attempt in range(5):
            tab.goto(f"{file.as_uri()}?{attempt}")
            times["load"].append(tab.evaluate("document.body.offsetHeight, performance.now()"))
            for name, fragment in VIEWS.items():
                times[name].append(tab.evaluate(FOLLOW, fragment))
        for name, each in times.items():
            print(f"{name}: {statistics.median(each):.0f} ms")


if __name__ == "__main__":
    main()
