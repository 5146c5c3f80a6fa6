like: fourier-nd
oracle: fourier.irfft
returns: real
numpy: {name: irfft2}
torch: {name: irfft2}
