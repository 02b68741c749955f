id: escape-ramp
title: The escape ramp
difficulty: 0.65
givens:
  m: 2000 kg
  v1: 20 m/s
  h: 5.0 m
  s: 50 m
  g: 9.8 m/s^2
values:
  KE1: 0.5*m*v1^2 in J
  GPE2: m*g*h in J
  Wf: GPE2 - KE1 in J
statement: >-
  A {m} van with failed brakes coasts onto a gravel escape ramp at {v1}. It stops after {s}, having risen {h}. How much
  work does the gravel do on it? Ignore air resistance, and take g = {g}.
diagram: |2
                          _..-o stops
     v1 = {v1}
      o-->     _..--''        h = {h}
     ____..--'' gravel        s = {s}
drawing: escape-ramp.svg
solve:
  - id: gravity-on-van
    kcs: [KC12]
    difficulty: 0.2
    ask: On the ramp, is gravity's work on the van positive, negative or zero?
    text: [negative, minus, less than zero, negative work]
    wrong: [positive, zero]
    tell: The van rises while gravity points down, so gravity's work is negative.
    hint:
      - Does the van move partly with gravity, or partly against it?
      - >-
        Gravity pulls straight down, so only the change in height counts. Does the van go the way that gravity pulls, or
        the other way?
    mistakes:
      - when: zero
        reply: That would be so on a level road. The ramp rises.

  - id: gpe-of-van
    kcs: [KC25]
    difficulty: 0.25
    say: Put the zero level at the foot of the ramp.
    ask: What is the GPE where the van stops?
    number: GPE2
    tell: The van stops {h} above the foot of the ramp, where the GPE is {m} * {g} * {h} = {GPE2}.
    hint:
      - Use the vertical height above the zero level. You may answer in kJ.
      - It rises {h}; the {s} along the ramp does not enter. Multiply {m} by {g} and by the rise.
    mistakes:
      - when: m*g*s
        reply: That uses the distance along the ramp. GPE depends on the vertical height.
    finds: GPE2 = {GPE2}

  - id: net-work-on-van
    kcs: [KC17]
    difficulty: 0.6
    say: The van arrives with {KE1} of kinetic energy.
    ask: What is the net work on it, up to where it stops?
    number: -KE1
    tell: >-
      The van's kinetic energy falls from {KE1} to zero, so the net work is {-KE1}. Gravity's share is already in that
      figure.
    hint:
      - Net work is the change in kinetic energy, and nothing else.
      - >-
        Take the final kinetic energy, at rest, minus the {KE1} that it came with. Gravity and the gravel are both
        counted in that.
    mistakes:
      - when: KE1
        reply: The van loses that energy. Check the sign.
      - when: Wf
        reply: That is the change in mechanical energy. Net work is the change in kinetic energy alone.
      - when: -KE1 - GPE2
        reply: Gravity's work is part of the net work, so do not add it again.
    remedial: work-energy-theorem
    explain: >-
      Net work includes gravity, and changes the kinetic energy. The work of the other forces leaves gravity out, and
      changes the mechanical energy.

  - id: gravel-work
    kcs: [KC27]
    difficulty: 0.7
    ask: How much work does the gravel do on the van?
    number: Wf
    tell: >-
      The mechanical energy goes from {KE1}, all kinetic, to {GPE2}, all GPE. That change, {Wf}, is the gravel's work.
    hint:
      - The gravel's work is the change in mechanical energy.
      - It starts with {KE1} and ends with {GPE2}. Take final minus initial.
    mistakes:
      - when: -KE1
        reply: Some of the kinetic energy became GPE. The gravel took only the rest.
      - when: -Wf
        reply: The gravel takes energy away. Check the sign.
      - when: -KE1 - GPE2
        reply: The GPE is energy that the van still has.
    remedial: is-it-conserved
    follow_up:
      short:
        ask: With no gravel and no friction, how high would the van rise?
        number: KE1/(m*g) in m
        tell: All {KE1} would become GPE, at a height of {KE1/(m*g) in m}.
      why:
        ask: Where has the missing mechanical energy gone?
        choice: [Into GPE, It no longer exists, Into thermal energy]
        right: [Into thermal energy]
        tell: Churning the gravel warms the stones and the tyres.
discuss:
  - id: stopping-from-double
    kcs: [KC17]
    difficulty: 0.7
    say: Suppose that on level gravel a steady force stops the van in {s}.
    ask: How far would it go if it arrived twice as fast?
    number: 4*s in m
    tell: >-
      Twice the speed is four times the kinetic energy. The same force needs four times the distance to take it away:
      {4*s in m}.
    hint:
      - The force times the distance must match the kinetic energy. How does that grow with speed?
      - Kinetic energy goes with v^2, and the force is as before. So multiply the {s} by the factor by which v^2 grows.
    mistakes:
      - when: 2*s
        reply: Kinetic energy goes with the square of the speed.
    remedial: work-energy-theorem
    explain: This is why a little extra speed lengthens a car's stopping distance so much.

  - id: gravel-as-towed
    kcs: [KC12]
    difficulty: 0.6
    say: A truck tows the van back down the ramp, through the gravel.
    ask: Is the gravel's work on the van now positive, negative or zero?
    text: [negative, minus, less than zero, negative work]
    wrong: [positive, zero]
    tell: >-
      The gravel's drag turns round when the motion does. It is against the motion again, so its work is negative again.
    hint:
      - Which way does the gravel drag on a van that is moving down the ramp?
      - >-
        Up or down does not set the sign. Gravel resists the van whichever way it goes, so compare that drag with the
        motion.
    mistakes:
      - when: positive
        reply: Gravity's work changes sign on the way back, because gravity keeps its direction. Does the drag?
    remedial: work-sign

  - id: icy-ramp
    kcs: [KC27]
    difficulty: 0.2
    say: Picture the van coasting up a ramp of ice, with no friction at all.
    ask: Would its mechanical energy be conserved?
    choice: [yes, no]
    right: [yes]
    tell: On ice only gravity would do work, so the mechanical energy would be conserved, even as the van slowed.
    hint:
      - Would any force but gravity do work?
      - >-
        The van still slows, but gravity only turns kinetic energy into GPE, and both are in the total. The ice pushes
        at right angles to the motion.
    mistakes:
      - when: no
        reply: It would slow down, but would gain just as much GPE as it lost kinetic energy.

  - id: ramp-in-mountains
    kcs: [KC25]
    difficulty: 0.6
    say: An identical ramp stands high in the mountains. Measure GPE from sea level for both.
    ask: How does the GPE that the van gains there compare?
    choice: [it is much larger, it is much smaller, it is the same]
    right: [it is the same]
    tell: In the mountains the van starts and ends with far more GPE. It still rises {h}, so it gains the same {GPE2}.
    hint:
      - The gain is the final GPE minus the initial GPE.
      - >-
        The mountain adds one amount to the GPE at the foot of the ramp and at the top. What happens to that amount when
        you subtract?
    mistakes:
      - when: it is much larger
        reply: The GPE itself is much larger, at both ends of the ramp. What about the difference?
    remedial: moving-the-zero
