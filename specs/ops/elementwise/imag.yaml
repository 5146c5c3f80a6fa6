like: unary
oracle: arithmetic.imag
returns: real
views: true
numpy: {forms: {out: null, attribute: x.imag}}
torch:
  lacks: real
  forms: {method: null, inplace: null, out: null, conjugate-view: x.conj_physical().conj().imag}
array-api: {call: xp.imag(x), lacks: real}
