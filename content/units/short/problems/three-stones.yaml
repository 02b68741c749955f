id: three-stones
title: Three stones from a cliff
difficulty: 0.6
givens:
  m: 0.50 kg
  v1: 10 m/s
  h: 15 m
  g: 9.8 m/s^2
values:
  KE1: 0.5*m*v1^2 in J
  Wg: m*g*h in J
  KE2: KE1 + Wg in J
  v2: sqrt(2*KE2/m) in m/s
statement: >-
  Three {m} stones are thrown at {v1} from {h} above the sea. A goes slanting up, B goes level and C goes slanting down.
  How fast does B hit the water? Ignore air resistance, and take g = {g}.
diagram: |2
            / A
          o --> B      each at {v1}
     ____ \ C
         |             h = {h}
         |~~~~~~~~~~~~ sea
drawing: three-stones.svg
solve:
  - id: work-of-throw
    kcs: [KC17]
    difficulty: 0.25
    ask: What net work takes one stone from rest to {v1}?
    number: KE1
    tell: "The net work of each throw is the kinetic energy gained: 0.5 * {m} * ({v1})^2 = {KE1}."
    hint:
      - Net work is the change in 0.5*m*v^2.
      - The stone starts with no kinetic energy. Square {v1}, multiply by {m}, and halve the result.
    mistakes:
      - when: 2*KE1
        reply: You have left out the 0.5.
      - when: 0.5*m*v1
        reply: The speed has to be squared.
    finds: KE1 = {KE1}

  - id: gravity-on-three
    kcs: [KC12]
    difficulty: 0.7
    ask: On which stone does gravity do the most work, from the hand to the sea?
    choice: [stone A, stone B, stone C, it is equal for all]
    right: [it is equal for all]
    tell: >-
      Gravity does {Wg} on each stone. On A it does negative work on the way up, and just as much extra positive work on
      the way back down.
    hint:
      - Gravity's work is negative while a stone rises, and positive while it falls. Add the parts.
      - >-
        Gravity's work is the weight times the height lost from start to finish, whatever the path. How much height does
        each stone lose?
    mistakes:
      - when: stone A
        reply: It falls further, but first gravity does negative work while it rises.
      - when: stone C
        reply: It gets there soonest, but work does not depend on time.
    finds: Wg = {Wg}
    remedial: work-sign

  - id: gpe-at-sea
    kcs: [KC25]
    difficulty: 0.3
    say: Put the zero level at the thrower's hand.
    ask: What is a stone's GPE as it reaches the sea?
    number: -Wg
    tell: The sea is at h = {-h in m}, so a stone's GPE there is {m} * {g} * ({-h in m}) = {-Wg}.
    hint:
      - The sea is below the zero level.
      - >-
        Measure from the hand, not from sea level: h = {-h in m}. Use that in m*g*h, with m = {m}.
    mistakes:
      - when: Wg
        reply: Below the zero level, the height is negative.
      - when: 0
        reply: Sea level is not our zero level.

  - id: splash-speed-of-b
    kcs: [KC27]
    difficulty: 0.65
    ask: How fast does B hit the water?
    number: v2
    tell: >-
      B's mechanical energy stays at {KE1}. At the sea the GPE is {-Wg}, so the kinetic energy is {KE2}, and B hits at
      {v2}.
    hint:
      - Mechanical energy is conserved. The GPE lost is added to the kinetic energy that it had.
      - At the sea its kinetic energy is {KE1} + {Wg}. Solve 0.5*m*v^2 for v.
    mistakes:
      - when: sqrt(2*g*h)
        reply: That is for a stone that is dropped. This one began with kinetic energy.
      - when: v1 + sqrt(2*g*h)
        reply: Add the energies, not the speeds.
    finds: v2 = {v2}
    remedial: is-it-conserved
    explain: >-
      A negative GPE causes no trouble. The further it goes below zero, the more kinetic energy there must be to keep
      the total.
discuss:
  - id: fastest-stone
    kcs: [KC17]
    difficulty: 0.65
    ask: Which stone hits the water fastest?
    choice: [stone A, stone B, stone C, all are equally fast]
    right: [all are equally fast]
    tell: >-
      All three start with the same kinetic energy and get the same net work, so all hit at {v2}. Only their directions
      and times differ.
    hint:
      - Compare their starting kinetic energies, and then the net work on each.
      - >-
        Kinetic energy has no direction, so the angle of the throw is not in it. Each stone starts at {v1} and ends {h}
        lower.
    mistakes:
      - when: stone C
        reply: It arrives first, but does it start with more energy, or get more work?
      - when: stone A
        reply: It falls from higher up, but it slowed down in getting there.
    remedial: work-energy-theorem
    explain: Kinetic energy has no direction, so the angle of the throw never enters.
    follow_up:
      short:
        ask: A fourth stone is thrown straight up at {v1}. How fast does it hit the sea?
        number: v2
        axis: down
        tell: It has the same starting energy and the same net work, so it too hits at {v2}.
      why:
        ask: Why does the angle of the throw not affect that speed?
        choice: [The flights take equal times, Kinetic energy has no direction, Gravity does no work]
        right: [Kinetic energy has no direction]
        tell: The starting kinetic energy depends on the speed alone, and gravity's work on the drop alone.

  - id: rising-stone
    kcs: [KC27]
    difficulty: 0.2
    ask: While A is still rising, does its mechanical energy increase, decrease or stay the same?
    text: [it stays the same, constant, no change, it is conserved]
    wrong: [it increases, it decreases]
    tell: While A rises only gravity does work, so its mechanical energy stays the same.
    hint:
      - Which forces do work on a stone in flight?
      - >-
        The kinetic energy falls and the GPE rises, and we want their sum. Only work by a force other than gravity can
        change that.
    mistakes:
      - when: it increases
        reply: The GPE does, but at the cost of kinetic energy.
      - when: it decreases
        reply: The kinetic energy does, but the GPE gains as much.

  - id: water-on-stone
    kcs: [KC12]
    difficulty: 0.15
    say: A stone enters the sea, and the water slows it.
    ask: Is the water's work on the stone positive, negative or zero?
    text: [negative, minus, less than zero, negative work]
    wrong: [positive, zero]
    tell: The water pushes against the stone's motion, so its work is negative.
    hint:
      - Does the water push along the stone's motion, or against it?
      - >-
        A force that speeds a thing up gives it energy, and one that slows it takes energy away. The sign of work says
        which.

  - id: sailor-zero
    kcs: [KC25]
    difficulty: 0.7
    say: For us, each stone in flight has {KE1} of mechanical energy. A sailor puts the zero level at the sea.
    ask: What mechanical energy does he find?
    number: KE2
    tell: The sailor's zero is {h} lower, which adds {Wg} to every GPE. His total is {KE2}, and it too stays constant.
    hint:
      - Lowering the zero level adds the same amount to every GPE.
      - At the hand, he counts {KE1} of kinetic energy and a height of {h}.
    mistakes:
      - when: KE1
        reply: The total is constant in time, but its value depends on the zero level.
      - when: KE1 - Wg
        reply: His zero level is lower, so his heights are larger.
      - when: Wg
        reply: That is his GPE at the hand. Add the kinetic energy.
    remedial: moving-the-zero
