"""Faults of a compiler, as changes to the graph that Dynamo hands it."""

import operator

from .planting import CONTROLS, Fault, fault

SOUND_COMPILER = "sound_compiler"


def compiler(real, change):
    """`change(graph, inputs)` returns what runs in place of the graph, or edits it."""

    def backend(graph, inputs):
        changed = change(graph, inputs)
        graph.recompile()
        return changed or graph

    return lambda function, **keywords: real(function, **keywords, backend=backend)


CONTROLS[SOUND_COMPILER] = Fault(
    lambda real, rng: compiler(real, lambda graph, inputs: None), "", "torch.compile", "", "", ""
)


def rewriting(real, target, replacement):
    """Each call of `target` becomes `replacement(node)`, if that gives a function."""

    def change(graph, inputs):
        for node in graph.graph.nodes:
            if node.target == target and (function := replacement(node)):
                node.op, node.target = "call_function", function

    return compiler(real, change)


def example(node, n=0):
    return getattr(node.args[n], "meta", {}).get("example_value")


def compiled(op, dtype, check="value"):
    return fault(op, "torch.compile", dtype, check, "torch-compile")


@compiled("max", "int8")
def int8_is_reduced_as_unsigned(real, rng):
    import torch

    def unsigned(x, **keywords):
        return torch.amax(x.to(torch.uint8), **keywords).to(x.dtype)

    return rewriting(real, torch.amax, lambda node: unsigned)


@compiled("abs", "int16")
def int16_saturates(real, rng):
    import torch

    return rewriting(real, torch.abs, lambda node: lambda x: x.clamp(min=-32767).abs())


@compiled("negative", "float32")
def in_place_write_is_dropped(real, rng):
    return rewriting(real, "neg_", lambda node: operator.neg)


@compiled("negative", "int64")
def out_is_added_to(real, rng):
    import torch

    def adding(x, out):
        return out.sub_(x)

    return rewriting(real, torch.neg, lambda node: "out" in node.kwargs and adding)


@compiled("square", "float32", "gradient")
def backward_forgets_a_factor(real, rng):
    import torch

    return rewriting(real, torch.square, lambda node: lambda x: x * x.detach())


@compiled("sum", "float32", "gradient")
def backward_reaches_only_positive_terms(real, rng):
    import torch

    def partly(x, **keywords):
        return torch.sum(torch.where(x > 0, x, x.detach()), **keywords)

    return rewriting(real, torch.sum, lambda node: partly)


@compiled("mean", "float32")
def first_size_is_kept_as_a_constant(real, rng):
    import torch

    def remembering(node):
        counts = []

        def mean(x, **keywords):
            total = torch.sum(x, **keywords)
            counts.append(x.numel() // max(total.numel(), 1))
            return total / counts[0]

        return isinstance(example(node).numel(), torch.SymInt) and mean

    return rewriting(real, torch.mean, remembering)


@compiled("subtract", "int64")
def aliased_operand_is_cleared_first(real, rng):
    def careless(x, y):
        return x.add_(x.clone() - 2 * y.mul_(2))

    return rewriting(real, "sub_", lambda node: node.args[0] is node.args[1] and careless)


@compiled("floor_divide", "int64")
def index_arithmetic_truncates(real, rng):
    import torch

    def truncating(x, y):
        return torch.div(x, y, rounding_mode="trunc")

    def folded(node):
        return getattr(node.args[0], "target", None) == "reshape" and truncating

    return rewriting(real, torch.floor_divide, folded)


@compiled("multiply", "float32")
def product_with_a_constant_zero_is_folded(real, rng):
    import torch

    def folded(node):
        zero = getattr(node.args[1], "target", None) is torch.full and node.args[1].args[1] == 0
        return zero and (lambda x, y: torch.zeros_like(x))

    return rewriting(real, torch.mul, folded)
