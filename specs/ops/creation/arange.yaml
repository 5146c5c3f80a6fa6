like: creation
args: {start: value, stop: value, step: value, dtype: value}
dtypes: [int, float]
signed_zero: unspecified
tolerance: {bound: creation.arange_bound}
numpy:
  call: np.arange(start, stop, step, dtype=dtype)
  forms: {count: {call: "np.arange(stop, dtype=dtype)", when: {start: 0, step: 1}}}
torch:
  call: torch.arange(start, stop, step, dtype=dtype)
  forms:
    count: {call: "torch.arange(stop, dtype=dtype)", when: {start: 0, step: 1}}
    out: torch.arange(start, stop, step, out=out)
array-api: xp.arange(start, stop, step, dtype=dtype)
differs: &differs
  - for: [numpy, array-api]
    tolerance: {bound: creation.arange_drift}
    source: "numpy.arange, Warnings: the step used is dtype(start + step) - dtype(start)"
  - for: jax
    tolerance: {bound: creation.arange_drift}
    source: "jax.numpy.arange, Note: a floating-point step accumulates its rounding errors"
also:
  default_dtype:
    args: {start: value, stop: value, step: value}
    inputs: creation_inputs.plain_ranges
    dtypes: [int64, float64]
    numpy: np.arange(start, stop, step)
    torch: {call: "torch.arange(start, stop, step)", returns: {float: float32}}
    array-api: xp.arange(start, stop, step)
    differs: *differs
