name: two_databases
default_profile: files
