select sum(not_due + days_1_30 + days_31_60 + days_over_60) as balance, sum(days_over_60) as over_60
from {{ ref('ageing') }} as ageing
