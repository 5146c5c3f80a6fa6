like: factorization
inputs: matrix_inputs.qr
oracle: decompositions.qr
args: {x: array, mode: [reduced, complete]}
returns: {q: same, r: same}
tolerance: exact
relations: decompositions.qr_fits
checks: [promotion, errors]
numpy: np.linalg.qr(x, mode)
torch: {call: "torch.linalg.qr(x, mode)", forms: {out: "torch.linalg.qr(x, mode, out=out)"}}
array-api: xp.linalg.qr(x, mode=mode)
also:
  recomposed:
    like: recomposed
    torch: "(lambda q, r: q @ (r * r * r.conj()))(*torch.linalg.qr(x))"
    jax: "(lambda q, r: q @ (r * r * r.conj()))(*jnp.linalg.qr(x))"
