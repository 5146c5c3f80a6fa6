like: activation
oracle: activations.log_sigmoid
numpy: {call: special.log_expit(x), lacks: half}
torch: F.logsigmoid(x)
