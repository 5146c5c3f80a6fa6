- id: numpy-special-python-scalar-dtype
  why: >-
    Its float64 loop is listed first, so a Python scalar makes a float32 call float64, against NEP
    50.
  severity: moderate
  op: [betaln, gammainc, gammaincc, xlog1py, xlogy]
  backends: numpy
  versions: scipy>=1.17
  check: dtype
  symptom: wrong dtype
  dtypes: float32
  scalars: [x, y]
  message: ^float64$

- id: numpy-betaln-rounded-sum
  why: It takes the gamma function of x + y, which magnifies the rounding of that sum.
  severity: slight
  op: betaln
  backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: inaccurate
  dtypes: float64
  variants: main
  where: minimum(x, y) > 0 and 4 <= x + y <= 172 and rounded(x + y) != x + y
  returns: abs(got - result) <= 2 * eps * ((x + y) * log(x + y) + abs(result))

- id: numpy-betaln-log-gammas-cancel
  why: >-
    Once gamma(x + y) overflows it subtracts log-gammas, which can far exceed the result. Its
    asymptotic expansion starts only at a ratio of a million.
  severity: slight
  op: betaln
  backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: inaccurate
  dtypes: float64
  variants: main
  where: minimum(x, y) > 0 and x + y >= 171 and maximum(x, y) <= 1e6 * maximum(minimum(x, y), 1)
  returns: abs(got - result) <= 4 * eps * ((x + y) * log(x + y) + abs(result))

- id: numpy-betaln-expansion-overflow
  why: For two huge operands far apart, terms of the asymptotic expansion overflow.
  severity: moderate
  op: betaln
  backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: [nan for a number, overflow]
  dtypes: float64
  where: minimum(x, y)**4 >= largest and maximum(x, y) >= 1e6 * minimum(x, y)
  returns: isnan(got) or got == -inf

- id: numpy-betaln-log-gamma-overflow
  why: The log-gamma of a huge operand, or of the sum, overflows before the three are combined.
  severity: moderate
  op: betaln
  backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: [nan for a number, overflow]
  dtypes: [float32, float64]
  where: x + y >= 2.5e305 and maximum(x, y) <= 1e6 * minimum(x, y)
  returns: isnan(got) or got == -inf

- id: numpy-gamma-of-subnormal
  why: >-
    The gamma function of a subnormal overflows before its logarithm is taken. In gammainc that
    makes a factor 0, where the result is 1.
  severity: moderate
  backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: overflow
  dtypes: float64
  explains:
    - op: gammaln
      where: 0 < abs(x) <= 1.01 / largest
      returns: got == inf
    - op: betaln
      where: 0 < minimum(x, y) <= 1.01 / largest
      returns: got == inf
    - op: betaln
      symptom: nan for a number
      where: 0 < minimum(x, y) <= 1.01 / largest and maximum(x, y) == inf
    - op: gammainc
      symptom: zero for a number
      where: 0 < x <= 1.01 / largest and 0 < y <= 1

- id: numpy-special-pole-before-nan
  why: A pole in one operand is tested for before a NaN in the other.
  severity: moderate
  backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: number for nan
  dtypes: [float32, float64]
  returns: got == inf
  explains:
    - op: betaln
      where:
        - isnan(x) and y <= 0 and y == floor(y)
        - isnan(y) and x <= 0 and x == floor(x)
    - op: zeta
      variants: main
      where:
        - x == 1 and isnan(y)
        - isnan(x) and y <= 0 and y == floor(y)

- id: numpy-digamma-reflection
  why: >-
    The reflection formula takes tan(pi x) of a fraction near 1, whose rounding is large beside a
    pole.
  severity: moderate
  backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: [inaccurate, wrong value]
  dtypes: float64
  where: x - trunc(x) <= -0.98 and abs(result) >= 100
  # The result is about the reciprocal of the distance to the pole, which errs by eps / 2.
  returns: abs(1 / got - 1 / result) <= eps
  explains:
    - op: digamma
    - op: polygamma
      where: n == 0

- id: numpy-erfc-subnormal-result
  why: erfc returns 0 as soon as exp(-x * x) is subnormal, and ndtr and log_ndtr rest on it.
  severity: moderate
  backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: zero for a number
  dtypes: float64
  explains:
    - op: erfc
      where: 26.6 <= x <= 27.3
    - op: ndtr
      where: -38.5 <= x <= -37.6
    - op: log_ndtr
      where: 37.6 <= x <= 38.5

