- id: jax-float8-ldexp-raises
  why: It looks up an integer type of the same width, and has none of 8 bits.
  severity: moderate
  op: [ldexp, frexp]
  backends: jax
  versions: ">=0.10"
  check: error
  symptom: raises
  dtypes: float8
  message: "KeyError: 8"

- id: jax-float8-steps-are-rounded
  why: The op is made of several steps, and each is rounded to 8 bits, where it may overflow.
  severity: slight
  backends: jax
  versions: ">=0.10"
  check: value
  dtypes: float8
  explains:
    - op: [asin, asinh, hypot, log10, log2, sinc]
      symptom: [inaccurate, zero for a number]
      max_ulp: 2.5
    - op: sinc
      symptom: nan for a number
      where: pi * abs(x) >= 0.9 * largest
    - op: round
      symptom: [overflow, nan for a number]
      variants: decimals
      where: maximum(abs(x), 1) * 10**abs(decimals) >= largest / 2
    - op: floor_divide
      symptom: inaccurate
      where: abs(result) >= 0.45 / eps
      returns: near(got, result, 2 * eps)
    - op: exp2
      symptom: inaccurate
      returns: near(got, result, eps * (1 + abs(x))) or abs(got - result) <= 2 * tiny * eps
    - op: [exp2, hypot]
      symptom: [overflow, nan for a number, number for nan, lost infinity]
      returns: largest / 2 <= result <= 2 * largest and not abs(got) < largest / 2
    - op: [logaddexp, logaddexp2]
      symptom: [inaccurate, zero for a number]
      returns: abs(got - result) <= 2 * eps * maximum(abs(result), 1)

- id: jax-float8-logaddexp-takes-overflow-for-nan
  why: >-
    A NaN difference is taken for two infinities, and then their sum is returned. In a format with
    no infinity, a difference that overflows is NaN too.
  severity: serious
  op: [logaddexp, logaddexp2]
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: [wrong value, inaccurate, zero for a number]
  dtypes: [float8_e4m3fn, float8_e4m3fnuz, float8_e5m2fnuz]
  where: abs(x - y) > largest
  returns: got == rounded(x + y)

- id: jax-float8-nextafter-steps-onto-nan
  why: The step up from the least negative number gives the bits of -0.0, which here are the NaN.
  severity: moderate
  op: nextafter
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: nan for a number
  dtypes: [float8_e4m3fnuz, float8_e5m2fnuz]
  where: x == -tiny * eps and y > x

- id: jax-float8-nan-sorts-first
  why: The one NaN of these formats has the sign bit, so the total order puts it before all numbers.
  severity: serious
  backends: jax
  versions: ">=0.10"
  dtypes: [float8_e4m3fnuz, float8_e5m2fnuz]
  where: isnan(x)
  explains:
    - {op: argsort, check: relation, symptom: broken relation, message: do not sort}
    - op: argsort
      check: value
      symptom: wrong value
      returns: 0 <= got <= size(x)
    - op: [sort, unique_values]
      check: value
      symptom: [wrong value, inaccurate, zero for a number, nan for a number, number for nan]
      returns: isnan(got) or abs(got) <= max(0 if isnan(x) else abs(x))

- id: jax-float8-sums-in-8-bits
  why: >-
    A 16-bit sum is widened to float32, and an 8-bit one is not. It stalls after a few terms, or
    overflows, and so does the count that a mean divides by.
  severity: serious
  op: [sum, cumulative_sum, mean, var, std]
  backends: jax
  versions: ">=0.10"
  check: value
  dtypes: float8
  where: size(x) > 1
  explains:
    - symptom: [inaccurate, wrong value, zero for a number, lost infinity, number for nan]
      returns: abs(got) <= 2 * sum(abs(x) + x * x)
    - symptom: [overflow, nan for a number]
      where: [sum(abs(x) + x * x) >= largest / 4, size(x) >= largest / 2]

- id: jax-float8-sort-merges-small-numbers
  why: The least numbers of this format are not told apart by the sort, and stay as they came.
  severity: moderate
  backends: jax
  versions: ">=0.10"
  dtypes: float8_e5m2fnuz
  where: 0 < abs(x) < 2 * tiny
  explains:
    - {op: argsort, check: relation, symptom: broken relation, message: do not sort}
    - {op: argsort, check: value, symptom: wrong value, returns: 0 <= got < size(x)}
    - {op: sort, check: value, symptom: inaccurate, returns: 0 < abs(got) <= 2 * tiny}

- id: jax-float8-nan-is-searched-first
  why: The one NaN of these formats has the sign bit, so the total order puts it before all numbers.
  severity: moderate
  op: searchsorted
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: wrong value
  dtypes: [float8_e4m3fnuz, float8_e5m2fnuz]
  where: [isnan(x), isnan(v)]
  returns: 0 <= got <= size(x)
