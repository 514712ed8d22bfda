select * from orders order by ordered_on, order_id
