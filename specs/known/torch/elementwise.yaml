- id: torch-abs-refuses-complex-out
  why: For a complex input, a complex `out` of the other precision is refused.
  severity: moderate
  op: abs
  backends: torch-cpu
  versions: ">=2.11"
  check: casting
  symptom: refuses cast
  dtypes: complex
  destinations: complex
  message: Found dtype Complex

- id: torch-vector-acos-from-asin
  why: >-
    The vector kernel takes pi / 2 - asin(z), which loses a small real part, and gives an imaginary
    part of +0 where -0 is right.
  severity: moderate
  op: acos
  backends: torch-cpu
  versions: ">=2.11"
  check: value
  dtypes: complex128
  explains:
    - symptom: [inaccurate part, inaccurate, wrong value, zero for a number]
      where: 0 <= result.real <= 0.25
      returns: >-
        got.real >= 0 and abs(got.real - result.real) <= 4 * eps
        and abs(got.imag - result.imag) <= 8 * eps * (abs(result.imag) + tiny)
    - symptom: sign of zero
      where: abs(x.real) <= 1 and x.imag == 0 and not signbit(x.imag)

- id: torch-acosh-slope-squares-x
  why: x * x overflows, so the slope is 0 where it is about 1 / |x|.
  severity: moderate
  op: [acosh, asinh]
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: [inaccurate, zero for a number]
  dtypes: float
  where: x * x >= 0.99 * largest
  returns: got == 0

- id: torch-compile-acosh-squares-x
  why: The vector kernel squares x, which overflows.
  severity: moderate
  op: acosh
  backends: torch-compile
  versions: ">=2.11"
  check: value
  symptom: overflow
  dtypes: [bfloat16, float32, float64]
  where: x >= 0.99 * sqrt(largest)
  returns: got == inf

- id: torch-add-complex-alpha
  why: >-
    It multiplies y by a complex alpha of 1, so an infinite or NaN part spoils the other, and a zero
    part loses its sign. A Python scalar on the left is swapped to the right first.
  link: https://github.com/pytorch/pytorch/issues/82510
  severity: moderate
  op: [add, subtract]
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: complex
  explains:
    - where: not isfinite(y)
      returns: >-
        (not isfinite(y.imag) or got.real == result.real or isnan(result.real))
        and (not isfinite(y.real) or got.imag == result.imag or isnan(result.imag))
    - op: add
      backends: torch-cpu
      forms: operator
      scalars: x
      where: not isfinite(x)
      returns: >-
        (not isfinite(x.imag) or got.real == result.real or isnan(result.real))
        and (not isfinite(x.real) or got.imag == result.imag or isnan(result.imag))
    - symptom: sign of zero
      where:
        - x.real == 0 and y.real == 0
        - x.imag == 0 and y.imag == 0

- id: torch-script-bool-constant-is-integer
  why: A bool constant is taken for an integer, so the result is int64 where eager gives bool.
  severity: moderate
  op: [add, bitwise_and, bitwise_or, bitwise_xor, multiply, where]
  backends: torch-script
  versions: ">=2.11"
  check: dtype
  symptom: wrong dtype
  dtypes: bool
  scalars: [x, y]
  message: ^int64$

- id: torch-script-bool-constant-on-left
  why: A bool constant to the left of a tensor fails an internal assertion.
  severity: moderate
  op: [add, divide, equal, greater, greater_equal, less, less_equal, multiply, not_equal]
  backends: torch-script
  versions: ">=2.11"
  check: error
  symptom: raises
  dtypes: bool
  scalars: x
  message: INTERNAL ASSERT FAILED.*alias_analysis

- id: torch-angle-negative-zero
  why: It tests x < 0, so the angle of -0.0 is 0, where that of the complex -0.0 is pi.
  link: https://github.com/pytorch/pytorch/issues/78413
  severity: moderate
  op: angle
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: zero for a number
  dtypes: float
  where: x == 0 and signbit(x)
  returns: got == 0

- id: torch-atan2-slope-squares-overflow
  why: x * x + y * y overflows, so the slope is 0 where it fits.
  severity: moderate
  op: atan2
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: [inaccurate, zero for a number]
  dtypes: float
  where: x * x + y * y >= 0.99 * largest
  returns: got == 0

