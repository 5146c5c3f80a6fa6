like: transcendental
oracle: elementary.angle
returns: {integral: floating, inexact: real}
tolerance: 4.5
# NumPy documents float64 and returns what arctan2 does.
numpy: {forms: {out: null}, returns: {integral: unspecified, inexact: real}}
torch: {forms: {inplace: null}}
array-api: null
also:
  degrees:
    dtypes: [float32, float64, complex]
    oracle: elementary.angle_in_degrees
    tolerance: {ulp: 6, bound: elementary.degrees_bound}
    numpy: np.angle(x, deg=True)
