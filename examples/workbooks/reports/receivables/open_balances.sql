-- Stands in for a ledger query. The template works out each customer's balance and overdue share.
select *
from (
    values
        ('Alder & Finch Grocers', 184250.00, 42310.50, 0.00, 0.00),
        ('Brightwater Hotels', 126900.40, 38775.00, 21480.25, 0.00),
        ('Café Montréal', 98410.75, 0.00, 0.00, 0.00),
        ('Dunmore Catering', 31200.00, 27645.80, 18930.00, 24118.60),
        ('Eastgate Markets', 76355.20, 12480.00, 0.00, 0.00),
        ('Fjordlys Seafood', 54020.00, 9875.35, 6240.00, 0.00),
        ('Granary Row Bakeries', 47680.90, 0.00, 0.00, 3150.00),
        ('Highfield Schools Trust', 12940.00, 15320.00, 11085.45, 0.00)
) as balances(customer, not_due, days_1_30, days_31_60, days_over_60)
order by not_due + days_1_30 + days_31_60 + days_over_60 desc
