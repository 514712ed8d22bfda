-- Made-up orders, so that the example needs no database.
create temp table orders as
select
  n as order_id,
  date '{{ var("year") }}-01-01' + (n * 7 % 365)::integer as ordered_on,
  ['North', 'East', 'South', 'West'][n * n % 7 % 4 + 1] as region,
  (20 + n * 7919 % 48000 / 100)::decimal(12, 2) as amount
from range(1, 1001) as numbers(n)
