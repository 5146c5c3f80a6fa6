like: triangle
