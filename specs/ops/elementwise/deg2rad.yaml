like: transcendental
oracle: elementary.deg2rad
dtypes: real
# One product with a constant that was itself rounded twice.
tolerance: 2.5
numpy: {forms: {alias: np.radians(x)}}
array-api: null
