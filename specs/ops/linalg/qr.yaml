like: factorization
inputs: factorizations.qr
oracle: decompositions.qr
args: {x: array, mode: [reduced, complete]}
returns: {q: same, r: same}
tolerance: exact
relations: residuals.qr
checks: [promotion, errors]
numpy: np.linalg.qr(x, mode)
torch: {call: "torch.linalg.qr(x, mode)", forms: {out: "torch.linalg.qr(x, mode, out=out)"}}
array-api: xp.linalg.qr(x, mode=mode)
