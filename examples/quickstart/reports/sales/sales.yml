queries:
  - {query: load_orders, tab: false}
  - query: by_region
    tab_name: By region
    columns:
      orders: {format: "#,##0", total: sum}
      revenue: {format: "#,##0.00", total: sum}
  - query: orders
    tab_name: Orders
    columns:
      amount: {format: "#,##0.00"}
output:
  - name: workbook
    format: xlsx
    freeze_header: true
    destination: {profile: local, path: "out/sales-{{ var('year') }}.xlsx"}
  - name: feed
    format: csv
    queries: [orders]
    destination: {profile: local, path: "out/orders-{{ var('year') }}.csv"}
