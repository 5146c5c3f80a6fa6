- backends: numpy
  versions: "scipy>=1.15"
  check: value
  symptom: zero for a number
  dtypes: float64
  forms: scipy
  where: {x: [-1075, -1024]}
  why: scipy.special.exp2 returns 0 from -1024 down, where the result is subnormal.
