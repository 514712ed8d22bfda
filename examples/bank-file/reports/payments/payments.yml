queries:
  - file_header
  - query: payments
    on_empty: fail
    data_tests:
      - dre_utils.unique: {arguments: {column_name: reference}}
      - dre_utils.non_negative: {arguments: {column_name: amount}}
  - query: control_totals
    data_tests:
      # The trailer is a query of its own, so check it against the very rows that are written.
      - dre_utils.totals_match:
          query_results: {expected: payments}
          arguments: {column_name: total, expected_column: amount}

output:
  format: fixed_width
  encoding: ascii
  line_ending: "\r\n"
  records:
    - query: file_header
      columns:
        - {name: record, picture: X}
        - {name: originator, picture: X(8)}
        - {name: created, width: 45, date_format: "%Y%m%d"}
    - query: payments
      columns:
        - {name: record, picture: X}
        - {name: sort_code, picture: X(6)}
        - {name: account, picture: X(8)}
        - {name: payee, picture: X(18), truncate: true}
        - {name: reference, picture: X(10)}
        - {name: amount, picture: 9(9)V99}
    - query: control_totals
      columns:
        - {name: record, picture: X}
        - {name: entries, picture: 9(6)}
        - {name: total, picture: 9(13)V99}
        - {name: filler, picture: X(32)} # Every record is 54 characters long.
  destination: {profile: bank, path: "out/PAY{{ run.date.yyyymmdd }}.txt", if_exists: error}
