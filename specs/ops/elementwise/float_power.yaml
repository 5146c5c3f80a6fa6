like: binary
oracle: powers.float_power
returns: {real: float64, complex: complex128}
tolerance:
  real: {ulp: 4.5, bound: powers.converted_to_double}  # as for pow
  complex: {ulp: 8, norm: true, bound: powers.rounded_double_logarithm}
torch: {scalars: [x, y], message: [op, dtypes]}
array-api: null
differs:
  - for: jax
    returns: floating
    tolerance: {real: 4.5, complex: {ulp: 8, norm: true, bound: powers.rounded_logarithm}}
    source: "jax.numpy.float_power, Returns: it promotes to an inexact dtype, not to float64"
also:
  double-scalar:  # a Python float must not be rounded to the array's dtype first
    args: {x: array, y: "scalar[float64]"}
    dtypes: [float16, bfloat16, float32]
    checks: []
    numpy: np.float_power(x, y)
    torch: torch.float_power(x, y)
    jax: null
