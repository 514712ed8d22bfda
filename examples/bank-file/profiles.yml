connections:
  payables:
    targets:
      dev: {type: duckdb}
      prod: {type: duckdb}

destinations:
  bank:
    targets:
      dev: {type: local}
      prod:
        type: sftp
        host: "{{ env_var('BANK_HOST') }}"
        port: "{{ env_var('BANK_PORT', '22') }}"
        username: "{{ env_var('BANK_USER') }}"
        private_key_path: "{{ env_var('BANK_KEY_PATH') }}"
        host_key_fingerprint: "{{ env_var('BANK_HOST_KEY') }}"
