like: binary
dtypes: float
oracle: representation.nextafter
checks: [promotion, casting, errors]
torch: {scalars: []}
