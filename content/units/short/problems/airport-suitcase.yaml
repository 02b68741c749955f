id: airport-suitcase
title: The suitcase at the airport
difficulty: 0.5
givens:
  m: 20 kg
  F: 40 N
  theta: 60 deg
  s: 5.0 m
  Ff: 10 N
  g: 9.8 m/s^2
  upstairs: 6.0 m
  belt: 2.0 m
values:
  Wa: F*s*cos(theta) in J
  Wf: -Ff*s in J
  KE2: Wa + Wf in J
  v2: sqrt(2*KE2/m) in m/s
statement: >-
  A traveller pulls a {m} suitcase from rest along a level floor. The strap pulls with {F}, at {theta} above the
  horizontal. Friction is {Ff}. How fast is the case moving after {s}? Take g = {g}.
diagram: |2
                     / F = {F}, at {theta}
                    /
     friction <--[__]- - -      friction = {Ff}
     ______________________     s = {s}, from rest
drawing: airport-suitcase.svg
solve:
  - id: strap-work
    kcs: [KC12]
    difficulty: 0.55
    ask: How much work does the strap do?
    number: Wa
    tell: "Only the forward part of the pull does work, and it is positive: {F} * {s} * cos({theta}) = {Wa}."
    hint:
      - Use only the part of the pull that is along the motion.
      - That part is F*cos(theta). Multiply it by the distance.
    mistakes:
      - when: F*s
        reply: The upward part of the pull does no work.
      - when: F*s*sin(theta)
        reply: That uses the upward part. The forward part goes with the cosine.
    finds: Wa = {Wa}
    explain: The cosine carries the sign of work. It is positive below 90 degrees, zero at 90, and negative beyond.

  - id: gpe-upstairs
    kcs: [KC25]
    difficulty: 0.15
    say: This floor is {upstairs} above the street. Put the zero level at the street.
    ask: Is the suitcase's GPE positive, negative or zero?
    text: [positive, plus, greater than zero]
    wrong: [negative, zero]
    tell: The suitcase is above our zero level, so its GPE is positive, although it stands on a floor.
    hint:
      - Is it above or below the zero level?
      - GPE is m*g*h, so it has the sign of h. Measure h upward from the street, not from the floor that the case is on.
    mistakes:
      - when: zero
        reply: It is on the floor, but our zero level is at the street.

  - id: total-with-strap
    kcs: [KC27]
    difficulty: 0.7
    say: Friction does {Wf} of work over the {s}.
    ask: Does the suitcase's mechanical energy increase, decrease or stay the same?
    text: [it increases, goes up, it grows, more]
    wrong: [it decreases, it stays the same]
    tell: The strap gives {Wa} and friction takes only {-Wf in J}, so the mechanical energy increases.
    hint:
      - Add the work of all the forces other than gravity.
      - >-
        Friction is not the only such force: the strap does {Wa}. Which of the two works is the larger in size?
    mistakes:
      - when: it decreases
        reply: Friction takes some energy, but it is not the only force that does work.
      - when: it stays the same
        reply: That would need the strap's work and friction's to cancel.
    remedial: is-it-conserved

  - id: suitcase-speed
    kcs: [KC17]
    difficulty: 0.55
    ask: How fast is the case moving after the {s}?
    number: v2
    tell: The net work is {Wa} + ({Wf}) = {KE2}. From rest, that gives v = sqrt(2 * {KE2} / {m}) = {v2}.
    hint:
      - Add the works, and set the result equal to 0.5*m*v^2.
      - >-
        The strap does {Wa} and friction does {Wf}. Their sum is 0.5*m*v^2, so double it, divide by {m} and take the
        square root.
    mistakes:
      - when: sqrt(2*Wa/m)
        reply: That leaves out friction's work.
      - when: sqrt(2*(Wa - Wf)/m)
        reply: Friction's work is negative.
      - when: v2^2
        reply: That is v^2. Take the square root.
    follow_up:
      short:
        ask: She then keeps a steady speed. What is the net work over the next {s}?
        number: 0 in J
        tell: The kinetic energy no longer changes, so the net work is zero.
      why:
        ask: Why did we leave gravity out of the net work?
        choice: [It is at right angles to the motion, The strap cancels the weight, It is never part of net work]
        right: [It is at right angles to the motion]
        tell: On a level floor gravity is at right angles to the motion, so its work is zero.
discuss:
  - id: carrying-level
    kcs: [KC12]
    difficulty: 0.3
    say: She picks the case up, and then carries it level at a steady speed, pulling straight up.
    ask: While she carries it, is her work on it positive, negative or zero?
    text: [zero, none, no work, 0 J]
    wrong: [positive, negative]
    tell: Her upward pull is at right angles to the level motion, so she does no work on the case while carrying it.
    hint:
      - What is the angle between her pull and the motion?
      - Effort is not the same as work. Only the part of her upward pull that lies along the level motion counts.
    mistakes:
      - when: positive
        reply: It is tiring, but does any part of her pull point along the motion?

  - id: stopping-case
    kcs: [KC17]
    difficulty: 0.2
    say: Rolling with {KE2} of kinetic energy, the case hits a wall and stops.
    ask: What is the net work on it as it stops?
    number: -KE2
    tell: At the wall its kinetic energy goes from {KE2} to zero, so the net work is {-KE2}.
    hint:
      - Take the final kinetic energy minus the initial.
      - It starts with {KE2} and ends with none. A loss is a negative change, and no force or distance is needed.
    mistakes:
      - when: KE2
        reply: It loses that energy. Check the sign.

  - id: belt-ride
    kcs: [KC27]
    difficulty: 0.3
    say: A sloping belt carries the case up into the plane at a steady speed.
    ask: Is its mechanical energy conserved on the belt?
    choice: [yes, no]
    right: [no]
    tell: >-
      On the belt the GPE grows while the kinetic energy is steady, so the mechanical energy is not conserved. The belt
      does work.
    hint:
      - Look at the kinetic energy and the GPE separately.
      - >-
        A steady speed fixes only the kinetic energy. Conserved means that kinetic energy plus GPE keeps one value, and
        the case is rising.
    mistakes:
      - when: yes
        reply: Its speed is steady, but it is rising.

  - id: find-the-zero
    kcs: [KC25]
    difficulty: 0.8
    say: In the plane's hold, a loader gives the case a GPE of {-m*g*belt in J}.
    ask: How far above the case is his zero level?
    number: belt
    tell: A negative GPE puts the case below his zero level, by {m*g*belt in J} / ({m} * {g}) = {belt}.
    hint:
      - Solve GPE = m*g*h for h. A negative h means that the case is below the zero level.
      - Divide the size of the GPE by the weight, which is {m} times {g}. Give the result as a distance.
    mistakes:
      - when: -belt
        reply: That is the case's height. The zero level is that far above it, so give a positive distance.
      - when: g*belt
        reply: Divide by g as well as by the mass.
    remedial: moving-the-zero
