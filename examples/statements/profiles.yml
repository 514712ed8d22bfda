connections:
  demo:
    targets:
      dev: {type: duckdb}
      prod: {type: duckdb}

destinations:
  mail:
    targets:
      dev: {deliver: false}
      prod:
        type: email
        host: "{{ env_var('SMTP_HOST') }}"
        port: "{{ env_var('SMTP_PORT', '587') }}"
        username: "{{ env_var('SMTP_USER') }}"
        password: "{{ env_var('DRE_SECRET_SMTP_PASSWORD') }}"
        from: Accounts <accounts@example.org>
