id: crate-on-truck
title: The crate on the truck
difficulty: 0.5
givens:
  m: 30 kg
  v2: 8.0 m/s
  s: 20 m
  bed: 1.2 m
  further: 100 m
  g: 9.8 m/s^2
values:
  Wnet: 0.5*m*v2^2 in J
  Ff: Wnet/s in N
statement: >-
  A {m} crate rides on the flat bed of a truck, {bed} above a level road. The truck starts from rest, and reaches {v2}
  in {s}. The crate does not slip. How large is the friction force on it? Ignore air resistance, and take g = {g}.
diagram: |2
          [crate]  __
        ==========|__\   --> from rest to {v2}
     ____O________O_______   in s = {s}; the bed is {bed} high
drawing: crate-on-truck.svg
solve:
  - id: gpe-on-truck
    kcs: [KC25]
    difficulty: 0.25
    say: Put the zero level at the road.
    ask: As the truck gathers speed, does the crate's GPE increase, decrease or stay the same?
    text: [it stays the same, constant, no change]
    wrong: [it increases, it decreases]
    tell: The crate stays {bed} above the road, so its GPE stays the same. GPE depends on height, not on speed.
    hint:
      - Does the crate's height above the zero level change?
      - GPE is m*g*h, and speed is not in it. The road is level, and the crate stays on the bed.
    mistakes:
      - when: it decreases
        reply: It gains kinetic energy, but that need not come from GPE. Look at its height.
      - when: it increases
        reply: Speed plays no part in GPE. Look at its height.

  - id: friction-forward
    kcs: [KC12]
    difficulty: 0.75
    say: Friction from the bed is the only horizontal force on the crate.
    ask: Seen from the road, is friction's work on the crate positive, negative or zero?
    text: [positive, plus, greater than zero, positive work]
    wrong: [negative, zero]
    tell: >-
      Friction is what drags the crate forward with the truck. It points along the crate's motion, so its work is
      positive.
    hint:
      - On a slippery bed the crate would be left behind. So which way does friction push it?
      - >-
        Friction opposes slipping, which is not always the same as opposing motion. Here it is what speeds the crate up.
        Is it along the motion or against it?
    mistakes:
      - when: negative
        reply: Friction often does negative work, but not always. Which force is speeding the crate up?
      - when: zero
        reply: The crate does not move along the bed, but it does move along the road.
    remedial: work-sign
    explain: >-
      Friction opposes slipping between two surfaces, which is not always the same as opposing motion. No kind of force
      has a fixed sign of work.
    follow_up:
      short:
        ask: The truck brakes, and the crate still does not slip. Is friction's work positive, negative or zero?
        text: [negative, minus, less than zero, negative work]
        wrong: [positive, zero]
        tell: Friction now points backward while the crate moves forward, so its work is negative.
      why:
        ask: As the truck speeds up, why is friction's work positive?
        choice: [It points along the motion, It is larger than the weight, It makes no heat]
        right: [It points along the motion]
        tell: It points forward, and the crate moves forward.

  - id: total-on-truck
    kcs: [KC27]
    difficulty: 0.3
    ask: Is the crate's mechanical energy conserved as the truck speeds up?
    choice: [yes, no]
    right: [no]
    tell: >-
      The crate gains kinetic energy and loses no GPE, so its mechanical energy is not conserved. Friction's work adds
      to it.
    hint:
      - Add the kinetic energy and the GPE, at the start and at the end.
      - >-
        Conserved means that the sum keeps one value. The crate's height is fixed, while its speed goes from nothing to
        {v2}.
    mistakes:
      - when: yes
        reply: Its kinetic energy grows. Does its GPE fall to match?

  - id: friction-from-theorem
    kcs: [KC17]
    difficulty: 0.65
    ask: How large is the friction force on the crate?
    number: Ff
    tell: >-
      The crate gains 0.5 * {m} * ({v2})^2 = {Wnet}, all from friction's work over {s}. So the force is {Wnet} / {s} =
      {Ff}.
    hint:
      - Find the kinetic energy gained. That is friction's work, which is force times distance.
      - The crate gains {Wnet}. Divide by the distance.
    mistakes:
      - when: 2*Ff
        reply: Check the 0.5 in the kinetic energy.
      - when: 0.5*m*v2/s
        reply: The speed has to be squared.
      - when: m*g
        reply: That is the weight. Friction here is only as large as it needs to be to speed the crate up.
    remedial: work-energy-theorem
    explain: >-
      The theorem links a force and a distance to a change of speed, with no need for the time or the acceleration.
discuss:
  - id: bed-holds-up
    kcs: [KC12]
    difficulty: 0.25
    say: The bed also pushes straight up on the crate, with {m*g in N}.
    ask: How much work does that push do over the {s}?
    number: 0 in J
    tell: The bed's upward push is at right angles to the level motion, so it does no work.
    hint:
      - What is the angle between this push and the motion?
      - >-
        However large a force is, only its part along or against the motion does work. This push is straight up, and the
        crate moves level.
    mistakes:
      - when: m*g*s
        reply: Force times distance holds only for a force along the motion.

  - id: cruising
    kcs: [KC17]
    difficulty: 0.2
    say: The truck now cruises at a steady {v2}.
    ask: What is the net work on the crate over the next {further}?
    number: 0 in J
    tell: While it cruises, the crate's kinetic energy does not change, so the net work is zero.
    hint:
      - Net work is the change in kinetic energy.
      - Compare 0.5*m*v^2 at the start of the {further} with that at the end. The speed is {v2} at both.
    mistakes:
      - when: Wnet
        reply: That is the kinetic energy that it has. Is it changing?
      - when: Ff*further
        reply: That force was needed only while it was speeding up.

  - id: crate-tips-off
    kcs: [KC27]
    difficulty: 0.65
    say: The crate tips off the back while the truck cruises, and so starts to fall with {Wnet} of kinetic energy.
    ask: What is its kinetic energy after falling the {bed}?
    number: Wnet + m*g*bed in J
    tell: >-
      In the fall only gravity does work. The {m*g*bed in J} of GPE lost is added to the kinetic energy, which makes
      {Wnet + m*g*bed in J}.
    hint:
      - Mechanical energy is conserved in a free fall. How much GPE is lost?
      - It keeps the {Wnet} that it had, and gains m*g*h as well, with m = {m} and h = {bed}.
    mistakes:
      - when: m*g*bed
        reply: That is what it gains. It keeps its forward motion too.
      - when: Wnet
        reply: It gains kinetic energy as it falls.
    remedial: is-it-conserved

  - id: who-is-right
    kcs: [KC25]
    difficulty: 0.6
    say: Ana says that the crate on the bed has {m*g*bed in J} of GPE. Ben says that it has none.
    ask: Who can be right?
    choice: [only Ana, only Ben, both, neither]
    right: [both]
    tell: >-
      Ana measures from the road and Ben from the bed, and both are right. A value of GPE means nothing until its zero
      level is named.
    hint:
      - Where might each of them have put the zero level?
      - >-
        Anyone may choose any zero level. Test each claim: is there a level to measure from that makes it true?
    mistakes:
      - when: only Ana
        reply: Must heights be measured from the road?
      - when: only Ben
        reply: Try measuring the crate's height from the road.
    remedial: moving-the-zero
    explain: >-
      They agree on all that can be tested. For each of them, the GPE drops by {m*g*bed in J} if the crate falls to the
      road.
