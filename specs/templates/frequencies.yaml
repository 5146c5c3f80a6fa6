# The frequencies that the elements of a transform stand for.
like: creation
inputs: fourier_inputs.frequencies
oracle: fourier.$op
args: {n: value, d: value, dtype: value}
dtypes: [float32, float64]
signed_zero: unspecified
# k / (n * d) rounds d, the product, its reciprocal and the result: an ULP each at most.
tolerance: 4
numpy: {call: "np.fft.$op(n, d)", lacks: float32}
torch:
  call: torch.fft.$op(n, d, dtype=dtype)
  forms: {out: "torch.fft.$op(n, d, out=out)"}
jax: jnp.fft.$op(n, d, dtype=dtype)
array-api: xp.fft.$op(n, d=d, dtype=dtype)
