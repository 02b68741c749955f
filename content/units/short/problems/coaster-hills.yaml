id: coaster-hills
title: Two hills on a coaster
difficulty: 0.55
givens:
  m: 200 kg
  h1: 15 m
  h2: 10 m
  v1: 4.0 m/s
  KEin: 9000 J
  Wbrake: -7000 J
  g: 9.8 m/s^2
values:
  KE1: 0.5*m*v1^2 in J
  Wg: m*g*(h1 - h2) in J
  KE2: KE1 + Wg in J
  v2: sqrt(2*KE2/m) in m/s
statement: >-
  A {m} roller-coaster car coasts over a {h1} hill at {v1}. It dips to the ground, then climbs a {h2} hill. How fast is
  it moving on top of that one? Ignore friction and air resistance, and take g = {g}.
diagram: |2
       o-> v1 = {v1}
     .-''-.          v2 = ?
           \       .-''-.        h1 = {h1}
            \     /      \       h2 = {h2}
     ________`._.'________
drawing: coaster-hills.svg
solve:
  - id: total-on-track
    kcs: [KC27]
    difficulty: 0.2
    ask: From hill to hill, is mechanical energy conserved?
    choice: [yes, no]
    right: [yes]
    tell: >-
      Mechanical energy is conserved on this track. There is no friction or motor, and the track's push is at right
      angles to the motion.
    hint:
      - Does any force besides gravity do work on the car?
      - >-
        Kinetic energy and GPE may each change while their sum does not. There is no friction, and the track pushes at
        right angles to the motion.
    mistakes:
      - when: no
        reply: The track does push on the car, but does that push do work?

  - id: zero-at-second-hill
    kcs: [KC25]
    difficulty: 0.3
    say: Put the zero level at the top of the second hill.
    ask: What is the GPE on top of the first?
    number: Wg
    tell: The first hill is {h1 - h2 in m} above the second, so its GPE is {m} * {g} * {h1 - h2 in m} = {Wg}.
    hint:
      - How far is the first hilltop above the zero level?
      - Take the second hill's {h2} from the first one's {h1}, and use that height in m*g*h.
    mistakes:
      - when: m*g*h1
        reply: That measures from the ground.
      - when: -Wg
        reply: The first hill is the higher one.
    finds: GPE1 = {Wg}
    explain: >-
      A zero level at one end of the motion makes one GPE vanish, which saves arithmetic. That is the only reason to
      prefer it.

  - id: gravity-hill-to-hill
    kcs: [KC12]
    difficulty: 0.6
    ask: Over the whole trip from hilltop to hilltop, is gravity's work positive, negative or zero?
    text: [positive, plus, greater than zero, positive work]
    wrong: [negative, zero]
    tell: >-
      Gravity does positive work down into the dip, and less negative work up out of it. The car ends lower, so the
      total is positive: {Wg}.
    hint:
      - Compare how far the car goes down with how far it goes up.
      - Gravity does positive work over the {h1} down, and negative work over the {h2} up. Which is the larger?
    mistakes:
      - when: negative
        reply: That is so for the climb alone. Count the descent too.
      - when: zero
        reply: The two parts would cancel only if the hills were equally high.
    finds: Wg = {Wg}
    remedial: work-sign

  - id: speed-on-second-hill
    kcs: [KC17]
    difficulty: 0.75
    ask: How fast is the car moving on top of the second hill?
    number: v2
    tell: >-
      The car starts with {KE1} of kinetic energy, and the net work adds {Wg} to make {KE2}. So on the second hill v =
      sqrt(2 * {KE2} / {m}) = {v2}.
    hint:
      - Add the net work to the kinetic energy that the car starts with.
      - It starts with {KE1}. Add {Wg}, and solve 0.5*m*v^2 for v.
    mistakes:
      - when: sqrt(2*Wg/m)
        reply: That is for a start from rest. The car was already moving.
      - when: v1 + sqrt(2*Wg/m)
        reply: Energies add, but speeds do not.
      - when: v2^2
        reply: That is v^2. Take the square root.
    remedial: work-energy-theorem
    explain: >-
      Work adds to kinetic energy, never straight to speed. So go from speed to energy, add the work, and only then go
      back.
    follow_up:
      short:
        ask: What is the net work on the car from the second hilltop to another just as high?
        number: 0 in J
        tell: Gravity's work cancels between equal heights, and no other force does any, so it is zero.
      why:
        ask: Why did we not need the depth of the dip?
        choice: [The car is fastest there, The GPE is zero there, Gravity's work down and up cancels]
        right: [Gravity's work down and up cancels]
        tell: Whatever gravity gives below the second hill's height, it takes back on the climb.
discuss:
  - id: gpe-in-dip
    kcs: [KC25]
    difficulty: 0.4
    say: Keep the zero level at the top of the second hill.
    ask: What is the GPE at the bottom of the dip?
    number: -m*g*h2 in J
    tell: The dip is {h2} below that zero level, so the GPE there is {m} * {g} * ({-h2 in m}) = {-m*g*h2 in J}.
    hint:
      - Find the dip's height, with its sign, from the zero level.
      - The dip is at the ground, {h2} below the zero level, so h is negative. Use that h in m*g*h.
    mistakes:
      - when: 0
        reply: The dip is on the ground, but our zero level is not.
      - when: m*g*h2
        reply: The dip is below the zero level.

  - id: chain-lift
    kcs: [KC12]
    difficulty: 0.1
    say: At the start of the ride, a chain pulls the car up the first hill.
    ask: Is the chain's work on the car positive, negative or zero?
    text: [positive, plus, greater than zero, positive work]
    wrong: [negative, zero]
    tell: The chain pulls the car the way that it is moving, so the chain's work is positive.
    hint:
      - Compare the direction of the pull with that of the motion.
      - >-
        Leave gravity and the speed aside. A pull along the motion does positive work, and one against it negative.
        Which is the chain's?

  - id: highest-hill
    kcs: [KC27]
    difficulty: 0.8
    say: The designer wants a third hill, as high as the car can just reach.
    ask: How high above the ground can it be?
    number: h1 + KE1/(m*g) in m
    tell: >-
      The car can climb until all its energy is GPE. Its {KE1} of kinetic energy on the first hill is worth {KE1/(m*g)
      in m} more, so it can reach {h1 + KE1/(m*g) in m}.
    hint:
      - On the first hill the car had kinetic energy as well as GPE.
      - Find the extra height for which m*g*h is {KE1}, and add it to {h1}.
    mistakes:
      - when: h1
        reply: That would be the limit if it had started from rest.
      - when: KE1/(m*g)
        reply: That is the extra height. Give the height above the ground.
    remedial: is-it-conserved

  - id: final-brakes
    kcs: [KC17]
    difficulty: 0.25
    say: Near the station the car has {KEin} of kinetic energy. Then the net work on it is {Wbrake}.
    ask: How much kinetic energy is left?
    number: KEin + Wbrake in J
    tell: "The net work is added to what it had: {KEin} + ({Wbrake}) = {KEin + Wbrake in J} is left."
    hint:
      - Add the net work, with its sign, to the starting kinetic energy.
      - Net work is the change in kinetic energy, not what is left of it. Start from {KEin}, and change it by {Wbrake}.
    mistakes:
      - when: KEin - Wbrake
        reply: Negative work takes kinetic energy away.
