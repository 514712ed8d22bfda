queries:
  - open_balances

output:
  format: xlsx
  template:
    file: ageing.xlsx
    bindings:
      - {sheet: Ageing, cell: B3, value: "Open balances at {{ run.date.iso }}, in US dollars"}
      - {sheet: Ageing, query: open_balances, anchor: B9}
  destination: {profile: local, path: out/receivables.xlsx}
