like: fourier-nd
oracle: fourier.ifft
numpy: {name: ifft2}
torch: {name: ifft2}
