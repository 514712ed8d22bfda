plugins: [duckdb, fixed_width, sftp]
