like: transcendental
oracle: elementary.rsqrt
formula: rsqrt(x)
# No standard has the complex function. It is a quotient, whose error is relative to its modulus.
tolerance: {ulp: 4.5, complex: {ulp: 8, norm: true}}
numpy: null
jax: {call: jax.lax.rsqrt(x), lacks: integral}
array-api: null
