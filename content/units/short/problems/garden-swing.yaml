id: garden-swing
title: The garden swing
difficulty: 0.4
givens:
  m: 25 kg
  h1: 1.3 m
  h2: 0.50 m
  g: 9.8 m/s^2
  bar: 2.5 m
  KEa: 40 J
  KEb: 150 J
values:
  drop: h1 - h2 in m
  KE2: m*g*drop in J
  v2: sqrt(2*KE2/m) in m/s
statement: >-
  A {m} girl on a swing is let go from rest, {h1} above the ground. At her lowest she is {h2} above the ground. How fast
  is she moving there? She sits still. Ignore friction and air resistance, and take g = {g}.
diagram: |2
                =+=
              /  :
     at rest o   :         h1 = {h1}
              `. o -> ?    h2 = {h2}
     _______________________ ground
drawing: garden-swing.svg
solve:
  - id: gpe-above-lowest
    kcs: [KC25]
    difficulty: 0.3
    say: It is handy to put the zero level at her lowest point.
    ask: What is the GPE where she is let go?
    number: KE2
    tell: She starts {h1} - {h2} = {drop} above her lowest point, so the GPE is {m} * {g} * {drop} = {KE2}.
    hint:
      - How far above her lowest point does she start?
      - Take her lowest height, {h2}, from her starting height, {h1}. Use the difference in m*g*h.
    mistakes:
      - when: m*g*h1
        reply: That measures from the ground. Our zero level is higher.
      - when: m*g*h2
        reply: That uses the height of the lowest point. How far above it does she start?
    finds: GPE1 = {KE2}

  - id: swing-ropes
    kcs: [KC12]
    difficulty: 0.6
    ask: As she swings down, is the ropes' work on her positive, negative or zero?
    text: [zero, none, no work, 0 J]
    wrong: [positive, negative]
    tell: >-
      The ropes pull toward the top bar while she moves along a circle round it. Pull and motion are always at right
      angles, so the ropes' work is zero.
    hint:
      - She moves along a circle. What is the angle between a rope and her path?
      - >-
        The ropes pull along a radius, and she moves along the circle. Only a part of a force along or against the
        motion does work.
    mistakes:
      - when: negative
        reply: The ropes pull partly up, but compare their pull with her path at each moment.
      - when: positive
        reply: Does any part of the pull lie along her path?
    remedial: work-sign
    explain: >-
      The ropes pull hardest at the very bottom, and still do no work. The size of a force cannot make up for a right
      angle.

  - id: net-work-on-downswing
    kcs: [KC17]
    difficulty: 0.15
    say: At one point on the way down she has {KEa} of kinetic energy. A moment later she has {KEb}.
    ask: What is the net work on her between those two moments?
    number: KEb - KEa in J
    tell: "The net work between them is the change in kinetic energy: {KEb} - {KEa} = {KEb - KEa in J}."
    hint:
      - Take the later kinetic energy minus the earlier.
      - >-
        Net work is the change in kinetic energy, so no force or height is needed. By how much does it grow from {KEa}
        to {KEb}?
    mistakes:
      - when: KEb
        reply: That is what she has. Net work is the change.
      - when: KEa - KEb
        reply: She is gaining kinetic energy, so the net work is positive.

  - id: speed-at-lowest
    kcs: [KC27]
    difficulty: 0.35
    ask: How fast is she moving at her lowest point?
    number: v2
    tell: Mechanical energy is conserved, so at the bottom 0.5*m*v^2 = {KE2}. Then v = sqrt(2 * {KE2} / {m}) = {v2}.
    hint:
      - All of the {KE2} is kinetic energy there. Solve 0.5*m*v^2 for v.
      - Double the {KE2}, divide by {m}, and take the square root.
    mistakes:
      - when: v2^2
        reply: That is v^2. Take the square root.
      - when: sqrt(2*g*h1)
        reply: She does not fall all the way to the ground.
      - when: sqrt(g*drop)
        reply: You have lost the 0.5 in 0.5*m*v^2.
    finds: v2 = {v2}
discuss:
  - id: gravity-on-upswing
    kcs: [KC12]
    difficulty: 0.15
    say: She swings on, up the far side.
    ask: Is gravity's work on her now positive, negative or zero?
    text: [negative, minus, less than zero, negative work]
    wrong: [positive, zero]
    tell: On the upswing she rises while gravity points down, so gravity's work is negative.
    hint:
      - Is she moving with gravity or against it?
      - >-
        Gravity pulls down, so only her change in height counts. It gives energy to what sinks, and takes it from what
        rises.
    mistakes:
      - when: positive
        reply: That was so on the way down. Now she is rising.

  - id: ropes-catch
    kcs: [KC27]
    difficulty: 0.65
    say: >-
      Suppose that, as she passes the bottom, the ropes catch on a fixed rail halfway up. She swings on in a tighter
      arc.
    ask: How high above the ground does she get?
    number: h1
    tell: >-
      A fixed rail does no work, so her mechanical energy is still conserved. She comes to rest at her starting height
      of {h1}.
    hint:
      - The rail does not move. Can it do any work?
      - When she is at rest again, all her energy is GPE, as it was at the start.
    mistakes:
      - when: drop
        reply: That is her height above the lowest point. Give it from the ground.
      - when: [h1/2, h2 + drop/2]
        reply: The arc is tighter, but has she lost any energy?
    remedial: is-it-conserved
    explain: Galileo tried this with a pendulum and a nail. The path changes, and the height reached does not.

  - id: zero-at-bar
    kcs: [KC25]
    difficulty: 0.8
    say: Take the rail away again. Put the zero level at the top bar, {bar} above the ground.
    ask: What is the mechanical energy as she passes her lowest point?
    number: m*g*(h1 - bar) in J
    tell: >-
      Measured from the bar, she starts at rest at h = {h1 - bar in m}, with a mechanical energy of {m*g*(h1 - bar) in
      J}. It keeps that value. A negative total only reflects our choice of zero.
    hint:
      - The total is the same all along the swing. Find it where she is at rest.
      - She is let go {bar - h1 in m} below the bar, with no kinetic energy.
    mistakes:
      - when: KE2
        reply: That is her kinetic energy. The GPE at the bottom is no longer zero.
      - when: m*g*(h2 - bar)
        reply: That is the GPE at the bottom. Add her kinetic energy.
      - when: -m*g*(h1 - bar)
        reply: She is below the zero level, so check the sign.
    remedial: moving-the-zero
    explain: Conservation says that the total does not change. What number it has is up to our zero level.
    follow_up:
      short:
        ask: With that zero level, what is her kinetic energy at the lowest point?
        number: KE2
        tell: It is still {KE2}. Kinetic energy does not depend on the zero level.
      why:
        ask: How can the mechanical energy be negative?
        choice: [She is moving backward, The GPE is negative, She is losing energy]
        right: [The GPE is negative]
        tell: Below the zero level the GPE is negative, and here it outweighs the kinetic energy.

  - id: twice-the-speed
    kcs: [KC17]
    difficulty: 0.65
    say: She wants to pass the bottom twice as fast, again starting from rest.
    ask: How much net work would that take?
    number: 4*KE2 in J
    tell: Twice the speed means four times the kinetic energy, so it would take 4 * {KE2} = {4*KE2 in J} of net work.
    hint:
      - Kinetic energy goes with the square of the speed.
      - >-
        From rest, the net work is all the kinetic energy at the bottom. That was {KE2}. Multiply it by the factor by
        which v^2 grows.
    mistakes:
      - when: 2*KE2
        reply: That doubles the kinetic energy, which is not enough to double the speed.
      - when: 3*KE2
        reply: That is the extra work. Give the whole amount, from rest.
    remedial: work-energy-theorem
