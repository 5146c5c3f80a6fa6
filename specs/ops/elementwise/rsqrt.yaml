like: transcendental
oracle: elementary.rsqrt
numpy: null
jax: {call: jax.lax.rsqrt(x), lacks: integral}
array-api: null
