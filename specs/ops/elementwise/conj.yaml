like: unary
dtypes: [int, inexact]
oracle: arithmetic.conj
casting: non-promoting
views: true
numpy: {forms: {method: x.conj()}}
torch: {name: conj_physical, forms: {view: torch.conj(x), resolved: torch.conj(x).resolve_conj()}}
