packages:
  - packages/*
  - plugins/*

# No dependency needs its install script.
onlyBuiltDependencies: []
strictDepBuilds: false
savePrefix: ""
