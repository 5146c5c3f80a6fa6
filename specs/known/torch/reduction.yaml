- id: torch-compile-any-uint8
  why: It returns bool, where eager returns uint8 as documented.
  severity: moderate
  op: any
  backends: torch-compile
  versions: ">=2.11"
  check: dtype
  symptom: wrong dtype
  dtypes: uint8
  message: ^bool$

- id: torch-compile-uint8-padding
  why: >-
    The kernel fills part of a vector and reduces all of it, so its padding of 0, or 1 with AVX2, is
    taken for the least or greatest element.
  severity: serious
  backends: torch-compile
  versions: ">=2.11"
  check: value
  symptom: wrong value
  dtypes: uint8
  explains:
    - op: min
      where: size(x) >= 2
      returns: got <= 1 and got < result
    - op: [min, max]
      dtypes: int8
      where: size(x) >= 2
      returns: 0 <= got <= 1
    - op: [argmin, argmax]
      dtypes: int8
      where: size(x) >= 2
      returns: got <= 0 or got >= size(x)
    # The padding's index is uninitialised, and the least one wins.
    - op: argmin
      where: size(x) >= 2
      returns: got <= 0 or got >= size(x)
    - op: max
      versions: ">=2.13"
      dispatch: AVX2
      where: result == 0
      returns: got == 1
    - op: argmax
      versions: ">=2.13"
      dispatch: AVX2
      where: max(x) <= 1
      returns: got == 0

- id: torch-compile-argmax-uninitialised-index
  why: >-
    The padding's indices are read from uninitialised stack memory. Where it ties with the maximum,
    a negative one wins, in some processes and not in others.
  severity: serious
  op: argmax
  backends: torch-compile
  versions: ">=2.13"
  check: value
  symptom: wrong value
  dtypes: uint8
  repeats: false
  where: max(x) <= 1
  returns: got < 0

- id: torch-reduce-empty-axes
  why: An empty tuple of dimensions reduces all of them, and not none.
  link: https://github.com/pytorch/pytorch/issues/29137
  severity: moderate
  op: [count_nonzero, max, mean, min, nanmean, nansum, std, sum, var, vector_norm]
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: shape
  symptom: wrong shape
  dtypes: all
  where: size(axis) == 0
  message: ^shape \((1,? ?)*\)$

- id: torch-prod-gradient-at-infinity
  why: The slope divides the product by each element, which is NaN for an infinite one.
  severity: moderate
  op: [cumulative_prod, prod]
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float64
  where: abs(x) == inf

- id: torch-diff-empty-out
  why: With `out`, an empty input raises, although the plain call takes it.
  severity: serious
  op: diff
  backends: torch-cpu
  versions: ">=2.11"
  check: error
  symptom: raises
  dtypes: all
  forms: out
  inputs: empty
  message: start out of range

- id: torch-diff-complex-alpha
  why: >-
    Subtraction multiplies by a complex alpha of 1. A part that is infinite, or that overflows in
    the first of two differences, spoils the other, and a zero part can lose its sign.
  link: https://github.com/pytorch/pytorch/issues/82510
  severity: moderate
  op: diff
  backends: torch-cpu
  versions: ">=2.11"
  check: value
  dtypes: complex
  explains:
    - symptom: nan for a number
      where: abs(x) == inf
      returns: same_sign(got, result)
    - symptom: nan for a number
      where: n >= 2 and maximum(abs(x.real), abs(x.imag)) >= largest / 2**(n - 1)
    - symptom: sign of zero
      where: result.real == 0 or result.imag == 0

- id: torch-mean-sum-overflow
  why: The sum overflows before it is divided.
  severity: moderate
  op: [mean, nanmean]
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  dtypes: [bfloat16, float32, float64]
  # A partial sum can overflow only if the elements of that sign add up to the largest number.
  explains:
    - symptom: overflow
      where: sum(x if x > 0 else 0) >= 0.99 * largest
      returns: got > 0
    - symptom: overflow
      where: sum(x if x < 0 else 0) <= 0.99 * lowest
      returns: got < 0
    - symptom: nan for a number
      where: sum(x if x > 0 else 0) >= 0.99 * largest and sum(x if x < 0 else 0) <= 0.99 * lowest
    - symptom: [overflow, nan for a number]
      dtypes: complex
      where:
        - sum(abs(x.real) if isfinite(x.real) else 0) >= 0.99 * largest
        - sum(abs(x.imag) if isfinite(x.imag) else 0) >= 0.99 * largest

- id: torch-variance-overflow
  why: >-
    The squared deviations are summed unscaled, and overflow before they are divided or their root
    is taken. A deviation that itself overflows gives NaN, or even a variance of -inf.
  severity: moderate
  op: [std, var]
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  dtypes: [float64, complex128]
  explains:
    - symptom: overflow
      where: sum(abs(x - sum(x) / size(x))**2) >= largest / 4
      returns: got > 0
    - op: std
      symptom: overflow
      dtypes: complex64
      where: result**2 >= 0.99 * largest
      returns: got > 0
    - symptom: nan for a number
      where: largest / 2 <= max(abs(x)) < inf
    - op: var
      symptom: wrong value
      where: largest / 2 <= max(abs(x)) < inf
      returns: got == -inf
    # Compiled code works in float32 for the narrower dtypes. Its mean can overflow, or be rounded
    # by so much that even equal elements deviate from it.
    - backends: torch-compile
      symptom: [overflow, nan for a number]
      dtypes: [bfloat16, float32, float64]
      where: largest / 4 <= sum(x**2) < inf
      returns: not got < 0

- id: torch-std-underflow
  why: The variance underflows before its root is taken. Compiled code keeps it in float32.
  severity: moderate
  op: std
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: zero for a number
  where: result**2 <= 4 * tiny * minimum(eps, 2**-23)
  explains:
    - dtypes: [float64, complex]
    - backends: torch-compile
      dtypes: [bfloat16, float32]

- id: torch-whole-variance-mean-overflows
  why: The variance of a whole tensor takes its mean from a float32 sum, which overflows.
  severity: moderate
  op: [std, var]
  backends: [torch-cpu, torch-script]
  versions: ">=2.13"
  check: value
  symptom: overflow
  dtypes: float32
  where: largest < abs(sum(x)) < inf
  returns: got == inf

- id: torch-half-product-accumulates-in-half
  why: The running product is rounded to 16 bits after each factor, where sums are kept in float32.
  severity: moderate
  op: prod
  backends: [torch-cpu, torch-script]
  versions: ">=2.13"
  check: value
  symptom: [inaccurate, wrong value]
  dtypes: half
  where: size(x) > 8
  returns: got / result > 0 and abs(log(got / result)) <= minimum(size(x), 4 * sqrt(size(x))) * eps
