like: division
oracle: quotients.fmod
gradient: quotients.fmod_slope
array-api: null