- id: numpy-expit-exponential-overflow
  why: 1 / (1 + exp(-x)) is 0 once the exponential overflows, although a subnormal result is left.
  severity: moderate
  op: expit
  backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: zero for a number
  dtypes: [float32, float64]
  where: log(tiny * eps / 2) <= x <= -log(largest)

- id: numpy-gamma-reflection-overflow
  why: The reflection formula divides by gamma(-x), which has overflowed.
  severity: moderate
  op: gamma
  backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: zero for a number
  dtypes: float64
  where: -184 <= x <= -170.6 and abs(result) <= 1e-290

- id: numpy-gammainc-log-gamma-overflow
  why: log(gamma(a)) and a log(x) both overflow, and the two infinities are subtracted.
  severity: moderate
  op: [gammainc, gammaincc]
  backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: nan for a number
  dtypes: float64
  where: x >= 2.5e305 and 0.9 * largest <= x * log(y) < inf

- id: numpy-gammainc-subnormal-factor
  why: It returns 0 as soon as the factor x ** a exp(-x) / gamma(a) is subnormal.
  severity: moderate
  op: [gammainc, gammaincc]
  backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: zero for a number
  dtypes: float64
  where: result <= 1e-304

- id: numpy-gammainc-series-cut-off
  why: >-
    Just outside the range of its asymptotic expansion, the series for a large a is cut off after
    2,000 terms.
  severity: moderate
  backends: numpy
  versions: scipy>=1.17
  check: value
  dtypes: [float32, float64]
  where: x >= 1e5 and 0.98 * x <= y <= x - 4.4 * sqrt(x)
  # The share of the series that is left out is below (y / x) ** 2000.
  explains:
    - op: gammainc
      symptom: [wrong value, inaccurate]
      returns: got > 0 and 0 < result - got <= result * ((y / x)**2000 + 4 * eps) + tiny * eps
    - op: gammaincc
      symptom: inaccurate
      returns: got <= 1 and 0 < got - result <= (1 - result) * (y / x)**2000 + 4 * eps

- id: numpy-gammaincc-lgamma-series
  why: The series for lgamma(1 + a) is cut off after 41 terms, too few for a near 1/2.
  severity: slight
  op: gammaincc
  backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: inaccurate
  dtypes: float64
  where: 0.48 <= x <= 0.53 and 0.4 <= y <= 1.1
  # The terms that are left out come to about 0.5 ** 41 / 42, which is 1.1e-14.
  returns: abs(got - result) <= 2.5e-14

- id: numpy-gammainc-factor-cancels
  why: >-
    For x far from a large a, the factor is the exponential of a log(x) - x - lgamma(a), whose
    terms are far larger than their sum.
  severity: slight
  op: [gammainc, gammaincc]
  backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: inaccurate
  dtypes: float64
  where: 100 <= x <= 2e4 and abs(x - y) > 0.4 * x
  returns: near(got, result, 4 * eps * (x * log(x) + y))

- id: numpy-gammaln-early-overflow
  why: It gives up just short of overflow.
  severity: moderate
  op: gammaln
  backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: overflow
  dtypes: float64
  where: 2.556e305 <= x <= 2.56e305
  returns: got == inf

- id: numpy-gammaln-minus-infinity
  why: It returns -inf for -inf, where C99 and torch give +inf.
  severity: moderate
  op: gammaln
  backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: wrong value
  dtypes: [float32, float64]
  where: x == -inf
  returns: got == -inf

- id: numpy-modified-bessel-at-infinity
  why: exp(|x|) times a scaled value of 0 is NaN, where the result is infinite.
  severity: moderate
  op: [i0, i1]
  backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: nan for a number
  dtypes: float
  where: isinf(x)

- id: numpy-modified-bessel-overflow
  why: It forms exp(|x|), which overflows before the result does.
  link: https://github.com/numpy/numpy/issues/32209
  severity: moderate
  backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: overflow
  where: log(largest) <= abs(x) <= log(largest * sqrt(2 * pi * abs(x))) + 0.1
  returns: same_sign(got, result)
  explains:
    - op: [i0, i1]
      dtypes: float64
    - op: i0
      versions: ">=2.4"
      dtypes: float
      variants: numpy_own

- id: numpy-bessel-at-infinity
  why: It takes the sine and cosine of infinity, where the limit is 0.
  severity: moderate
  backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: nan for a number
  dtypes: [float32, float64]
  explains:
    - op: [j0, j1]
      where: isinf(x)
    - op: [y0, y1]
      where: x == inf

