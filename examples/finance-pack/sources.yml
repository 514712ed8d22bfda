sources:
  - name: ledger
    schema: dre_finance_example
    tables:
      - name: invoices
