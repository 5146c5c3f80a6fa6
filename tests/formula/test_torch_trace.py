"""What the tracer makes of modules, views, in-place ops and values that leave torch."""

import pickle
import subprocess
import sys

import numpy as np
import pytest
import torch
import torch.nn.functional as F

from harness.errors import HarnessError
from harness.formula import derive
from harness.worker.torch_trace import UntraceableError, trace
from tests.formula.judging import derived_for, measure, run, shares, to_numpy

TABLE = torch.linspace(1, 2, 6)


def writes_through_views(x):
    y = x * 2
    half = y[:, :3]
    half.mul_(3).add_(x[:, 3:])
    y.T[5] = x[:, 0]
    y[y > 1] = 0.5
    y[1:] += 1
    return y, half


def writes_to_a_transposed_result(x):
    y = x.T * 2
    y[0] = 1
    y.unsqueeze_(0)
    return y.relu_()


def fills_a_buffer(x):
    out = torch.empty_like(x)
    for row in range(x.shape[0]):
        out[row] = x[row] / x.size(-1) ** 0.5
    return out


def stops_gradients(x):
    with torch.no_grad():
        peak = x.abs().amax(-1, keepdim=True)
    return x / peak + x.detach()[0] * x + x.data


def closes_over_a_tensor(x):
    return x * TABLE + TABLE[2:3] * torch.tensor([2.0])


def casts(x):
    return x.half().float() * 2, (x.double() / 3).type_as(x), (x * 3).long()


@pytest.mark.parametrize(
    "function",
    [
        writes_through_views,
        writes_to_a_transposed_result,
        fills_a_buffer,
        stops_gradients,
        closes_over_a_tensor,
        casts,
    ],
)
def test_replay_agrees_with_torch(function):
    torch.manual_seed(0)
    args = [torch.randn(6, 4).T]
    outputs, upstream, gradients = run(function, args, torch.randn_like)
    derived = derived_for(function, args, upstream)
    assert max(shares([*outputs, *gradients], derived)) <= 1
    assert all(
        each.judged.mean() > 0.9 and each.bound[each.judged].max() < 0.02 for each in derived
    )


def test_parameters_are_constants_or_inputs_and_nothing_is_changed():
    torch.manual_seed(0)
    module = torch.nn.Sequential(torch.nn.Linear(6, 5), torch.nn.BatchNorm1d(5), torch.nn.GELU())
    x, g, parameters = torch.randn(8, 6), torch.randn(8, 5), list(module.parameters())
    before = pickle.dumps([to_numpy(each) for each in module.state_dict().values()])
    graph = trace(module, [x], parameters)
    assert pickle.dumps([to_numpy(each) for each in module.state_dict().values()]) == before
    found = derive(graph, [to_numpy(each) for each in (x, *parameters)], [g.numpy()])
    assert max(shares(torch.autograd.grad(module(x), parameters, g), found.gradients[1:])) <= 1
    assert max(measure(module, module, [x])) <= 1


def test_a_graph_is_builtin_data_and_keeps_composites_whole():
    def reference(x, eps):
        return (
            F.layer_norm(x, (6,), TABLE, eps=eps)
            .to(torch.bfloat16)
            .softmax(-1, dtype=torch.float32)
        )

    graph = trace(reference, [torch.ones(2, 6), 1e-3])
    assert eval(repr(graph)) == graph
    assert {"layer_norm", "_softmax"} <= {node["op"] for node in graph["nodes"]}
    assert graph["reusable"]


def test_a_graph_that_looked_at_values_is_not_reusable():
    graph = trace(lambda x, n: x[: int(n)], [torch.ones(5), torch.tensor(2)])
    assert not graph["reusable"]


@pytest.mark.parametrize(
    "function",
    [
        lambda x: x / x.sum().item(),
        lambda x: x / float(x[0]),
        lambda x: torch.tensor(x.tolist()),
        lambda x: torch.from_numpy(np.exp(x.numpy())),
        lambda x: x.view(torch.int32),
        lambda x: 3,
    ],
)
def test_a_bound_is_never_lost_in_silence(function):
    with pytest.raises(UntraceableError):
        trace(function, [torch.ones(3)])


@pytest.mark.parametrize(
    ("function", "name"),
    [
        (torch.special.i0, "aten.i0"),
        (torch.rand_like, "aten.rand_like"),
    ],
)
def test_an_op_with_no_rule_is_named(function, name):
    with pytest.raises(HarnessError, match=name):
        derive(trace(function, [torch.ones(3)]), [np.ones(3, np.float32)])


@pytest.mark.parametrize("step", [torch.round, lambda x: x])
def test_a_custom_backward_is_not_mistaken_for_the_derivative(step):
    class StraightThrough(torch.autograd.Function):
        forward = staticmethod(lambda context, x: step(x))
        backward = staticmethod(lambda context, g: g)

    graph, x = (
        trace(lambda x: StraightThrough.apply(x) * 2, [torch.ones(3)]),
        np.ones(3, np.float32),
    )
    assert derive(graph, [x]).outputs[0].high.tolist() == [2, 2, 2]
    with pytest.raises(HarnessError, match="custom autograd"):
        derive(graph, [x], [x])


@pytest.mark.parametrize(
    ("script", "module"),
    [
        ("import harness.formula", "torch"),
        (
            "import torch; from harness.worker.torch_trace import trace;"
            "trace(torch.nn.TransformerEncoderLayer(4, 2, 4, 0), [torch.ones(2, 4)])",
            "torch._dynamo",
        ),
    ],
)
def test_nothing_slow_is_imported(script, module):
    check = f"; import sys; assert {module!r} not in sys.modules"
    subprocess.run([sys.executable, "-c", script + check], check=True)
