like: fourier
