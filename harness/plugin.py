"""The pytest plugin. Turn it on with `pytest_plugins` in a conftest, or `-p harness.plugin`.

This module only decides whether pytest was pointed at any specs. If not, nothing more is loaded.
"""

import re
from pathlib import Path

import pytest

from harness import config as configuration
from harness.errors import HarnessError
from harness.spec.folders import BUNDLED, is_yaml


def pytest_addoption(parser: pytest.Parser) -> None:
    # The prefix keeps these clear of other plugins' --seed, --profile and --backend.
    option = parser.getgroup("op-harness").addoption
    option("--op-backend", action="append", default=[], metavar="B", help="Repeatable.")
    option(
        "--op-profile",
        choices=("smoke", "quick", "nightly"),
        default="quick",
        help="How many inputs.",
    )
    option("--op-seed", type=int, default=0, metavar="N", help="The seed of the inputs.")
    option("--op-specs", action="append", default=[], metavar="DIR", help="A folder of specs.")
    option("--op-bundled", action="store_true", help="Also collect the bundled specs.")
    option("--op-no-known", action="store_true", help="Report known bugs as new.")
    option(
        "--op-fail-on",
        choices=("serious", "moderate", "slight"),
        default="slight",
        help="The least severity of a new bug that fails its item.",
    )
    option("--op-out", default="reports/latest", metavar="DIR", help="Where the report goes.")


def pytest_configure(config: pytest.Config) -> None:
    here = config.invocation_params.dir
    backends = config.option.op_backend or _backends_in(config.args)
    bundled = [name for arg in config.args if (name := _bundled_id(here, arg))]
    # pytest would look for these on the disk.
    config.args = [arg for arg in config.args if not _bundled_id(here, arg)]
    targets = [(here / arg.partition("::")[0]).resolve() for arg in config.args]
    try:
        settings = configuration.find(here)
        extra = [(here / folder).resolve() for folder in config.option.op_specs]
        declared = [BUNDLED, *(folder.resolve() for folder in settings.specs), *extra]
        extra += _called_specs(targets, declared)
        reached = (_overlap(t, folder) for t in targets for folder in (*declared, *extra))
        if config.option.op_bundled or bundled or any(reached):
            from harness.items.session import SpecSession

            session = SpecSession(config, settings, extra, backends, bundled)
            config.pluginmanager.register(session, "op-harness")
    except HarnessError as error:
        raise pytest.UsageError(str(error)) from None


def _bundled_id(here: Path, arg: str) -> str | None:
    """The id of a bundled spec or of its item. pytest prints it relative to the working folder."""
    file, separator, item = arg.partition("::")
    path = Path(file)
    ours = path.parent.name == "bundled" and is_yaml(path) and not (here / path).exists()
    return f"bundled/{path.name}{separator}{item}" if ours else None


def _backends_in(args: list[str]) -> list[str]:
    """If the arguments are all ids of cells, the backends that they name."""
    cells = [re.fullmatch(r".*\.(?i:ya?ml)::[^\[]+\[(.+)-\w+\]", arg) for arg in args]
    return list(dict.fromkeys(cell[1] for cell in cells if cell)) if all(cells) else []


def _called_specs(targets: list[Path], declared: list[Path]) -> list[Path]:
    """A folder called `specs` needs no declaring, when it is named on the command line."""
    return [
        target
        for target in targets
        if target.name == "specs" and target.is_dir()
        if not any(_overlap(target, folder) for folder in declared)
    ]


def _overlap(a: Path, b: Path) -> bool:
    return a.is_relative_to(b) or b.is_relative_to(a)
