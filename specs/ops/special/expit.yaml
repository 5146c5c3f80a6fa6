like: special
oracle: information.expit
formula: expit(x)
tolerance: 6 # 4 ULP for exp, then a sum and a quotient.
torch: {name: sigmoid}
jax: {call: special.expit(x), forms: {alias: jax.nn.sigmoid(x)}}
