like: sampler
args: {logits: array, tau: scalar, hard: value}
support: "[0, 1]"
sampler:
  law: vector_laws.gumbel_softmax
  usual:
    - {logits: [0.5, -1, 0, 2, 0, -0.5, 1, 0], tau: 1, hard: false}
    - {hard: true}
    - {logits: [1, 0], tau: 0.25}
    - {logits: [0, -.inf, 1], tau: 4}
  extreme:
    - {tau: 0.01}
    - {tau: 1e-4}
    - {tau: 1000}
    - {logits: [0, -.inf, 1], hard: true}
    - {logits: [-100, 0, 100]}
    - {logits: [lowest / 2, largest / 2]}
  hunt: {float32: 1073741824}
torch: F.gumbel_softmax(logits.expand(shape), tau=tau, hard=hard)
