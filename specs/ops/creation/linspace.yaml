like: creation
args: {start: value, stop: value, num: value, endpoint: value, dtype: value}
dtypes: [int, inexact]
signed_zero: unspecified
tolerance: {bound: creation.linspace_bound, norm: true}
numpy: np.linspace(start, stop, num, endpoint=endpoint, dtype=dtype)
torch:
  call: {call: "torch.linspace(start, stop, num, dtype=dtype)", when: {endpoint: true}}
  forms: {out: {call: "torch.linspace(start, stop, num, out=out)", when: {endpoint: true}}}
array-api: {call: "xp.linspace(start, stop, num, endpoint=endpoint, dtype=dtype)", lacks: int}
differs:
  - for: [numpy, array-api]
    dtypes: [float64, complex128]
    oracle: creation.linspace_of_finite_span
    source: "A span that overflows will not be fixed: https://github.com/numpy/numpy/pull/22123"
