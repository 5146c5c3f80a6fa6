# The largest or the smallest value of each lane.
like: reduction
dtypes: real
# The Array API lets either zero be the extreme of -0.0 and +0.0.
signed_zero: unspecified
numpy:
  forms:
    alias: np.a$op(x, axis=axis, keepdims=keepdims)
torch:
  name: a$op
  forms:
    indexed: {call: "torch.$op(x, axis, keepdims).values", when: {axis: int}}
    whole: {call: "torch.$op(x)", when: {axis: [null], keepdims: false}}
    both: {call: "torch.aminmax(x, dim=axis, keepdim=keepdims).$op", when: {axis: [int, null]}}
also:
  masked:
    args: {x: array, where: "array[bool]", axis: axis | none, initial: [2]}
    dtypes: [int32, float32]
    longest: 131
    checks: []
    numpy: np.$op(x, axis=axis, where=where, initial=initial)
    cupy: null
