-- Made-up accounts and entries. A real project reads its own tables instead.
create temp table accounts as
select
  n,
  'A-' || (1000 + n) as account_no,
  ['Company', 'Société', 'Εταιρεία', 'Компания', '株式会社'][1 + n % 5] || ' ' || (1000 + n) as customer,
  'accounts' || (1000 + n) || '@example.org' as email,
  'demo-' || (1000 + n) as password
from range(1, 201) as numbers(n);

create temp table ledger as
select
  account_no,
  account_no || '/' || lpad(line::varchar, 3, '0') as reference,
  date '{{ run.date }}' - (30 - 30 * line // lines)::integer as posted_on,
  case
    when line % 5 = 0 then 'Payment received'
    else ['Freight', 'Warehouse storage', 'Customs clearance', 'Packing materials'][1 + (n + line) % 4]
  end as description,
  ((2500 + (n * 7919 + line * 104729) % 90000) * if(line % 5 = 0, -0.02, 0.01))::decimal(12, 2) as amount
from
  -- The first account is a busy one, whose statement runs over several pages.
  (select *, if(n = 1, 120, 4 + n % 14) as lines from accounts),
  range(1, lines + 1) as numbers(line)
