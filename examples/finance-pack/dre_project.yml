name: finance_pack
default_profile: ledger
timezone: America/New_York
on_failure: {profile: mail, to: reporting@example.org}
