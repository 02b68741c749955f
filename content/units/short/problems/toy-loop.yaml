id: toy-loop
title: The toy car and the loop
difficulty: 0.65
givens:
  m: 0.050 kg
  h1: 0.90 m
  h2: 0.50 m
  g: 9.8 m/s^2
  KEreal: 0.15 J
values:
  KE2: m*g*(h1 - h2) in J
  v2: sqrt(2*KE2/m) in m/s
statement: >-
  A {m} toy car starts from rest, {h1} above the floor. It runs down a track and round a loop whose top is {h2} above
  the floor. How fast is it moving at the top of the loop? Ignore friction and air resistance, and take g = {g}.
diagram: |2
     o at rest
      \         v = ?
       \        .-.       h1 = {h1}
        \      (   )      h2 = {h2}
     ____`-.____`-'_____
drawing: toy-loop.svg
solve:
  - id: track-in-loop
    kcs: [KC12]
    difficulty: 0.6
    say: Inside the loop, the track pushes hard on the car, toward the loop's centre.
    ask: As the car climbs the loop, is the track's work positive, negative or zero?
    text: [zero, none, no work, 0 J]
    wrong: [positive, negative]
    tell: >-
      The track's push is at right angles to the car's motion at every point, so its work is zero. It is gravity that
      slows the car.
    hint:
      - What is the angle between the push and the car's path?
      - >-
        It is gravity that slows the car. The track pushes along a radius, and only a part of a force along or against
        the motion does work.
    mistakes:
      - when: negative
        reply: The car does slow down, but which force has a part against its motion?
      - when: positive
        reply: The push turns the car upward, but does it have any part along the motion?
    remedial: work-sign

  - id: net-work-climbing
    kcs: [KC17]
    difficulty: 0.15
    say: The car slows as it climbs the loop.
    ask: Is the net work on it during the climb positive, negative or zero?
    text: [negative, minus, less than zero, negative work]
    wrong: [positive, zero]
    tell: The car loses kinetic energy during the climb, so the net work is negative.
    hint:
      - Net work is the change in kinetic energy.
      - >-
        Net work counts all the forces together, and needs no GPE. The car is slowing, so is it gaining kinetic energy
        or losing it?

  - id: zero-at-loop-top
    kcs: [KC25]
    difficulty: 0.3
    say: Put the zero level at the top of the loop.
    ask: What is the GPE at the start?
    number: KE2
    tell: The start is {h1 - h2 in m} above the top of the loop, so the GPE there is {m} * {g} * {h1 - h2 in m} = {KE2}.
    hint:
      - How far is the start above the zero level?
      - Take the loop's {h2} from the starting {h1}, and use that height in m*g*h, with m = {m}.
    mistakes:
      - when: m*g*h1
        reply: That measures from the floor.
    finds: GPE1 = {KE2}

  - id: speed-at-loop-top
    kcs: [KC27]
    difficulty: 0.5
    ask: How fast is the car moving at the top of the loop?
    number: v2
    tell: >-
      Only gravity does work, so the {KE2} is all kinetic at the top of the loop. There v = sqrt(2 * {KE2} / {m}) =
      {v2}.
    hint:
      - Mechanical energy is conserved, and the GPE at the top of the loop is zero.
      - So the {KE2} of GPE at the start is all kinetic there. Double it, divide by {m}, and take the square root.
    mistakes:
      - when: sqrt(2*g*h1)
        reply: That is its speed at the floor.
      - when: sqrt(2*g*h2)
        reply: Use the drop from the start to the top of the loop.
      - when: v2^2
        reply: That is v^2. Take the square root.
    explain: Neither the dip nor the curve matters. With only gravity doing work, the speed depends on the height alone.
    follow_up:
      short:
        ask: How high above the floor could the car climb on a straight ramp after the loop?
        number: h1
        tell: It stops when all its energy is GPE again, at its starting height of {h1}.
      why:
        ask: Why may we use conservation in the loop?
        choice: [The speed there is steady, The forces there balance, The track's push does no work]
        right: [The track's push does no work]
        tell: The push is large, but is always at right angles to the motion.
discuss:
  - id: real-track
    kcs: [KC27]
    difficulty: 0.3
    say: On a real track, the car reaches the top of the loop with only {KEreal} of kinetic energy, not {KE2}.
    ask: How much mechanical energy has been lost?
    number: KE2 - KEreal in J
    tell: >-
      The real car is short of {KE2} - {KEreal} = {KE2 - KEreal in J}. Friction and the air have turned that much into
      thermal energy.
    hint:
      - Compare what it has with what it would have if none were lost.
      - >-
        The GPE at the top of the loop is as before, so the whole loss shows in the kinetic energy. Take {KEreal} from
        {KE2}.

  - id: mixed-zeros
    kcs: [KC25]
    difficulty: 0.75
    say: A student measures the start's height from the floor, and the loop's top from the loop's centre.
    ask: Will the speed that he finds at the top of the loop be right?
    choice: ["yes, as any zero level will do", "no, it will be too large", "no, it will be too small"]
    right: ["no, it will be too large"]
    tell: >-
      Mixing two zero levels makes the loop's top seem lower than it is, so the speed comes out too large. Any zero
      level will do, but only one at a time.
    hint:
      - Does he get the true drop from the start to the top of the loop?
      - >-
        Any one zero level will do, but he has used two. His height for the loop's top is less than {h2}. What does that
        do to the drop?
    mistakes:
      - when: yes, as any zero level will do
        reply: Any one will do. He has used two.
      - when: no, it will be too small
        reply: His second height is too small. What does that do to the drop?
    remedial: moving-the-zero
    explain: The zero level cancels only because it is the same on both sides of the equation.

  - id: gravity-down-loop
    kcs: [KC12]
    difficulty: 0.15
    ask: As the car comes down the far side of the loop, is gravity's work positive, negative or zero?
    text: [positive, plus, greater than zero, positive work]
    wrong: [negative, zero]
    tell: On the far side the car moves downward, with gravity, so gravity's work is positive.
    hint:
      - Is the car moving with gravity or against it?
      - >-
        Down does not itself mean negative. Gravity gives energy to what sinks, and takes it from what rises, whatever
        the path.
    mistakes:
      - when: negative
        reply: Down does not mean negative. Compare the force with the motion.

  - id: heavier-car
    kcs: [KC17]
    difficulty: 0.7
    say: A launcher does the same net work on this car and on one of four times the mass. Both start from rest.
    ask: How does the heavy car's speed compare?
    choice: [a quarter as large, half as large, just as large, twice as large]
    right: [half as large]
    tell: >-
      Equal net work gives equal kinetic energy. With four times the mass, v^2 is a quarter as large, so the heavy car
      has half the speed.
    hint:
      - Both get the same 0.5*m*v^2. What must v^2 do if m is four times as large?
      - The product m*v^2 is alike for both. Find the factor for v^2 first, and then take its square root for v.
    mistakes:
      - when: a quarter as large
        reply: That is what happens to v^2.
      - when: just as large
        reply: Their kinetic energies are equal, but their masses are not.
    remedial: work-energy-theorem
