like: factorization
inputs: matrix_inputs.qr
oracle: general_factors.$op
returns: {p: unspecified, lower: same, upper: same}
tolerance: exact
relations: general_factors.lu_fits
checks: [promotion, errors]
imports: {scipy: import scipy.linalg, cupyx: import cupyx.scipy.linalg}
numpy: scipy.linalg.lu(x)
torch:
  call: torch.linalg.lu(x)
  forms: {out: null, unpacked: "torch.lu_unpack(*torch.linalg.lu_factor_ex(x)[:2])"}
cupy: {call: "cupyx.scipy.linalg.lu(x)", declines: Array must be two-dimensional}
jax:
  call: jnp.vectorize(jax.scipy.linalg.lu, signature="(m,n)->(m,m),(m,k),(k,n)")(x)
  forms: {direct: jax.scipy.linalg.lu(x)}
array-api: null
also:
  recomposed:
    like: recomposed
    torch: "(lambda p, l, u: p @ l @ (u * u))(*torch.linalg.lu(x))"
    jax: "(lambda p, l, u: p @ l @ (u * u))(*jax.scipy.linalg.lu(x))"
