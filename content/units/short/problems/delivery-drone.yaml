id: delivery-drone
title: The delivery drone
difficulty: 0.6
givens:
  m: 2.0 kg
  v1: 3.0 m/s
  h: 10 m
  g: 9.8 m/s^2
  roof: 6.0 m
  Fair: 1.5 N
  s: 20 m
values:
  KE1: 0.5*m*v1^2 in J
  GPE: m*g*h in J
  Wa: GPE - KE1 in J
statement: >-
  A drone lifts a {m} parcel on a cord. The parcel is rising at {v1} as it passes a mark, and comes to rest {h} higher.
  How much work does the cord do on it over that climb? Ignore air resistance, and take g = {g}.
diagram: |2
        x-+-x
          |
         [_]  at rest  - - -
          ^                 h = {h}
         [_]  mark  - - - -   v1 = {v1}
drawing: delivery-drone.svg
solve:
  - id: net-work-on-parcel
    kcs: [KC17]
    difficulty: 0.3
    say: At the mark, the parcel has {KE1} of kinetic energy.
    ask: What is the net work on it over the climb?
    number: -KE1
    tell: The parcel's kinetic energy goes from {KE1} to zero, so the net work is {-KE1}.
    hint:
      - Net work is the final kinetic energy minus the initial.
      - It starts with {KE1} and ends at rest. Net work already counts both gravity and the cord, so add no GPE.
    mistakes:
      - when: KE1
        reply: It loses that energy. Check the sign.
      - when: [Wa, GPE]
        reply: Net work is the change in kinetic energy alone, with no GPE in it.

  - id: cord-while-slowing
    kcs: [KC12]
    difficulty: 0.65
    ask: While the parcel slows, is the taut cord's work positive, negative or zero?
    text: [positive, plus, greater than zero, positive work]
    wrong: [negative, zero]
    tell: >-
      The cord pulls up and the parcel moves up, so the cord's work is positive, even while the net work is negative.
    hint:
      - For one force, compare only its direction with the motion.
      - It is gravity that slows the parcel. A cord can only pull, so it pulls up. Which way is the parcel still moving?
    mistakes:
      - when: negative
        reply: The net work is negative. But which way does the cord pull?
    remedial: work-sign

  - id: gpe-above-mark
    kcs: [KC25]
    difficulty: 0.15
    say: Put the zero level at the mark.
    ask: What is the GPE where the parcel comes to rest?
    number: GPE
    tell: The parcel stops {h} above the mark, where the GPE is {m} * {g} * {h} = {GPE}.
    hint:
      - Use m*g*h, with h measured from the mark.
      - It stops {h} above the mark. Multiply {m} by {g} and by that height; its speed plays no part.
    mistakes:
      - when: m*h
        reply: You have left out g.
    finds: GPE2 = {GPE}

  - id: cord-work
    kcs: [KC27]
    difficulty: 0.7
    ask: How much work does the cord do over the climb?
    number: Wa
    tell: The mechanical energy goes from {KE1} to {GPE}. The cord's work is that change, {Wa}.
    hint:
      - The cord's work is the change in mechanical energy.
      - It starts with {KE1}, all kinetic, and ends with {GPE}, all GPE.
    mistakes:
      - when: GPE
        reply: Part of that GPE came from the kinetic energy that it began with.
      - when: GPE + KE1
        reply: The kinetic energy falls, so it lowers what the cord must supply.
      - when: -KE1
        reply: That is the net work, with gravity's included.
    remedial: is-it-conserved
    explain: >-
      An object can slow down while its mechanical energy grows. Speed alone tells you only about the kinetic part.
    follow_up:
      short:
        ask: Over that climb, does the mechanical energy increase, decrease or stay the same?
        text: [it increases, goes up, it grows, more]
        wrong: [it decreases, it stays the same]
        tell: It increases, from {KE1} to {GPE}.
      why:
        ask: Why is the cord's work less than the GPE gained?
        choice: [Kinetic energy supplies the rest, The cord wastes some of it, Gravity supplies the rest]
        right: [Kinetic energy supplies the rest]
        tell: The parcel's {KE1} of kinetic energy also turns into GPE.
discuss:
  - id: same-height-two-zeros
    kcs: [KC25]
    difficulty: 0.65
    say: Ali's zero level is the ground. Bea's is a roof, {roof} higher.
    ask: By how much does Ali's value for the parcel's GPE exceed Bea's?
    number: m*g*roof in J
    tell: >-
      Ali's heights are all {roof} larger than Bea's, so his GPE is larger by {m} * {g} * {roof} = {m*g*roof in J},
      wherever the parcel is.
    hint:
      - By how much do their two values of h differ?
      - Wherever the parcel is, Ali's h is {roof} more than Bea's. So their values differ by m*g times that.
    mistakes:
      - when: 0
        reply: They agree on changes in GPE, but not on its value.
      - when: m*g*(h - roof)
        reply: The parcel's own height drops out. Only the gap between the zero levels matters.
    remedial: moving-the-zero

  - id: air-on-parcel
    kcs: [KC12]
    difficulty: 0.2
    say: The drone flies {s} level. Now count the air, which pushes back on the parcel with {Fair}.
    ask: How much work does the air do on it?
    number: -Fair*s in J
    tell: The air pushes against the parcel's motion, so it does -({Fair} * {s}) = {-Fair*s in J}.
    hint:
      - Multiply the force by the distance, and compare their directions.
      - The size is {Fair} times {s}. A force against the motion takes energy away, and the sign must show that.
    mistakes:
      - when: Fair*s
        reply: The push is against the motion.

  - id: second-boost
    kcs: [KC17]
    difficulty: 0.75
    say: It takes {KE1} of net work to bring the parcel from rest to {v1}.
    ask: How much more would bring it from {v1} to {2*v1 in m/s}?
    number: 3*KE1 in J
    tell: >-
      At twice the speed it has four times the kinetic energy, {4*KE1 in J}. It already has {KE1}, so it needs {3*KE1 in
      J} more.
    hint:
      - Find the kinetic energy at each speed, and subtract.
      - Twice the speed means four times the kinetic energy. It has {KE1} already, and we want only the extra.
    mistakes:
      - when: KE1
        reply: Equal gains in speed do not take equal work. Kinetic energy goes with v^2.
      - when: 4*KE1
        reply: That is the work from rest. It already has some kinetic energy.
    remedial: work-energy-theorem
    explain: The faster something already moves, the more work each extra metre per second takes.

  - id: cord-released
    kcs: [KC27]
    difficulty: 0.2
    say: Ignore the air again. The cord lets go of the parcel.
    ask: As it falls, is mechanical energy conserved?
    choice: [yes, no]
    right: [yes]
    tell: Once the cord lets go, only gravity does work on the parcel, so mechanical energy is conserved.
    hint:
      - Which forces still do work on it?
      - >-
        Gravity's work only turns GPE into kinetic energy, and both are in the total. Is there any other force left to
        change that total?
    mistakes:
      - when: no
        reply: It gains kinetic energy, but only as much as it loses in GPE.
