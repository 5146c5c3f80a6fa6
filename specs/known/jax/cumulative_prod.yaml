- backends: jax
  versions: ">=0.10"
  check: dtype
  symptom: wrong dtype
  dtypes: [int8, int16, int32, uint8, uint16, uint32]
  why: A small integer dtype is kept, although the Array API widens it and jnp.cumulative_sum does.
