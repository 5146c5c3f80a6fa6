- backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: [zero for a number, nan for a number, wrong value]
  dtypes: float64
  where: {x: 0}
  why: Its derivative rule assumes that only the last pivot of a singular matrix is 0.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: inaccurate
  dtypes: [float64, complex128]
  max_ulp: 4000
  where:
    - {abs(x): [1000000, .inf]}
    - {abs(result): [0, 1e-12]}
  why: >-
    The result is the exponential of a sum of logarithms, which loses an ULP for each unit of their
    size.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [wrong value, inaccurate]
  dtypes: inexact
  max_ulp: .inf
  where: {size(x): 117}
  why: A 3 by 3 determinant is expanded without pivoting, and cancels.
