id: keys-to-window
title: Throwing the keys up
difficulty: 0.35
givens:
  m: 0.20 kg
  v1: 10 m/s
  h: 3.0 m
  g: 9.8 m/s^2
  hand: 1.5 m
values:
  KE1: 0.5*m*v1^2 in J
  Wg: -m*g*h in J
  KE2: KE1 + Wg in J
  hmax: KE1/(m*g) in m
statement: >-
  You throw a {m} bunch of keys straight up at {v1}. How much kinetic energy do they have as they pass a friend's
  window, {h} above your hand? Ignore air resistance, and take g = {g}.
diagram: |2
     window [ ]  - - - - - -
                           ^
                 ^         | h = {h}
                 |         v
            hand *  - - - - -     v1 = {v1}, straight up
drawing: keys-to-window.svg
solve:
  - id: total-in-flight
    kcs: [KC27]
    difficulty: 0.25
    say: The keys have left your hand, and are slowing as they rise.
    ask: Does the mechanical energy increase, decrease or stay the same?
    text: [it stays the same, constant, no change, it is conserved]
    wrong: [it increases, it decreases]
    tell: In flight only gravity does work, so the mechanical energy stays the same. Kinetic energy is turning into GPE.
    hint:
      - Once they have left your hand, which forces do work on them?
      - >-
        The kinetic energy falls and the GPE rises, and we want their sum. Only work by a force other than gravity can
        change that.
    mistakes:
      - when: it decreases
        reply: The kinetic energy decreases. Is it lost, or does it turn into something?
      - when: it increases
        reply: The GPE increases. Where does that come from?

  - id: gravity-on-keys
    kcs: [KC12]
    difficulty: 0.3
    ask: How much work does gravity do on the keys from your hand to the window?
    number: Wg
    tell: "Gravity points down while the keys move up, so its work is negative: -({m} * {g} * {h}) = {Wg}."
    hint:
      - Multiply the weight by the distance, and compare the directions for the sign.
      - The size is {m} times {g} times {h}. Gravity pulls down while the keys go up, and the sign must show that.
    mistakes:
      - when: -Wg
        reply: The size is right. Does gravity point along the motion, or against it?
    finds: Wg = {Wg}

  - id: gain-from-ground
    kcs: [KC25]
    difficulty: 0.6
    say: Your hand is {hand} above the ground. Put the zero level at the ground.
    ask: By how much does the GPE rise from your hand to the window?
    number: -Wg
    tell: >-
      From the ground, the GPE goes from {m*g*hand in J} to {m*g*(hand + h) in J}, a rise of {-Wg}. Any zero level gives
      that same rise.
    hint:
      - A change in GPE depends only on the change in height.
      - The {hand} is in both heights, so it cancels. Multiply m*g by the {h} that the keys rise.
    mistakes:
      - when: m*g*(hand + h)
        reply: That is the GPE at the window. The keys already had some at your hand.
      - when: m*g*(h - hand)
        reply: The {h} is already measured from your hand.
    remedial: moving-the-zero
    explain: Moving the zero level adds the same amount to the GPE at both ends, so it drops out when we subtract.
    follow_up:
      short:
        ask: What is that rise if the zero level is at the window?
        number: -Wg
        tell: The GPE then goes from {Wg} to 0 J, which is again a rise of {-Wg}.
      why:
        ask: Why does the zero level not affect the rise?
        choice: [Both values shift equally, The keys are very light, GPE is never negative]
        right: [Both values shift equally]
        tell: Both values shift by the same amount, so their difference is untouched.

  - id: kinetic-of-keys
    kcs: [KC17]
    difficulty: 0.3
    say: The keys leave your hand with {KE1} of kinetic energy.
    ask: How much kinetic energy do they have at the window?
    number: KE2
    tell: "Gravity's work is the net work, and it is added to what they had: {KE1} + ({Wg}) = {KE2} at the window."
    hint:
      - The net work is the change in kinetic energy. Add it to what they began with.
      - Gravity is the only force, and it does {Wg}. Add that, with its sign, to the {KE1}.
    mistakes:
      - when: KE1 - Wg
        reply: Gravity's work is negative, so they should end with less.
      - when: -Wg
        reply: That is how much they lose. How much is left?
      - when: Wg
        reply: That is the change. Kinetic energy itself is never negative.
discuss:
  - id: highest-point
    kcs: [KC27]
    difficulty: 0.6
    say: Your friend misses them, and they fly on up.
    ask: How high above your hand do they get?
    number: hmax
    tell: >-
      At the top all {KE1} of kinetic energy has become GPE, so they rise {KE1} / ({m} * {g}) = {hmax} above your hand.
    hint:
      - At the very top they are at rest. Where has their {KE1} gone?
      - Set m*g*h equal to {KE1}, and solve for h.
    mistakes:
      - when: hmax - h
        reply: That is the height above the window. Measure from your hand.
      - when: 2*hmax
        reply: Check the 0.5 in the kinetic energy.
      - when: hmax + hand
        reply: That is the height above the ground. Measure from your hand.
    remedial: is-it-conserved

  - id: up-and-back
    kcs: [KC17]
    difficulty: 0.7
    say: They fall back, and pass your hand at {v1} downward.
    ask: What is the net work on them over the whole flight, up and back?
    number: 0 in J
    tell: >-
      They return at the speed at which they left, so the kinetic energy is unchanged and the net work is zero.
      Direction does not matter to kinetic energy.
    hint:
      - Compare the kinetic energy at the start with that at the end.
      - Kinetic energy depends on speed alone, and has no direction. The speed is {v1} at both ends.
    mistakes:
      - when: -2*KE1
        reply: Kinetic energy has no direction. It is not negative on the way down.
      - when: 2*KE1
        reply: Gravity's work has opposite signs on the way up and on the way down.
      - when: KE1
        reply: That is the net work on the way down alone.
    remedial: work-energy-theorem
    explain: >-
      The velocity has reversed, but the theorem looks only at speed. Gravity took {KE1} on the way up and gave it back
      on the way down.

  - id: catching-keys
    kcs: [KC12]
    difficulty: 0.6
    say: You catch the keys, and your hand sinks a little as it stops them.
    ask: Is your hand's work on the keys positive, negative or zero?
    text: [negative, minus, less than zero, negative work]
    wrong: [positive, zero]
    tell: In the catch your hand pushes up while the keys still move down, so it does negative work on them.
    hint:
      - Which way does your hand push, and which way are the keys moving?
      - >-
        Your hand pushes up while the keys are still moving down. A force along the motion does positive work, and one
        against it negative.
    mistakes:
      - when: positive
        reply: Your push is upward, but the sign comes from comparing it with the motion.
      - when: zero
        reply: They end at rest, but they move while you are pushing on them.
    remedial: work-sign
    explain: To catch something is to take its kinetic energy away, and that is just what negative work does.

  - id: where-gpe-is-zero
    kcs: [KC25]
    difficulty: 0.15
    say: Your friend measures all heights from her window.
    ask: For her, is the GPE of the keys in your hand positive, negative or zero?
    text: [negative, minus, less than zero]
    wrong: [positive, zero]
    tell: Your hand is below her zero level, so for her the GPE there is negative.
    hint:
      - Is your hand above or below her zero level?
      - GPE is m*g*h, so it has the sign of h. She counts h upward from her window, which is {h} above your hand.
    mistakes:
      - when: positive
        reply: They are above the ground, but she does not measure from the ground.
      - when: zero
        reply: For her, the GPE is zero at the window.
