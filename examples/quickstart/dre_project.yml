name: quickstart
default_profile: warehouse
vars:
  year: 2026
