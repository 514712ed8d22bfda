select customer,
  coalesce(sum(amount) filter (where days_late <= 0), 0) as not_due,
  coalesce(sum(amount) filter (where days_late between 1 and 30), 0) as days_1_30,
  coalesce(sum(amount) filter (where days_late between 31 and 60), 0) as days_31_60,
  coalesce(sum(amount) filter (where days_late > 60), 0) as days_over_60
from {{ ref('open_invoices') }} as invoices
group by customer
order by sum(amount) desc
