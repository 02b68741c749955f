id: hoisted-bucket
title: The builder's bucket
difficulty: 0.25
givens:
  m: 5.0 kg
  F: 60 N
  h: 4.0 m
  g: 9.8 m/s^2
  Wmore: 300 J
values:
  Wa: F*h in J
  Wg: -m*g*h in J
  KE2: Wa + Wg in J
  GPE2: m*g*h in J
statement: >-
  A builder hoists a {m} bucket from rest on the ground. The rope pulls straight up with a steady {F}. How much kinetic
  energy does the bucket have as it passes a window {h} up? Ignore air resistance, and take g = {g}.
diagram: |2
     window [ ]  |   - - - -
                 |         ^
                 ^ F       | h = {h}      F = {F}
                 |         v
     ___________\_/_________  from rest
drawing: hoisted-bucket.svg
solve:
  - id: rope-on-bucket
    kcs: [KC12]
    difficulty: 0.1
    ask: Is the rope's work on the bucket positive, negative or zero?
    text: [positive, plus, greater than zero, positive work]
    wrong: [negative, zero]
    tell: "The rope pulls up and the bucket moves up, so the rope's work is positive: {F} * {h} = {Wa}."
    hint:
      - Compare the direction of the pull with the direction of the motion.
      - >-
        A force along the motion does positive work, and one against it negative. The rope pulls up. Which way does the
        bucket go?
    mistakes:
      - when: negative
        reply: The rope does pull against gravity. But the sign comes from comparing the pull with the motion.
    finds: Wa = {Wa}
    explain: Positive work means that a force is giving energy to the object. Any force along the motion does that.

  - id: gpe-at-window
    kcs: [KC25]
    difficulty: 0.2
    say: Put the zero level, where h = 0, at the ground.
    ask: What is the gravitational potential energy, GPE, at the window?
    number: GPE2
    tell: The window is {h} above our zero level, so there GPE = m*g*h = {m} * {g} * {h} = {GPE2}.
    hint:
      - GPE is m*g*h, with h measured up from the zero level.
      - Multiply {m} by {g} and by {h}. The unit is the joule, J.
    mistakes:
      - when: m*h
        reply: You have left out g.
      - when: -GPE2
        reply: The window is above the zero level, so its height is positive.
      - when: Wa
        reply: That is the rope's work. GPE depends on the bucket's weight, not on the pull.

  - id: total-while-hoisted
    kcs: [KC27]
    difficulty: 0.6
    say: Mechanical energy is the kinetic energy and the GPE added together.
    ask: On the way up, does it increase, decrease or stay the same?
    text: [it increases, goes up, it grows, more]
    wrong: [it decreases, it stays the same]
    tell: >-
      On the way up, the mechanical energy increases. It is conserved when gravity alone does work, and here the rope
      does positive work too.
    hint:
      - Does any force besides gravity do work on the bucket?
      - >-
        Take the two parts in turn. The bucket gets higher, so what does the GPE do? It speeds up, so what does the
        kinetic energy do?
    mistakes:
      - when: it stays the same
        reply: There is no friction, but that is not enough. Think about what the rope is doing.
    remedial: is-it-conserved
    explain: >-
      "No friction" is only half of the test. A rope, a motor or a hand can change the mechanical energy just as
      friction can.

  - id: kinetic-at-window
    kcs: [KC17]
    difficulty: 0.25
    say: On the way up the rope does {Wa} of work and gravity does {Wg}. Together they make the net work.
    ask: What is the bucket's kinetic energy at the window?
    number: KE2
    tell: >-
      The net work is {Wa} + ({Wg}) = {KE2}. That is the change in kinetic energy, so from rest the bucket reaches
      {KE2}.
    hint:
      - The change in kinetic energy is the work of all the forces added together.
      - It starts with none. Add the rope's {Wa} and gravity's {Wg}.
    mistakes:
      - when: Wa
        reply: That counts the rope alone. The theorem needs the work of every force.
      - when: Wa - Wg
        reply: Gravity's work is negative, so it lowers the total.
      - when: GPE2
        reply: That is the GPE. The kinetic energy comes from the net work.
    finds: KE2 = {KE2}
    explain: >-
      No single force sets the kinetic energy. The rope gives {Wa}, gravity takes most of it, and the motion gets what
      is left.
    follow_up:
      short:
        ask: What would that kinetic energy be if the rope had done {Wmore} of work?
        number: Wmore + Wg in J
        tell: It would be {Wmore} + ({Wg}) = {Wmore + Wg in J}.
      why:
        ask: Why is the kinetic energy less than the rope's work?
        choice: [Some energy turns to heat, Gravity does negative work, The bucket began at rest]
        right: [Gravity does negative work]
        tell: Gravity's negative work takes away part of what the rope gives.
