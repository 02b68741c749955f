id: braking-downhill
title: Braking downhill
difficulty: 0.5
givens:
  m: 80 kg
  v1: 6.0 m/s
  v2: 4.0 m/s
  h: 5.0 m
  g: 9.8 m/s^2
  sea: 200 m
  fall: 1000 J
  Fwind: 20 N
  s: 40 m
values:
  Wnet: 0.5*m*v2^2 - 0.5*m*v1^2 in J
  Wg: m*g*h in J
  lost: Wg - Wnet in J
statement: >-
  A cyclist and her bike, {m} in all, roll down a hill with the brakes on. Between a gate and a bridge {h} lower, she
  slows from {v1} to {v2}. How much mechanical energy is lost? Take g = {g}.
diagram: |2
     gate  o->  v1 = {v1}
     ''--..__
     ^       ''--..__      bridge
     | h = {h}     ''--..__o->  v2 = {v2}
drawing: braking-downhill.svg
solve:
  - id: net-work-braking
    kcs: [KC17]
    difficulty: 0.6
    ask: What is the net work from the gate to the bridge?
    number: Wnet
    tell: >-
      From the gate to the bridge, the kinetic energy goes from {0.5*m*v1^2 in J} to {0.5*m*v2^2 in J}. The net work is
      that change, {Wnet}.
    hint:
      - Work out 0.5*m*v^2 at each place, then take final minus initial.
      - At the gate it is {0.5*m*v1^2 in J}. Find it at the bridge, and subtract the gate's value.
    mistakes:
      - when: -Wnet
        reply: She is slowing down. Take the final value minus the initial one.
      - when: [-0.5*m*(v1 - v2)^2, 0.5*m*(v1 - v2)^2]
        reply: Square each speed first, and subtract afterwards.
      - when: Wnet - Wg
        reply: Net work is the change in kinetic energy alone. Gravity is already counted in it.
    finds: Wnet = {Wnet}
    remedial: work-energy-theorem
    explain: >-
      We needed no forces at all. Whatever gravity, the brakes and the air each did, their works must add up to this.

  - id: gravity-while-slowing
    kcs: [KC12]
    difficulty: 0.6
    ask: As she slows, is gravity's work on her positive, negative or zero?
    text: [positive, plus, greater than zero, positive work]
    wrong: [negative, zero]
    tell: >-
      She is moving downhill, so gravity's work is positive even while she slows. Other forces take more than it gives.
    hint:
      - Forget her speed. Does she move partly with gravity, or against it?
      - >-
        It is the brakes that slow her. For gravity's work, ask only whether she ends lower or higher, since gravity
        pulls down.
    mistakes:
      - when: negative
        reply: She slows because of the brakes. Gravity's own work depends only on whether she goes down or up.
    remedial: work-sign
    follow_up:
      short:
        ask: Is the work of air resistance on her positive, negative or zero?
        text: [negative, minus, less than zero, negative work]
        wrong: [positive, zero]
        tell: Air resistance points against her motion, so its work is negative.
      why:
        ask: How can she slow down while gravity does positive work?
        choice: [Gravity is weaker on a slope, Work does not affect speed, Other forces do more negative work]
        right: [Other forces do more negative work]
        tell: Her speed follows the net work, in which the negative works outweigh gravity's.

  - id: gpe-at-gate
    kcs: [KC25]
    difficulty: 0.15
    say: Put the zero level at the bridge.
    ask: What is the GPE at the gate?
    number: Wg
    tell: The gate is {h} above the bridge, so the GPE there is {m} * {g} * {h} = {Wg}. At the bridge it is zero.
    hint:
      - Use m*g*h, with the gate's height above the zero level.
      - The gate is {h} above the bridge. Multiply {m} by {g} and by that height; her speed plays no part.
    mistakes:
      - when: -Wg
        reply: The gate is above the zero level.
      - when: 0
        reply: The GPE is zero at the bridge, not where she starts.
    finds: GPE1 = {Wg}

  - id: lost-in-brakes
    kcs: [KC27]
    difficulty: 0.7
    ask: How much mechanical energy is lost from the gate to the bridge?
    number: lost
    tell: >-
      She loses {Wg} of GPE and {-Wnet in J} of kinetic energy too, so {lost} of mechanical energy is lost. Most of it
      heats the brakes.
    hint:
      - Mechanical energy has two parts. What happens to each?
      - The GPE falls by {Wg}, and the kinetic energy falls by {-Wnet in J}.
    mistakes:
      - when: -Wnet
        reply: That is the kinetic energy lost. She loses GPE as well.
      - when: Wg
        reply: That is the GPE lost. She loses kinetic energy as well.
      - when: Wg + Wnet
        reply: Both kinds of energy go down, so the two losses add.
      - when: -lost
        reply: That is the change. Give the amount lost, as a positive number.
    remedial: is-it-conserved
    explain: >-
      Energy as a whole is always conserved. Mechanical energy is only part of it, and brakes are built to turn that
      part into thermal energy.
