like: frequencies
