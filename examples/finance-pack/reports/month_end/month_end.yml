queries:
  - ageing
  - query: open_invoices
    tab_name: Open invoices
    freeze_header: true
    autofilter: true
    columns:
      amount: {format: "#,##0.00", total: sum}
  - query: headline
    data_tests:
      - dre_utils.totals_match:
          query_results: {expected: open_invoices}
          arguments: {column_name: balance, expected_column: amount}

output:
  - name: receivables
    format: xlsx
    queries: [ageing, open_invoices]
    template:
      file: ageing.xlsx
      bindings:
        - {sheet: Ageing, cell: B3, value: "Open balances at {{ run.date.prev_month.last_day }}, in US dollars"}
        - {sheet: Ageing, query: ageing, anchor: B9}

  - name: cover
    format: message
    queries: [headline]
    title: "Receivables, {{ run.date.prev_month.first_day.format('%B %Y') }}"
    text: |
      {% set figures = results.headline.first %}
      Customers owed **{{ figures.balance | currency('USD') }}** at month end.
      {{ (figures.over_60 / figures.balance) | percent }} of it is more than 60 days late.
    destination: {profile: mail, to: cfo@example.org, attach: receivables}
