# Detours for the two ideas that have none in the whole course.

- id: moving-the-zero
  intro: Let's see what the zero level does and does not change, with easy numbers.
  givens:
    Fg: 10 N
    table: 1.0 m
    shelf: 3.0 m
  steps:
    - id: below-the-table
      kcs: [KC25]
      difficulty: 0.2
      say: >-
        A book weighs {Fg}, so its GPE is {Fg} times its height. We measure heights from a table, {table} above the
        floor.
      ask: What is the GPE when the book is on the floor?
      number: -Fg*table in J
      tell: The floor is at h = {-table in m}, so the GPE there is {-Fg*table in J}. Below the zero level, GPE is negative.
      hint: The floor is below the table, so its height is negative.
      mistakes:
        - when: "0"
          reply: The GPE is zero on the table, since we measure from there.
        - when: Fg*table
          reply: That would be the GPE {table} above the table.
    - id: same-rise
      kcs: [KC25]
      difficulty: 0.2
      say: >-
        The book is lifted from the floor to a shelf. Measured from the floor, its GPE goes from 0 J to {Fg*shelf in J}.
        Measured from the table, it goes from {-Fg*table in J} to {Fg*(shelf - table) in J}.
      ask: Which way of measuring gives the larger rise?
      choice: [from the floor, from the table, the rises are equal]
      right: [the rises are equal]
      tell: The GPE rises by {Fg*shelf in J} either way. The zero level changes every value of GPE, and no change in it.
      hint: Take the final value minus the initial one, for each.

- id: is-it-conserved
  intro: Let's try the test for conservation on a simpler case.
  givens:
    TME: 50 J
    Wa: 20 J
  steps:
    - id: who-else-works
      kcs: [KC27]
      difficulty: 0.15
      say: A bag can fall freely, or be lifted by your hand. Ignore the air.
      ask: In which case does a force other than gravity do work on it?
      choice: [when it falls, when it is lifted, in both cases]
      right: [when it is lifted]
      tell: >-
        In the fall only gravity does work, so KE + GPE stays the same. In the lift your hand does work too, so KE + GPE
        changes.
      hint: In which case does something touch the bag as it moves?
    - id: by-how-much
      kcs: [KC27]
      difficulty: 0.2
      say: The bag has {TME} of mechanical energy. Then your hand does {Wa} of work on it.
      ask: What is its mechanical energy now?
      number: TME + Wa in J
      tell: >-
        It now has {TME} + {Wa} = {TME + Wa in J}. The mechanical energy at the end is always that at the start, plus the
        work of the forces other than gravity.
      hint: Your hand's work is added to what the bag had.
      mistakes:
        - when: TME
          reply: It would stay the same only if your hand did no work.
