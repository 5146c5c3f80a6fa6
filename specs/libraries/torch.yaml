imports:
  torch: import torch
  F: import torch.nn.functional as F
promotion: categories
results:
  floating: {integral: float32}
  quotient: {integral: float32}
  numeric: same
  accumulated: {integral: int64}
# From the note on `out=`: an op that promotes may write to its result's category or a higher one.
casting: {promoting: category, non-promoting: identical, reduction: unspecified}
resizes_out: true
mixes_cpu_scalars: true
spellings:
  {int8: Char, uint8: Byte, int16: Short, int32: Int, int64: Long, float16: Half, float32: Float,
   float64: Double, complex64: ComplexFloat, complex128: ComplexDouble}
lacks: [uint16, uint32, uint64]
lacks_layouts: reversed
refusals:
  - not (yet )?implemented
  - (is|are) (currently )?not supported
  - (does not|doesn't|do not) (yet )?support
  - (?i)unsupported (input )?d?type
  - only supports? .*(float|integ|dtype)
  - must be (either )?(a )?(floating|float or double)
  - (?i)expected a floating.point
  - Low precision dtypes not supported
  - Could not run .* with arguments from
sampling:
  seed: torch.manual_seed($seed)
  host: ($x.double() if $x.is_floating_point() else $x).cpu().numpy()
source:
  setup: |
    import torch
    torch.set_num_threads($threads)
  array: torch.tensor($values, dtype=$dtype, device=$device)
  full: torch.full($shape, $value, dtype=$dtype, device=$device)
  dtype: torch.$name
  permute: $x.permute($axes)
  broadcast: $x.expand($shape)
  host: np.array($x.tolist()).reshape($x.shape)
  default_device: torch.set_default_device($device)
  cpu: $x.cpu()
  shares: $x.untyped_storage().data_ptr() == $y.untyped_storage().data_ptr()
  gradient: "torch.autograd.functional.vjp(lambda $x: ($call).sum(), $x, create_graph=$inner)[1]"
