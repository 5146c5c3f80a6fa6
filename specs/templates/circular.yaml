# A function that must reduce its argument modulo pi / 2.
like: transcendental
# The float32 and float64 values nearest to a multiple of pi / 2 in each range of magnitude, from
# continued fractions. A reduction with too few bits of pi loses every digit there.
points: [
  4.712389, 252.89821, 52516.434, 2709675.5, 42781604.0, 2.1999385e+10, -7.729179e+28,
  45.553093477052, 1457.698991265664, 321307.9594422229, -14461176.67027838, 563416747700.2246,
  2.1684714451092387e+20, 5.319372648326541e+255,
]