- id: torch-compile-atanh-from-log
  why: The vector kernel is log((1 + x) / (1 - x)) / 2, which loses a small x and the sign of -0.0.
  severity: moderate
  op: atanh
  backends: torch-compile
  versions: ">=2.11"
  check: value
  explains:
    - symptom: [inaccurate, wrong value, zero for a number]
      dtypes: [bfloat16, float32, float64]
      where: abs(x) <= 0.25
      # bfloat16 is worked out in float32, whose eps is 2 ** -23.
      returns: >-
        same_sign(got, result)
        and abs(got - result) <= 1.5 * minimum(eps, 2 ** -23) + eps * abs(result)
    - symptom: sign of zero
      dtypes: float
      where: x == 0 and signbit(x)

- id: torch-script-clip-bounds-get-no-gradient
  why: TorchScript's own derivative passes no gradient to a tensor `min` or `max`.
  severity: serious
  op: clip
  backends: torch-script
  versions: ">=2.11"
  check: gradient
  symptom: zero for a number
  dtypes: float
  where: result == 1 and (x <= min or x >= max or min >= max)
  returns: got == 0

- id: torch-copysign-slope-at-infinity
  why: The slope is the result over x, which is NaN at infinity where it should be 1 or -1.
  severity: moderate
  op: copysign
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float
  where: isinf(x)

- id: torch-glibc-trig-reduction
  why: >-
    The C library (glibc 2.36) reduces a huge argument with too few bits of pi, which shows next to
    a multiple of pi / 2.
  severity: slight
  op: [cos, tan]
  check: value
  symptom: inaccurate
  where: abs(x.real) >= 1e8 and abs(cos(x)) <= 1e-15
  max_ulp: 400
  explains:
    - backends: torch-cpu
      versions: ">=2.11"
      dtypes: complex128
    - backends: torch-compile
      versions: ">=2.13"
      dtypes: float64

- id: torch-compile-sleef-trig-reduction
  why: >-
    SLEEF, in the vector loop, reduces a huge argument with too few bits of pi, which shows next to
    a multiple of pi / 2.
  severity: slight
  backends: torch-compile
  versions: ">=2.13"
  check: value
  symptom: inaccurate
  dtypes: float64
  where: abs(x) >= 1e8 and abs(cos(x)) <= 1e-15
  explains:
    - op: cos
      max_ulp: 9000
    - op: tan
      max_ulp: 15000

- id: torch-vector-cosh-overflow
  why: The vector kernel overflows with exp(|x|), which is twice the result.
  link: https://github.com/pytorch/pytorch/issues/183765
  # See also https://github.com/pytorch/pytorch/issues/48641.
  severity: moderate
  op: [cosh, sinh]
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: overflow
  dtypes: [bfloat16, float32, float64]
  where: log(largest) - 0.1 <= abs(x) <= log(largest) + 0.8
  returns: same_sign(got, result)

# Smith's formula divides by |y| ** 2 over the larger part of y, as a product with its reciprocal.
- id: torch-complex-division-sums-overflow
  why: The sums in Smith's formula for complex division overflow although the quotient fits.
  severity: moderate
  op: divide
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: zero for a number
  dtypes: complex
  explains:
    - where: abs(y) ** 2 / maximum(abs(y.real), abs(y.imag)) >= 0.99 * largest
      returns: got == 0
    - symptom: nan for a number
      where: >-
        minimum(abs(x), abs(y)) * abs(y) / maximum(abs(y.real), abs(y.imag)) >= 0.99 * largest
        and isfinite(x)
      returns: not abs(got.real) > 0 and not abs(got.imag) > 0
    - symptom: overflow
      where: >-
        abs(x) * abs(y) / maximum(abs(y.real), abs(y.imag)) >= 0.99 * largest
        and y.real * y.imag != 0
      returns: >-
        same_sign(got, result)
        and (isinf(got.real) or abs(got.real - result.real) <= 8 * eps * abs(result))
        and (isinf(got.imag) or abs(got.imag - result.imag) <= 8 * eps * abs(result))
    - op: reciprocal
      where: abs(x) ** 2 / maximum(abs(x.real), abs(x.imag)) >= 0.99 * largest
      returns: got == 0
    - op: [float_power, pow]
      backends: torch-cpu
      scalars: y
      where: y == -1 and abs(x) ** 2 / maximum(abs(x.real), abs(x.imag)) >= 0.99 * largest
      returns: got == 0

- id: torch-complex-division-subnormal-divisor
  why: >-
    Complex division multiplies by the reciprocal of a subnormal divisor, which overflows. The
    divisor is |z| in sgn, pi * z in sinc, and (1 + z) - 1 in log1p.
  severity: moderate
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [overflow, nan for a number]
  dtypes: complex
  returns: not isfinite(got.real) and not isfinite(got.imag)
  explains:
    - op: divide
      where: 0 < abs(y) <= 1.01 / largest
    - op: sign
      where: 0 < abs(x) <= 1.01 / largest
      returns: same_sign(got, result)
    - op: sinc
      backends: torch-cpu
      where: 0 < abs(pi * x) <= 1.01 / largest
      returns: got.real == inf
    - op: log1p
      backends: torch-cpu
      symptom: nan for a number
      where: abs(x.real) <= eps / 2 and 0 < abs(x.imag) <= 1.01 / largest

