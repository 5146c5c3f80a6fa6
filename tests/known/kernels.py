"""A user's float kernel whose faults come from the environment, so that a test can change them."""

SPEC = """\
args: {{x: array}}
dtypes: {dtypes}
returns: same
oracle: oracles.py:double
imports: {{{op}: from my_kernels import {op}}}
numpy: {op}(x)
"""


def double(project, fault, op="twice", dtypes="float32"):
    """An op that must double. `fault` gives its result from `x` and the right result `y`."""
    project.write("specs/oracles.py", "def double(x):\n    return 2 * x\n")
    project.write(f"specs/{op}.yaml", SPEC.format(op=op, dtypes=dtypes))
    body = f"    y = x + x\n    return np.asarray({fault}).astype(x.dtype)\n"
    project.append("my_kernels.py", f"def {op}(x):\n{body}")
