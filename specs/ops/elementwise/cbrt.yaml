like: transcendental
oracle: elementary.cbrt
dtypes: real
numpy: {forms: {scipy: {call: special.cbrt(x), lacks: [integral, half]}}}
torch: null
array-api: null
