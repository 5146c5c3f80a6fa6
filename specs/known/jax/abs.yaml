- backends: jax
  versions: ">=0.10"
  check: value
  symptom: nan for a number
  dtypes: complex
  where:
    - {abs(x.real): .inf, x.imag: .nan}
    - {x.real: .nan, abs(x.imag): .inf}
  why: An infinite part beside a NaN gives NaN, where C99 Annex G gives infinity.
