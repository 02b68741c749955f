format: 1
title: Density
# In teaching order. Each is a file in problems/.
problems: [metal-block]
# Your own experiment. A step gives a text for each action, and `init --decide support` varies it.
decisions:
  support: [hint, example]
