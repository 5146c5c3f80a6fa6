like: bessel
oracle: bessel.k1
tolerance: {ulp: 10, bound: bessel.second_kind_bound}
points: [2, 700]
torch:
  call: torch.special.modified_bessel_k1(x)
  forms: {out: "torch.special.modified_bessel_k1(x, out=out)"}
