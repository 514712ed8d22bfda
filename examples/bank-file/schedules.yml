- name: payments
  report: payments
  cron: "30 15 * * mon-fri"
  except: ["2027-12-27", "2027-12-28"]
