"""The file of a spec, and an item for each of its cells."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from harness.errors import HarnessError
from harness.report import terminal
from harness.results.bugs import bugs_of
from harness.results.cells import HARNESS_ERROR
from harness.results.phrases import some
from harness.results.severity import reaches

if TYPE_CHECKING:
    from harness.items.session import SpecSession


class SpecFile(pytest.File):
    def __init__(self, *, specs: "SpecSession", source: Path, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.specs, self.source = specs, source

    def collect(self) -> Iterator["CellItem"]:
        workspace, op = self.specs.workspace, self.source.stem
        try:
            workspace.catalogue.load(
                [op], {backend.library for backend in workspace.setup.backends}
            )
        except HarnessError as error:
            raise self.CollectError(str(error)) from None
        if self.config.pluginmanager.hasplugin("xdist"):
            self.add_marker(pytest.mark.xdist_group(op))
        for backend in workspace.setup.backends:
            profile = workspace.catalogue.profile(backend.library)
            for dtype in workspace.catalogue.spec(op).dtypes_on(backend.library, profile):
                name = f"{op}[{backend.name}-{dtype.name}]"
                # From a name alone, pytest 9.2 makes an id that --lf does not recognize.
                nodeid, cell = f"{self.nodeid}::{name}", (backend.name, dtype.name)
                yield CellItem.from_parent(self, name=name, nodeid=nodeid, cell=cell)


class CellItem(pytest.Item):
    def __init__(self, *, parent: SpecFile, cell: tuple[str, str], **kwargs: Any) -> None:
        super().__init__(parent=parent, **kwargs)
        self.file, self.cell = parent, cell

    def runtest(self) -> None:
        specs = self.file.specs
        try:
            results = specs.results_of(self.file.source)
        except HarnessError as error:
            self.session.shouldfail = str(error)
            raise
        (cell,) = (cell for cell in results.cells if (cell.backend, cell.dtype) == self.cell)
        (backend,) = (backend for backend in results.backends if backend.name == cell.backend)
        findings = [finding for finding in results.findings if finding.id in cell.findings]
        self.user_properties += [("finding", name) for name in cell.findings]
        new = [finding for finding in findings if finding.status == "new"]
        by_id = {finding.id: finding for finding in new}
        texts = [
            terminal.finding_text(by_id[bug.findings[0]], backend, specs.out, bug)
            for bug in bugs_of(new)
        ]
        if len(findings) < len(cell.findings) or (cell.reason or "").startswith(HARNESS_ERROR):
            raise HarnessError(
                "\n\n".join([*texts, *(f"harness error in {e}" for e in results.errors)])
            )
        causes = [
            f"no verdict: {work.cause}"
            for work in results.unjudged
            if work.backend == cell.backend and work.dtype in (None, cell.dtype)
        ]
        if cell.status == "failed" and any(reaches(f.severity, specs.fail_on) for f in new):
            raise NewFindingsError("\n\n".join([*texts, *causes]))
        if causes:
            raise HarnessError("\n".join(causes))
        if cell.status == "failed":
            pytest.xfail(f"new, and less than {specs.fail_on}: {some(f.summary for f in new)}")
        if cell.status == "known":
            pytest.xfail("; ".join(dict.fromkeys(n.why for f in findings for n in f.known)))
        if cell.status in ("unsupported", "not run"):
            pytest.skip(f"{cell.status}: {cell.reason}")

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, HarnessError | NewFindingsError):
            return str(excinfo.value)
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


class NewFindingsError(AssertionError):
    pass
