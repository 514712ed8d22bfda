select
    region as "Region",
    sum(revenue) as "Revenue",
    sum(budget) as "Budget",
    sum(revenue - budget) as "Variance",
    sum(revenue - budget) / sum(budget) as "Variance %"
from sales
group by all
order by sum(revenue) desc
