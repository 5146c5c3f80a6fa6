# An elementary function of one array.
like: unary
returns: floating
# NumPy's validation tables, SLEEF and the CUDA math library keep these within 4 ULP of the rounded
# result. Each part of a complex one multiplies or divides several real ones.
tolerance: {ulp: 4.5, complex: 8}
