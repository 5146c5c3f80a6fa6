"""Shows what passing checks have checked, in pytest's summary, and the progress of long ones.

pytest loads this from an entry point. It imports nothing else of the harness, and collects nothing.
"""

import contextlib
import sys
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pytest

_PROPERTY = "op-harness"
_running: list["pytest.Item"] = []


def report(text: str) -> None:
    for item in _running[-1:]:
        item.user_properties.append((_PROPERTY, text))


def progress(text: str) -> None:
    capture = _running and _running[-1].config.pluginmanager.getplugin("capturemanager")
    with capture.global_and_fixture_disabled() if capture else contextlib.nullcontext():
        print(text, file=sys.stderr, flush=True)


def pytest_runtest_setup(item: "pytest.Item") -> None:
    _running.append(item)


def pytest_runtest_teardown(item: "pytest.Item") -> None:
    _running[:] = [other for other in _running if other is not item]


def pytest_terminal_summary(terminalreporter: Any) -> None:
    reports = terminalreporter.stats.get("passed", [])
    texts = [text for each in reports for key, text in each.user_properties if key == _PROPERTY]
    if texts:
        terminalreporter.section("kernels checked")
        terminalreporter.line("\n".join(texts))