- id: torch-complex-division-subnormal-dividend
  why: Complex division does not scale a subnormal dividend, so a product with it loses its digits.
  severity: moderate
  op: divide
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [wrong value, inaccurate, zero for a number]
  dtypes: complex
  where: 0 < abs(x) <= tiny and y.real * y.imag != 0
  returns: abs(got - result) <= eps * (tiny / abs(y) + tiny + 8 * abs(result))

- id: torch-number-over-tensor-by-reciprocal
  why: >-
    A Python number over a tensor is that number times a reciprocal, which rounds twice, and
    overflows for a subnormal divisor. The slope squares that reciprocal, and so overflows sooner.
  severity: moderate
  op: divide
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  dtypes: float
  forms: operator
  scalars: x
  explains:
    - symptom: inaccurate
      dtypes: real
      max_ulp: 5
    - symptom: overflow
      where: 0 < abs(y) <= 1.01 / largest
      returns: same_sign(got, result)
    - symptom: nan for a number
      where: x == 0 and 0 < abs(y) <= 1.01 / largest
    - check: gradient
      symptom: overflow
      dtypes: float64
      where: 0 < y * y <= 1.01 / largest
      returns: same_sign(got, result)
    - check: gradient
      symptom: nan for a number
      dtypes: float64
      where: x == 0 and 0 < y * y <= 1.01 / largest

- id: torch-script-divide-slope-squares-y
  why: TorchScript's own derivative divides by y * y, which underflows.
  severity: moderate
  op: divide
  backends: torch-script
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float64
  where: x == 0 and y != 0 and rounded(y * y) == 0

- id: torch-complex-expm1-no-special-cases
  why: The formula has no special cases, so an infinite exp(a) times sin(0) is NaN, unlike in exp.
  severity: moderate
  op: expm1
  backends: torch-cpu
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: complex
  explains:
    - where: x.real >= log(largest) - 0.01 and x.imag == 0
      returns: got.real == inf
    - where:
        - isnan(x.real) and x.imag == 0
        - isinf(x.real) and not isfinite(x.imag)
      returns: isnan(got.real) and isnan(got.imag)

- id: torch-complex-expm1-early-overflow
  why: exp(a) overflows before it is multiplied by the sine or cosine that brings it into range.
  severity: moderate
  op: expm1
  backends: torch-cpu
  versions: ">=2.11"
  check: value
  symptom: overflow
  dtypes: complex
  where: log(largest) - 0.01 <= x.real <= log(largest / (tiny * eps)) + 1
  returns: isinf(got.real) and isinf(got.imag) and same_sign(got, result)

- id: torch-expm1-slope-cancels
  why: The slope is taken as the result plus 1, which cancels.
  link: https://github.com/pytorch/pytorch/issues/192406
  severity: moderate
  op: expm1
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: inaccurate
  dtypes: float
  where: -746 <= x <= (-15 if eps < 1e-9 else -1)
  returns: got >= 0 and abs(got - result) <= eps

- id: torch-compile-expm1-from-exp
  why: The vector kernel takes expm1 as exp(x) - 1, which loses a small x and the sign of -0.0.
  severity: moderate
  op: expm1
  backends: torch-compile
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: [bfloat16, float32, float64]
  returns: same_sign(got, result)
  explains:
    # bfloat16 is worked out in float32, whose eps is 2 ** -23.
    - where: abs(x) <= 0.25
      returns: abs(got - result) <= 1.5 * minimum(eps, 2 ** -23) + eps * abs(result)
    - op: elu
      where: -0.25 <= x < 0
      returns: abs(got - result) <= abs(alpha) * minimum(eps, 2 ** -23) + 2 * eps * abs(result)
    - op: celu
      where: x < 0 and abs(x / alpha) <= 0.25
      returns: abs(got - result) <= abs(alpha) * minimum(eps, 2 ** -23) + 2 * eps * abs(result)
    - op: selu
      where: -0.25 <= x < 0
      returns: abs(got - result) <= 2 * minimum(eps, 2 ** -23) + 2 * eps * abs(result)
    - symptom: sign of zero
      dtypes: float
      where: x == 0 and signbit(x)

