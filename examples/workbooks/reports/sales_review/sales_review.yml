x-amount: &amount {format: "#,##0_);(#,##0)", total: sum, width: 13}
x-red-when-negative: &red_when_negative
  - {when: "< 0", style: {font_color: "#B3261E"}}

queries:
  - {query: load_sales, tab: false}

  - query: by_month
    tab_name: By month
    anchor: B2
    columns:
      Month: {format: mmm yy, width: 10, style: {align: left}}
    charts:
      - {type: column, x: Month, y: [Revenue, Budget], title: Revenue against budget}

  - query: by_region
    tab_name: By region
    anchor: B2
    columns:
      Region: {width: 18}
    charts:
      - {type: bar, x: Region, y: [Revenue, Budget], title: Revenue by region}
      - {type: pie, x: Region, y: Revenue, title: Share of revenue}

  - query: sales_detail
    tab_name: Detail
    freeze_header: true
    autofilter: true
    columns:
      Month: {format: mmm yy, width: 10, style: {align: left}}
      Revenue: {conditional: [{data_bar: "#9DC3E6"}]}

output:
  format: xlsx
  style:
    header: {fill: "#1F3864", font_color: "#FFFFFF", align: center}
    totals: {fill: "#DDE5F2"}
    banded_rows: "#F3F6FB"
  columns:
    Revenue: *amount
    Budget: *amount
    Variance:
      <<: *amount
      formula: "={Revenue}-{Budget}"
      conditional: *red_when_negative
    Variance %:
      format: "0.0%_);(0.0%)"
      formula: "={Variance}/{Budget}"
      total: "=SUM({Variance:*})/SUM({Budget:*})"
      width: 13
      conditional: *red_when_negative
  destination: {profile: local, path: out/sales_review.xlsx}
