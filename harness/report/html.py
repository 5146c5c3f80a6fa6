"""The report: one HTML file that holds its own data, style and script."""

from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from harness.results.model import Results
from harness.results.store import prepare, write_atomically


def render(results: Results, baseline: Results | None = None) -> str:
    pages = Environment(
        loader=PackageLoader("harness.report", "page"), autoescape=True, undefined=StrictUndefined
    )
    return pages.get_template("index.html").render(results=results)


def write(results: Results, out: Path, baseline: Results | None = None) -> None:
    """Writes `index.html` in `out`."""
    prepare(out)
    write_atomically(out / "index.html", render(results, baseline))
