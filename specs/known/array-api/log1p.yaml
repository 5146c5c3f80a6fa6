- backends: "array-api:array_api_strict"
  versions: "numpy>=2.4"
  check: value
  symptom: [inaccurate part, inaccurate, wrong value, zero for a number]
  dtypes: complex64
  max_ulp: 1e16
  where: {abs(result.real): [0, 0.25], abs(got - result): [0, 2.4e-7]}
  why: It takes log(1 + z), which loses the real part where that is small.
  link: https://github.com/numpy/numpy/issues/22609

- backends: "array-api:array_api_strict"
  versions: "numpy>=2.4"
  check: value
  symptom: [inaccurate part, inaccurate, wrong value, zero for a number]
  dtypes: complex128
  max_ulp: 1e16
  where: {abs(result.real): [0, 0.25], abs(got - result): [0, 4.5e-16]}
  why: It takes log(1 + z), which loses the real part where that is small.
  link: https://github.com/numpy/numpy/issues/22609

- backends: "array-api:array_api_strict"
  versions: "numpy>=2.4"
  check: value
  symptom: overflow
  dtypes: complex64
  where: {abs(x): [3.4e38, .inf]}
  why: The modulus overflows before its logarithm is taken; log avoids that.

- backends: "array-api:array_api_strict"
  versions: "numpy>=2.4"
  check: value
  symptom: overflow
  dtypes: complex128
  where: {abs(x): [1.79e308, .inf]}
  why: The modulus overflows before its logarithm is taken; log avoids that.
