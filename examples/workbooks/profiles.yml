connections:
  demo:
    targets:
      dev: {type: duckdb, path: ":memory:"}