- id: numpy-bessel-rounded-phase
  why: >-
    The phase x - pi / 4, or x - 3 pi / 4, is rounded, so digits are lost as x grows, and in the end
    none is right.
  severity: moderate
  backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: [wrong value, inaccurate]
  dtypes: [float32, float64]
  where: 8 <= abs(x) < inf
  explains:
    - op: [j0, j1, y0, y1]
      where: abs(x) < 1e15
      returns: abs(got - result) * sqrt(pi * abs(x) / 2) <= 2 ** -52 * abs(x) + 8 * eps
    - op: j0
      where: abs(x) >= 1e15
      returns: >-
        abs(got * sqrt(pi * abs(x) / 2) - cos(float64(float64(abs(x)) - pi / 4))) <= 8 * eps
    - op: j1
      where: abs(x) >= 1e15
      returns: >-
        abs(sign(x) * got * sqrt(pi * abs(x) / 2) - cos(float64(float64(abs(x)) - 3 * pi / 4)))
        <= 8 * eps
    - op: y0
      where: abs(x) >= 1e15
      returns: abs(got * sqrt(pi * x / 2) - sin(float64(float64(x) - pi / 4))) <= 8 * eps
    - op: y1
      where: abs(x) >= 1e15
      returns: abs(got * sqrt(pi * x / 2) - sin(float64(float64(x) - 3 * pi / 4))) <= 8 * eps

- id: numpy-j1-early-underflow
  why: A small quotient is multiplied by x before the large factors, and underflows.
  severity: moderate
  op: j1
  backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: float64
  # The factors come to 723, and magnify half a subnormal step.
  where: 0 < abs(x) <= 2 * 723 * tiny
  returns: abs(got - result) <= 400 * tiny * eps and same_sign(got, result)

- id: numpy-bessel-k-least-subnormal
  why: Half of the smallest subnormal is 0, and its logarithm is infinite.
  severity: moderate
  backends: numpy
  versions: scipy>=1.17
  check: value
  dtypes: float64
  where: x == tiny * eps
  explains:
    - op: k0
      symptom: overflow
      returns: got == inf
    - op: k1
      symptom: nan for a number

- id: numpy-y1-reciprocal-overflow
  why: 1 / x overflows before it is multiplied by 2 / pi.
  severity: moderate
  op: y1
  backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: overflow
  dtypes: float64
  where: 0.63 / largest <= x <= 1.01 / largest
  returns: got == -inf

- id: numpy-zeta-huge-exponent
  why: For a huge exponent the tail of the series multiplies an overflow by an underflow.
  severity: moderate
  op: zeta
  backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: nan for a number
  dtypes: [float32, float64]
  variants: main
  # The tail has a product of 23 factors near x, which is kept in float64.
  where: x >= 2e13 and y > 1

- id: numpy-zeta-opposite-overflows
  why: >-
    For a negative offset and a large odd exponent, the two terms beside 0 overflow with opposite
    signs, and their sum is NaN.
  severity: moderate
  op: zeta
  backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: nan for a number
  dtypes: [float32, float64]
  variants: main
  where: y < 0 and x % 2 == 1 and isinf(float64(maximum(y % 1, -y % 1)**-x))

- id: numpy-zeta-drops-tail
  why: >-
    The sum stops at the first term that is negligible beside it, although for an exponent near 1
    the tail of about 1 / (x - 1) is not.
  severity: slight
  op: zeta
  backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: inaccurate
  dtypes: float64
  variants: main
  where: 1 < x <= 1.1 and 0 < y <= 1e-13
  returns: 0 < result - got <= 1 / (x - 1) + 8 * eps * result

- id: numpy-zeta-rounded-offset
  why: A large exponent magnifies the rounding of y + 1.
  severity: slight
  op: zeta
  backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: inaccurate
  dtypes: float64
  variants: main
  where: x >= 10 and -0.5 < y < 0 and rounded(y + 1) != y + 1
  returns: abs(got - result) <= x * eps * (y + 1)**-x + 8 * eps * abs(result)

- id: numpy-zeta-subnormal-term
  why: The tail is a subnormal term times y / (x - 1), which magnifies the rounding of that term.
  severity: slight
  op: zeta
  backends: numpy
  versions: scipy>=1.17
  check: value
  symptom: inaccurate
  dtypes: float64
  variants: main
  where: y > x > 1 and y**-x < tiny
  returns: abs(got - result) <= (10 + y / (x - 1)) * tiny * eps + 8 * eps * result
