"""Cross-backend conformance testing of array operations.

The names in `__all__` are the public API. Every module below this one is private, except that
`harness.plugin` may be named as a pytest plugin.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.api.conformance import assert_conforms
    from harness.api.matching.checked import Checked
    from harness.api.matching.matches import assert_matches
    from harness.api.strategies import inputs
    from harness.errors import HarnessError
    from harness.expect.answer import UNSPECIFIED, InvalidError, OneOf

__all__ = [
    "UNSPECIFIED",
    "Checked",
    "HarnessError",
    "InvalidError",
    "OneOf",
    "assert_conforms",
    "assert_matches",
    "inputs",
]

_HOMES = {
    "UNSPECIFIED": "expect.answer",
    "Checked": "api.matching.checked",
    "assert_matches": "api.matching.matches",
    "HarnessError": "errors",
    "InvalidError": "expect.answer",
    "OneOf": "expect.answer",
    "assert_conforms": "api.conformance",
    "inputs": "api.strategies",
}

if not TYPE_CHECKING:

    def __getattr__(name):
        """Each is imported when first used, so that the command line starts without NumPy."""
        if name not in _HOMES:
            raise AttributeError(f"module 'harness' has no attribute {name!r}")
        return getattr(import_module(f"harness.{_HOMES[name]}"), name)

    def __dir__():
        return __all__
