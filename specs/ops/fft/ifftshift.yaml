like: spectrum-shift
