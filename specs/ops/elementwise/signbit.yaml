like: predicate
dtypes: real
oracle: representation.signbit
torch: {forms: {out: "torch.signbit(x, out=out)"}}
