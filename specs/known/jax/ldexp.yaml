- backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: wrong value
  dtypes: float64
  where:
    - {x: 0}
    - {abs(x): .inf}
  why: Zero and infinity are passed through, so the slope there is 1 and not 2 ** y.

- backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: [inaccurate, zero for a number, nan for a number, overflow]
  dtypes: float64
  max_ulp: .inf
  where:
    - {abs(x): [1e300, 1.7976931348623157e308]}
    - {y: [1, .inf], abs(x): [1, .inf]}
  why: The slope goes through the mantissa of x, and is scaled out of range on the way.
