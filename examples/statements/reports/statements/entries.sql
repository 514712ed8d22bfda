select
  account_no,
  posted_on as "Date",
  reference as "Reference",
  description as "Description",
  amount as "Amount",
  sum(amount) over (partition by account_no order by reference) as "Balance"
from ledger
order by reference
