id: water-slide
title: The water slide
difficulty: 0.3
givens:
  m: 40 kg
  h: 5.0 m
  s: 12 m
  g: 9.8 m/s^2
  vend: 3.0 m/s
values:
  GPE1: m*g*h in J
  v2: sqrt(2*GPE1/m) in m/s
statement: >-
  A {m} child starts from rest at the top of a water slide. It is {h} high and {s} long, and has no friction. How fast
  is he moving at the bottom? Ignore air resistance, and take g = {g}.
diagram: |2
      o  at rest
     -.._
     ^   `.     {s} long, no friction
     |     `.
     v       `-..____  v = ?      h = {h}
drawing: water-slide.svg
solve:
  - id: slide-push
    kcs: [KC12]
    difficulty: 0.25
    say: The slide pushes on him at right angles to its surface. This is the normal force.
    ask: Is this force's work positive, negative or zero?
    text: [zero, none, no work, 0 J]
    wrong: [positive, negative]
    tell: The normal force is at right angles to his motion all the way down, so its work is zero.
    hint:
      - He moves along the surface. Does any part of this force point along or against that?
      - >-
        It is gravity that speeds him up. Work is F*s*cos(theta), where theta is the angle between the force and the
        motion: here a right angle.
    mistakes:
      - when: negative
        reply: It holds him up, but does it point against his motion along the slide?
      - when: positive
        reply: It steers him, but does it point along his motion?
    explain: A force at right angles to the motion can turn an object, but cannot speed it up or slow it down.

  - id: gpe-at-slide-top
    kcs: [KC25]
    difficulty: 0.25
    say: Put the zero level at the bottom of the slide.
    ask: What is the GPE at the top?
    number: GPE1
    tell: He starts {h} above the zero level, so GPE = {m} * {g} * {h} = {GPE1}.
    hint:
      - In m*g*h, h is the vertical height above the zero level.
      - Use the {h} of height, not the {s} of length. Multiply it by {m} and by {g}.
    mistakes:
      - when: m*g*s
        reply: That uses the length of the slide. GPE depends on the vertical height.
      - when: m*h
        reply: You have left out g.
    finds: GPE1 = {GPE1}

  - id: net-work-sliding
    kcs: [KC17]
    difficulty: 0.15
    say: He speeds up on the way down.
    ask: Is the net work on him positive, negative or zero?
    text: [positive, plus, greater than zero, positive work]
    wrong: [negative, zero]
    tell: He gains kinetic energy, so the net work on him is positive.
    hint:
      - Net work equals the change in kinetic energy.
      - >-
        Net work counts all the forces together, and going down does not set its sign. Is he gaining kinetic energy or
        losing it?
    mistakes:
      - when: negative
        reply: Going down does not make work negative. Is he gaining kinetic energy or losing it?

  - id: speed-off-slide
    kcs: [KC27]
    difficulty: 0.55
    ask: How fast is he moving at the bottom?
    number: v2
    tell: >-
      Only gravity does work, so mechanical energy is conserved. The {GPE1} all becomes 0.5*m*v^2, and v = sqrt(2 *
      {GPE1} / {m}) = {v2}.
    hint:
      - Only gravity does work. What becomes of the {GPE1} of GPE?
      - Set 0.5*m*v^2 equal to {GPE1}, and solve for v.
    mistakes:
      - when: v2^2
        reply: That is v^2. You still need the square root.
      - when: sqrt(g*h)
        reply: You have lost the 0.5 in 0.5*m*v^2.
      - when: sqrt(2*g*s)
        reply: That uses the length of the slide. The energy comes from the height.
    finds: v2 = {v2}
    explain: A force other than gravity may act without spoiling conservation. What matters is whether it does work.
    follow_up:
      short:
        ask: How fast would a child of twice the mass be moving at the bottom?
        number: v2
        tell: Both energies double, so the mass cancels and the speed is again {v2}.
      why:
        ask: The slide pushes on him. Why is mechanical energy still conserved?
        choice: [The push cancels his weight, The push is very small, The push does no work]
        right: [The push does no work]
        tell: The push is at right angles to his motion, so it neither gives energy nor takes any.
discuss:
  - id: zero-at-slide-top
    kcs: [KC25]
    difficulty: 0.6
    say: A friend solves the problem with the zero level at the top of the slide.
    ask: How does her answer for his speed compare with ours?
    choice: [hers is smaller, they are equal, hers is larger, hers is negative]
    right: [they are equal]
    tell: >-
      With the zero at the top, the GPE goes from 0 J to {-GPE1}. That is the same drop, so she finds the same speed.
    hint:
      - Work out by how much the GPE drops for her.
      - >-
        For her he goes from h = 0 to h = {-h in m}. For us he went from {h} to 0. It is the GPE lost that becomes
        kinetic energy.
    mistakes:
      - when: hers is smaller
        reply: She starts with no GPE, but her GPE does not stay at zero.
      - when: hers is negative
        reply: Her GPE at the bottom is negative, but only its change affects the speed.
    remedial: moving-the-zero
    explain: The child cannot know where we drew a line. Nothing that can be measured depends on the zero level.

  - id: gravity-on-slider
    kcs: [KC12]
    difficulty: 0.6
    say: Look again at the ride down the {s} slide.
    ask: How much work does gravity do on him?
    number: GPE1
    tell: >-
      Only the {h} that he moves downward lies along gravity. So gravity's work is positive, and is {m} * {g} * {h} =
      {GPE1}.
    hint:
      - How far does he move in the direction that gravity points?
      - Use the {h} that he drops, not the {s} that he slides. Multiply it by his weight, {m} times {g}.
    mistakes:
      - when: -GPE1
        reply: Down does not mean negative. He moves the way that gravity pulls.
      - when: m*g*s
        reply: His sideways motion is at right angles to gravity, and adds no work.
    remedial: work-sign

  - id: dry-slide
    kcs: [KC27]
    difficulty: 0.25
    say: One day the water is off. The slide has friction, but he still speeds up.
    ask: Does the mechanical energy increase, decrease or stay the same?
    text: [it decreases, goes down, it falls, less]
    wrong: [it increases, it stays the same]
    tell: Friction does negative work, so the mechanical energy decreases. What is lost warms the slide and the child.
    hint:
      - Which force besides gravity does work now, and with what sign?
      - >-
        We want kinetic energy plus GPE, so his speeding up does not settle it. That sum changes by friction's work, and
        friction points against the sliding.
    mistakes:
      - when: it stays the same
        reply: Energy of all kinds together does. But mechanical energy is only the kinetic energy and the GPE.
      - when: it increases
        reply: He gains kinetic energy, but is it as much as the GPE that he loses?

  - id: run-out-work
    kcs: [KC17]
    difficulty: 0.6
    say: On a wet day he leaves the slide with {GPE1} of kinetic energy. A level trough of water slows him to {vend}.
    ask: What is the net work on him in the trough?
    number: 0.5*m*vend^2 - GPE1 in J
    tell: >-
      He ends with 0.5 * {m} * ({vend})^2 = {0.5*m*vend^2 in J}. The net work is final minus initial: {0.5*m*vend^2 in
      J} - {GPE1} = {0.5*m*vend^2 - GPE1 in J}.
    hint:
      - Find his kinetic energy at the end, then the change.
      - Take the {GPE1} that he began with from 0.5 * {m} * ({vend})^2.
    mistakes:
      - when: GPE1 - 0.5*m*vend^2
        reply: He is losing kinetic energy. A change is the final value minus the initial one.
      - when: 0.5*m*vend^2
        reply: That is the kinetic energy that he has left. Net work is the change.
      - when: -GPE1
        reply: That would stop him altogether, and he is still moving.
    remedial: work-energy-theorem
