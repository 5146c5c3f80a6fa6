- id: numpy-cos-huge-argument
  why: >-
    The C library (glibc 2.36) reduces a huge argument with too few bits of pi, which shows next
    to a multiple of pi / 2.
  severity: slight
  backends: numpy
  versions: ">=2.4"
  check: value
  symptom: inaccurate
  dtypes: [float64, complex128]
  where: abs(x.real) >= 1e8
  returns: ulps <= 1000
  explains:
    - op: cos
      where: abs(result) <= 1e-15
    - op: tan
      where: abs(result) >= 1e15

- id: numpy-complex-division-overflow
  why: The sums in Smith's formula overflow although the quotient fits.
  severity: moderate
  op: divide
  backends: numpy
  versions: ">=2.4"
  check: value
  dtypes: complex
  explains:
    # The denominator is infinite, and its reciprocal is 0.
    - symptom: [zero for a number, nan for a number]
      where: isinf(rounded(abs(y)**2 / maximum(abs(y.real), abs(y.imag)))) and isfinite(y)
      returns: >-
        got == 0
        or (not abs(x.real) + abs(x.imag) <= largest
        and not abs(got.real) > 0 and not abs(got.imag) > 0)
    - op: reciprocal
      symptom: zero for a number
      where: isinf(rounded(abs(x)**2 / maximum(abs(x.real), abs(x.imag)))) and isfinite(x)
      returns: got == 0
    # One part of the numerator is infinite.
    - symptom: overflow
      where: largest < abs(x.real) + abs(x.imag) < inf
      returns: >-
        (got.real * result.real == inf or abs(got.real - result.real) <= 8 * eps * abs(result))
        and (got.imag * result.imag == inf or abs(got.imag - result.imag) <= 8 * eps * abs(result))
    - symptom: nan for a number
      where: largest < abs(x.real) + abs(x.imag) < inf and isinf(y)
      returns: not abs(got.real) > 0 and not abs(got.imag) > 0

- id: numpy-complex-division-subnormal-divisor
  why: Complex division multiplies by the reciprocal of a subnormal divisor, which overflows.
  severity: moderate
  backends: numpy
  versions: ">=2.4"
  check: value
  symptom: [overflow, nan for a number]
  dtypes: complex
  returns: not isfinite(got.real) and not isfinite(got.imag)
  explains:
    - op: divide
      where: 0 < abs(y) <= 1.01 / largest
      returns: same_sign(got, result) or abs(x) < tiny
    - op: sinc
      where: 0 < pi * abs(x) <= 1.01 / largest
      returns: got.real == inf

- id: numpy-complex-division-subnormal-dividend
  why: Complex division does not scale a subnormal dividend, so a product loses its digits.
  severity: moderate
  op: divide
  backends: numpy
  versions: ">=2.4"
  check: value
  symptom: [wrong value, inaccurate, zero for a number]
  dtypes: complex
  where: 0 < abs(x) < tiny
  # Each part of the numerator, and a subnormal denominator, errs by half a subnormal step.
  returns: abs(got - result) <= 0.75 * tiny * eps / abs(y) + 8 * eps * abs(result) + tiny * eps

- id: numpy-exp2-subnormal-result
  why: scipy.special.exp2 returns 0 from -1024 down, where the result is subnormal.
  severity: moderate
  op: exp2
  backends: numpy
  versions: scipy>=1.15
  check: value
  symptom: zero for a number
  dtypes: float64
  forms: scipy
  where: -1075 <= x <= -1024
  returns: got == 0

- id: numpy-complex-expm1-special-values
  why: The formula has no special cases, so an infinite exp(a) times sin(0) is NaN, unlike in exp.
  link: https://github.com/numpy/numpy/issues/21746
  severity: moderate
  op: expm1
  backends: numpy
  versions: ">=2.4"
  check: value
  symptom: nan for a number
  dtypes: complex
  explains:
    - where: x.real >= log(largest) and x.imag == 0
      returns: got.real == inf and isnan(got.imag)
    - where:
        - isnan(x.real) and x.imag == 0
        - isinf(x.real) and not isfinite(x.imag)
      returns: isnan(got.real) and isnan(got.imag)

- id: numpy-complex-expm1-overflow
  why: exp(a) overflows before it is multiplied by the sine or cosine that brings it into range.
  severity: moderate
  op: expm1
  backends: numpy
  versions: ">=2.4"
  check: value
  symptom: overflow
  dtypes: complex
  where: log(largest) <= x.real <= log(largest / (tiny * eps))
  returns: isinf(got.real) and isinf(got.imag) and same_sign(got, result)

