args: {x: array, y: array, weight: array | scalar}
dtypes: inexact
returns: same
oracle: arithmetic.lerp
signed_zero: unspecified
casting: non-promoting
tolerance:
  float: {ulp: 1, bound: arithmetic.lerp_step}
  complex: {ulp: 2, bound: arithmetic.lerp_step, norm: true}
checks: [casting, errors, gradient]
torch:
  call: torch.lerp(x, y, weight)
  forms: {inplace: "x.lerp_(y, weight)", out: "torch.lerp(x, y, weight, out=out)"}
