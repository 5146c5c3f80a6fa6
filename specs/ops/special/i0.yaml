like: special
oracle: bessel.i0
numpy: {forms: {alias: np.i0(x)}}
torch: {forms: {bessel: torch.special.modified_bessel_i0(x)}}
