-- Stands in for a warehouse table: a year of made-up sales, with a season and some noise.
create temp table sales as
with regions(region, size) as (
    values ('North America', 820), ('Europe', 640), ('Asia Pacific', 410), ('Latin America', 170), ('Middle East', 110)
),
planned as (
    select
        make_date(2026, m, 1) as month,
        region,
        round(size * 1000 * (1 + 0.018 * m - 0.05 * cos(m * pi() / 3.5)), -3) as budget,
        0.012 + 0.05 * sin(m * 0.9 + 2) + 0.04 * sin(size + m * 2.3) + 0.03 * cos(size) as drift
    from regions, range(1, 13) as months(m)
)
select month, region, budget::decimal(14, 2) as budget, (budget * (1 + drift))::decimal(14, 2) as revenue
from planned
