like: bessel
oracle: bessel.k0
tolerance: {ulp: 10, bound: bessel.second_kind_bound}
points: [2, 700]
torch:
  call: torch.special.modified_bessel_k0(x)
  forms: {out: "torch.special.modified_bessel_k0(x, out=out)"}
