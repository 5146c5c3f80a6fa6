# A discrete Fourier transform along several axes.
like: fourier
inputs: fourier_inputs.several_axes
args: {x: array, s: value, axes: value, norm: [backward, ortho, forward]}
numpy:
  call: np.fft.$op(x, s, axes, norm)
  forms:
    # NumPy documents that `out` cannot be combined with `s`.
    out: {call: "np.fft.$op(x, s, axes, norm, out=out)", when: {s: [null]}}
    scipy: scipy.fft.$op(x, s, axes, norm)
    last-two: {call: "np.fft.$name(x, s, norm=norm)", when: {axes: [[-2, -1]]}}
    last-two-out: {call: "np.fft.$name(x, norm=norm, out=out)", when: {s: [null], axes: [[-2, -1]]}}
torch:
  call: torch.fft.$op(x, s, axes, norm)
  forms:
    out: torch.fft.$op(x, s, axes, norm, out=out)
    lazy: {call: "torch.fft.$op(x.conj_physical().conj(), s, axes, norm)"}
    last-two: {call: "torch.fft.$name(x, s, norm=norm)", when: {axes: [[-2, -1]]}}
cupy: cp.fft.$op(x, s, axes, norm)
jax: jnp.fft.$op(x, s, axes, norm)
array-api: {call: "xp.fft.$op(x, s=s, axes=axes, norm=norm)"}
