id: high-dive
title: The high dive
difficulty: 0.55
givens:
  m: 60 kg
  h: 5.0 m
  depth: 2.0 m
  vup: 0.40 m/s
  GPEcoach: 600 J
  g: 9.8 m/s^2
values:
  KE2: m*g*h in J
  Wg: m*g*(h + depth) in J
statement: >-
  A {m} diver drops from rest off a platform {h} above a pool. The water stops him {depth} below the surface. How much
  work does the water do on him? Treat him as a point, ignore air resistance, and take g = {g}.
diagram: |2
     ====o  at rest
         :        h = {h}
     ~~~~:~~~~~~~~~~~ surface
         o  stops, {depth} down
drawing: high-dive.svg
solve:
  - id: gpe-under-water
    kcs: [KC25]
    difficulty: 0.3
    say: Put the zero level at the surface.
    ask: What is the GPE where he stops?
    number: -m*g*depth in J
    tell: He stops at h = {-depth in m}, so the GPE there is {m} * {g} * ({-depth in m}) = {-m*g*depth in J}.
    hint:
      - He is below the zero level. What is the sign of his height?
      - >-
        Measure from the surface, not the platform: h = {-depth in m}. Use that in m*g*h, with m = {m}.
    mistakes:
      - when: m*g*depth
        reply: That would be {depth} above the surface.
      - when: 0
        reply: Being at rest makes the kinetic energy zero. The GPE depends on his height.

  - id: kinetic-at-surface
    kcs: [KC27]
    difficulty: 0.3
    ask: What is his kinetic energy as he reaches the surface?
    number: KE2
    tell: >-
      In the air only gravity does work, so the GPE lost becomes kinetic energy: {m} * {g} * {h} = {KE2} at the surface.
    hint:
      - Mechanical energy is conserved in the air. How much GPE does he lose there?
      - >-
        He starts at rest, so his kinetic energy is the GPE lost: m*g times the {h} down to the surface. No speed is
        needed.
    mistakes:
      - when: Wg
        reply: He has fallen only {h} so far.

  - id: gravity-under-water
    kcs: [KC12]
    difficulty: 0.45
    ask: While the water slows him, is gravity's work positive, negative or zero?
    text: [positive, plus, greater than zero, positive work]
    wrong: [negative, zero]
    tell: >-
      Under water he is still moving down, so gravity's work is still positive. Over the whole {h + depth in m} it comes
      to {Wg}.
    hint:
      - Which way is he moving while he slows?
      - >-
        It is the water that slows him. For gravity's work, compare only gravity's downward pull with the way that he is
        moving.
    mistakes:
      - when: negative
        reply: It is the water that slows him. Compare gravity's direction with his motion.
      - when: zero
        reply: Gravity pulls on him under water just as it does in the air.
    finds: Wg = {Wg}

  - id: water-work
    kcs: [KC17]
    difficulty: 0.75
    ask: How much work does the water do on him?
    number: -Wg
    tell: >-
      He starts and ends at rest, so the net work over the whole dive is zero. The water's work must cancel gravity's,
      and is {-Wg}.
    hint:
      - Take the whole dive, from rest to rest. What is the net work?
      - The water's work and gravity's {Wg} add up to the change in kinetic energy.
    mistakes:
      - when: -KE2
        reply: That is the net work under water. Gravity goes on doing work there, so the water must do more.
      - when: Wg
        reply: The water takes energy from him, so check the sign.
      - when: 0
        reply: That is the net work of the whole dive. The water is one of two forces.
    remedial: work-energy-theorem
    explain: Choosing the two moments well can save most of the labour. From rest to rest, we need no speed at all.
    follow_up:
      short:
        ask: What is the net work on him from the surface to where he stops?
        number: -KE2
        tell: His kinetic energy goes from {KE2} to zero, so it is {-KE2}.
      why:
        ask: Why must the water take more than his kinetic energy at the surface?
        choice: [Gravity keeps doing work, He speeds up under water, The GPE is negative there]
        right: [Gravity keeps doing work]
        tell: Gravity gives him another {m*g*depth in J} under water, and the water must take that too.
discuss:
  - id: which-part-conserves
    kcs: [KC27]
    difficulty: 0.2
    say: The dive has a part in the air and a part in the water.
    ask: Where is mechanical energy conserved?
    choice: [in both parts, only in the air, only in the water, in neither part]
    right: [only in the air]
    tell: >-
      Mechanical energy is conserved in the air, where only gravity does work. In the water it is not, since the water
      does work too.
    hint:
      - In each part, ask whether a force other than gravity does work.
      - >-
        Mechanical energy is conserved where gravity alone does work. We ignore air resistance. What stops him, and does
        that force do work?
    mistakes:
      - when: in both parts
        reply: He ends lower than he began, and at rest. Does he have as much mechanical energy?

  - id: diver-on-water
    kcs: [KC12]
    difficulty: 0.7
    say: As he plunges in, he shoves the water in front of him out of the way.
    ask: Is his work on that water positive, negative or zero?
    text: [positive, plus, greater than zero, positive work]
    wrong: [negative, zero]
    tell: >-
      The water moves the way that he pushes it, so his work on the water is positive. It gains energy as he loses it.
    hint:
      - Now the water is the object. Compare his push on it with the way that it moves.
      - >-
        The water's work on him is another matter. He pushes the water ahead of him, and it gives way. Does it move
        along his push or against it?
    mistakes:
      - when: negative
        reply: That is the water's work on him. This question is the other way round.
    remedial: work-sign
    explain: >-
      Always ask "the work of which force, on which object?" The same contact can take energy from one object and give
      it to the other.

  - id: coach-zero
    kcs: [KC25]
    difficulty: 0.65
    say: His coach chooses another zero level. For her, the GPE where he stops is {GPEcoach}.
    ask: What is the GPE on the platform, for her?
    number: GPEcoach + Wg in J
    tell: >-
      The platform is {h + depth in m} higher than where he stops, and so {Wg} higher in GPE for any zero level. For the
      coach that makes {GPEcoach + Wg in J}.
    hint:
      - You need not find her zero level. Differences in GPE are the same for everyone.
      - Add m*g times the {h + depth in m} between the two places.
    mistakes:
      - when: KE2
        reply: That is the value with our zero level, at the surface.
      - when: Wg
        reply: That is the difference between the two places. Add it to her value.
      - when: GPEcoach + KE2
        reply: He stops below the surface, so the two places are more than {h} apart.
    remedial: moving-the-zero

  - id: floating-up
    kcs: [KC17]
    difficulty: 0.25
    say: From rest, he then drifts upward until he is moving at {vup}.
    ask: What is the net work on him in that time?
    number: 0.5*m*vup^2 in J
    tell: >-
      As he drifts up, the net work is his gain in kinetic energy: 0.5 * {m} * ({vup})^2 = {0.5*m*vup^2 in J}. We need
      not know the forces.
    hint:
      - Net work is the change in 0.5*m*v^2.
      - He starts with no kinetic energy. Square {vup}, multiply by {m}, and halve the result. Net work needs no GPE.
    mistakes:
      - when: 0.5*m*vup
        reply: The speed has to be squared.
