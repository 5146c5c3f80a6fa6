args: {condition: "array[bool]", x: array | scalar, y: array | scalar}
dtypes: all
returns: same
oracle: comparisons.where
casting: promoting
checks: [promotion, casting, errors, gradient]
numpy: np.where(condition, x, y)
torch:
  call: torch.where(condition, x, y)
  forms: {method: "x.where(condition, y)", out: {call: "torch.where(condition, x, y, out=out)", scalars: []}}
array-api: xp.where(condition, x, y)
