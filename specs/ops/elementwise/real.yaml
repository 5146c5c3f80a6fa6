like: unary
oracle: arithmetic.real
returns: real
views: true
numpy: {forms: {out: null, attribute: x.real}}
torch: {forms: {method: null, inplace: null, out: null, attribute: x.real}}
