select department, count(*) as invoices, sum(amount) as spent
from invoices
group by department
order by department
