like: activation
oracle: activations.relu
formula: relu(x)
dtypes: [int, float]
tolerance: exact
torch: {forms: {alias: torch.relu(x), method: x.relu(), inplace-method: x.relu_()}}
