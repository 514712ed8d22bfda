select 'H' as record, 'ACME0001' as originator, {{ run.date | literal }} as created
