id: metal-block
title: A metal block
difficulty: 0.2
# Change a given, and every text, key and drawing follows.
givens:
  m: 550 g
  V: 204 cm^3
  V2: 750 cm^3
# Write each value as a student would work it, from earlier ones: their roundings then carry forward.
values:
  rho: m/V in g/cm^3
  m2: rho*V2 in g
statement: A block of mass {m} has a volume of {V}. What is its density?
# A terminal shows the diagram, and a browser the drawing.
diagram: |
  +--------+   m = {m}
  |        |   V = {V}
  +--------+
drawing: metal-block.svg
solve:
  - id: definition
    kcs: [DENSITY]
    difficulty: 0.2
    ask: Write the density rho in terms of m and V.
    formula: rho = m/V
    symbols: [rho, m, V]
    tell: Density is the mass in each unit of volume, so rho = m/V.
    hint:
      support:
        hint: How much mass is there in each unit of volume?
        example: Speed is the distance in each unit of time, so it is distance/time.
  - id: value
    kcs: [DENSITY]
    difficulty: 0.4
    ask: What does that come to?
    number: rho
    tell: The block's density is {m} / {V} = {rho}.
    hint:
      support:
        hint:
          - Put in the mass and the volume, each with its unit.
          - Divide {m} by {V}. The unit is then g/cm^3.
        example: A stone of 90 g and 30 cm^3 has a density of 90 / 30 = 3 g/cm^3.
    finds: rho = {rho}
    mistakes:
      - when: V/m*1000000
        reply: You have divided the volume by the mass.
discuss:
  - id: half
    kcs: [DENSITY]
    difficulty: 0.5
    say: Suppose that we saw the block in two.
    ask: How does the density of a half compare with that of the whole?
    choice: [Half as much, The same, Twice as much]
    right: [The same]
    tell: Each half has the same density as the whole, as its mass and its volume are both halved.
    hint:
      support:
        hint: What happens to the mass, and what to the volume?
        example: A plank has 60 g in 100 cm^3, so a tenth of it has 6 g in 10 cm^3.
  - id: larger
    kcs: [DENSITY]
    difficulty: 0.6
    say: A larger block of the same metal has a volume of {V2}.
    ask: What is its mass?
    number: m2
    tell: The larger block's mass is {rho} * {V2} = {m2}.
    hint:
      support:
        hint: Each cubic centimetre has the same mass as in the first block.
        example: Wood of density 0.6 g/cm^3 and volume 50 cm^3 has a mass of 0.6 * 50 = 30 g.
  - id: in-water
    kcs: [DENSITY]
    difficulty: 0.3
    say: The density of water is 1 g/cm^3.
    ask: What does the block do when it is put in water?
    text: [it sinks]
    wrong: [it floats, it dissolves]
    tell: The block is denser than water, so it sinks.
    hint:
      support:
        hint: Compare the two densities.
        example: Wood has 0.6 g/cm^3, which is less than water has, so it floats.
