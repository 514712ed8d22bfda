select 'D' as record, sort_code, account, upper(strip_accents(payee)) as payee, reference, amount
from {{ ref('approved') }} as approved
order by reference
