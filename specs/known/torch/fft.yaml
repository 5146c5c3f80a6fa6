- id: torch-mkl-fft-refuses-empty-batch
  why: An empty batch is handed to MKL, which refuses it.
  link: https://github.com/pytorch/pytorch/pull/187661
  severity: serious
  op: [fft, fftn, hfft, ifft, ifftn, ihfft, irfft, irfftn, rfft, rfftn]
  backends: [torch-cpu, torch-script, torch-compile]
  versions: ">=2.11"
  check: error
  symptom: raises
  dtypes: all
  inputs: empty
  message: MKL FFT error

- id: torch-fftfreq-ignores-out-stride
  why: The negative frequencies are written as if `out` were contiguous.
  link: https://github.com/pytorch/pytorch/pull/192609
  severity: moderate
  op: fftfreq
  backends: torch-cpu
  versions: ">=2.11"
  dtypes: float
  forms: out
  layouts: strided
  where: n >= 2
  explains:
    - check: mutation
      symptom: writes outside
    # An element keeps its positive index, or gets the negative one meant for a later element.
    - check: value
      symptom: [wrong value, zero for a number]
      where: result * d < 0
      returns: >-
        near(got, result + 1 / d, 4 * eps)
        or abs((got - 2 * result) * d - floor(n / 2) / n) <= 4 * eps
