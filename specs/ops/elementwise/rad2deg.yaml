like: transcendental
oracle: elementary.rad2deg
dtypes: real
# One product with a constant that was itself rounded twice.
tolerance: 2.5
numpy: {forms: {alias: np.degrees(x)}}
array-api: null
