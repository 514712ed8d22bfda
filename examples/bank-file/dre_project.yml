name: bank_file
default_profile: payables
timezone: Europe/London
