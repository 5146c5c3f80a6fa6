# A discrete Fourier transform along one axis.
inputs: fourier_inputs.one_axis
oracle: fourier.$op
args: {x: array, n: value, axis: axis, norm: [backward, ortho, forward]}
dtypes: [float32, float64, complex]
returns: complex
signed_zero: unspecified
tolerance: {bound: fourier.transform_bound, norm: true}
relations: backward_error.keeps_nan
checks: [promotion, errors, gradient]
imports: {scipy: import scipy.fft}
numpy:
  call: np.fft.$op(x, n, axis, norm)
  forms:
    out: np.fft.$op(x, n, axis, norm, out=out)
    scipy: scipy.fft.$op(x, n, axis, norm)
torch:
  call: torch.fft.$op(x, n, axis, norm)
  forms:
    out: torch.fft.$op(x, n, axis, norm, out=out)
    lazy: {call: "torch.fft.$op(x.conj_physical().conj(), n, axis, norm)", lacks: real}
cupy: cp.fft.$op(x, n, axis, norm)
jax: jnp.fft.$op(x, n, axis, norm)
array-api: {call: "xp.fft.$op(x, n=n, axis=axis, norm=norm)", lacks: real}
