like: special
oracle: bessel.k0
torch:
  call: torch.special.modified_bessel_k0(x)
  forms: {out: "torch.special.modified_bessel_k0(x, out=out)"}
jax: null
