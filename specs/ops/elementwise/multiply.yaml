like: binary
oracle: arithmetic.multiply
operator: mul
inf: {complex: unspecified}
tolerance: {complex: {ulp: 4, norm: true}}  # four products and two sums: 2 sqrt(2) u in norm
torch:
  name: mul
  forms:
    alias: torch.multiply(x, y)
    conjugate-view: {call: "torch.mul(x.conj_physical().conj(), y)", lacks: real}
