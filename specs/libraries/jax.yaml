imports:
  jax: import jax
  jnp: import jax.numpy as jnp
  special: from jax.scipy import special
  stats: from jax.scipy import stats
  # The same shapes as in the plain call, so that few primitives are compiled for this alone.
  by_columns: |
    import jax
    import numpy as np
    def by_columns(function, x):
        units = np.identity(x.size, x.dtype).reshape(-1, *x.shape)
        def along(units):
            tangents = [jax.jvp(function, (x,), (unit,))[1].sum() for unit in units]
            return jax.numpy.stack(tangents).reshape(x.shape)
        return along(units) - 1j * along(1j * units) if x.dtype.kind == "c" else along(units)
  vmapped: |
    import jax
    def vmapped(function, operands, others, axis):
        batches = [jax.numpy.stack([other, x, other], axis) for x, other in zip(operands, others)]
        return jax.tree.map(lambda results: results[1], jax.vmap(function, axis)(*batches))
borrows: {library: numpy, rename: {np: jnp}}
promotion: lattice
results:
  floating: {integral: float32, int64: float64, uint64: float64}
  quotient: {integral: float32, int64: float64, uint64: float64}
  numeric: {bool: int32}
  accumulated: {bool: int64, signed: int64, unsigned: uint64}
mutable: false
lacks_layouts: [strided, reversed, transposed, offset, expanded, channels last]
refusals:
  - does not (accept|support)
  - (?i)unsupported .*type
  - (?i)not (implemented|supported)
  - must be (integers|real)
  - only supports .* types
differs:
  - for: jax
    subnormals: flush
    source: "XLA treats subnormals as zero: https://github.com/jax-ml/jax/issues/16200"
  - for: jax
    integer_overflow: unspecified
    source: "Integer overflow is implementation-defined: https://github.com/jax-ml/jax/issues/10692"
sampling:
  seed: rng = (jax.random.fold_in(jax.random.key($seed), n) for n in range(2**32))
  host: np.asarray($x)
source:
  setup: |
    import jax
    import jax.numpy as jnp
    jax.config.update("jax_enable_x64", True)
  array: jnp.array($values, dtype=$dtype)
  full: jnp.full($shape, $value, dtype=$dtype)
  dtype: jnp.dtype("$name")
  permute: $x.transpose($axes)
  broadcast: jnp.broadcast_to($x, $shape)
  host: np.asarray($x)
  gradient: "jax.grad(lambda $x: ($call).sum())($x)"
  # JAX's gradient is the conjugate of the direction of steepest ascent.
  complex_gradient: jnp.conj($gradient)
  ways:
    library: jax
    ones: jnp.ones_like($x)
    modes:
      grad: {gradient: "jax.grad(lambda $x: ($call).sum())($x)"}
      jvp:
        gradient: "by_columns(lambda $x: $call, $x)"
        tangent: "jax.jvp(lambda $x: $call, ($x,), ($direction,))[1]"
    derivatives:
      forward mode: jvp
      forward over forward: [jvp, jvp]
      reverse over forward: [jvp, grad]
      forward over reverse: [grad, jvp]
    vmap: "vmapped(lambda $names: $call, [$names], [$others], $axis)"
    refusals:
      - can't apply forward-mode autodiff
      - ^(jax.errors.)?(ConcretizationType|Tracer\w+Conversion|NonConcreteBooleanIndex)Error
    float8: [elementwise, shape, sorting, reduction, astype, full, eye, meshgrid, tril, triu, matmul]
