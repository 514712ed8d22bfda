-- Made-up invoices for the example. `drop schema dre_example cascade` removes them.
create schema dre_example;

create table dre_example.invoices (department text, issued date, amount numeric(12, 2));

insert into dre_example.invoices values
  ('Engineering', '2026-01-12', 30000.00),
  ('Engineering', '2026-02-03', 15210.75),
  ('Marketing', '2026-01-20', 18000.00),
  ('Marketing', '2026-03-09', 5040.10),
  ('Support', '2026-02-17', 9875.00);
