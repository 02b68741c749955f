id: mine-shaft
title: Up from the mine
difficulty: 0.6
givens:
  m: 100 kg
  d1: 30 m
  d2: 10 m
  Wa: 22800 J
  g: 9.8 m/s^2
  KEa: 100 J
  KEb: 350 J
values:
  GPE1: -m*g*d1 in J
  GPE2: -m*g*d2 in J
  gain: GPE2 - GPE1 in J
  KE2: Wa - gain in J
  v2: sqrt(2*KE2/m) in m/s
statement: >-
  A cable hauls a {m} tub of ore up a mine shaft, from rest {d1} below the ground. By the time that it is {d2} below the
  ground, the cable has done {Wa} of work. How fast is the tub moving then? Ignore friction and air resistance, and take
  g = {g}.
diagram: |2
     ground ___ | ___
              | ^ |
              |[_]|  {d2} down, v = ?
              | : |
              |[_]|  {d1} down, at rest
drawing: mine-shaft.svg
solve:
  - id: gpe-underground
    kcs: [KC25]
    difficulty: 0.6
    say: Put the zero level at the ground.
    ask: As the tub rises, does its GPE increase, decrease or stay the same?
    text: [it increases, goes up, it grows, more]
    wrong: [it decreases, it stays the same]
    tell: The GPE goes from {GPE1} to {GPE2}. Becoming less negative is an increase, here of {gain}.
    hint:
      - Work out both values, with their signs. Which is higher on a number line?
      - >-
        Its height goes from {-d1 in m} to {-d2 in m}, and GPE is m*g*h. A number that gets less negative is going which
        way?
    mistakes:
      - when: it decreases
        reply: The depth gets smaller, but the GPE is negative. Is -10 more or less than -30?
    remedial: moving-the-zero
    explain: Going up always raises the GPE, on either side of the zero level.
    follow_up:
      short:
        ask: By how much would the GPE rise if the zero level were at the tub's starting point?
        number: gain
        tell: It would go from 0 J to {gain}, which is the same rise.
      why:
        ask: Why is the GPE negative here?
        choice: [The tub is moving against gravity, The tub is below the zero level, Energy has been lost]
        right: [The tub is below the zero level]
        tell: Its height is negative, since we chose to measure from the ground.

  - id: gravity-on-tub
    kcs: [KC12]
    difficulty: 0.3
    say: The tub rises {d1 - d2 in m}.
    ask: How much work does gravity do on it?
    number: -gain
    tell: Gravity points against the tub's motion, so it does -({m} * {g} * {d1 - d2 in m}) = {-gain}.
    hint:
      - Multiply the weight by the distance, and compare their directions.
      - >-
        The size is {m} times {g} times {d1 - d2 in m}. Gravity pulls down while the tub goes up, and the sign must show
        that.
    mistakes:
      - when: gain
        reply: The tub moves up, against gravity.
    finds: Wg = {-gain}

  - id: total-of-tub
    kcs: [KC27]
    difficulty: 0.3
    ask: By how much does the mechanical energy change over the haul?
    number: Wa
    tell: The cable is the only force besides gravity that does work, so the mechanical energy rises by its {Wa}.
    hint:
      - The mechanical energy changes by the work of the forces other than gravity.
      - >-
        Gravity's work only moves energy between GPE and kinetic energy, so leave it out. Which other force does work,
        and what does the problem say of it?
    mistakes:
      - when: 0
        reply: It would be conserved only if the cable did no work.
      - when: KE2
        reply: That is the change in kinetic energy alone.
      - when: gain
        reply: That is the change in GPE alone.

  - id: tub-speed
    kcs: [KC17]
    difficulty: 0.6
    ask: How fast is the tub moving when it is {d2} below the ground?
    number: v2
    axis: up
    tell: The net work is {Wa} + ({-gain}) = {KE2}. From rest, that gives v = sqrt(2 * {KE2} / {m}) = {v2}.
    hint:
      - Add the cable's work and gravity's, and set the result equal to 0.5*m*v^2.
      - >-
        Only the net work becomes kinetic energy: {Wa} plus {-gain}. Double that, divide by {m}, and take the square
        root.
    mistakes:
      - when: sqrt(2*Wa/m)
        reply: That leaves out gravity's work.
      - when: v2^2
        reply: That is v^2. Take the square root.
    remedial: work-energy-theorem
discuss:
  - id: slack-cable
    kcs: [KC27]
    difficulty: 0.65
    say: The winch stops dead, and the cable goes slack. The tub coasts on up, starting with {KE2} of kinetic energy.
    ask: How much further does it rise?
    number: KE2/(m*g) in m
    tell: >-
      With the cable slack, mechanical energy is conserved. The {KE2} becomes GPE over {KE2} / ({m} * {g}) = {KE2/(m*g)
      in m}.
    hint:
      - A slack cable does no work. What does the kinetic energy turn into?
      - It rises until all {KE2} has become GPE. Set m*g*h equal to that, and divide by {m} times {g}.
    mistakes:
      - when: 0
        reply: It is still moving, and gravity takes some distance to stop it.
    remedial: is-it-conserved
    explain: Conservation can hold for one stage of a motion and fail for another. Test each stage by itself.

  - id: tub-at-surface
    kcs: [KC25]
    difficulty: 0.1
    ask: With the zero level at the ground, what is the GPE when the tub reaches the ground?
    number: 0 in J
    tell: At the ground h = 0, so the GPE there is zero. That is more than the tub had anywhere in the shaft.
    hint:
      - What is its height above the zero level?
      - >-
        GPE is m*g*h, with h measured from the zero level. How far the tub has climbed plays no part, only where it is
        now.

  - id: brake-on-way-down
    kcs: [KC12]
    difficulty: 0.6
    say: The empty tub is let down the shaft, gaining speed, with the cable still taut.
    ask: Is the cable's work positive, negative or zero?
    text: [negative, minus, less than zero, negative work]
    wrong: [positive, zero]
    tell: The cable pulls up while the tub moves down, so its work is negative, even though the tub gains speed.
    hint:
      - For one force, compare only its direction with the motion.
      - >-
        It is gravity that speeds the tub up. A cable can only pull, so it pulls up. Is that along the motion or against
        it?
    mistakes:
      - when: positive
        reply: The gain in speed is gravity's doing. Which way does the cable pull?
    remedial: work-sign

  - id: work-so-far
    kcs: [KC17]
    difficulty: 0.15
    say: On its way down, the tub's kinetic energy grows from {KEa} to {KEb}.
    ask: What is the net work on it meanwhile?
    number: KEb - KEa in J
    tell: The net work is the gain in kinetic energy, {KEb - KEa in J}. It is positive, though the tub is moving down.
    hint:
      - Net work is the change in kinetic energy.
      - No force or height is needed. Take the earlier kinetic energy, {KEa}, from the later one, {KEb}.
    mistakes:
      - when: KEa - KEb
        reply: Moving down does not make the work negative. It gains kinetic energy.
