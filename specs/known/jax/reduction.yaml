- id: jax-complex-truth-real-part
  why: It converts a complex number to bool by its real part alone.
  severity: serious
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: wrong value
  dtypes: complex
  returns: got == 0
  explains:
    - op: all
      where: x.real == 0
    - op: any
      where: all(x.real == 0)

- id: jax-cumulative-prod-narrow-integers
  why: A small integer dtype is kept, although the Array API widens it and jnp.cumulative_sum does.
  severity: moderate
  op: cumulative_prod
  backends: jax
  versions: ">=0.10"
  check: dtype
  symptom: wrong dtype
  dtypes: [int8, int16, int32, uint8, uint16, uint32]
  message: ^u?int(8|16|32)$

- id: jax-max-drops-nan
  why: In a large array the reduction drops NaN, which it propagates in a small one.
  severity: moderate
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: number for nan
  dtypes: float
  where: isnan(x) and size(x) >= 32
  explains:
    - op: max
      returns: got == x or got == initial or got == -inf
    - op: min
      returns: got == x or got == initial or got == inf

- id: jax-mean-sum-overflow
  why: The sum overflows before it is divided.
  severity: moderate
  op: [mean, nanmean]
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: [overflow, nan for a number]
  dtypes: [bfloat16, float32, float64, complex]
  where:
    - sum(abs(x.real) if isfinite(x.real) else 0) >= 0.99 * largest
    - sum(abs(x.imag) if isfinite(x.imag) else 0) >= 0.99 * largest

- id: jax-nanmean-float16-sum
  why: The sum is rounded to float16, and overflows, before it is divided.
  severity: moderate
  op: nanmean
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: [overflow, nan for a number]
  dtypes: float16
  where: sum(abs(x) if isfinite(x) else 0) >= 0.99 * largest

- id: jax-var-overflow
  why: The sum, or the squared deviations, overflow although the result fits.
  severity: moderate
  op: [std, var]
  backends: jax
  versions: ">=0.10"
  check: value
  dtypes: [bfloat16, float32, float64, complex]
  explains:
    # The rounding error of the mean is a deviation too.
    - symptom: overflow
      where: sum((abs(x - sum(x) / size(x)) + 16 * eps * abs(x)) ** 2) >= largest / 2
      returns: got == inf
    - symptom: nan for a number
      where: sum(abs(x)) >= largest / 2

- id: jax-std-float16-variance
  why: The variance is rounded to float16, and overflows, before its root is taken.
  severity: moderate
  op: std
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: overflow
  dtypes: float16
  where: result ** 2 >= 0.99 * largest
  returns: got == inf

- id: jax-std-variance-underflow
  why: The variance underflows before its root is taken.
  severity: moderate
  op: std
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: zero for a number
  dtypes: [bfloat16, float32, float64, complex]
  where: result ** 2 <= 8 * tiny

- id: jax-half-scan-accumulates-in-half
  why: A scan rounds to its narrow dtype after each step, where a 16-bit sum or product accumulates in float32.
  severity: moderate
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: inaccurate
  dtypes: [half, float8]
  where: size(x) > 8
  explains:
    - op: cumulative_sum
      returns: abs(got - result) <= 16 * eps * sum(abs(x))
    - op: cumulative_prod
      returns: near(got, result, 2 * sqrt(size(x)) * eps)
