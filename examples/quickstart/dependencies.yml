plugins: [duckdb, csv, xlsx]
