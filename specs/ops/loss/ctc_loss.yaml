like: layer
args:
  log_probs: array(t, n, c + 1)
  targets: array[int64](n, s)
  input_lengths: array[int64](n)
  target_lengths: array[int64](n)
  blank: [0, 1]
  reduction: [mean, none, sum]
  zero_infinity: [false, true]
holds:
  log_probs: log_shares()
  targets: (indices(c) + blank + 1) % (c + 1)
  input_lengths: lengths(1, t)
  target_lengths: lengths(0, min(s, t // 2 + 1))
requires: n <= 8
longest: 140
formula: ctc_loss(log_probs, targets, input_lengths, target_lengths, blank, reduction, zero_infinity)
extremes: some infinite
invalid:
  an input is longer than the array: input_lengths = input_lengths + t
  a target is longer than the array: target_lengths = target_lengths + s + 1
  a label is no class: targets = targets * 0 + c + 1
  the blank is no class: blank = c + 1
torch: {call: "F.ctc_loss(log_probs, targets, input_lengths, target_lengths, blank, reduction, zero_infinity)"}
also:
  logits:
    formula: ctc_loss(log_softmax(log_probs), targets, input_lengths, target_lengths, blank, reduction, zero_infinity)
    extremes: []
    invalid: {}
    torch: F.ctc_loss(log_probs.log_softmax(-1), targets, input_lengths, target_lengths, blank, reduction, zero_infinity)
