- backends: numpy
  versions: ">=2.4"
  check: error
  symptom: raises
  dtypes: real
  inputs: empty
  message: cannot reshape array of size 0
  why: Several axes of an array with no lanes are merged by a reshape that cannot infer its size.
