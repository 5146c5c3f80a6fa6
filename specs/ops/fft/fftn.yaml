like: fourier-nd
oracle: fourier.fft
numpy: {name: fft2}
torch: {name: fft2}
