select 'T' as record, count(*) as entries, sum(amount) as total
from {{ ref('payments') }} as payments
