plugins:
  - duckdb
  - document
  - email
