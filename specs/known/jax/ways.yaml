- id: jax-second-derivative-at-equal-operands
  why: >-
    The formula orders its operands with a maximum and a minimum, whose slopes are shared at a tie.
    That is right for a first derivative, and wrong for a second.
  severity: serious
  op: [betaln, hypot]
  backends: jax
  versions: ">=0.10"
  check: gradient
  dtypes: float64
  order: 2
  symptom: [wrong value, zero for a number, inaccurate]
  where: abs(x) == abs(y)
  returns: abs(got) < abs(result)

- id: jax-second-derivative-by-zeta-left-of-zero
  why: These second derivatives are taken from the zeta series, which is wrong left of -4.
  severity: serious
  op: [digamma, gamma, gammaln, polygamma]
  backends: jax
  versions: ">=0.10"
  check: gradient
  dtypes: float64
  order: 2
  symptom: [wrong value, inaccurate]
  explains:
    - where: -8 <= x <= -4
      returns: near(got, result, 1e-3)
    # Next to -10 the series diverges. Further out it lacks the terms of the poles.
    - where: -14 < x < -8
      returns: abs(got) <= abs(result) + 1e18 / abs(x + 10) ** 30 + 1e3 * abs(result)
    - where: x <= -14
      returns: abs(got) < abs(result)

- id: jax-second-derivative-cancels
  why: >-
    The terms of the differentiated slope are far larger than their sum, or come from a short series.
  severity: slight
  backends: jax
  versions: ">=0.10"
  check: gradient
  dtypes: float64
  order: 2
  symptom: [inaccurate, wrong value, zero for a number]
  explains:
    - op: erfcx
      where: x >= 30
      returns: abs(got - result) <= 32 * eps * x
    - op: expit
      where: x >= 14
      returns: abs(got - result) <= 4 * eps
    - op: [atanh, expit, tanh]
      where: abs(x) <= 1e-5
      returns: abs(got - result) <= 4 * eps
    - op: [gelu, mish, silu, softplus]
      where: x >= 4
      returns: abs(got - result) <= 64 * eps * minimum(x, 100) ** 3
    - op: log_sigmoid
      where: x <= -14
      returns: abs(got - result) <= 4 * eps
    - op: [logaddexp, logaddexp2]
      where: abs(x - y) >= 10
      returns: abs(got - result) <= 4 * eps * maximum(1, maximum(abs(x), abs(y)))
    - op: [i1, i1e]
      where: 0 < abs(x) <= 0.001
      returns: abs(got - result) <= 4 * eps / abs(x)
    - op: log_ndtr
      where: x <= -15
      returns: abs(got - result) <= x ** 2 * expm1(4 * eps * x ** 2) + 1000 / x ** 6
    - op: sinc
      where: 0 < abs(x) <= 0.01
      returns: abs(got - result) <= 8 * eps / x ** 2

- id: jax-bessel-i-second-derivative-at-zero
  why: The slope of |x| at 0 is taken as 1, which adds 1 to the second derivative there.
  severity: serious
  op: [i0, i1]
  backends: jax
  versions: ">=0.10"
  check: gradient
  dtypes: float64
  order: 2
  symptom: wrong value
  where: x == 0
  returns: near(got, result + 1, 4 * eps)

- id: jax-pow-second-derivative-at-zero
  why: The second derivative of x ** 1 multiplies 0 by 0 ** -1.
  severity: serious
  op: [float_power, pow]
  backends: jax
  versions: ">=0.10"
  check: gradient
  dtypes: float64
  order: 2
  symptom: nan for a number
  where: x == 0 and y == 1

- id: jax-acosh-slope-takes-the-other-root
  why: The slope is 1 / sqrt(x**2 - 1), whose sign is wrong in the left half of the plane.
  severity: serious
  op: acosh
  backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: wrong value
  dtypes: complex
  where: x.real <= 0
  returns: near(got, -result, 1e-4)

- id: jax-complex-sign-has-no-slope
  why: Its derivative is defined as 0, as for real numbers, although x / abs(x) turns with x.
  severity: serious
  op: sign
  backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: zero for a number
  dtypes: complex
  returns: got == 0

- id: jax-svd-slope-at-equal-singular-values
  why: >-
    It is differentiated through the singular vectors, which have no derivative where two singular
    values are equal, although the op has.
  severity: moderate
  op: lstsq
  backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: nan for a number
  dtypes: float64
  where: all(x == 0 or x == max(x))

- id: jax-zeta-tangent-takes-the-logarithm-of-the-start
  why: The second tangent has a term in log(y) even where x has no tangent, which is NaN for y < 0.
  severity: moderate
  op: zeta
  backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: nan for a number
  dtypes: float64
  ways: [forward over forward, reverse over forward, forward over reverse]
  where: y < 0
