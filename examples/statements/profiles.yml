connections:
  demo:
    targets:
      dev: {type: duckdb, path: ":memory:"}

destinations:
  outbox:
    targets:
      dev: {type: local}
