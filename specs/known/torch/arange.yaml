- backends: [torch-cpu, torch-compile, torch-script]
  versions: ">=2.11"
  check: shape
  symptom: wrong shape
  dtypes: int64
  where: {start: [-.inf, -4.6e+18], stop: [4.6e+18, .inf]}
  why: stop - start wraps in int64, so a range that spans more than 2^63 comes out empty.

- backends: [torch-cpu, torch-compile, torch-script]
  versions: ">=2.11"
  check: error
  symptom: raises
  dtypes: [int, float]
  message: bound inconsistent with step sign
  why: A range whose step points away from its stop raises, where it should be empty.
  link: https://github.com/pytorch/pytorch/issues/70915

- backends: torch-compile
  versions: ">=2.13"
  check: value
  symptom: wrong value
  dtypes: int64
  where: {start: [-.inf, -4.6e+18], stop: [4.6e+18, .inf]}
  why: The kernel's step * index overflows a signed integer, which C++ leaves undefined.
