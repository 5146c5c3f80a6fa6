like: special
oracle: bessel.k1
torch:
  call: torch.special.modified_bessel_k1(x)
  forms: {out: "torch.special.modified_bessel_k1(x, out=out)"}
jax: null