discuss:
  - id: from-sea-level
    kcs: [KC25]
    difficulty: 0.65
    say: The bridge is {sea} above the sea. Suppose we had put the zero level at the sea.
    ask: Which of these would come out different?
    choice:
      - the mechanical energy lost
      - the kinetic energy at the gate
      - the mechanical energy at the gate
      - the net work
    right: [the mechanical energy at the gate]
    tell: >-
      Measured from the sea, the GPE and so the mechanical energy would be larger at every point. Kinetic energies,
      works and losses would not change.
    hint:
      - Which of them contains a height, and not a difference of heights?
      - >-
        Moving the zero level adds one amount to every GPE, and alters no speed or force. That amount cancels in any
        difference.
    mistakes:
      - when: the mechanical energy lost
        reply: A loss is a difference between two values, and both would shift equally.
      - when: the kinetic energy at the gate
        reply: Kinetic energy depends only on mass and speed.
      - when: the net work
        reply: That is the change in kinetic energy, which has no height in it.
    remedial: moving-the-zero

  - id: brakes-off
    kcs: [KC27]
    difficulty: 0.2
    say: >-
      With {0.5*m*v2^2 in J} of kinetic energy, she lets go of the brakes. Ignore all friction and air resistance now.
    ask: What is her kinetic energy once she has lost another {fall} of GPE?
    number: 0.5*m*v2^2 + fall in J
    tell: >-
      Coasting without friction conserves mechanical energy. Losing {fall} of GPE raises her kinetic energy to
      {0.5*m*v2^2 + fall in J}.
    hint:
      - Only gravity does work now, so the kinetic energy gains what the GPE loses.
      - She keeps the {0.5*m*v2^2 in J} that she has, and the {fall} of GPE becomes more kinetic energy on top of it.
    mistakes:
      - when: fall
        reply: That is what she gains. She had some already.

  - id: headwind
    kcs: [KC12]
    difficulty: 0.15
    say: On the level road beyond, a headwind pushes back on her with {Fwind} while she rides {s}.
    ask: How much work does the wind do on her?
    number: -Fwind*s in J
    tell: The wind pushes against her motion, so its work is -({Fwind} * {s}) = {-Fwind*s in J}.
    hint:
      - Multiply the force by the distance. Is the force along her motion or against it?
      - The size is {Fwind} times {s}. A force against the motion takes energy away, and the sign must show that.
    mistakes:
      - when: Fwind*s
        reply: That would be a wind that helps her along.

  - id: round-the-bend
    kcs: [KC17]
    difficulty: 0.35
    say: She pedals round a bend, from north to east, at a steady speed.
    ask: Is the net work on her and the bike positive, negative or zero?
    text: [zero, none, no work, 0 J]
    wrong: [positive, negative]
    tell: >-
      Round a bend at a steady speed, her direction changes but her kinetic energy does not. So the net work is zero.
    hint:
      - Does kinetic energy depend on direction?
      - >-
        Turning takes a force, but net work is only the change in 0.5*m*v^2, where v is the speed. Does her speed
        change?
    mistakes:
      - when: positive
        reply: It takes a force to turn her, but net work shows up only as a change of speed.
