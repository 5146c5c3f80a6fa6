imports:
  torch: import torch
  F: import torch.nn.functional as F
  threads: |
    import contextlib
    import torch
    @contextlib.contextmanager
    def threads(count):
        before = torch.get_num_threads()
        torch.set_num_threads(count)
        try:
            yield
        finally:
            torch.set_num_threads(before)
  # Without oneDNN, torch would turn to NNPACK, whose Winograd and FFT methods have other errors.
  own_kernels: |
    import contextlib
    import torch
    @contextlib.contextmanager
    def own_kernels():
        with torch.backends.mkldnn.flags(enabled=False), torch.backends.nnpack.flags(enabled=False):
            yield
  by_columns: |
    import torch
    def by_columns(tangent, function, x):
        units = torch.eye(x.numel(), dtype=x.dtype, device=x.device).reshape(-1, *x.shape)
        def along(units):
            return torch.stack([tangent(function, x, u).sum() for u in units]).reshape(x.shape)
        return along(units) + 1j * along(1j * units) if x.is_complex() else along(units)
  jvp: |
    import torch
    def jvp(function, x, direction):
        return torch.func.jvp(function, (x,), (direction,))[1]
  dual: |
    import torch
    def dual(function, x, direction):
        with torch.autograd.forward_ad.dual_level():
            result = function(torch.autograd.forward_ad.make_dual(x, direction))
            tangent = torch.autograd.forward_ad.unpack_dual(result).tangent
        return torch.zeros_like(result) if tangent is None else tangent
  vmapped: |
    import torch
    def vmapped(function, operands, others, axis):
        batches = [torch.stack([other, x, other], axis) for x, other in zip(operands, others)]
        results = torch.func.vmap(function, in_dims=axis)(*batches)
        return results[1] if torch.is_tensor(results) else tuple(each[1] for each in results)
  overlapping: |
    import math
    def overlapping(function, x, shape, shift):
        memory = x.new_zeros(x.numel() + math.prod(shape) + shift)
        operand, out = memory[: x.numel()].view(x.shape), memory[shift:][: math.prod(shape)]
        function(operand.copy_(x), out.view(shape))
        return out.view(shape)
  after: |
    import contextlib
    def after(function, others, operands):
        with contextlib.suppress(Exception):
            function(*others)
        return function(*operands)
  aliased: |
    def aliased(function, first, second):
        function(first.clone(), second.clone())
        both = first.clone()
        return function(both, both)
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
# https://github.com/pytorch/pytorch/pull/178817
saturates: {float8_e4m3fn: ">=2.13"}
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
differs:
  - for: torch-cuda
    dtypes: inexact
    calls:
      [bincount, conv1d, conv2d, conv3d, conv_transpose1d, conv_transpose2d, conv_transpose3d,
       cross_entropy, ctc_loss, cumsum, histc, index_add, index_add_, index_reduce, index_reduce_,
       nll_loss, scaled_dot_product_attention, scatter_add, scatter_add_, scatter_reduce, scatter_reduce_]
    deterministic: false
    source: "torch.use_deterministic_algorithms, and each op's note: on CUDA its sums need not repeat"
  - for: torch-cuda
    calls:
      [index_copy, index_copy_, index_put, index_put_, kthvalue, max_unpool1d, max_unpool2d,
       max_unpool3d, median, nanmedian, put, put_, scatter, scatter_]
    deterministic: false
    source: "torch.use_deterministic_algorithms, and each op's note: on CUDA its choice among equals need not repeat"
caveats:
  - says: For large inputs an intermediate may overflow, although the result fits.
    link: https://pytorch.org/docs/stable/notes/numerical_accuracy.html#extremal-values
    symptom: [overflow, nan for a number]
    where: sqrt(largest) < input < inf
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
  precision: |
    torch.backends.cuda.matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = $tf32
    torch.backends.cuda.matmul.allow_fp16_reduced_precision_reduction = False
    torch.backends.cuda.matmul.allow_bf16_reduced_precision_reduction = False
  cpu: $x.cpu()
  shares: $x.untyped_storage().data_ptr() == $y.untyped_storage().data_ptr()
  gradient: "torch.autograd.functional.vjp(lambda $x: ($call).sum(), $x, create_graph=$inner)[1]"
  complex_gradient: $gradient
  ways:
    library: torch
    ones: torch.ones_like($x)
    modes:
      autograd:
        gradient: "torch.autograd.functional.vjp(lambda $x: ($call).sum(), $x, create_graph=$inner)[1]"
      strict: {gradient: "torch.autograd.functional.vjp(lambda $x: ($call).sum(), $x, strict=True)[1]"}
      grad: {gradient: "torch.func.grad(lambda $x: ($call).sum())($x)"}
      batched: {gradient: "vmapped(torch.func.grad(lambda $x: ($call).sum()), [$x], [$x], 0)"}
      jvp:
        gradient: "by_columns(jvp, lambda $x: $call, $x)"
        tangent: "jvp(lambda $x: $call, $x, $direction)"
      dual:
        gradient: "by_columns(dual, lambda $x: $call, $x)"
        tangent: "dual(lambda $x: $call, $x, $direction)"
      # These two run under vmap. One over the other is `torch.func.hessian`.
      jacrev: {gradient: "torch.func.jacrev(lambda $x: ($call).sum())($x)"}
      jacfwd:
        gradient: "torch.func.jacfwd(lambda $x: ($call).sum())($x)"
        tangent: "jvp(lambda $x: $call, $x, $direction)"
    derivatives:
      gradient of other forms: strict
      torch.func.grad: grad
      vmap of grad: batched
      forward mode: jvp
      dual numbers: dual
      reverse over reverse: [grad, grad]
      forward over forward: [jvp, jvp]
      reverse over forward: [jvp, grad]
      autograd over dual numbers: [dual, autograd]
      forward over reverse: [jacrev, jacfwd]
    other_forms: gradient of other forms
    vmap: "vmapped(lambda $names: $call, [$names], [$others], $axis)"
    overlap: "overlapping(lambda $x, out: $call, $x, $shape, $shift)"
    expanded: "(lambda $x: ($call, $x)[1].clone())($x.flatten(0, -2)[0].clone().expand($x.shape))"
    # The first is what `z.conj().imag` gives.
    views: {negated: torch._neg_view($x), conjugated: $x.conj(), adjoint: $x.mH}
    compiled:
      resized: "after(lambda $names: $call, [$others], [$names])"
      aliased: "aliased(lambda $names: $call, $names)"
      arange: torch.arange($start, $stop, $step, dtype=$dtype).reshape($shape)
      full: torch.full($shape, $value, dtype=$dtype)
    float8:
      [shape, astype, full, eye, meshgrid, abs, equal, not_equal, isnan, isinf, isfinite, multiply,
       positive, conj, real, where, all, any, count_nonzero, matmul, outer, kron, diagonal]
    refusals:
      - (?i)forward AD|batching rule|data-dependent|dynamic shape|strict mode
      - "^RuntimeError: vmap: (We do|It looks like|.* is not possible because)"
      - Batch norm got a batched tensor|When vmap-ing|vmap over .* isn't supported
    # For products, https://github.com/pytorch/pytorch/issues/87551. The others warn of it.
    unpromised: ['\b(matmul|b?mm|addmm|baddbmm|tensordot|matrix_power)_?\(', index_put_, masked_fill_]
