id: parachute
title: Under the parachute
difficulty: 0.45
givens:
  m: 70 kg
  v: 5.0 m/s
  drop: 100 m
  g: 9.8 m/s^2
  cliff: 40 m
  drift: 30 m
values:
  Wg: m*g*drop in J
  KE: 0.5*m*v^2 in J
statement: >-
  A parachutist, {m} with her gear, sinks straight down at a steady {v}. How much work does the air do on her and her
  parachute over the last {drop} above a beach? Take g = {g}.
diagram: |2
        .---.
        \ | /
          o    - - - - -
          |  steady    ^
          v  {v}
     __________________v__ beach, {drop} below
drawing: parachute.svg
solve:
  - id: air-on-canopy
    kcs: [KC12]
    difficulty: 0.15
    ask: Is the air's work positive, negative or zero?
    text: [negative, minus, less than zero, negative work]
    wrong: [positive, zero]
    tell: The air pushes up while she moves down, so its work is negative.
    hint:
      - Which way does the air push, and which way does she move?
      - >-
        Neither pointing up nor her steady speed sets the sign. A force along the motion does positive work, and one
        against it negative.
    mistakes:
      - when: positive
        reply: The push is upward, but the sign comes from comparing it with the motion.
      - when: zero
        reply: Her speed is steady, but one force alone can still do work.

  - id: net-work-sinking
    kcs: [KC17]
    difficulty: 0.6
    ask: What is the net work on her over the {drop}?
    number: 0 in J
    tell: Her speed is steady, so her kinetic energy does not change and the net work is zero.
    hint:
      - What does a steady speed say about the change in kinetic energy?
      - Net work counts gravity and the air together, and equals the change in 0.5*m*v^2. Her speed is {v} at both ends.
    mistakes:
      - when: Wg
        reply: That is gravity's work alone. Net work counts the air's too.
      - when: KE
        reply: That is her kinetic energy. Net work is the change in it.
    remedial: work-energy-theorem
    explain: >-
      Zero net work does not mean that nothing is happening. Two forces are doing a great deal of work, with opposite
      signs.

  - id: change-from-cliff
    kcs: [KC25]
    difficulty: 0.6
    say: Her friend is on a cliff, {cliff} above the beach. He puts the zero level at his feet.
    ask: What change in GPE does he find over her last {drop}?
    number: -Wg
    tell: >-
      For him she goes from h = {drop - cliff in m} to h = {-cliff in m}. That is still {drop} down, so the GPE changes
      by {-Wg}.
    hint:
      - A change in GPE is m*g times the change in height. Mind the sign.
      - His zero level cancels in a change. She goes {drop} down, so multiply {m} by {g} and by {-drop in m}.
    mistakes:
      - when: Wg
        reply: She is going down, so the change is negative.
      - when: -m*g*cliff
        reply: That is her GPE on the beach. We want the final value minus the initial one.
      - when: [-m*g*(drop - cliff), m*g*(drop - cliff)]
        reply: That covers only the part above his feet. The GPE keeps falling below the zero level.
    finds: GPE change = {-Wg}
    remedial: moving-the-zero

  - id: air-work
    kcs: [KC27]
    difficulty: 0.65
    ask: How much work does the air do over the {drop}?
    number: -Wg
    tell: >-
      The mechanical energy changes by {-Wg}, all of it GPE. Only the air's work can change that total, so the air does
      {-Wg}.
    hint:
      - The work of forces other than gravity equals the change in mechanical energy.
      - Her kinetic energy does not change, and her GPE falls by {Wg}.
    mistakes:
      - when: 0
        reply: That would be so if the mechanical energy were conserved. Is it?
      - when: Wg
        reply: The air takes energy away, so check the sign.
      - when: KE - Wg
        reply: She had her kinetic energy at the start too, so it does not enter the change.
    remedial: is-it-conserved
    explain: The lost GPE does not become kinetic energy here. It stirs the air, and ends up warming it slightly.
    follow_up:
      short:
        ask: Over the {drop}, does her mechanical energy increase, decrease or stay the same?
        text: [it decreases, goes down, it falls, less]
        wrong: [it increases, it stays the same]
        tell: It decreases, since the GPE falls and the kinetic energy does not rise.
      why:
        ask: The forces on her balance. Why is mechanical energy not conserved?
        choice: [Her weight does work, The air does work, She is moving too slowly]
        right: [The air does work]
        tell: >-
          Balanced forces keep the kinetic energy steady. Conservation needs more: that no force but gravity does work.
discuss:
  - id: opening-canopy
    kcs: [KC17]
    difficulty: 0.3
    say: Earlier, as the parachute opened, she slowed sharply while still falling.
    ask: Was the net work on her then positive, negative or zero?
    text: [negative, minus, less than zero, negative work]
    wrong: [positive, zero]
    tell: As the parachute opened she lost kinetic energy, so the net work was negative.
    hint:
      - Was she gaining kinetic energy or losing it?
      - >-
        Net work counts all the forces together, and has the sign of the change in kinetic energy. Look at her speed,
        and not at which way she moves.
    mistakes:
      - when: positive
        reply: Gravity's work was positive, but the net work follows her speed.

  - id: level-with-friend
    kcs: [KC25]
    difficulty: 0.1
    say: She drifts past her friend's feet, where he has put the zero level.
    ask: For him, what is her GPE at that moment?
    number: 0 in J
    tell: At his zero level h = 0, so for him her GPE is zero there, though she is {cliff} above the beach.
    hint:
      - What is her height above his zero level?
      - In m*g*h, he measures h from his own feet, not from the beach. She is level with them.
    mistakes:
      - when: m*g*cliff
        reply: That measures from the beach. He measures from his feet.

  - id: sideways-gust
    kcs: [KC12]
    difficulty: 0.65
    say: Suppose a wind had carried her {drift} sideways while she sank the {drop}.
    ask: How much work would gravity have done on her?
    number: Wg
    tell: >-
      Sideways motion is at right angles to gravity and adds no work. Only the {drop} down counts, so gravity would do
      {Wg}, wind or no wind.
    hint:
      - Split her path into a part down and a part sideways. Which part lies along gravity?
      - Gravity's work is the weight, {m} times {g}, times the height lost. The {drift} is at right angles to gravity.
    mistakes:
      - when: m*g*sqrt(drop^2 + drift^2)
        reply: That uses the length of the slanting path. Only the part along the force counts.
      - when: m*g*(drop + drift)
        reply: The sideways part is at right angles to gravity.
      - when: -Wg
        reply: She moves down, the way that gravity points.
    remedial: work-sign

  - id: first-second
    kcs: [KC27]
    difficulty: 0.3
    say: Think of a jump from a hovering balloon, from start to finish.
    ask: When is mechanical energy most nearly conserved?
    choice: [in the first second of the fall, as the parachute opens, in the steady descent, during the landing]
    right: [in the first second of the fall]
    tell: >-
      Mechanical energy is most nearly conserved just after the jump. The jumper is still slow then, so the air does
      almost no work.
    hint:
      - When is gravity almost the only force on the jumper?
      - >-
        Air resistance grows with speed, and its work takes mechanical energy away. At which of these times does it do
        the least?
    mistakes:
      - when: in the steady descent
        reply: There the GPE falls, and no kinetic energy is gained.
      - when: as the parachute opens
        reply: There the air does a great deal of negative work.
      - when: during the landing
        reply: There the ground stops the jumper, and the kinetic energy is lost.
