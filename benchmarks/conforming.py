"""Gives torch's own ops to `assert_conforms` as a user's functions, sound and 1% too large.

python -m benchmarks.conforming [OP ...] [--dtype D] [--sound-only]
"""

import argparse
import tempfile
from collections.abc import Callable
from typing import Any

import harness
from harness.errors import HarnessError
from harness.spec.catalogue import MAIN, Catalogue
from harness.spec.forms import COMMON_IMPORTS, call_forms


def own_function(catalogue: Catalogue, op: str, factor: float) -> tuple[Callable[..., Any], dict]:
    """With the settings that it takes. Its first result is multiplied by `factor`."""
    variant, profile = catalogue.spec(op).variants[MAIN], catalogue.profile("torch")
    form, names = call_forms(variant, "torch", profile)[0], {}
    for name, statement in (COMMON_IMPORTS | profile.imports | variant.imports).items():
        if name in form.names:
            exec(statement, names)
    text = form.text
    if factor != 1:
        many = f"(lambda first, *rest: (first * {factor}, *rest))(*{text})"
        text = many if len(form.gives) > 1 else f"({text}) * {factor}"
    args = variant.args
    parameters = [name + "=None" * arg.optional for name, arg in args.items() if name in form.names]
    function = eval(f"lambda *, {', '.join(parameters)}: {text}", names)
    # A form may also list the values of its invalid calls.
    return function, {
        name: [value for value in values if value in (args[name].choices or values)]
        for name, values in form.when.items()
    }


def verdict(catalogue: Catalogue, op: str, dtype: str, factor: float) -> str:
    function, settings = own_function(catalogue, op, factor)
    options = {"backend": "torch-cpu", "dtypes": dtype, "settings": settings, "known": True}
    try:
        with tempfile.TemporaryDirectory() as out:
            harness.assert_conforms(function, op, out=out, **options)
    except AssertionError as error:
        return f"fails: {error}"
    except HarnessError as error:
        return f"no verdict: {error}"
    return "passes"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("ops", nargs="*")
    parser.add_argument("--dtype", default="float32")
    parser.add_argument("--sound-only", action="store_true")
    options, catalogue, right, count = parser.parse_args(), Catalogue(), 0, 0
    for op in catalogue.select(options.ops):
        variant = catalogue.spec(op).variants[MAIN]
        if variant.sampler or not call_forms(variant, "torch", catalogue.profile("torch")):
            print(f"{op}: left out, as a sampler or an op that torch lacks")
            continue
        for factor, owed in [(1, "passes"), (1.01, "fails")][: 2 - options.sound_only]:
            said = verdict(catalogue, op, options.dtype, factor)
            right, count = right + said.startswith(owed), count + 1
            if not said.startswith(owed):
                print(f"{op} times {factor} {said[:900]}", flush=True)
    print(f"{right} of {count} verdicts are right")


if __name__ == "__main__":
    main()
