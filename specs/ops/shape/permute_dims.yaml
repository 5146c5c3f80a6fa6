like: rearrangement
args: {x: array, axes: value}
views: true
numpy: {call: "np.permute_dims(x, axes)", forms: {method: x.transpose(axes)}}
torch: {call: "torch.permute(x, axes)", forms: {method: x.permute(axes)}}
array-api: xp.permute_dims(x, axes)
jax: jnp.transpose(x, axes)  # jnp.permute_dims documents that no axis is negative
