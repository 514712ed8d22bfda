connections:
  files:
    targets:
      dev: {type: duckdb, path: ":memory:"}
  ledger:
    targets:
      dev:
        type: postgres
        host: "{{ env_var('LEDGER_HOST', 'localhost') }}"
        port: "{{ env_var('LEDGER_PORT', '5432') }}"
        user: "{{ env_var('LEDGER_USER', 'postgres') }}"
        password: "{{ env_var('DRE_SECRET_LEDGER_PASSWORD', '') }}"
        database: "{{ env_var('LEDGER_DATABASE', 'postgres') }}"
        schema: dre_example
