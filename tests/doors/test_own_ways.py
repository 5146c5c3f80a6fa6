"""A user's own kernel is the one that is called in each way, and need not support any."""

KERNELS = """\
import torch

@torch.library.custom_op("own_ways::square", mutates_args=())
def square(x: torch.Tensor) -> torch.Tensor:
    return x * x

square.register_autograd(
    lambda context, g: 2 * g * context.saved_tensors[0],
    setup_context=lambda ctx, inputs, output: ctx.save_for_backward(*inputs),
)

def relu(x):
    return x * x
"""
SPEC = (
    "like: square\ndtypes: {}\nchecks: [gradient]\nimports: {{F: import kernels as F}}\ntorch: {}\n"
)


def test_a_name_that_the_profile_has_too_stays_the_users(project):
    project.write("kernels.py", KERNELS)
    project.write("specs/mine.yaml", SPEC.format("int64", "F.relu(x)"))
    assert project.run("mine", "-b", "torch-cpu", "--profile", "smoke").status == 0
    assert "vmap" in project.results().cells[0].covered


def test_a_custom_op_with_only_a_backward_passes_and_is_not_credited_with_more(project):
    project.write("kernels.py", KERNELS)
    project.write("specs/mine.yaml", SPEC.format("float64", "F.square(x)"))
    assert project.run("mine", "-b", "torch-cpu").status == 0
    (cell,) = project.results().cells
    assert "gradient" in cell.covered
    assert "forward mode" in cell.lacks.keys() - cell.covered
