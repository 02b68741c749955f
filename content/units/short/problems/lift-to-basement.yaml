id: lift-to-basement
title: Down to the basement
difficulty: 0.4
givens:
  m: 500 kg
  v: 2.0 m/s
  h1: 6.0 m
  depth: 4.0 m
  g: 9.8 m/s^2
values:
  drop: h1 + depth in m
  Wg: m*g*drop in J
  GPE2: -m*g*depth in J
  KE: 0.5*m*v^2 in J
statement: >-
  A {m} lift (an elevator) hangs from a cable. It goes down at a steady {v}, from {h1} above the street to {depth} below
  it. How much work does the cable do on it? Ignore friction and air resistance, and take g = {g}.
diagram: |2
             |
            [_]  start, {h1} above the street
             :
     street__:______      down at a steady {v}
            [_]  end, {depth} below the street
drawing: lift-to-basement.svg
solve:
  - id: gpe-in-basement
    kcs: [KC25]
    difficulty: 0.25
    say: Put the zero level at the street, so that heights below it are negative.
    ask: What is the GPE at the end, {depth} below the street?
    number: GPE2
    tell: Below the street the height is negative, so the GPE at the end is {m} * {g} * ({-depth in m}) = {GPE2}.
    hint:
      - What is the sign of a height below the zero level?
      - Use h = {-depth in m} in m*g*h, with m = {m}. Where the lift started plays no part.
    mistakes:
      - when: -GPE2
        reply: That would be the GPE {depth} above the street.
      - when: 0
        reply: The GPE is zero at the street, and the lift has gone on past it.
      - when: -Wg
        reply: That is the change over the whole trip. Use the height at the end.

  - id: gravity-on-lift
    kcs: [KC12]
    difficulty: 0.3
    say: In all, the lift goes down {drop}.
    ask: How much work does gravity do on it?
    number: Wg
    tell: "The weight points along the motion, so gravity's work is positive: {m} * {g} * {drop} = {Wg}."
    hint:
      - Multiply the weight, m*g, by the distance. Then compare the directions for the sign.
      - >-
        The size is {m} times {g} times the whole {drop}. Going down does not itself make work negative: ask whether
        gravity is along the motion.
    mistakes:
      - when: -Wg
        reply: The force and the motion both point down. What sign does that give?
      - when: 0
        reply: The speed is steady, but each force can still do work.
    finds: Wg = {Wg}

  - id: total-in-lift
    kcs: [KC27]
    difficulty: 0.6
    ask: On the way down, does the mechanical energy increase, decrease or stay the same?
    text: [it decreases, goes down, it falls, less]
    wrong: [it increases, it stays the same]
    tell: >-
      The kinetic energy is steady while the GPE falls, so the mechanical energy decreases. The cable is taking energy
      away.
    hint:
      - Look at the kinetic energy and the GPE separately, then add them.
      - >-
        A steady speed fixes only the kinetic energy. The lift is getting lower, so what does the GPE do, and so the
        sum?
    mistakes:
      - when: it stays the same
        reply: The speed stays the same, and so does the kinetic energy. What about the GPE?
    remedial: is-it-conserved
    explain: >-
      A steady speed is no sign of conservation. If the mechanical energy were conserved, a sinking lift would have to
      speed up.
    follow_up:
      short:
        ask: Going up at a steady speed, would the mechanical energy increase, decrease or stay the same?
        text: [it increases, goes up, it grows, more]
        wrong: [it decreases, it stays the same]
        tell: The GPE would rise while the kinetic energy stayed the same, so their sum would increase.
      why:
        ask: Why is the mechanical energy not conserved on the way down?
        choice: [Gravity does work, The cable does work, The GPE turns negative]
        right: [The cable does work]
        tell: The cable is a force other than gravity, and it does work.

  - id: cable-work
    kcs: [KC17]
    difficulty: 0.65
    ask: How much work does the cable do on the lift?
    number: -Wg
    tell: >-
      The lift's kinetic energy does not change, so the net work is zero. The cable's work must cancel gravity's, and is
      {-Wg}.
    hint:
      - The speed is steady. What must the net work be?
      - The cable's work and gravity's {Wg} must add up to the change in kinetic energy.
    mistakes:
      - when: 0
        reply: That is the net work. The cable is just one of two forces.
      - when: Wg
        reply: Then the two works would add up, and the lift would gain speed.
      - when: KE - Wg
        reply: The lift already had its kinetic energy at the start. The theorem uses the change.
    remedial: work-energy-theorem
    explain: >-
      The theorem can find a force's work without our knowing the force. It is whatever makes the total come out right.
discuss:
  - id: stopping-lift
    kcs: [KC17]
    difficulty: 0.3
    say: The lift has {KE} of kinetic energy. Then it is brought to rest.
    ask: What is the net work on it while it stops?
    number: -KE
    tell: In stopping, its kinetic energy goes from {KE} to zero, so the net work is {-KE}.
    hint:
      - Net work is the final kinetic energy minus the initial.
      - It starts with {KE} and ends with none. A loss is a negative change, and no force or distance is needed.
    mistakes:
      - when: KE
        reply: The lift loses that energy, so think about the sign.
      - when: 0
        reply: It ends with no kinetic energy, but the net work is the change.

  - id: slowing-on-way-up
    kcs: [KC12]
    difficulty: 0.7
    say: Later the lift is going up, and slowing down as it nears a floor. The cable stays taut.
    ask: Is the cable's work positive, negative or zero?
    text: [positive, plus, greater than zero, positive work]
    wrong: [negative, zero]
    tell: >-
      The cable pulls up and the lift moves up, so the cable's work is positive. The lift slows because gravity's
      negative work is larger.
    hint:
      - For one force, look only at its direction and the direction of the motion.
      - >-
        The slowing tells you about the net work, not about the cable's. The cable pulls up. Which way is the lift still
        moving?
    mistakes:
      - when: negative
        reply: Slowing down tells you about the net work. This question is about the cable alone.
    remedial: work-sign
    explain: >-
      Speeding up or slowing down gives the sign of the net work. It does not give the sign of any one force's work.

  - id: zero-in-basement
    kcs: [KC25]
    difficulty: 0.55
    say: An engineer moves the zero level from the street down to the basement floor.
    ask: Does the GPE that she gives to the lift at street level increase, decrease or stay the same?
    text: [it increases, goes up, it grows, more]
    wrong: [it decreases, it stays the same]
    tell: Every height is larger when measured from the basement, so every GPE increases, and by the same amount.
    hint:
      - How high is the street above each of the two zero levels?
      - The lift has not moved, but its h is now counted from {depth} lower down. Compare m*g*h before and after.
    mistakes:
      - when: it stays the same
        reply: The lift is in the same place, but its h is now measured from somewhere else.
      - when: it decreases
        reply: The zero level went down. Is the lift now more or less above it?

  - id: which-trip-conserves
    kcs: [KC27]
    difficulty: 0.3
    say: Picture three trips that the lift might make.
    ask: In which is mechanical energy conserved?
    choice: [rising at a steady speed, braking on the way down, falling with the cable cut]
    right: [falling with the cable cut]
    tell: >-
      Of all the lift's trips, only a free fall would conserve mechanical energy. Whenever the cable pulls on the moving
      lift, it does work.
    hint:
      - In which trip is gravity the only force that does work?
      - >-
        A steady speed does not settle it. For each trip, ask whether a cable or a brake is pulling on the lift as it
        moves.
    mistakes:
      - when: rising at a steady speed
        reply: The kinetic energy is steady, but the GPE grows.
      - when: braking on the way down
        reply: There the kinetic energy and the GPE both fall.
