select department, budget::decimal(12, 2) as budget
from 'data/budget.csv'
order by department
