# Keeps the elements on one side of a diagonal.
like: rearrangement
inputs: creation_inputs.triangle
oracle: creation.$op
args: {x: array, k: value}
numpy: np.$op(x, k)
torch:
  call: torch.$op(x, k)
  forms: {method: x.$op(k), inplace: "x.${name}_(k)", out: "torch.$op(x, k, out=out)"}
array-api: xp.$op(x, k=k)
