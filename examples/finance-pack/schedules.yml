- name: month_end
  report: month_end
  rrule: FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=3
  at: "07:00"
