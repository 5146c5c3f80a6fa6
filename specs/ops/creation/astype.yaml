like: creation
args: {x: array, dtype: value}
returns: dtype
checks: gradient
numpy: {call: x.astype(dtype), forms: {standard: "np.astype(x, dtype)"}}
torch: x.to(dtype, copy=True)
array-api: xp.astype(x, dtype)
differs:
  - for: cupy
    dtypes: [float64, complex128]
    subnormals: flush
    source: "-ftz=true flushes a float32 operand too: https://github.com/cupy/cupy/issues/8382"
also:
  real_part:
    inputs: creation_inputs.astype_real_part
    dtypes: complex
    numpy: x.astype(dtype)
    torch: x.to(dtype)
