select 'T' as record, count(*) as entries, sum(amount) as total, '' as filler
from {{ ref('payments') }} as payments