- id: torch-pow-minus-two-squares-first
  why: The power -2 is the reciprocal of a square, which overflows.
  severity: moderate
  op: [float_power, pow]
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  scalars: y
  where: y == -2
  explains:
    - symptom: zero for a number
      dtypes: [bfloat16, float32, float64]
      where: x * x >= 0.99 * largest
      returns: got == 0
    - symptom: [zero for a number, nan for a number]
      dtypes: complex
      where: abs(x) ** 2 >= largest / 2
      returns: got == 0 or isnan(got.real) and isnan(got.imag)

- id: torch-float-power-refuses-out
  why: >-
    It takes only a destination of the result's own dtype, where `pow` follows the rule for `out`.
  link: https://github.com/pytorch/pytorch/issues/50105
  severity: moderate
  op: float_power
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: casting
  symptom: refuses cast
  dtypes: all
  message: requires dtype

- id: torch-pow-half-is-square-root
  why: A Python exponent of 0.5 or -0.5 takes a square root, which differs at -0.0 and -inf.
  link: https://github.com/pytorch/pytorch/issues/127163
  severity: moderate
  op: [float_power, pow]
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  dtypes: float
  scalars: y
  explains:
    - symptom: sign of zero
      where: x == 0 and signbit(x) and y == 0.5
    - symptom: wrong value
      where: x == 0 and signbit(x) and y == -0.5
      returns: got == -inf
    - symptom: nan for a number
      where: x == -inf and abs(y) == 0.5

- id: torch-complex-zero-to-zero
  why: Zero to the power of zero is NaN, where real dtypes and a Python exponent give 1.
  severity: serious
  op: [float_power, pow]
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: complex
  where: x == 0 and y == 0
  returns: isnan(got.real) and isnan(got.imag)

- id: torch-pow-slope-at-infinity
  why: The slope multiplies infinity by 0 where the power is flat at 0.
  severity: moderate
  op: [float_power, pow]
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float
  order: 1
  where: (isinf(x) or isinf(y)) and result == 0

- id: torch-pow-masked-slope-by-base
  why: The slope of x ** 0 at 0 is masked, and the derivative of the masked branch is NaN.
  severity: serious
  op: [float_power, pow]
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float64
  order: 2
  where: x == 0 and y == 0

- id: torch-pow-masked-slope-by-exponent
  why: The slope of 0 ** y by y is masked to 0, and the derivative of the masked log(0) is NaN.
  severity: serious
  op: [float_power, pow]
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float64
  order: 2
  where: x == 0 and y > 0 and result == 0

- id: torch-pow-slope-factor-overflows
  why: The factor x ** (y - 1) overflows although the slope fits.
  severity: moderate
  op: [float_power, pow]
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: overflow
  dtypes: float
  where: x != 0 and abs(y) < 1 and abs(x) ** (y - 1) >= largest / 2
  returns: same_sign(got, result)

- id: torch-complex-cube-by-products
  why: The power 3 is a chain of products, in which infinite parts cancel to NaN.
  severity: moderate
  op: [float_power, pow]
  backends: torch-cpu
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: complex
  scalars: y
  where: y == 3 and abs(x) ** 2 >= 0.99 * largest
  returns: isnan(got.real) and isnan(got.imag)

- id: torch-script-pow-slope-log-of-zero
  why: TorchScript's own derivative by y multiplies 0 by log(0), which eager masks.
  link: https://github.com/pytorch/pytorch/issues/80939
  severity: serious
  op: pow
  backends: torch-script
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float64
  where: x == 0 and y > 0 and result == 0

- id: torch-vector-floor-divide-in-half
  why: The vector kernel rounds each step to 16 bits, and misses a quotient that the dtype holds.
  severity: moderate
  op: floor_divide
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: inaccurate
  dtypes: half
  where: abs(x / y) >= 0.25 / eps
  max_ulp: 3

- id: torch-compile-floor-of-rounded-quotient
  why: It is floor(x / y) with a rounded quotient, unlike in eager mode.
  severity: serious
  op: floor_divide
  backends: torch-compile
  versions: ">=2.11"
  check: value
  explains:
    - symptom: [inaccurate, wrong value]
      dtypes: [float32, float64]
      where: near(x / y, rint(x / y), 2 * eps)
      returns: abs(got - result) == 1 and abs(got - x / y) < 1.5
    - symptom: zero for a number
      dtypes: float
      where: result == -1 and abs(x / y) <= minimum(tiny * eps, 2 ** -149)
      returns: got == 0

- id: torch-vector-fmod-quotient-overflows
  why: The vector kernel gives NaN once x / y overflows.
  link: https://github.com/pytorch/pytorch/issues/193753
  severity: moderate
  op: [fmod, remainder]
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: [bfloat16, float32, float64]
  where: abs(x / y) >= 0.99 * largest

