# One sitting of at most an hour, as on a paid panel.
format: 1
unit: short  # a course that has no such unit is taught whole, without its textbook
training_minutes: 28
pretest: {parts: 8}
posttest: {parts: 20}
before: standard
after: standard
consent: consent.txt
debrief: debrief.txt
finish: {code: random}
