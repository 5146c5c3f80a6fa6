# NEP 38, SLEEF and the CUDA math library all keep the elementary functions within 4 ULP.
like: unary
returns: floating
tolerance: 4
