// Three typical message reports. They deliver to the profiles `chat`, `mail` and `store`.
const orders = {
  "sources.yml": { sources: [{ name: "sales", schema: "main", tables: [{ name: "orders" }] }] },
  "reports/r/load.sql": `create table orders as from (values
    (date '2026-10-03', 12000.10), (date '2026-10-03', 339.90), (date '2026-09-26', 11854.00)) as t(day, amount)`,
  "reports/r/headline.sql": `
    select sum(amount) filter (where day = date '{{ run.date.prev_day.iso }}') as revenue,
      revenue / nullif(sum(amount) filter (where day = date '{{ run.date.add(days=-8).iso }}'), 0) - 1 as change
    from {{ source('sales', 'orders') }}`,
  "reports/r/detail.sql": "from orders",
};

export const onTheDay = { DRE_RUN_DATE: "2026-10-04" };

export const dailyHeadline = {
  ...orders,
  "reports/r/detail.sql": null,
  "reports/r/r.yml": `
queries: [{query: load, tab: false}, headline]
output:
  format: message
  title: "Revenue {{ run.date.prev_day.iso }}"
  text: |
    Revenue yesterday: **{{ results.headline.value | currency('EUR') }}**
    ({{ results.headline.first.change | percent | signed }} on the same day last week)
  destination:
    - {profile: chat, channel: "#finance"}`,
};

export const headlineWithWorkbook = {
  ...orders,
  "reports/r/r.yml": `
queries: [{query: load, tab: false}, headline, detail]
output:
  - name: headline
    format: message
    queries: [headline]
    text: |
      Revenue yesterday: **{{ results.headline.value | currency('EUR') }}**
      Full report: {{ outputs.workbook.location }}
    destination:
      - {profile: chat, channel: "#finance"}
      - {profile: mail, to: cfo@example.com, attach: [workbook]}
  - name: workbook
    format: xlsx
    queries: [detail]
    destination:
      - {profile: store, path: "reports/daily-{{ run.date.yyyymmdd }}.xlsx"}`,
};

export const failedPayments = {
  "reports/r/failed_payments.sql": `from (values ('acme_corp*', 1250.5), ('Depot 2', 8)) as t(customer, amount)
      limit {{ var('failures') }}`,
  "reports/r/r.yml": `
queries: [failed_payments]
output:
  format: message
  when: "results.failed_payments.row_count > 0"
  title: "Failed payments {{ run.date.iso }}"
  text: |
    **{{ results.failed_payments.row_count }}** payments failed:
    {% for p in results.failed_payments.rows[:10] %}- {{ p.customer }}: {{ p.amount | currency('EUR', 2) }}
    {% endfor %}
  destination: {profile: chat}`,
};
