"""Gets a user's function into a worker, as Python text that a reproducer can hold too."""

import base64
import contextlib
import keyword
import pickle
import re
import site
import sys
import sysconfig
import textwrap
from collections.abc import Callable, Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

import cloudpickle

from harness.errors import HarnessError

_TEST_MODULE = re.compile(r"(.*\.)?(test_\w+|\w+_test|conftest)")


def name_of(function: Callable[..., Any], taken: set[str]) -> str:
    name = getattr(function, "__name__", "")
    usable = name.isidentifier() and not keyword.iskeyword(name) and name not in taken
    return name if usable else "under_test"


def own_folders() -> tuple[str, ...]:
    """The part of `sys.path` that does not come with the interpreter."""
    libraries = [sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages()]
    folders = (Path(entry).resolve() for entry in sys.path)
    return tuple(
        dict.fromkeys(
            str(folder)
            for folder in folders
            if folder.is_dir()
            and not any(folder.is_relative_to(Path(p).resolve()) for p in libraries)
        )
    )


def statement(function: Callable[..., Any], name: str) -> str:
    """Text that binds `name` to the function, in a process that has `own_folders` on its path.

    A function of a test module goes by value, so it sees its globals as they now are. If it uses
    something that cannot be pickled, such as a compiled kernel, the worker imports its module.
    """
    module = sys.modules.get(getattr(function, "__module__", None) or "")
    own = getattr(function, "__name__", "")
    importable = module and module.__name__ != "__main__" and getattr(module, own, None) is function
    by_name = module and f"from {module.__name__} import {own}{f' as {name}' * (name != own)}"
    if by_name and module and importable and not _TEST_MODULE.fullmatch(module.__name__):
        return by_name
    try:
        with _test_modules_by_value():
            data = cloudpickle.dumps(function)
    except (pickle.PicklingError, TypeError, ValueError, RuntimeError, AttributeError) as error:
        if module and importable:
            return _from_file(module, own, name)
        raise HarnessError(
            f"cannot send {own or function!r} to a worker process: {error}; "
            "define it at the top level of a module other than __main__"
        ) from None
    lines = "".join(
        f'    "{line}"\n' for line in textwrap.wrap(base64.b64encode(data).decode(), 92)
    )
    return f"import base64\nimport pickle\n{name} = pickle.loads(base64.b64decode(\n{lines}))"


def _from_file(module: ModuleType, own: str, name: str) -> str:
    """pytest may have imported a test module from a folder that is not on the path."""
    return (
        "import importlib.util\nimport sys\n"
        f"_place = {module.__name__!r}, {module.__file__!r}\n"
        "_spec = importlib.util.spec_from_file_location(*_place)\n"
        "if _spec.name not in sys.modules:\n"
        "    sys.modules[_spec.name] = importlib.util.module_from_spec(_spec)\n"
        "    _spec.loader.exec_module(sys.modules[_spec.name])\n"
        f"{name} = sys.modules[_spec.name].{own}"
    )


@contextlib.contextmanager
def _test_modules_by_value() -> Iterator[None]:
    already = cloudpickle.list_registry_pickle_by_value()
    modules = [
        module
        for name, module in list(sys.modules.items())
        if _TEST_MODULE.fullmatch(name) and name not in already
        if getattr(module, "__name__", None) == name
    ]
    for module in modules:
        cloudpickle.register_pickle_by_value(module)
    try:
        yield
    finally:
        for module in modules:
            cloudpickle.unregister_pickle_by_value(module)
