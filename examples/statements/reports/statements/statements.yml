queries:
  - {query: load_ledger, tab: false}
  - query: customers
    secret_columns: [password]
    data_tests:
      - dre_utils.unique: {arguments: {column_name: account_no}}
  - query: entries
    columns:
      Date: {format: "d mmm yyyy"}
      Amount: {format: "#,##0.00"}
      Balance: {format: "#,##0.00"}
    data_tests:
      # If the entries do not add up to the balances, no statement leaves.
      - dre_utils.totals_match:
          query_results: {expected: customers}
          arguments: {column_name: Amount, expected_column: balance}

output:
  name: statement
  format: pdf
  template: {file: statement.html}
  subject: Statement of account
  password: "{{ each.password }}"
  for_each: {query: customers, key: account_no}
  destination:
    - {profile: local, path: "out/{{ each.account_no }}.pdf"}
    - profile: mail
      to: "{{ each.email }}"
      subject: "Your statement for account {{ each.account_no }}"
      body: "Your balance is {{ each.balance | currency('EUR', 2) }}. The attached statement opens with your password."
