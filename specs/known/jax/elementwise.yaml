- id: jax-complex-abs-nan-hides-infinity
  why: An infinite part beside a NaN gives NaN, where C99 Annex G keeps the infinity.
  severity: moderate
  op: [abs, log, log10, log1p, log2, sqrt]
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: nan for a number
  dtypes: complex
  where:
    - isinf(x.real) and isnan(x.imag)
    - isnan(x.real) and isinf(x.imag)

- id: jax-branch-cut-negative-zero
  why: It treats a part of -0 as +0, so on the branch cut it returns the other side's value.
  severity: serious
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: [wrong value, sign of zero]
  dtypes: complex
  explains:
    - op: [acos, acosh, asin, sqrt]
      where: x.imag == 0 and signbit(x.imag)
      returns: near(got.real, result.real, 16 * eps) and near(got.imag, -result.imag, 16 * eps)
    - op: asinh
      where: x.real == 0 and signbit(x.real)
      returns: near(got.real, -result.real, 16 * eps) and near(got.imag, result.imag, 16 * eps)

- id: jax-complex-asin-nan-part
  why: >-
    It lacks the cases of C99 Annex G for a NaN part. Beside a zero both parts are NaN, and beside a
    huge number the NaN is left out of the modulus.
  severity: moderate
  backends: jax
  versions: ">=0.10"
  check: value
  dtypes: complex
  explains:
    - op: [acos, asin]
      symptom: nan for a number
      where: x.real == 0 and isnan(x.imag)
    - op: asinh
      symptom: nan for a number
      where: isnan(x.real) and x.imag == 0
    - op: [acos, asin]
      symptom: number for nan
      where: abs(x.real) >= sqrt(largest) / 8 and isnan(x.imag)
      returns: isnan(got.real) and near(abs(got.imag), log(2 * abs(x.real)), 8 * eps)
    - op: acosh
      symptom: number for nan
      where: abs(x.real) >= sqrt(largest) / 8 and isnan(x.imag)
      returns: near(got.real, log(2 * abs(x.real)), 8 * eps) and isnan(got.imag)
    - op: asinh
      symptom: number for nan
      where: isnan(x.real) and abs(x.imag) >= sqrt(largest) / 8
      returns: near(abs(got.real), log(2 * abs(x.imag)), 8 * eps) and isnan(got.imag)

- id: jax-complex-atan-nan-part
  why: >-
    It lacks the cases of C99 Annex G for a NaN part. It takes such an argument for a huge one, and
    returns a NaN beside an angle of pi / 2.
  severity: moderate
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: [nan for a number, number for nan]
  dtypes: complex
  where: isnan(x)
  explains:
    - op: atan
      returns: near(abs(got.real), pi / 2, eps) and (isnan(got.imag) or got.imag == 0)
    - op: atanh
      returns: near(abs(got.imag), pi / 2, eps) and (isnan(got.real) or got.real == 0)

- id: jax-asinh-gradient-square-overflow
  why: x * x overflows, so the slope is 0 where it is about 1 / |x|.
  severity: moderate
  op: [acosh, asinh]
  backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: inaccurate
  dtypes: float64
  where: x * x > largest
  returns: got == 0

- id: jax-atan2-gradient-squares
  why: >-
    The slope of arctan2 divides by x * x + y * y. It is 0 where that overflows, and NaN or
    infinite where it underflows.
  severity: moderate
  backends: jax
  versions: ">=0.10"
  check: gradient
  dtypes: float64
  explains:
    - op: atan2
      symptom: inaccurate
      where: x * x + y * y > largest
      returns: got == 0
    - op: atan2
      symptom: [nan for a number, overflow]
      where: maximum(x * x, y * y) < tiny
      returns: same_sign(got, result)
    - op: angle
      symptom: nan for a number
      where: x * x < tiny

- id: jax-complex-atan-far-cut
  why: Far out on the branch cut it treats a part of -0 as +0, and returns the other side's value.
  severity: moderate
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: wrong value
  dtypes: complex
  explains:
    - op: atan
      where: x.real == 0 and signbit(x.real) and abs(x.imag) >= 0.1 / eps
      returns: near(got, complex(pi / 2, result.imag), 4 * eps)
    - op: atanh
      where: x.imag == 0 and signbit(x.imag) and abs(x.real) >= 0.1 / eps
      returns: near(got, complex(result.real, pi / 2), 4 * eps)

- id: jax-complex-zero-part-sign
  why: A zero part of the result does not take the sign that C99 Annex G gives it.
  severity: slight
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: sign of zero
  dtypes: complex
  explains:
    - op: [atan, exp, expm1, tanh]
      where: x.imag == 0
    - op: [atanh, cos, sin, tan]
      where: x.real == 0
    - op: [cosh, sinh]
      where: x.real == 0 or x.imag == 0

