like: special
oracle: bessel.i1
tolerance: 17 # Cephes, which every library here uses, documents a relative error of 1.9e-15.
torch: {forms: {bessel: torch.special.modified_bessel_i1(x)}}
