like: division
oracle: quotients.fmod
array-api: null
