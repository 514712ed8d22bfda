select
    region as "Region",
    month as "Month",
    revenue as "Revenue",
    budget as "Budget",
    revenue - budget as "Variance",
    (revenue - budget) / budget as "Variance %"
from sales
order by region, month
