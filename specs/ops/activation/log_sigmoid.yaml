like: activation
oracle: activations.log_sigmoid
numpy: {call: special.log_expit(x), lacks: half}
torch: {name: logsigmoid, forms: {inplace: null, out: "F.logsigmoid(x, out=out)"}}
