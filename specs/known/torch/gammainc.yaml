- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: [bfloat16, float32]
  where: {x: [3.8e36, 3.41e38]}
  why: log(gamma(a)) overflows, and two infinities are subtracted.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: float64
  where: {x: [2.5e305, 1.7976931348623157e308]}
  why: log(gamma(a)) overflows, and two infinities are subtracted.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: zero for a number
  dtypes: [bfloat16, float32]
  where: {abs(result): [0, 1e-36]}
  why: It returns 0 as soon as the factor x ** a exp(-x) / gamma(a) is subnormal.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: zero for a number
  dtypes: float64
  where: {abs(result): [0, 1e-304]}
  why: It returns 0 as soon as the factor x ** a exp(-x) / gamma(a) is subnormal.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: zero for a number
  dtypes: [bfloat16, float32]
  where: {x: [5e-324, 3e-39]}
  why: >-
    For a subnormal a the series has a factor that underflows, so it gives 0 where the result is 1.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: zero for a number
  dtypes: float64
  where: {x: [5e-324, 5.6e-309]}
  why: >-
    For a subnormal a the series has a factor that underflows, so it gives 0 where the result is 1.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [wrong value, inaccurate]
  dtypes: [float32, float64]
  max_ulp: .inf
  where: {x: [100000, .inf], y / x: [0.98, 1], abs(got - result): [0, 4e-6]}
  why: >-
    Just outside the range of its asymptotic expansion, the series for a large a is cut off after
    2,000 terms.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: number for nan
  dtypes: float
  where:
    - {x: .nan, y: 0}
    - {x: .nan, y: .inf}
    - {x: .inf, y: .nan}
  why: The limits at 0 and infinity are tested for before a NaN in the other operand.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: inaccurate
  dtypes: float64
  max_ulp: 100000000
  where: {x: [20, 10000000], y / x: [0.68, 1.32], abs(got - result): [0, 1e-9]}
  why: >-
    Its asymptotic expansion for a near x is right to only about 9 digits, where SciPy's is right to
    15.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float16
  where:
    - {x: [5000, .inf]}
    - {y: .inf}
  why: The slope is exp((a - 1) log(x) - x - lgamma(a)), in which two infinities are subtracted.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: [bfloat16, float32]
  where:
    - {x: [3.8e36, .inf]}
    - {y: .inf}
  why: The slope is exp((a - 1) log(x) - x - lgamma(a)), in which two infinities are subtracted.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: float64
  where:
    - {x: [2.5e305, .inf]}
    - {y: .inf}
  why: The slope is exp((a - 1) log(x) - x - lgamma(a)), in which two infinities are subtracted.
