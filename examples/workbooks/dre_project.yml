name: workbooks
default_profile: demo
