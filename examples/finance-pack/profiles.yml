x-ledger: &ledger
  type: postgres
  host: "{{ env_var('LEDGER_HOST', 'localhost') }}"
  port: "{{ env_var('LEDGER_PORT', '5432') }}"
  user: "{{ env_var('LEDGER_USER', 'postgres') }}"
  password: "{{ env_var('DRE_SECRET_LEDGER_PASSWORD', '') }}"
  database: "{{ env_var('LEDGER_DATABASE', 'postgres') }}"
  # The tabs then agree with each other, even while invoices are being posted.
  isolation: repeatable_read

connections:
  ledger:
    targets: {dev: *ledger, prod: *ledger}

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
        from: Finance <finance@example.org>
