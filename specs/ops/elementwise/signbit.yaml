like: predicate
dtypes: real
oracle: representation.signbit
torch: {casting: non-promoting, forms: {out: "torch.signbit(x, out=out)"}}
