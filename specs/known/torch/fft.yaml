- backends: [torch-cpu, torch-compile, torch-script]
  versions: ">=2.11"
  check: error
  symptom: raises
  dtypes: all
  inputs: empty
  message: MKL FFT error
  why: An empty batch is handed to MKL, which refuses it.
  link: https://github.com/pytorch/pytorch/pull/187661
