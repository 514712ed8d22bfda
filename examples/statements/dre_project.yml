name: statements
default_profile: demo
