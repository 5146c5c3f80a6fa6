"""How a function is handed to torch's compilers. Reproducers quote these functions whole."""

SCRIPT_RUNS = 4
"""TorchScript profiles the first runs, and only then optimizes."""


def compiled(function, dynamic=False):  # type: ignore[no-untyped-def]
    import torch

    return torch.compile(function, fullgraph=True, dynamic=dynamic)


def scripted(function):  # type: ignore[no-untyped-def]
    import torch

    # TorchScript's own derivatives serve graphs of several ops. This applies them to one op too.
    torch._C._debug_set_autodiff_subgraph_inlining(False)
    staged = []  # type: ignore[var-annotated]

    def run(*arrays):  # type: ignore[no-untyped-def]
        if not staged:
            try:
                staged.append(torch.jit.script(function))
            except Exception:  # TorchScript covers only a part of Python.
                staged.append(torch.jit.trace(function, arrays, check_trace=False))
        return staged[0](*arrays)

    return run
