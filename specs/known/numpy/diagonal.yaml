- backends: numpy
  versions: ">=2.0"
  check: [crash, shape]
  symptom: [crash, wrong shape]
  dtypes: all
  where: {offset: -2147483648}
  why: Negating the offset overflows a C int, so the view lies far outside the array.