- id: torch-frexp-slope-in-float32
  why: The slope takes 2 ** exponent in float32, which overflows or underflows.
  severity: moderate
  op: frexp
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  dtypes: float64
  explains:
    - symptom: overflow
      where: 0 < abs(x) < 2 ** -149
      returns: got == inf
    - symptom: inaccurate
      where: abs(x) >= 2 ** 127
      returns: got == 0

- id: torch-gcd-of-lowest-is-negative
  why: The most negative integer has no absolute value, and the divisor comes out negative.
  severity: moderate
  op: gcd
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: wrong value
  dtypes: signed
  where: x == lowest or y == lowest
  returns: got == -result

- id: torch-lcm-of-lowest-crashes
  why: It divides the most negative integer by a greatest common divisor of -1, and dies of SIGFPE.
  severity: moderate
  op: lcm
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: crash
  symptom: crash
  dtypes: [int32, int64]
  where: x == lowest or y == lowest
  message: SIGFPE

- id: torch-heaviside-of-nan
  why: The step function of NaN is 0.
  link: https://github.com/pytorch/pytorch/issues/187296
  severity: moderate
  op: heaviside
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: number for nan
  dtypes: float
  where: isnan(x)
  returns: got == 0

- id: torch-hypot-slope-at-infinity
  why: The slope divides infinity by infinity, where its limit is 0, 1 or -1.
  severity: moderate
  op: hypot
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float
  where: isinf(x) or isinf(y)

- id: torch-hypot-slope-at-origin
  why: The slope at the origin is 0 / 0, where autograd's rule for convex functions gives 0.
  severity: serious
  op: hypot
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float
  where: x == 0 and y == 0

- id: torch-ldexp-out-asserts
  why: With integer exponents, an `out` of another dtype fails an internal assertion.
  severity: moderate
  op: ldexp
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: casting
  symptom: refuses cast
  dtypes: float
  variants: main
  message: INTERNAL ASSERT FAILED

- id: torch-ldexp-slope-in-integers
  why: The slope takes 2 ** y in integers, which is 0 for a negative y and wraps for a large one.
  link: https://github.com/pytorch/pytorch/issues/187460
  severity: serious
  op: ldexp
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  dtypes: float
  variants: main
  explains:
    - symptom: [zero for a number, inaccurate]
      where: y < 0 or y > 31
      returns: got == 0
    - symptom: wrong value
      where: y == 31
      returns: got == -result

- id: torch-ldexp-slope-in-float32
  why: The slope takes 2 ** y in float32, which overflows.
  severity: moderate
  op: ldexp
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.14"
  check: gradient
  symptom: overflow
  dtypes: float64
  variants: main
  where: 128 <= y <= 1023
  returns: same_sign(got, result)

- id: torch-ldexp-power-out-of-range
  why: A float exponent is raised to 2 ** y first, which overflows or underflows on its own.
  link: https://github.com/pytorch/pytorch/issues/133265
  severity: moderate
  op: ldexp
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: [value, gradient]
  dtypes: float
  variants: real-exponent
  explains:
    - symptom: [zero for a number, inaccurate]
      where: 2 ** y < tiny * eps
      returns: got == 0
    # A subnormal power that is next to a tie may be rounded either way.
    - symptom: [wrong value, inaccurate]
      where: 2 ** y < tiny
      returns: >-
        minimum(
        abs(got - result / 2 ** y * rounded(2 ** y * (1 - 2 * eps))),
        abs(got - result / 2 ** y * rounded(2 ** y * (1 + 2 * eps))))
        <= eps * (tiny + 5 * abs(result))
    - backends: torch-compile
      symptom: [wrong value, inaccurate]
      dtypes: bfloat16
      where: 2 ** y < tiny
      returns: near(got, result / 2 ** y * float32(2 ** y), eps)
    - symptom: overflow
      where: 2 ** y >= largest
      returns: same_sign(got, result)
    - symptom: nan for a number
      where:
        - x == 0 and 2 ** y >= largest
        - isinf(x) and 2 ** y < tiny * eps

- id: torch-ldexp-power-in-narrow-dtype
  why: 2 ** y is rounded to the dtype of y, although the result has a wider one.
  severity: moderate
  op: ldexp
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [wrong value, inaccurate]
  dtypes: float
  variants: real-exponent
  inputs: mixed dtypes
  returns: >-
    near(got, x * float16(2 ** y), 2 * eps) or near(got, x * bfloat16(2 ** y), 2 * eps)
    or near(got, result, 2 ** -22)

