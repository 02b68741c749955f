id: ferris-wheel
title: Round the big wheel
difficulty: 0.55
givens:
  m: 50 kg
  R: 10 m
  g: 9.8 m/s^2
  v: 3.0 m/s
values:
  Wseat: 2*m*g*R in J
statement: >-
  A {m} rider goes round a Ferris wheel of radius {R} at a steady speed. How much work does the seat do on him from the
  bottom to the top? Ignore air resistance, and take g = {g}.
diagram: |2
          .-top-.
        /         \  ^
       |    hub----| | steady speed      R = {R}
        \         /
          `--o--'  bottom
drawing: ferris-wheel.svg
solve:
  - id: gpe-below-hub
    kcs: [KC25]
    difficulty: 0.3
    say: Put the zero level at the hub, the wheel's centre.
    ask: What is the GPE at the bottom?
    number: -m*g*R in J
    tell: The bottom is {R} below the hub, so the GPE there is {-m*g*R in J}. At the top it is {m*g*R in J}.
    hint:
      - The bottom is one radius below the zero level.
      - A place below the zero level has a negative height. Use h = {-R in m} in m*g*h, with m = {m}.
    mistakes:
      - when: m*g*R
        reply: That is the GPE at the top.
      - when: 0
        reply: The lowest point need not be the zero level. Ours is at the hub.
    finds: GPE1 = {-m*g*R in J}

  - id: net-work-on-rider
    kcs: [KC17]
    difficulty: 0.6
    ask: What is the net work on him from the bottom to the top?
    number: 0 in J
    tell: >-
      His speed is the same at the top as at the bottom, so the net work is zero, though he has risen and turned round.
    hint:
      - Does his kinetic energy change?
      - >-
        Net work counts the seat and gravity together, and equals the change in kinetic energy, not in GPE. His speed is
        steady.
    mistakes:
      - when: Wseat
        reply: That is the gain in GPE. Net work is the change in kinetic energy.
      - when: -Wseat
        reply: That is gravity's work alone.
    remedial: work-energy-theorem

  - id: seat-going-up
    kcs: [KC12]
    difficulty: 0.2
    say: On the way up, the seat's push lifts him.
    ask: Is the seat's work positive, negative or zero?
    text: [positive, plus, greater than zero, positive work]
    wrong: [negative, zero]
    tell: The seat pushes him up as he rises, so its work is positive.
    hint:
      - Compare the seat's push with his motion.
      - >-
        This is one force's work, so the steady speed does not settle it. The seat pushes him up. Is he moving with that
        push or against it?
    mistakes:
      - when: zero
        reply: A surface that stays still does no work. This seat moves, and carries him up.
    explain: >-
      A supporting force is not always idle. It does no work only when it is at right angles to the motion, or nothing
      moves.

  - id: seat-work
    kcs: [KC27]
    difficulty: 0.65
    ask: How much work does the seat do from the bottom to the top?
    number: Wseat
    tell: >-
      The GPE goes from {-m*g*R in J} to {m*g*R in J} at a steady speed. So the mechanical energy rises by {Wseat}, and
      that is the seat's work.
    hint:
      - The seat's work is the change in his mechanical energy.
      - His kinetic energy is steady, and he rises by twice the radius.
    mistakes:
      - when: m*g*R
        reply: He rises by the whole diameter.
      - when: 0
        reply: That is the net work. The seat's work alone changes the mechanical energy.
      - when: pi*m*g*R
        reply: That uses the length of the arc. The GPE depends on the height gained.
    remedial: is-it-conserved
discuss:
  - id: gravity-full-turn
    kcs: [KC12]
    difficulty: 0.6
    ask: Over one full turn, is gravity's work on him positive, negative or zero?
    text: [zero, none, no work, 0 J]
    wrong: [positive, negative]
    tell: Gravity's negative work on the way up cancels its positive work on the way down. Over a full turn it is zero.
    hint:
      - Take the way up and the way down separately, then add.
      - Gravity's work depends only on the height lost from start to finish. After a full turn, where is he?
    mistakes:
      - when: negative
        reply: That is so on the way up. He also comes down.
      - when: positive
        reply: That is so on the way down. He also goes up.
    remedial: work-sign

  - id: hub-or-ground
    kcs: [KC25]
    difficulty: 0.25
    say: His sister measures heights from the ground instead of the hub.
    ask: Which does she find to be different?
    choice: [his speed, his GPE at the top, his gain in GPE]
    right: [his GPE at the top]
    tell: From the ground, each value of his GPE is larger. His gain in GPE and his speed are just as we found them.
    hint:
      - Which of these depends on where h = 0 is?
      - >-
        She adds {R} to every height. Go through the options, and ask of each whether that extra height enters it,
        cancels, or plays no part.
    mistakes:
      - when: his gain in GPE
        reply: He rises by the same amount, wherever she measures from.

  - id: same-after-a-turn
    kcs: [KC27]
    difficulty: 0.8
    say: After a full turn, his mechanical energy is back at its starting value.
    ask: Was it conserved during the turn?
    choice: [yes, no]
    right: [no]
    tell: >-
      His mechanical energy rose on the way up and fell on the way down, so it was not conserved. Conserved means the
      same at every moment.
    hint:
      - Compare his mechanical energy at the top with that at the bottom.
      - >-
        Conserved means the same at every moment, not just at the two ends. His kinetic energy is steady, but what does
        his GPE do on the way round?
    mistakes:
      - when: yes
        reply: It came back to the same value. Did it keep that value all the way round?
    remedial: is-it-conserved
    explain: >-
      The test is whether a force other than gravity does work at any stage. The seat does, first positive and then
      negative.
    follow_up:
      short:
        ask: On the way down, does his mechanical energy increase, decrease or stay the same?
        text: [it decreases, goes down, it falls, less]
        wrong: [it increases, it stays the same]
        tell: He loses GPE at a steady speed, so it decreases.
      why:
        ask: Why does it change on the way down?
        choice: [The seat does negative work, Gravity does positive work, His direction keeps changing]
        right: [The seat does negative work]
        tell: The seat holds him back as he sinks, and so takes energy from him.

  - id: wheel-starts
    kcs: [KC17]
    difficulty: 0.2
    say: When the ride began, he went from rest to {v}.
    ask: What was the net work on him then?
    number: 0.5*m*v^2 in J
    tell: "As the ride began, the net work was his gain in kinetic energy: 0.5 * {m} * ({v})^2 = {0.5*m*v^2 in J}."
    hint:
      - Net work is the change in 0.5*m*v^2.
      - He starts with no kinetic energy. Square {v}, multiply by {m}, and halve the result.
    mistakes:
      - when: m*v^2
        reply: You have left out the 0.5.
      - when: 0.5*m*v
        reply: The speed has to be squared.
