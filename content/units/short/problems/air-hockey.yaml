id: air-hockey
title: The puck that goes left
difficulty: 0.5
givens:
  m: 0.50 kg
  v1: 2.0 m/s
  F: 7.0 N
  s: 0.75 m
  table: 0.80 m
  g: 9.8 m/s^2
values:
  KE1: 0.5*m*v1^2 in J
  Wa: F*s in J
  KE2: KE1 + Wa in J
  v2: sqrt(2*KE2/m) in m/s
statement: >-
  A {m} puck glides left at {v1} on a level air table, with no friction. A stick then pushes it left with {F} for {s}.
  The x axis points right. How fast is the puck moving after the push? Ignore air resistance, and take g = {g}.
diagram: |2
            <-- v1 = {v1}            --> x
     ______________(__)<== F = {F}
        |<-- s -->|        s = {s}
drawing: air-hockey.svg
solve:
  - id: stick-work
    kcs: [KC12]
    difficulty: 0.6
    ask: How much work does the stick do on the puck?
    number: Wa
    tell: >-
      The push and the motion both point left, so the work is positive: {F} * {s} = {Wa}. The direction of the x axis
      plays no part.
    hint:
      - Compare the push with the motion, not with the axis.
      - >-
        Work is force times distance, {F} over {s}. It is positive if the push is the way that the puck is going,
        whatever the axis.
    mistakes:
      - when: -Wa
        reply: Both the force and the displacement are negative along x. Are they with each other or against?
    finds: Wa = {Wa}
    remedial: work-sign
    explain: >-
      Work is not a vector. Its sign says whether energy goes in or out, never whether something goes left or right.
    follow_up:
      short:
        ask: >-
          Had the stick pushed to the right over the same leftward slide, would its work be positive, negative or zero?
        text: [negative, minus, less than zero, negative work]
        wrong: [positive, zero]
        tell: That push would be against the motion, so its work would be negative.
      why:
        ask: What would turning the x axis round do to the stick's work?
        choice: [Reverse its sign, Nothing at all, Make it zero]
        right: [Nothing at all]
        tell: Nothing. The push would still be along the motion.

  - id: total-during-push
    kcs: [KC27]
    difficulty: 0.25
    ask: During the push, does the puck's mechanical energy increase, decrease or stay the same?
    text: [it increases, goes up, it grows, more]
    wrong: [it decreases, it stays the same]
    tell: The stick does positive work, so the mechanical energy increases, though there is no friction.
    hint:
      - Does a force other than gravity do work?
      - >-
        Take the two parts in turn. The table is level, so what does the GPE do? The puck speeds up, so what does the
        kinetic energy do?
    mistakes:
      - when: it stays the same
        reply: There is no friction, but the stick is doing work.

  - id: gpe-on-table
    kcs: [KC25]
    difficulty: 0.15
    say: The table is {table} high. Put the zero level at the table top.
    ask: What is the puck's GPE?
    number: 0 in J
    tell: The puck is at the zero level, so its GPE is zero, however high the table is.
    hint:
      - How far is the puck above the zero level?
      - >-
        In m*g*h, h is measured from the zero level, not from the floor. The puck lies on the very surface that we
        measure from.
    mistakes:
      - when: m*g*table
        reply: That measures from the floor.

  - id: speed-after-push
    kcs: [KC17]
    difficulty: 0.65
    ask: How fast is the puck moving after the push?
    number: v2
    axis: left
    tell: It had {KE1} of kinetic energy and gains {Wa}, which makes {KE2}. So v = sqrt(2 * {KE2} / {m}) = {v2}.
    hint:
      - Add the net work to the kinetic energy that it already had.
      - It starts with {KE1}. Add {Wa}, and solve 0.5*m*v^2 for v.
    mistakes:
      - when: sqrt(2*Wa/m)
        reply: That is for a start from rest.
      - when: v1 + sqrt(2*Wa/m)
        reply: Add the energies, not the speeds.
      - when: sqrt(2*(Wa - KE1)/m)
        reply: Kinetic energy is positive whichever way the puck moves.
    finds: v2 = {v2}
    remedial: work-energy-theorem
discuss:
  - id: bounce-off-rail
    kcs: [KC17]
    difficulty: 0.7
    say: The puck hits the rail with {KE2} of kinetic energy, and bounces back just as fast.
    ask: What is the net work on it during the bounce?
    number: 0 in J
    tell: It leaves the rail with the same speed and so the same kinetic energy. The net work of the bounce is zero.
    hint:
      - Compare its kinetic energy before and after.
      - >-
        Kinetic energy depends on speed alone, and has no direction. Take its value after the bounce minus its value
        before.
    mistakes:
      - when: [2*KE2, -2*KE2]
        reply: The velocity changes sign, but kinetic energy does not.
      - when: -KE2
        reply: That is the work to stop it. The rail then sends it off again.
    remedial: work-energy-theorem
    explain: The rail does negative work while it stops the puck, and just as much positive work while it sends it back.

  - id: weight-on-level
    kcs: [KC12]
    difficulty: 0.2
    ask: While the puck glides along the table, is gravity's work on it positive, negative or zero?
    text: [zero, none, no work, 0 J]
    wrong: [positive, negative]
    tell: Gravity is at right angles to a level glide, so its work is zero.
    hint:
      - Does the puck move up or down at all?
      - >-
        Gravity does act, but only a part of a force along or against the motion does work. It points down, and the puck
        moves level.
    mistakes:
      - when: negative
        reply: Gravity points down, but the puck moves neither up nor down.

  - id: total-from-floor
    kcs: [KC25]
    difficulty: 0.6
    say: Now put the zero level at the floor, {table} below the puck.
    ask: What is its mechanical energy as it glides with {KE2} of kinetic energy?
    number: KE2 + m*g*table in J
    tell: >-
      From the floor the GPE is {m*g*table in J}, so the mechanical energy is {KE2 + m*g*table in J}. From the table top
      it was {KE2}. Both describe the same puck.
    hint:
      - The GPE is no longer zero. Add it to the kinetic energy.
      - Find m*g*h with m = {m} and h = {table}, and add the {KE2} of kinetic energy.
    mistakes:
      - when: KE2
        reply: That was the total with the zero level at the table top.
      - when: KE2 - m*g*table
        reply: The puck is above the new zero level.
      - when: m*g*table
        reply: That is the GPE alone.
    remedial: moving-the-zero

  - id: off-the-edge
    kcs: [KC27]
    difficulty: 0.7
    say: The puck flies off the end of the table at {v2}.
    ask: How fast is it moving just before it hits the floor?
    number: sqrt(v2^2 + 2*g*table) in m/s
    tell: >-
      In flight the mechanical energy is conserved, so all {KE2 + m*g*table in J} is kinetic at the floor. That gives a
      speed of {sqrt(v2^2 + 2*g*table) in m/s}.
    hint:
      - Only gravity does work in flight. At the floor, all the mechanical energy is kinetic.
      - Set 0.5*m*v^2 equal to {KE2 + m*g*table in J}.
    mistakes:
      - when: sqrt(2*g*table)
        reply: That is for a drop from rest. The puck keeps the kinetic energy that it had.
      - when: v2 + sqrt(2*g*table)
        reply: Add the energies, not the speeds.
    remedial: is-it-conserved
    explain: The path is a curve, but we never needed it. Conservation links two moments, whatever happens between them.
