select region, count(*) as orders, sum(amount) as revenue
from orders
group by region
order by revenue desc
