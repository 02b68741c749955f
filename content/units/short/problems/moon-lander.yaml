id: moon-lander
title: Landing on the Moon
difficulty: 0.65
givens:
  m: 500 kg
  gMoon: 1.6 m/s^2
  v1: 10 m/s
  v2: 2.0 m/s
  h: 50 m
  crater: 200 m
  hop: 5.0 m
  gEarth: 9.8 m/s^2
  Wlift: 9000 J
values:
  Wg: m*gMoon*h in J
  Wnet: 0.5*m*v2^2 - 0.5*m*v1^2 in J
  Wa: Wnet - Wg in J
statement: >-
  A {m} lander comes straight down to the Moon, where g is {gMoon} and there is no air. Its engine slows it from {v1} to
  {v2} over the last {h}. How much work does the engine's thrust do? Treat the mass as constant.
diagram: |2
       /_\   | v1 = {v1}
        V    v
        :             h = {h}
        :    v v2 = {v2}
     _______________ Moon
drawing: moon-lander.svg
solve:
  - id: thrust-sign
    kcs: [KC12]
    difficulty: 0.2
    say: The thrust pushes up on the lander.
    ask: Is the thrust's work positive, negative or zero?
    text: [negative, minus, less than zero, negative work]
    wrong: [positive, zero]
    tell: The thrust points up while the lander moves down, so its work is negative.
    hint:
      - Compare the thrust with the motion.
      - >-
        Pointing up does not set the sign, and nor does burning fuel. The lander is moving down. Is the thrust along
        that motion or against it?
    mistakes:
      - when: positive
        reply: The engine burns fuel, but the sign says whether the lander gains energy from the push.

  - id: net-work-on-lander
    kcs: [KC17]
    difficulty: 0.6
    ask: What is the net work on the lander over the {h}?
    number: Wnet
    tell: The lander's kinetic energy goes from {0.5*m*v1^2 in J} to {0.5*m*v2^2 in J}, so the net work is {Wnet}.
    hint:
      - Find 0.5*m*v^2 at each end, and take final minus initial.
      - >-
        Square each speed before you subtract: 0.5 * {m} * ({v2})^2 at the end, and 0.5 * {m} * ({v1})^2 at the start.
    mistakes:
      - when: -Wnet
        reply: It is slowing down, so check the sign.
      - when: [-0.5*m*(v1 - v2)^2, 0.5*m*(v1 - v2)^2]
        reply: Square each speed before you subtract.
      - when: Wa
        reply: Net work is the change in kinetic energy alone.
    finds: Wnet = {Wnet}
    remedial: work-energy-theorem

  - id: gpe-above-site
    kcs: [KC25]
    difficulty: 0.2
    say: Put the zero level at the landing site.
    ask: What is the GPE at {h} up?
    number: Wg
    tell: At {h} above the site, the GPE is {m} * {gMoon} * {h} = {Wg}.
    hint:
      - Use m*g*h, with the Moon's g.
      - Multiply {m} by {gMoon} and by {h}. The lander's speed plays no part.
    mistakes:
      - when: m*gEarth*h
        reply: That uses the Earth's g.
    finds: GPE1 = {Wg}

  - id: thrust-work
    kcs: [KC27]
    difficulty: 0.75
    ask: How much work does the thrust do?
    number: Wa
    tell: >-
      The kinetic energy changes by {Wnet} and the GPE by {-Wg}. The thrust's work is the whole change in mechanical
      energy, {Wa}.
    hint:
      - The thrust's work is the change in kinetic energy plus the change in GPE.
      - The kinetic energy changes by {Wnet}, and the GPE goes from {Wg} to zero.
    mistakes:
      - when: Wnet
        reply: That is the net work. The thrust must also take away what gravity gives.
      - when: [Wnet + Wg, -Wnet - Wg]
        reply: Both kinds of energy fall, so both changes are negative.
      - when: -Wa
        reply: The thrust takes energy away. Check the sign.
    remedial: is-it-conserved
    explain: >-
      There is no air and no friction here, and still the mechanical energy is not conserved. Any force but gravity can
      change it.
    follow_up:
      short:
        ask: With the engine off, how much kinetic energy would the lander gain over the {h}?
        number: Wg
        tell: Mechanical energy would be conserved, so it would gain the {Wg} of GPE that it lost.
      why:
        ask: Why is the thrust's work larger in size than the net work?
        choice: [The Moon's gravity is weak, It must cancel gravity's work too, Some of it is wasted as heat]
        right: [It must cancel gravity's work too]
        tell: Gravity adds {Wg} on the way down, and the thrust must take that away as well.
discuss:
  - id: site-in-crater
    kcs: [KC25]
    difficulty: 0.75
    say: The site is on a crater's floor, {crater} below the plain. Mission control puts the zero level at the plain.
    ask: For them, what is the GPE when the lander is {h} above the site?
    number: m*gMoon*(h - crater) in J
    tell: >-
      For mission control the lander is at h = {h - crater in m}, so its GPE is {m*gMoon*(h - crater) in J}. It still
      falls by {Wg} on the way down.
    hint:
      - How far is the lander below the plain?
      - Start at the plain, go {crater} down, then {h} up. Use that height, with its sign, in m*g*h with g = {gMoon}.
    mistakes:
      - when: -m*gMoon*(h - crater)
        reply: The lander is below their zero level.
      - when: -m*gMoon*crater
        reply: That is the GPE at the site itself.
      - when: [-m*gMoon*(h + crater), m*gMoon*(h + crater)]
        reply: The lander is above the crater's floor, so it is less than {crater} below the plain.
    remedial: moving-the-zero

  - id: hovering
    kcs: [KC12]
    difficulty: 0.6
    say: Suppose the lander hovers, with its engine roaring.
    ask: Is the thrust's work on the lander positive, negative or zero?
    text: [zero, none, no work, 0 J]
    wrong: [positive, negative]
    tell: A hovering lander does not move, so the thrust does no work on it. The fuel's energy all goes to the exhaust.
    hint:
      - What is the lander's displacement?
      - >-
        The engine spends energy on its exhaust. Its work on the lander is the thrust times the distance that the lander
        moves.
    mistakes:
      - when: positive
        reply: The engine uses energy, but does the lander gain any?
    remedial: work-sign
    explain: Using energy is not the same as doing work on an object. A table could hold the lander up for nothing.

  - id: tossed-rock
    kcs: [KC27]
    difficulty: 0.15
    say: An astronaut tosses a rock, which flies in a long arc.
    ask: Is its mechanical energy conserved in flight?
    choice: [yes, no]
    right: [yes]
    tell: With no air, only gravity does work on the flying rock, so its mechanical energy is conserved.
    hint:
      - Which forces do work on it in flight?
      - >-
        Gravity's work only trades kinetic energy and GPE, and both are in the total. With no air, is any other force
        left to change it?
    mistakes:
      - when: no
        reply: Its kinetic energy and GPE both change, but what about their sum?

  - id: lift-off
    kcs: [KC17]
    difficulty: 0.2
    say: At lift-off from rest, the thrust does {Wlift} of work while gravity does {-m*gMoon*hop in J}.
    ask: How much kinetic energy does the lander gain?
    number: Wlift - m*gMoon*hop in J
    tell: >-
      At lift-off the net work is {Wlift} + ({-m*gMoon*hop in J}) = {Wlift - m*gMoon*hop in J}, and that is the kinetic
      energy gained.
    hint:
      - Add the two works, each with its sign.
      - >-
        The kinetic energy gained is the net work: {Wlift} plus {-m*gMoon*hop in J}. Gravity's work already covers the
        GPE.
    mistakes:
      - when: Wlift
        reply: Gravity's work counts too.
      - when: Wlift + m*gMoon*hop
        reply: Gravity's work is negative.
