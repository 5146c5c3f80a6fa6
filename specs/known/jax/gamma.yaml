- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [inaccurate, wrong value]
  dtypes: bfloat16
  max_ulp: 1000
  where: {abs(x): [5e-324, 0.001]}
  why: It is exp(lgamma(x)), which loses an ULP for each unit of the logarithm.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [inaccurate, wrong value]
  dtypes: float32
  max_ulp: 1000
  where: {x: [-45, 10]}
  why: It is exp(lgamma(x)), which loses an ULP for each unit of the logarithm.

- backends: jax
  versions: ">=0.10"
  check: value
  symptom: [inaccurate, wrong value]
  dtypes: float64
  max_ulp: 1000
  where: {x: [-185, 10]}
  why: It is exp(lgamma(x)), which loses an ULP for each unit of the logarithm.
