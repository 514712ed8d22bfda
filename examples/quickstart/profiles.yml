connections:
  warehouse:
    targets:
      dev: {type: duckdb}
