like: comparison
dtypes: all
oracle: comparisons.isclose
numpy: {forms: {out: null}}
torch: {scalars: [], promotes: false, forms: {inplace: null, out: null}}
array-api: null
also:
  given:
    args: {x: array, y: array, rtol: [0.25, 0.0], atol: [0.0, 0.5], equal_nan: [true, false]}
    checks: []
    numpy: np.isclose(x, y, rtol=rtol, atol=atol, equal_nan=equal_nan)
    torch: torch.isclose(x, y, rtol=rtol, atol=atol, equal_nan=equal_nan)
