like: fourier
returns: real