discuss:
  - id: zero-at-window
    kcs: [KC25]
    difficulty: 0.6
    say: The builder, who stands at the window, puts her zero level there instead.
    ask: What GPE does she give the bucket when it is on the ground?
    number: -GPE2
    tell: >-
      For her the ground is at h = {-h in m}, so the GPE there is {-GPE2}. A negative GPE only means "below the zero
      level".
    hint:
      - Is the ground above or below her zero level?
      - A place below the zero level has a negative height. Use h = {-h in m}.
    mistakes:
      - when: 0
        reply: The ground is not always the zero level. She has put hers at the window.
      - when: GPE2
        reply: The ground is below her zero level. What does that do to the sign of h?
    remedial: moving-the-zero
    explain: She has the GPE go from {-GPE2} to 0 J, and we had it go from 0 J to {GPE2}. Both are a rise of {GPE2}.

  - id: steady-hoist
    kcs: [KC17]
    difficulty: 0.6
    say: Above the window she eases off, and the bucket rises at a steady speed.
    ask: Is the net work on it now positive, negative or zero?
    text: [zero, none, no work, 0 J]
    wrong: [positive, negative]
    tell: >-
      At a steady speed the kinetic energy does not change, so the net work is zero, even though the bucket is rising.
    hint:
      - Net work equals the change in kinetic energy. Is that changing?
      - >-
        The rope and gravity each do work, but net work is the two together. It shows up only as a change of speed, and
        not of height.
    mistakes:
      - when: positive
        reply: The rope's work is positive, but net work counts gravity's too. Look at the speed.
    remedial: work-energy-theorem

  - id: rope-lowering
    kcs: [KC12]
    difficulty: 0.6
    say: Later she lowers the bucket gently on the taut rope.
    ask: Is the rope's work now positive, negative or zero?
    text: [negative, minus, less than zero, negative work]
    wrong: [positive, zero]
    tell: The rope still pulls up, but the bucket now moves down. A force against the motion does negative work.
    hint:
      - A rope can only pull. Which way does it pull, and which way does the bucket go?
      - >-
        The rope still pulls up, though the bucket goes down. A force along the motion does positive work, and one
        against it negative.
    mistakes:
      - when: positive
        reply: An upward force need not do positive work. Compare it with the motion.
    remedial: work-sign
    follow_up:
      short:
        ask: Is gravity's work positive, negative or zero as the bucket is lowered?
        text: [positive, plus, greater than zero, positive work]
        wrong: [negative, zero]
        tell: Gravity points down and the bucket moves down, so its work is positive.
      why:
        ask: Why has the rope's work changed sign?
        choice: [The motion has reversed, The pull has reversed, The pull is weaker]
        right: [The motion has reversed]
        tell: The pull is upward both times. It is the motion that has reversed.

  - id: rope-snaps
    kcs: [KC27]
    difficulty: 0.2
    say: The rope snaps, and the bucket falls freely.
    ask: As it falls, does the mechanical energy increase, decrease or stay the same?
    text: [it stays the same, constant, no change, it is conserved]
    wrong: [it increases, it decreases]
    tell: >-
      Now only gravity does work, so the mechanical energy stays the same. The GPE that is lost becomes kinetic energy.
    hint:
      - Which forces do work on it now?
      - >-
        The GPE falls and the kinetic energy rises, and we want their sum. Only work by a force other than gravity can
        change that.
    mistakes:
      - when: it increases
        reply: The kinetic energy increases. What about the GPE, and their sum?
      - when: it decreases
        reply: The GPE decreases. What about the kinetic energy, and their sum?
