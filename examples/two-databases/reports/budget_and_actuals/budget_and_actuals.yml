queries:
  - query: budget
    tab_name: Budget
    columns:
      budget: {format: "#,##0.00"}
  - query: actuals
    profile: ledger
    tab_name: Actuals
    columns:
      spent: {format: "#,##0.00"}
output:
  format: xlsx
  destination: {profile: local, path: out/budget_and_actuals.xlsx}