- id: jax-branch-point-square-underflow
  why: Next to the branch point the square of the distance underflows, so the result is infinite.
  severity: moderate
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: overflow
  dtypes: complex
  returns: same_sign(got, result)
  explains:
    - op: atan
      where: x.real ** 2 < tiny and abs(x.imag) == 1
      returns: near(got.real, result.real, 8 * eps)
    - op: atanh
      where: abs(x.real) == 1 and x.imag ** 2 < tiny
      returns: near(got.imag, result.imag, 8 * eps)
    - op: log1p
      where: x.real == -1 and x.imag ** 2 < tiny
      returns: near(got.imag, result.imag, 8 * eps)

- id: jax-log1p-rational-range
  why: >-
    The rational approximation of log1p is used down to 1 - sqrt(2), where it is off by 128 ULP.
    atanh and xlog1py inherit the error.
  link: https://github.com/jax-ml/jax/issues/39707
  severity: slight
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: inaccurate
  dtypes: float64
  max_ulp: 270
  explains:
    - op: log1p
      where: -0.41422 <= x <= -0.35
    - op: atanh
      where: 0.35 <= abs(x) <= 0.41422
    - op: xlog1py
      where: -0.41422 <= y <= -0.35
      max_ulp: 540

- id: jax-glibc-argument-reduction
  why: >-
    The C library (glibc 2.36) reduces a huge argument with too few bits of pi, which shows next to
    a multiple of pi / 2.
  severity: slight
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: inaccurate
  dtypes: [float64, complex128]
  where: abs(x.real) >= 1e8
  max_ulp: 1000
  explains:
    - op: cos
      where: abs(result) <= 1e-15
    - op: tan
      where: abs(result) >= 1e15

- id: jax-complex-angle-not-finite
  why: Where the angle is not finite both parts are NaN. C99 Annex G keeps a zero or infinite one.
  severity: moderate
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: nan for a number
  dtypes: complex
  explains:
    - op: [cos, sin]
      where: not isfinite(x.real) and (x.imag == 0 or isinf(x.imag))
    - op: [cosh, sinh]
      where: not isfinite(x.imag) and (x.real == 0 or isinf(x.real))
    - op: [exp, expm1]
      where: not isfinite(x.imag) and isinf(x.real)

- id: jax-complex-exponential-overflow
  why: >-
    An exponential overflows before it is multiplied by the sine or cosine that brings it into
    range.
  severity: moderate
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: overflow
  dtypes: complex
  returns: same_sign(got, result)
  explains:
    - op: [cos, sin]
      where: log(largest) - 0.01 <= abs(x.imag) <= log(2 * largest / (tiny * eps))
    - op: expm1
      where: log(largest) - 0.01 <= x.real <= log(largest / (tiny * eps))

- id: jax-complex-sinh-cancellation
  why: It takes sinh(a) from a difference of two exponentials, which cancels for a small a.
  severity: moderate
  op: [cosh, sinh]
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: [inaccurate part, inaccurate, wrong value, zero for a number]
  dtypes: complex
  where: abs(x.real) <= 0.5
  returns: abs(got - result) <= 4 * eps

- id: jax-complex-cosh-rounded-exponent
  why: It rounds a - log(2) before the exponential, which costs up to |a| ULP.
  severity: slight
  op: [cosh, sinh]
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: [inaccurate, inaccurate part]
  dtypes: complex
  where: 0.25 <= abs(x.real) <= log(2 * largest / (tiny * eps))
  returns: ulps <= 2 * abs(x.real) + 24

- id: jax-divide-flushed-reciprocal
  why: It multiplies by the reciprocal of a scalar divisor, which is subnormal and is flushed.
  severity: moderate
  op: divide
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: zero for a number
  dtypes: [bfloat16, float32, float64]
  scalars: y
  where: 1 / tiny <= abs(y) < inf
  explains:
    - returns: got == 0
    - symptom: nan for a number
      where: isinf(x)
    - op: floor_divide
      dtypes: bfloat16

- id: jax-divide-false-by-python-false
  why: False divided by a Python False is 0, where an array divisor gives NaN.
  severity: moderate
  op: divide
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: number for nan
  dtypes: bool
  scalars: y
  where: x == 0 and y == 0
  returns: got == 0

- id: jax-complex-divide-overflow
  why: The sums in Smith's formula overflow although the quotient fits.
  severity: moderate
  op: divide
  backends: jax
  versions: ">=0.10"
  check: value
  dtypes: complex
  explains:
    - symptom: [overflow, nan for a number]
      where: abs(x.real) + abs(x.imag) > largest
      returns: same_sign(got, result)
    - symptom: [zero for a number, nan for a number]
      where: abs(y.real) + abs(y.imag) > largest
      returns: got == 0 or isnan(got)

