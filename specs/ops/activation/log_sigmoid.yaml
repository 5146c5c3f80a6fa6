like: activation
oracle: activations.log_sigmoid
formula: log_sigmoid(x)
numpy: {call: special.log_expit(x), lacks: half}
torch: {name: logsigmoid, forms: {inplace: null, out: "F.logsigmoid(x, out=out)"}}
