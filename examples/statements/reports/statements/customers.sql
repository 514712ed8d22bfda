select account_no, customer, email, password, sum(amount) as balance
from accounts join ledger using (account_no)
group by all
order by account_no
