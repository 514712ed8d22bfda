-- Made-up invoices for the example. `drop schema dre_finance_example cascade` removes them.
create schema dre_finance_example;

create table dre_finance_example.invoices as
select n as invoice,
  'Customer ' || chr(65 + n % 8) as customer,
  date '2025-10-01' + n as issued,
  date '2025-10-31' + n as due,
  case when n % 5 > 1 then date '2025-10-21' + n end as paid,
  (900 + n * 7919 % 4000 + n % 100 / 100.0)::numeric(12, 2) as amount
from generate_series(1, 190) as n;