- id: jax-exp-near-overflow
  why: Just below overflow it is off by up to 7 ULP, where 1.5 is documented.
  severity: slight
  op: exp
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: inaccurate
  dtypes: float32
  where: 88.3 <= x <= 88.73
  max_ulp: 14

- id: jax-complex-exp2-infinite-part
  why: It multiplies by log(2) as a complex number, which makes a NaN of an infinite part.
  severity: moderate
  op: exp2
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: nan for a number
  dtypes: complex
  where: isinf(x.real)

- id: jax-expm1-gradient-cancellation
  why: The slope of expm1 is taken as the result plus 1, which cancels.
  severity: slight
  backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: inaccurate
  dtypes: float
  where: log(tiny * eps) - 1 <= x <= (-15 if eps < 1e-9 else -1)
  explains:
    - op: expm1
      returns: got >= 0 and abs(got - result) <= eps
    - op: elu
      returns: same_sign(got, result) and abs(got - result) <= eps * abs(alpha)

- id: jax-complex-expm1-imaginary-part
  why: It takes exp(a) as expm1(a) + 1, which loses the imaginary part for a negative a.
  severity: slight
  op: expm1
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: inaccurate part
  dtypes: complex
  where: log(tiny * eps) - 1 <= x.real <= -1
  returns: abs(got.imag - result.imag) <= 2 * eps and near(got.real, result.real, 8 * eps)

- id: jax-complex-expm1-real-part
  why: The real part is a difference of terms as large as exp(a) and 1, which can cancel.
  severity: slight
  op: expm1
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: [inaccurate part, inaccurate]
  dtypes: complex
  where: abs(x.imag) >= pi / 4 and x.real >= -1
  returns: >-
    abs(got.real - result.real) <= 4 * eps * (1 + exp(x.real))
    and near(got.imag, result.imag, 8 * eps)

- id: jax-pow-gradient-flat
  why: The slope multiplies infinity by 0 where the power is flat.
  severity: serious
  op: [float_power, pow]
  backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: nan for a number
  dtypes: float64
  where:
    - x == 0 and y == 0
    - isinf(y) and result == 0

- id: jax-complex-pow-zero-base
  why: Zero to a power with a positive real part is NaN unless the exponent is real.
  severity: serious
  op: [float_power, pow]
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: nan for a number
  dtypes: complex
  where: x == 0 and y.real > 0 and y.imag != 0

- id: jax-complex-pow-modulus-range
  why: >-
    The modulus is a product of a power and an exponential, either of which can leave the range
    alone.
  severity: moderate
  op: [float_power, pow]
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: [nan for a number, overflow, zero for a number]
  dtypes: complex
  where:
    - abs(x) > largest
    - x != 0 and abs(y.real * log(abs(x))) > -0.99 * log(tiny)
    - x != 0 and abs(y.imag) * (pi if signbit(x.real) else pi / 2) > -0.99 * log(tiny)

- id: jax-floor-divide-zero-sign
  why: A zero quotient does not take the sign of x / y.
  severity: slight
  op: floor_divide
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: sign of zero
  dtypes: [float, float8_e4m3fn, float8_e5m2]
  where: result == 0
  returns: signbit(got) == signbit(y)

- id: jax-floor-divide-half-roundings
  why: It works in the 16-bit dtype, so that three roundings move the quotient.
  severity: slight
  op: floor_divide
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: [inaccurate, wrong value]
  dtypes: half
  where: abs(result) >= 0.45 / eps
  max_ulp: 4

- id: jax-gcd-lowest-integer-hang
  why: The absolute value of the most negative integer stays negative, and Euclid's loop never ends.
  link: https://github.com/jax-ml/jax/issues/40840
  severity: moderate
  op: [gcd, lcm]
  backends: jax
  versions: ">=0.10"
  check: crash
  symptom: hang
  dtypes: signed
  where:
    - y == lowest
    - x == lowest and y != 0 and lowest % y != 0
    # This pair hangs only if another element of the array needs a step of the loop.
    - x == lowest and y == 0

- id: jax-hypot-gradient-infinite
  why: The slope divides infinity by infinity, where its limit is 0, 1 or -1.
  severity: moderate
  op: hypot
  backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: nan for a number
  dtypes: float
  where: isinf(x) or isinf(y)

- id: jax-complex-isclose-modulus-overflow
  why: The modulus of y overflows, so that everything is within its tolerance.
  severity: moderate
  op: isclose
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: wrong value
  dtypes: complex
  where: abs(y) > largest and isfinite(y)
  returns: got == 1

- id: jax-ldexp-gradient-passed-through
  why: Zero and infinity are passed through, so the slope there is 1 and not 2 ** y.
  severity: serious
  op: ldexp
  backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: [wrong value, lost infinity]
  dtypes: float64
  where: x == 0 or isinf(x)
  returns: got == 1

