# What `before: standard` and `after: standard` ask. The questions are model-written, and are no validated scale.
before:
  - id: courses
    ask: How much of this subject have you studied?
    choice: [None, Some at school, One college course, Several college courses]
  - id: confidence
    ask: How sure are you that you could solve a textbook problem on this subject today?
    scale: 5
    low: not at all sure
    high: very sure
after:
  - id: effort
    ask: How hard did you have to think while you worked through the problems?
    scale: 7
    low: hardly at all
    high: as hard as I can
  - id: enjoyment
    ask: How much did you enjoy working with the tutor?
    scale: 7
    low: not at all
    high: very much
  - id: remarks
    ask: Did anything go wrong, or is there anything that you would change? Please leave out your name.