- id: torch-ldexp-exponent-cut-to-32-bits
  why: An int64 exponent is cut to its low 32 bits.
  severity: moderate
  op: ldexp
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [lost infinity, wrong value, zero for a number, overflow]
  dtypes: float
  variants: long-exponent
  where: abs(y) >= 2 ** 31
  returns: got == rounded(x * 2 ** ((y + 2 ** 31) % 2 ** 32 - 2 ** 31))

- id: torch-compile-ldexp-ignores-promotion
  why: The result has the dtype of x, where promotion and eager give that of a wider exponent.
  link: https://github.com/pytorch/pytorch/issues/197091
  severity: moderate
  op: ldexp
  backends: torch-compile
  versions: ">=2.11"
  check: dtype
  symptom: wrong dtype
  dtypes: half
  variants: real-exponent
  inputs: mixed dtypes
  message: ^b?float16$

- id: torch-compile-ldexp-exponent-wraps
  why: An exponent near or above 2^31 gives 0, where the result overflows.
  severity: moderate
  op: ldexp
  backends: torch-compile
  versions: ">=2.11"
  check: value
  symptom: lost infinity
  dtypes: float
  where: y >= 2e9
  returns: got == 0

- id: torch-vector-lerp-from-wrong-end
  why: >-
    The vector kernel picks the end to start from by the weight of another element, so it starts
    from y for some small weights and loses the digits of x.
  severity: moderate
  op: lerp
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [wrong value, inaccurate, zero for a number]
  dtypes: complex64
  where: abs(weight) <= 0.5 and abs(y) >= abs(x) / 2
  # This is y + (weight - 1) * (y - x), with each step rounded.
  returns: >-
    near(got, y + rounded(
    rounded(rounded(weight.real - 1) * rounded(y - x))
    + rounded(complex(0, weight.imag) * rounded(y - x))), 4 * eps)

- id: torch-lerp-difference-overflows
  why: The difference y - x, or the step along it, overflows although the result fits.
  severity: moderate
  op: lerp
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [overflow, nan for a number]
  where: maximum(abs(x), abs(y)) >= largest / 4
  explains:
    - dtypes: [bfloat16, float32, float64]
      symptom: overflow
      where: abs(y - x) * maximum(1, abs(weight - 1)) >= 0.99 * largest
      returns: same_sign(got, (y - x) * (weight if abs(weight) < 0.5 else weight - 1))
    - dtypes: [bfloat16, float32, float64]
      symptom: nan for a number
      where: abs(y - x) >= 0.99 * largest and (weight == 0 or weight == 1)
    - dtypes: complex
      symptom: overflow
      where: abs(y - x) * maximum(1, maximum(abs(weight), abs(weight - 1))) >= 0.99 * largest
      # An infinite part has the sign of the step from one end or the other.
      returns: >-
        same_sign(complex(got.real if isinf(got.real) else 0, got.imag if isinf(got.imag) else 0),
        rounded(y - x) * (weight - 1))
        or same_sign(
        complex(got.real if isinf(got.real) else 0, got.imag if isinf(got.imag) else 0),
        rounded(y - x) * weight)
    - dtypes: complex
      symptom: nan for a number
      where: abs(y - x) * maximum(1, maximum(abs(weight), abs(weight - 1))) >= 0.99 * largest

- id: torch-complex-log1p-of-infinity
  why: Its correction factor z / ((1 + z) - 1) is NaN for an infinite z.
  severity: moderate
  op: log1p
  backends: torch-cpu
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: complex
  where: isinf(x)
  returns: isnan(got.real) and isnan(got.imag)

- id: torch-complex-log1p-correction-mixes-parts
  why: >-
    The product with its correction factor z / ((1 + z) - 1) spoils the imaginary part where the
    real one is large, and turns an imaginary part of -0 into +0.
  severity: slight
  op: log1p
  backends: torch-cpu
  versions: ">=2.11"
  check: value
  dtypes: complex
  explains:
    - symptom: inaccurate part
      where: 100 <= abs(x.real) <= 4 / eps
      max_ulp: 128
    - symptom: sign of zero
      where: -1 <= x.real <= 4 / eps and x.imag == 0 and signbit(x.imag)