- id: numpy-complex-pow-negative-whole
  why: A negative whole power is the reciprocal of a product, which overflows.
  severity: moderate
  op: [float_power, pow]
  backends: numpy
  versions: ">=2.4"
  check: value
  symptom: [zero for a number, nan for a number]
  dtypes: complex
  where: -99 <= y <= -1 and y.real % 1 == 0 and abs(result) <= 2 / largest
  returns: got == 0 or (isnan(got.real) and isnan(got.imag))

- id: numpy-complex-pow-infinite-products
  why: A whole power is a chain of products, in which infinite parts cancel to NaN.
  severity: moderate
  op: [float_power, pow]
  backends: numpy
  versions: ">=2.4"
  check: value
  symptom: nan for a number
  dtypes: complex
  where: 3 <= y <= 99 and y.real % 1 == 0 and abs(x)**(y.real - 1) > largest
  returns: isnan(got.real) and isnan(got.imag)

- id: numpy-pow-half-is-sqrt
  why: One exponent of 0.5 for all elements takes a square root, which differs at -0.0 and -inf.
  link: https://github.com/numpy/numpy/issues/21213
  severity: moderate
  op: pow
  backends: numpy
  versions: ">=2.4"
  check: value
  dtypes: float
  where: y == 0.5
  explains:
    - symptom: nan for a number
      where: x == -inf
    - symptom: sign of zero
      where: x == 0 and signbit(x)

- id: numpy-isclose-modulus-overflow
  why: The modulus of y overflows, so that everything is within its tolerance.
  severity: moderate
  op: isclose
  backends: numpy
  versions: ">=2.4"
  check: value
  symptom: wrong value
  dtypes: complex
  where: largest < abs(y) < inf
  returns: got == True

- id: numpy-isclose-python-complex
  why: It takes the modulus of a Python complex with `abs`, which raises when that overflows.
  severity: moderate
  op: isclose
  backends: numpy
  versions: ">=2.4"
  check: error
  symptom: raises
  dtypes: complex128
  scalars: y
  where: largest < abs(y) < inf
  message: absolute value too large

- id: numpy-float-tests-strided-out
  why: With a strided `out`, the vector loop stores each result in the wrong place.
  severity: moderate
  backends: numpy
  versions: ">=2.4"
  check: value
  symptom: wrong value
  forms: out
  layouts: strided
  where: size(x) >= 16
  # A wrong truth value can only be the opposite one, so the call is the real bound.
  returns: got != result
  explains:
    - op: [isfinite, isinf, isnan]
      dtypes: [float32, float64]
    - op: signbit
      dtypes: [int16, int32, int64, uint16, uint32, uint64, float32, float64]

- id: numpy-complex-log1p-cancellation
  why: It takes log(1 + z), which loses the real part where that is small.
  link: https://github.com/numpy/numpy/issues/22609
  severity: moderate
  op: log1p
  backends: numpy
  versions: ">=2.4"
  check: value
  symptom: [inaccurate part, inaccurate, wrong value, zero for a number]
  dtypes: complex
  forms: [function, out]
  where: abs(result.real) <= 0.25
  # The sum and the modulus are each rounded near 1, by no more than what they add to it.
  returns: >-
    abs(got.real - result.real) <= minimum(2 * eps, 1.25 * (abs(x.real) + x.imag**2))
    and abs(got.imag - result.imag) <= 8 * eps * (abs(result.imag) + tiny)

- id: numpy-complex-log1p-modulus-overflow
  why: The modulus overflows before its logarithm is taken; log avoids that.
  severity: moderate
  op: log1p
  backends: numpy
  versions: ">=2.4"
  check: value
  symptom: overflow
  dtypes: complex
  where: largest < abs(x) < inf
  returns: got.real == inf and near(got.imag, result.imag, 8 * eps)

- id: numpy-complex-log1p-negative-zero
  why: scipy.special.log1p turns an imaginary part of -0 into +0.
  severity: slight
  op: log1p
  backends: numpy
  versions: scipy>=1.15
  check: value
  symptom: sign of zero
  dtypes: complex
  forms: scipy
  where: x.real >= -1 and x.imag == 0 and signbit(x.imag)
  returns: not signbit(got.imag)

