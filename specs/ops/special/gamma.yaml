like: special
oracle: gammas.gamma
tolerance: {ulp: 10, bound: conditioning.relative}
torch: null
points: [-7.25, -20.5, -100.75, -1931.9999] # Ever deeper into the reflection formula.
