like: special
oracle: bessel.i0
torch: {forms: {bessel: torch.special.modified_bessel_i0(x)}}
also:
  numpy_own: {dtypes: float, checks: [], numpy: np.i0(x)}
