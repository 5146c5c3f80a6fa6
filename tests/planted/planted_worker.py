"""What runs in a worker: adapters that plant the fault which a file names, and two jobs."""

import importlib
import os
from pathlib import Path

import faults


def __getattr__(name):
    """`torch_adapter__Torch` is that adapter, but for what it plants as each child starts."""
    module, _, adapter = name.partition("__")
    if not module or not adapter:
        raise AttributeError(name)

    class Planted(getattr(importlib.import_module(f"op_harness_worker.{module}"), adapter)):
        def __init__(self, options):
            super().__init__(options)
            if module == "torch_adapter":
                # Forward mode and the compilers need it, and each child would import it anew.
                importlib.import_module("torch._dynamo")

        def start(self):
            if chosen := Path(os.environ["PLANTED"]).read_text().split():
                faults.plant(chosen[0], int(chosen[1]))
            return super().start()

    return Planted


def restart(session, payload):
    yield os._exit(0)


def reproduce(session, script):
    import linecache

    session.watch(120)
    linecache.cache["<repro>"] = (len(script), None, script.splitlines(True), "<repro>")
    try:
        exec(compile(script, "<repro>", "exec"), {"__name__": "__main__"})
    except AssertionError:
        yield "fails"
    else:
        yield "passes"
