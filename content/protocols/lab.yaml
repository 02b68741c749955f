# One sitting of at most 90 minutes.
format: 1
unit: short  # a course that has no such unit is taught whole, without its textbook
training_minutes: 45
pretest: {parts: 12}
posttest: {parts: 28}
before: standard
after: standard
consent: consent.txt
debrief: debrief.txt
finish: {code: random}
