queries:
  - ageing
  - query: open_invoices
    tab_name: Open invoices
    freeze_header: true
    autofilter: true
    style:
      header: {fill: "#14532D", font_color: "#FFFFFF", align: center}
      banded_rows: "#F0F6F0"
    columns:
      invoice: {style: {align: left}}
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
    queries: [headline, ageing]
    title: "Receivables, {{ run.date.prev_month.first_day.format('%B %Y') }}"
    text: |
      {% set figures = results.headline.first %}
      Customers owed **{{ figures.balance | currency('USD') }}** at month end.
      {{ (figures.over_60 / figures.balance) | percent }} of it is more than 60 days late.

      The largest balances:
      {%- for row in results.ageing.rows[:3] %}
      - {{ row.customer }}: {{ (row.not_due + row.days_1_30 + row.days_31_60 + row.days_over_60) | currency('USD') }}
      {%- endfor %}
    destination: {profile: mail, to: cfo@example.org, attach: receivables}