- id: torch-logaddexp-second-derivative-overflows
  why: exp(y - x) or 2 ** (y - x), or the square of it, overflows in the second derivative.
  link: https://github.com/pytorch/pytorch/pull/196787
  severity: moderate
  backends: torch-cpu
  versions: ">=2.11"
  check: gradient
  dtypes: float64
  order: 2
  explains:
    - op: logaddexp
      symptom: nan for a number
      where: abs(x - y) >= log(largest) - 1
    - op: logaddexp
      symptom: inaccurate
      where: abs(x - y) >= log(largest) / 2 - 1
      returns: got == 0
    - op: logaddexp2
      symptom: nan for a number
      where: abs(x - y) >= log2(largest) - 1
    - op: logaddexp2
      symptom: inaccurate
      where: abs(x - y) >= log2(largest) / 2 - 1
      returns: got == 0

- id: torch-scalar-log2-divides-by-complex
  why: >-
    The scalar kernel divides the natural logarithm by log(2) as a complex number, so an infinite
    real part spoils the imaginary one, and a zero part can lose its sign.
  severity: slight
  op: log2
  backends: torch-cpu
  versions: ">=2.13"
  dispatch: DEFAULT
  check: value
  dtypes: complex
  explains:
    - symptom: nan for a number
      where: isinf(result.real)
      returns: isnan(got.imag) and (got.real == result.real or isnan(result.imag))
    - symptom: sign of zero
      where: result.real < 0 and result.imag == 0 and signbit(result.imag)
      returns: not signbit(got.imag)

- id: torch-vector-negative-subtracts-from-zero
  why: The vector kernel subtracts from zero, which leaves a part of +0.0 positive.
  severity: slight
  op: negative
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: sign of zero
  dtypes: complex
  where:
    - x.real == 0 and not signbit(x.real)
    - x.imag == 0 and not signbit(x.imag)

- id: torch-compile-nextafter-steps-in-float32
  why: It steps in float32 and rounds back, and so returns x.
  severity: serious
  op: nextafter
  backends: torch-compile
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, lost infinity, overflow, zero for a number]
  dtypes: half
  where: x != y
  returns: got == x

- id: torch-remainder-zero-has-sign-of-x
  why: A zero result has the sign of x, where the documentation gives it the sign of y.
  link: https://github.com/pytorch/pytorch/issues/193755
  severity: slight
  op: remainder
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: sign of zero
  dtypes: float
  where: result == 0 and signbit(x) != signbit(y)

- id: torch-compile-remainder-from-floor
  why: >-
    The vector kernel is x - (x // y) * y with each step rounded, where eager mode is exact. That
    also multiplies 0 by an infinite y, and gives +0 where a zero result should be negative.
  link: https://github.com/pytorch/pytorch/issues/198057
  severity: serious
  op: remainder
  backends: torch-compile
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value, zero for a number, overflow]
  dtypes: float
  explains:
    # The quotient is (x - fmod(x, y)) / y, less 1 for unlike signs, to the nearest integer.
    - dtypes: [half, float32]
      where: abs(x / y) >= 1
      returns: >-
        got == rounded(float32(x - float32(y * ceil(float32(
        float32(float32(x - sign(x) * (abs(x) % abs(y))) / y) - (x * y < 0 and result != 0)
        ) - 0.5))))
    # Long double would round those steps twice. The result is x less a float that is near x.
    - dtypes: float64
      symptom: [inaccurate, wrong value, zero for a number]
      where: abs(x / y) >= 1
      returns: >-
        abs(got - result) <= 4 * eps * abs(x) and got % 2 ** (floor(log2(abs(x))) - 54) == 0
    - dtypes: float64
      symptom: overflow
      where: maximum(abs(x / y), abs(x) + abs(y)) >= 0.99 * largest
      returns: same_sign(got, -x)
    - symptom: nan for a number
      where: isinf(y)
    - symptom: sign of zero
      where: result == 0 and y < 0

- id: torch-complex-rsqrt-of-infinity
  why: It divides 1 by inf + inf * j, which gives NaN where the result is 0.
  severity: moderate
  op: rsqrt
  backends: torch-cpu
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: complex
  where: isinf(x.imag)
  returns: isnan(got.real) and isnan(got.imag)

- id: torch-sign-of-nan
  why: The sign of NaN is 0.
  link: https://github.com/pytorch/pytorch/issues/41245
  severity: moderate
  op: sign
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: number for nan
  dtypes: float
  where: isnan(x)
  returns: got == 0

- id: torch-sgn-modulus-out-of-range
  why: It divides by the modulus without scaling, and that overflows, or is subnormal and coarse.
  severity: moderate
  op: sign
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  dtypes: complex
  explains:
    - symptom: zero for a number
      where: abs(x) >= largest
      returns: got == 0
    - symptom: [wrong value, inaccurate]
      where: 0 < abs(x) <= tiny
      returns: abs(got - result) <= eps * (tiny / abs(x) + 4)

