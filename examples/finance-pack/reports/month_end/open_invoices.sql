{% set month_end = run.date.prev_month.last_day | literal %}
select invoice, customer, issued, due, {{ month_end }} - due as days_late, amount
from {{ source('ledger', 'invoices') }}
where issued <= {{ month_end }} and (paid is null or paid > {{ month_end }})
order by due
