"""Turns the parameters that two torch modules share into arguments, so that they have gradients."""

import re
import sys
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any


def trainable(function: object) -> dict[str, Any]:
    return {name: each for name, each in _held(function).items() if each.requires_grad}


def shared(kernel: object, reference: object) -> dict[str, Any]:
    """The kernel's trainable parameters that the reference has with the same name and values."""
    theirs = _held(reference)
    return {
        name: own
        for name, own in trainable(kernel).items()
        if name in theirs and own.equal(theirs[name].to(own))
    }


def as_examples(
    parameters: Mapping[str, Any], given: Sequence[Any], taken: Collection[str]
) -> dict[str, Any]:
    """By names that can stand in a call. They require a gradient if one of `given` does."""
    marked = any(getattr(arg, "requires_grad", False) for arg in given)
    examples: dict[str, Any] = {}
    for path, parameter in parameters.items():
        name = re.sub(r"\W|^(?=\d)", "_", path)
        while name in taken or name in examples:
            name += "_"
        examples[name] = parameter.detach().requires_grad_(marked)
    return examples


def taking(module: Any, names: Sequence[str]) -> Callable[..., Any]:
    """A function of the module's arguments, and after them of these parameters."""

    def call(*args: Any) -> Any:
        from torch.func import functional_call

        count = len(args) - len(names)
        pairs = zip(names, args[count:], strict=True)
        given = {name: arg.to(module.get_parameter(name).dtype) for name, arg in pairs}
        return functional_call(module, given, args[:count])

    call.__name__ = type(module).__name__
    return call


def _held(function: Any) -> dict[str, Any]:
    is_module = "torch" in sys.modules and isinstance(function, sys.modules["torch"].nn.Module)
    return dict(function.named_parameters()) if is_module else {}
