plugins:
  - duckdb
  - document
