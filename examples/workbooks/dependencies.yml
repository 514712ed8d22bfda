plugins:
  - duckdb
  - xlsx
