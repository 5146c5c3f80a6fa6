like: binary
dtypes: real
oracle: representation.copysign
returns: floating
