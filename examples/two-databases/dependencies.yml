plugins:
  - duckdb
  - postgres
  - xlsx