- id: numpy-logical-large-python-int
  why: A Python int is converted to int64, even beside a uint64 array that could hold it.
  severity: moderate
  op: [logical_and, logical_or, logical_xor]
  backends: numpy
  versions: ">=2.4"
  check: error
  symptom: raises
  dtypes: uint64
  message: too large to convert
  explains:
    - scalars: x
      where: x >= 2**63
    - scalars: y
      where: y >= 2**63

- id: numpy-float16-nextafter-equal
  why: It returns x when x equals y, where C and the wider dtypes return y.
  severity: slight
  op: nextafter
  backends: numpy
  versions: ">=2.4"
  check: value
  symptom: sign of zero
  dtypes: float16
  where: x == 0 and y == 0
  returns: signbit(got) == signbit(x)

- id: numpy-complex-reciprocal-of-zero
  why: The reciprocal of zero is NaN, where C99 Annex G and 1 / z give an infinity.
  link: https://github.com/numpy/numpy/issues/17425
  severity: serious
  op: reciprocal
  backends: numpy
  versions: ">=2.4"
  check: value
  symptom: nan for a number
  dtypes: complex
  where: x == 0
  returns: isnan(got.real) and isnan(got.imag)

- id: numpy-round-integers-as-floats
  why: Integers are rounded by way of float64.
  link: https://github.com/numpy/numpy/issues/11881
  severity: moderate
  op: round
  backends: numpy
  versions: ">=2.4"
  check: value
  symptom: wrong value
  dtypes: [int64, uint64]
  variants: decimals
  where: abs(x) >= 2**52 and decimals < 0
  # A value that rounds up to a power of two no longer fits the dtype.
  returns: >-
    abs(got - result) <= 2**-51 * abs(x) + 10**-decimals
    or (near(x, largest, 2**-51) and (got == lowest or got == largest))

- id: numpy-round-scaling-overflow
  why: >-
    It scales by a power of ten in the dtype of the input, which overflows although the result
    fits. In float16 that happens to ordinary numbers.
  link: https://github.com/numpy/numpy/issues/13699
  severity: serious
  op: round
  backends: numpy
  versions: ">=2.4"
  check: value
  variants: decimals
  explains:
    - symptom: overflow
      dtypes: float
      where: isinf(rounded(x * rounded(10**decimals)))
      returns: same_sign(got, result)
    - symptom: nan for a number
      dtypes: float16
      where: 10**decimals > largest

- id: numpy-round-spoils-real-out
  why: It has already written to a real `out` when it finds that it cannot store the imaginary part.
  severity: moderate
  op: round
  backends: numpy
  versions: ">=2.4"
  check: casting
  symptom: spoils destination
  dtypes: complex
  forms: out
  destinations: real

- id: numpy-complex-sign-modulus-overflow
  why: When the modulus overflows, it takes the imaginary part to be infinite.
  severity: moderate
  op: sign
  backends: numpy
  versions: ">=2.4"
  check: value
  symptom: [zero for a number, wrong value]
  dtypes: complex
  where: largest < abs(x) < inf
  returns: got == complex(0, sign(x.imag))

- id: numpy-complex-sign-subnormal-modulus
  why: It divides by the modulus, which has few digits when it is subnormal.
  severity: moderate
  op: sign
  backends: numpy
  versions: ">=2.4"
  check: value
  symptom: [wrong value, inaccurate]
  dtypes: complex
  where: 0 < abs(x) < tiny
  returns: near(got, result, tiny * eps / abs(x) + 4 * eps)

- id: numpy-sinc-argument-overflow
  why: pi * x overflows, and the sine of infinity is NaN.
  severity: moderate
  op: sinc
  backends: numpy
  versions: ">=2.4"
  check: value
  symptom: nan for a number
  dtypes: inexact
  where: isfinite(x.real) and isinf(rounded(rounded(pi) * x.real))

- id: numpy-complex-sinc-sine-overflow
  why: The sine overflows before it is divided by pi * x.
  severity: moderate
  op: sinc
  backends: numpy
  versions: ">=2.4"
  check: value
  dtypes: complex
  where: pi * abs(x.imag) >= log(largest)
  explains:
    - symptom: nan for a number
    # An infinite part has the sign of the terms that overflowed, and not that of the result.
    - symptom: overflow
      returns: >-
        same_sign(got, rounded(sin(rounded(rounded(pi) * x))) * complex(x.real, -x.imag))
