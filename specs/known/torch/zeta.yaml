- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: [float32, float64]
  variants: main
  where: {x: [1000000, .inf]}
  why: For a huge exponent the tail of the series multiplies an overflow by an underflow.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: number for nan
  dtypes: [float32, float64]
  variants: main
  where:
    - {x: 1, y: .nan}
    - {x: .nan, y: [-.inf, 0]}
  why: A pole in one operand is tested for before a NaN in the other.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: nan for a number
  dtypes: [float32, float64]
  where: {y: .inf}
  why: The tail of the series is infinity times 0, where the limit is 0.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: gradient
  symptom: nan for a number
  dtypes: [float32, float64]
  where: {x: [1000000, .inf]}
  why: The slope is another zeta value, which is NaN for a huge exponent.

- backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: value
  symptom: [inaccurate, wrong value, zero for a number]
  dtypes: float64
  max_ulp: .inf
  where: {y: [100000000, 1.7976931348623157e308], got: [0, 1e-5], x: [1, 40]}
  why: The tail is y ** -x times y, whose first factor underflows although the product fits.
