id: up-and-down-ramp
title: Up the ramp and back
difficulty: 0.7
givens:
  m: 2.0 kg
  KE1: 50 J
  Ff: 4.0 N
  s: 3.0 m
  g: 9.8 m/s^2
values:
  Wf: -Ff*s in J
  GPE2: KE1 + Wf in J
  KE3: KE1 + 2*Wf in J
statement: >-
  A {m} block starts up a rough ramp with {KE1} of kinetic energy. It slides {s}, stops, and slides back. Friction is
  {Ff} each way. How much kinetic energy does it have back at the start? Ignore air resistance, and take g = {g}.
diagram: |2
                    _.-[] stops, then slides back
          -->  _.-''
       []_.-''        s = {s}, friction {Ff}
     -''  starts with {KE1}
drawing: up-and-down-ramp.svg
solve:
  - id: friction-going-up
    kcs: [KC12]
    difficulty: 0.25
    ask: How much work does friction do on the way up?
    number: Wf
    tell: On the way up, friction points against the motion and does -({Ff} * {s}) = {Wf}.
    hint:
      - Multiply the force by the distance. Is it along the motion or against it?
      - >-
        The size is {Ff} times {s}. Friction points down the ramp while the block slides up, and the sign must show
        that.
    mistakes:
      - when: -Wf
        reply: Friction points down the ramp while the block moves up it.
    finds: Wf = {Wf}

  - id: gpe-at-turn
    kcs: [KC27]
    difficulty: 0.65
    ask: How much GPE has the block gained when it stops?
    number: GPE2
    tell: >-
      Friction lowers the mechanical energy from {KE1} to {GPE2}. The block is at rest at the top, so all {GPE2} is GPE
      gained.
    hint:
      - Mechanical energy is not conserved here. How much does friction leave?
      - It starts with {KE1}, and friction does {Wf}. At rest, all that is left is GPE, so no height or angle is needed.
    mistakes:
      - when: KE1
        reply: That would be so without friction.
      - when: KE1 - Wf
        reply: Friction takes energy away.
      - when: m*g*s
        reply: The {s} is along the ramp, and is not the height gained.
    finds: GPE gained = {GPE2}
    remedial: is-it-conserved

  - id: zero-at-turn
    kcs: [KC25]
    difficulty: 0.65
    say: Put the zero level at the block's highest point.
    ask: What is the GPE at the start?
    number: -GPE2
    tell: The GPE rises by {GPE2} and ends at zero, so with this zero level it starts at {-GPE2}.
    hint:
      - The gain in GPE is the same for any zero level. Here it ends at zero.
      - >-
        It gains {GPE2} on the way up, and so reaches zero. What must it have started from? Below the zero level, h is
        negative.
    mistakes:
      - when: GPE2
        reply: The start is below the zero level.
      - when: 0
        reply: The GPE is zero at the highest point now, not at the start.
    remedial: moving-the-zero

  - id: back-at-start
    kcs: [KC17]
    difficulty: 0.75
    ask: How much kinetic energy does the block have back at the start?
    number: KE3
    tell: >-
      Over the round trip gravity's work cancels, and friction does {Wf} twice. The net work is {2*Wf in J}, which
      leaves {KE3} of kinetic energy.
    hint:
      - Find the net work for the whole round trip, force by force.
      - Gravity's work up and down cancels. Friction does {Wf} each way.
    mistakes:
      - when: KE1
        reply: Friction's work does not cancel. It is against the motion both ways.
      - when: GPE2
        reply: Friction acts on the way down as well.
    remedial: work-energy-theorem
    explain: >-
      Gravity gives back what it took, and that is why it has a potential energy. Friction never gives anything back.
    follow_up:
      short:
        ask: What is the net work on the block on the way up alone?
        number: -KE1
        tell: It goes from {KE1} to rest, so the net work is {-KE1}.
      why:
        ask: Why is the net work of the round trip not zero?
        choice: [The block ends up lower, Gravity is stronger going up, Friction's work is negative both ways]
        right: [Friction's work is negative both ways]
        tell: Friction turns round when the block does, so its two works add up.
discuss:
  - id: total-sliding-back
    kcs: [KC27]
    difficulty: 0.3
    ask: As it slides back down, does the mechanical energy increase, decrease or stay the same?
    text: [it decreases, goes down, it falls, less]
    wrong: [it increases, it stays the same]
    tell: Friction does negative work on the way down too, so the mechanical energy decreases.
    hint:
      - Which force besides gravity does work, and with what sign?
      - >-
        It speeds up, but we want kinetic energy plus GPE. That sum changes by friction's work, and friction points
        against the sliding.
    mistakes:
      - when: it increases
        reply: The kinetic energy does. But the GPE falls by more.
      - when: it stays the same
        reply: The ramp is rough on the way down too.

  - id: net-work-sliding-back
    kcs: [KC17]
    difficulty: 0.15
    say: On the way down, the block speeds up from rest.
    ask: Is the net work on the way down positive, negative or zero?
    text: [positive, plus, greater than zero, positive work]
    wrong: [negative, zero]
    tell: The block gains kinetic energy on the way down, so the net work there is positive.
    hint:
      - Is it gaining kinetic energy or losing it?
      - >-
        Net work counts gravity and friction together, and has the sign of the change in kinetic energy. Look at the
        speed, and not at which way it moves.
    mistakes:
      - when: negative
        reply: Friction's work is negative, but gravity's counts too.

  - id: gpe-round-trip
    kcs: [KC25]
    difficulty: 0.2
    say: The block ends where it began.
    ask: What is the change in GPE over the round trip?
    number: 0 in J
    tell: The block ends at the height where it began, so the change in GPE is zero for any zero level.
    hint:
      - Compare its first and last heights.
      - A change in GPE is m*g times the change in height. Neither the path nor friction enters it.
    mistakes:
      - when: -GPE2
        reply: That is the GPE at the start, and at the end too. We want the change.

  - id: which-changes-sign
    kcs: [KC12]
    difficulty: 0.65
    say: Three forces act on the block, both going up and coming down.
    ask: Which force's work changes sign when the block turns round?
    choice: [only friction's, only gravity's, both of those, the normal force's]
    right: [only gravity's]
    tell: >-
      Only gravity's work changes sign, from negative to positive. Friction's is negative both ways, and the normal
      force's is zero.
    hint:
      - Which force keeps its direction while the motion reverses?
      - >-
        Take each force in turn. Is it along the motion, against it or at right angles on the way up? And on the way
        down? Friction turns round with the block.
    mistakes:
      - when: [only friction's, both of those]
        reply: Friction reverses when the motion does, so it is against the motion both ways.
      - when: the normal force's
        reply: That force is at right angles to the motion both ways.
    remedial: work-sign
