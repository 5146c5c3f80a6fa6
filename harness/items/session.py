"""The hooks of a pytest session that has specs, and the gathering of their results."""

import json
import shlex
import signal
import threading
import warnings
from collections import defaultdict
from collections.abc import Generator, Sequence
from pathlib import Path
from typing import Any

import pytest

from harness.config import Config
from harness.errors import HarnessError
from harness.execute import op_run
from harness.execute import run as running
from harness.items.cells import CellItem, SpecFile
from harness.report import html, terminal
from harness.results import store
from harness.results.model import Results
from harness.results.phrases import some
from harness.results.severity import Severity
from harness.results.verdict import INCOMPLETE, decide
from harness.spec.folders import BUNDLED, is_yaml

_CARGO = "op_harness_results"
"""The attribute of a test report that carries an op's results from an xdist worker."""
_NO_SPECS = (
    "Nothing ran: these paths hold no spec of an op. Known records, library profiles and templates "
    "are not tests.\nAdd --op-bundled to run the bundled ops with them."
)


class SpecSession:
    """The hooks of a pytest session that has specs in it."""

    def __init__(
        self,
        config: pytest.Config,
        settings: Config,
        folders: Sequence[Path],
        backends: Sequence[str],
        bundled: Sequence[str],
    ) -> None:
        """`bundled` has the ids of the bundled specs and items on the command line."""
        option = config.option
        options = op_run.Options(option.op_seed, option.op_profile, not option.op_no_known)
        self.workspace = running.Workspace(running.setup(settings, folders, backends, options))
        self.out = Path(option.op_out)
        self.selected: dict[Path, set[tuple[str, str]]] = defaultdict(set)
        self.unsent: Results | None = None
        self._config, self._bundled = config, bundled
        self.fail_on: Severity = option.op_fail_on
        self._in_force = {
            paths[-1].resolve(): paths[-1] for paths in self.workspace.catalogue.ops.values()
        }
        self._folder = config.invocation_params.dir / self.out
        self._examined: dict[Path, Results] = {}
        command = shlex.join(["pytest", *config.invocation_params.args])
        self._collector = running.Collector(options, command, option.op_specs)
        self._awaited: dict[str, str] = {}
        """The op of each item that is to run, by the item's id."""
        self._delivered: set[str] = set()
        self._closing_words = ""
        config.add_cleanup(self.workspace.close)

    def results_of(self, path: Path) -> Results:
        """All the selected cells of an op are computed when the first of them runs."""
        if path not in self._examined:
            with warnings.catch_warnings():
                # A suite's `-W error` is meant for its own code, and must not change a verdict.
                warnings.simplefilter("ignore")
                self.unsent = self._examined[path] = self.workspace.examine(
                    path, self.selected[path]
                )
        return self._examined[path]

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> SpecFile | None:
        source = self._in_force.get(file_path.resolve())
        if source is None:
            return None
        return SpecFile.from_parent(parent, path=file_path, specs=self, source=source)

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_modifyitems(
        self, session: pytest.Session, items: list[pytest.Item]
    ) -> None:
        """The bundled specs lie wherever the package does, so their ids leave the folder out."""
        have = {item.file.source for item in items if isinstance(item, CellItem)}
        everything, unmatched = self._config.option.op_bundled, set(self._bundled)
        files = {name.partition("::")[0] for name in self._bundled}
        for path in self._in_force.values():
            where: dict[str, Any] = {"path": path, "nodeid": f"bundled/{path.name}"}
            # As with a path, ids narrow the run to what they name.
            wanted = where["nodeid"] in files if files else everything and path not in have
            if wanted and path.is_relative_to(BUNDLED):
                file = SpecFile.from_parent(session, **where, specs=self, source=path)
                for item in session.genitems(file):
                    ids = {file.nodeid, item.nodeid}.intersection(self._bundled)
                    items += [item] if ids or not files else []
                    unmatched -= ids
        if unmatched and not session.testsfailed:
            raise pytest.UsageError(f"not found among the bundled specs: {some(sorted(unmatched))}")

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        for item in session.items:
            if isinstance(item, CellItem):
                self.selected[item.file.source].add(item.cell)
        if not self._config.option.collectonly:
            self._await([item.nodeid for item in session.items])

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids: Sequence[str]) -> None:
        self._await(ids)
        if self._awaited and self._config.option.dist == "each":
            raise pytest.UsageError(
                "--dist each would run every cell several times under one backend name; "
                "give each machine a backend of its own, and use `op-harness merge`"
            )

    def _op_of(self, nodeid: str) -> str | None:
        """The op of a cell's item. An xdist controller knows nothing of an item but its id."""
        file, _, name = nodeid.partition("::")
        op = name.partition("[")[0]
        # The id of a file that is named on the command line, and is outside the rootdir, is empty.
        return (
            op if op in self.workspace.catalogue.ops and (not file or is_yaml(Path(file))) else None
        )

    def _await(self, ids: Sequence[str]) -> None:
        self._awaited = {nodeid: op for nodeid in ids if (op := self._op_of(nodeid))}
        if not self._awaited or hasattr(self._config, "workerinput"):
            return
        try:
            store.prepare(self._folder)
        except HarnessError as error:
            raise pytest.UsageError(str(error)) from None
        main = threading.current_thread() is threading.main_thread()
        if main and signal.getsignal(signal.SIGTERM) == signal.SIG_DFL:
            signal.signal(signal.SIGTERM, signal.default_int_handler)
            self._config.add_cleanup(_restore_sigterm)

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_make_scheduler(self, config: pytest.Config, log: Any) -> Any:
        """The other modes already keep a file's items together, or follow `xdist_group`."""
        from xdist.scheduler import LoadScopeScheduling

        op_of = self._op_of

        class ByOp(LoadScopeScheduling):  # type: ignore[misc]
            def _split_scope(self, nodeid: str) -> str:
                return op_of(nodeid) or nodeid

        return ByOp(config, log) if config.option.dist in ("load", "worksteal") else None

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if self.unsent is not None:
            setattr(report, _CARGO, json.dumps(self.unsent.model_dump(mode="json")))
            self.unsent = None
        return report

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        # An item that a marker skips is, like one that -k leaves out, not asked for.
        if report.when == "setup" and report.skipped:
            self._awaited.pop(report.nodeid, None)
        if hasattr(report, _CARGO) and not hasattr(self._config, "workerinput"):
            part = Results.model_validate(json.loads(getattr(report, _CARGO)))
            # When an xdist worker dies among an op's cells, its successor sends the op again.
            if part.ops[0].name not in self._delivered:
                self._delivered.add(part.ops[0].name)
                self._collector.parts.append(part)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if not self._collector.parts:
            if session.exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED and not self._has_specs():
                self._closing_words = _NO_SPECS
            return
        ops = set(self._awaited.values())
        try:
            results = self._collector.results(
                ops, self._named(), complete=ops <= self._delivered, fail_on=self.fail_on
            )
            html.publish(results, self._folder)
        except HarnessError as error:
            self._closing_words, failed = str(error), True
        else:
            verdict = decide(results)
            blocks = [*terminal.opening(results), terminal.tally(results, self.out)]
            lines = ["\n\n".join(blocks), *terminal.causes(verdict)]
            # A new finding fails its own item, which the suite is free to mark as xfail.
            self._closing_words, failed = "\n".join(lines), verdict.status == INCOMPLETE
        if failed and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def _targets(self) -> list[Path]:
        here = self._config.invocation_params.dir
        return [(here / arg.partition("::")[0]).resolve() for arg in self._config.args]

    def _has_specs(self) -> bool:
        own = (path.is_relative_to(t) for t in self._targets() for path in self._in_force)
        return bool(self._config.option.op_bundled or self._bundled) or any(own)

    def _named(self) -> set[str]:
        """The ops whose files or items are on the command line."""
        own = {self._in_force[path].stem for path in self._targets() if path in self._in_force}
        return own | {Path(name.partition("::")[0]).stem for name in self._bundled}

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self._closing_words:
            terminalreporter.section("op-harness")
            terminalreporter.line(self._closing_words)


def _restore_sigterm() -> None:
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