- id: jax-ldexp-gradient-range
  why: The slope goes through the mantissa of x, and is scaled out of range on the way.
  severity: moderate
  op: ldexp
  backends: jax
  versions: ">=0.10"
  check: gradient
  dtypes: float64
  where: 0 < abs(x) < inf
  explains:
    - symptom: [inaccurate, zero for a number]
      where: abs(x) >= 0.5 / tiny or abs(x) * 2 ** y < 2 * tiny
      returns: got == 0
    - symptom: [nan for a number, overflow]
      where: abs(x) * 2 ** y >= largest / 4
      returns: not got < 0

- id: jax-logaddexp-gradient-infinite
  why: >-
    The slope replaces an infinite result by 0, so by the finite operand it grows exponentially,
    where 0 is right.
  severity: moderate
  backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: [wrong value, inaccurate, overflow]
  dtypes: float64
  where: x == inf or y == inf
  explains:
    - op: logaddexp
      returns: near(got, rounded(exp(minimum(x, y))), 8 * eps)
    - op: logaddexp2
      returns: near(got, rounded(2 ** minimum(x, y)), 2048 * eps)

- id: jax-logaddexp2-exp2-error
  why: It inherits the error of exp2, which shows where the larger operand is near 0.
  severity: slight
  op: logaddexp2
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: [inaccurate, wrong value]
  dtypes: float
  where: 4 <= abs(x - y) <= 1023 and abs(result) <= 0.1
  returns: abs(got - result) <= 2 * eps * ((abs(x - y) + 4) * 2 ** -abs(x - y) + abs(result))

- id: jax-nan-to-num-replaced-twice
  why: An infinite replacement for NaN is itself replaced, unlike in NumPy.
  severity: moderate
  op: nan_to_num
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: lost infinity
  dtypes: [float, float8_e5m2]
  variants: given
  where: isnan(x) and isinf(nan)
  returns: got == sign(nan) * largest or got == rounded(posinf) or got == rounded(neginf)

- id: jax-remainder-zero-sign
  why: A zero result has the sign of the dividend, and not of the divisor.
  link: https://github.com/jax-ml/jax/issues/40028
  severity: slight
  op: remainder
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: sign of zero
  dtypes: [float, float8_e4m3fn, float8_e5m2]
  where: result == 0
  returns: signbit(got) == signbit(x)

- id: jax-round-scaling-overflow
  why: Scaling by a power of ten overflows although the result fits.
  severity: moderate
  op: round
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: overflow
  dtypes: [bfloat16, float32, float64]
  variants: decimals
  where: abs(x) * 10 ** decimals >= (1 - 2 * eps) * largest
  returns: same_sign(got, result)

- id: jax-complex-sign-modulus-overflow
  why: It divides by the modulus, which overflows.
  severity: moderate
  op: sign
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: zero for a number
  dtypes: complex
  where: abs(x) >= (1 - 2 * eps) * largest
  returns: got == 0

- id: jax-sinc-angle-overflow
  why: pi * x overflows, and the sine of infinity is NaN.
  severity: moderate
  op: sinc
  backends: jax
  versions: ">=0.10"
  check: [value, gradient]
  symptom: nan for a number
  dtypes: inexact
  where: pi * abs(x.real) >= (1 - 2 * eps) * largest

- id: jax-complex-sinc-sine-overflow
  why: The sine overflows before it is divided by pi * x.
  severity: moderate
  op: sinc
  backends: jax
  versions: ">=0.10"
  check: value
  symptom: [nan for a number, overflow]
  dtypes: complex
  where: pi * abs(x.imag) >= log(largest) - 0.01

- id: jax-sinc-gradient-near-zero
  why: >-
    No series takes over near 0, where the terms of the quotient rule cancel, and at last the square
    of the divisor underflows.
  severity: moderate
  op: sinc
  backends: jax
  versions: ">=0.10"
  check: gradient
  dtypes: float
  explains:
    - symptom: [inaccurate, wrong value, zero for a number]
      where: (pi * x) ** 2 >= tiny and abs(x) <= (0.001 if eps < 1e-9 else 0.5)
      returns: abs(got - result) <= 4 * eps / abs(x)
    - symptom: overflow
      where: 0 < (pi * x) ** 2 < tiny
      returns: same_sign(got, result)

- id: jax-tanh-gradient-cancellation
  why: The slope is taken from 1 minus the result, which cancels.
  severity: slight
  op: tanh
  backends: jax
  versions: ">=0.10"
  check: gradient
  symptom: inaccurate
  dtypes: float
  where: (7 if eps < 1e-9 else 1) <= abs(x) <= 373
  returns: abs(got - result) <= (18 if eps < 1e-4 else 2) * eps