- id: torch-sinc-argument-overflows
  why: pi * x overflows, and the sine of infinity is NaN.
  severity: moderate
  op: sinc
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  symptom: nan for a number
  where: abs(pi * x.real) >= 0.99 * largest
  explains:
    - check: value
      dtypes: [bfloat16, float32, float64, complex]
      where: isfinite(x.real)
    - check: gradient
      dtypes: float

- id: torch-complex-sinc-sine-overflows
  why: The sine overflows before it is divided by pi * x.
  severity: moderate
  op: sinc
  backends: torch-cpu
  versions: ">=2.11"
  check: value
  dtypes: complex
  where: abs(pi * x.imag) >= log(largest)
  explains:
    - symptom: overflow
    - symptom: nan for a number
      returns: not isfinite(got.real) and not isfinite(got.imag)

- id: torch-sinc-slope-cancels
  why: The terms of the quotient rule cancel near 0, and no series takes over.
  severity: moderate
  op: sinc
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: float
  where: 0 < abs(x) <= (0.001 if eps < 1e-9 else 0.5)
  explains:
    - order: 1
      returns: got == 0 or abs(x) >= sqrt(eps) / 15 and abs(got - result) <= 2 * eps / abs(x)
    - order: 2
      returns: got == 0 or abs(x) >= 1e-9 and abs(got - result) <= 4 * eps / x ** 2

- id: torch-sinc-second-derivative-at-zero
  why: The second derivative at 0 is NaN, where it is -pi ** 2 / 3.
  link: https://github.com/pytorch/pytorch/issues/196703
  severity: serious
  op: sinc
  backends: torch-cpu
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float64
  order: 2
  where: x == 0

- id: torch-mkl-sqrt-misrounds
  why: >-
    MKL's square root is at times the farther neighbour; IEEE 754 and the Array API require the
    nearer.
  link: https://github.com/pytorch/pytorch/issues/31250
  severity: slight
  op: sqrt
  backends: [torch-cpu, torch-script]
  versions: ">=2.11"
  check: value
  symptom: inaccurate
  dtypes: [float32, float64]
  where: x > 0
  max_ulp: 1

- id: torch-tanh-slope-cancels
  why: The slope is 1 minus the square of the result, which cancels.
  severity: moderate
  op: tanh
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: inaccurate
  dtypes: float
  where: (7 if eps < 1e-9 else 1) <= abs(x) <= 373
  returns: same_sign(got, result) and abs(got - result) <= 4 * eps

- id: torch-trunc-divide-lowest-crashes
  why: The most negative integer over -1 dies of SIGFPE.
  link: https://github.com/pytorch/pytorch/issues/138425
  severity: moderate
  op: trunc_divide
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: crash
  symptom: crash
  dtypes: [int32, int64]
  where: x == lowest and y == -1
  message: SIGFPE

- id: torch-where-refuses-out
  why: It promotes its operands, yet takes only an `out` of the result's own dtype.
  severity: moderate
  op: where
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: casting
  symptom: refuses cast
  dtypes: all
  message: Expected out type

- id: torch-atan2-slope-reciprocal-overflows
  why: >-
    x * x + y * y underflows to 0, which the guard for the origin then takes for the origin, so a
    large slope is 0.
  severity: moderate
  op: atan2
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.13"
  check: gradient
  symptom: zero for a number
  dtypes: float
  where: x * x + y * y <= tiny * eps

- id: torch-half-slope-divisor-overflows
  why: The slope is 1 over a divisor that overflows float16, so a subnormal slope is 0.
  severity: slight
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.13"
  check: gradient
  symptom: inaccurate
  dtypes: float16
  returns: got == 0
  explains:
    - op: atan
      where: x * x >= 0.99 * largest
    - op: log10
      where: abs(x) * log(10) >= 0.99 * largest
    - op: logaddexp
      where: abs(x - y) >= log(largest) - 0.1
    - op: logaddexp2
      where: abs(x - y) >= log2(largest) - 0.1

- id: torch-complex-zero-to-a-huge-power
  why: >-
    The angle of a negative zero is pi, and its product with a huge imaginary part of y overflows
    against log(0).
  severity: slight
  op: [float_power, pow]
  backends: [torch-cpu, torch-script, torch-compile]
  check: value
  symptom: nan for a number
  dtypes: complex
  where: x == 0 and abs(y.imag) >= largest / 4
  returns: isnan(got.real) and isnan(got.imag)
  versions: ">=2.13"
  pins: [{dtype: complex128, args: {x: "-0+0j", y: "1-1e308j"}, got: "nan+nanj"}]
