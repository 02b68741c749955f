id: barbell
title: Lowering the barbell
difficulty: 0.45
givens:
  m: 40 kg
  h1: 2.0 m
  h2: 0.50 m
  g: 9.8 m/s^2
  t: 3.0 s
  Wup: 700 J
values:
  drop: h1 - h2 in m
  Wg: m*g*drop in J
statement: >-
  A weightlifter holds a {m} barbell at rest, {h1} above the floor. She lowers it to rest on a stand {h2} high. How much
  work does she do on it on the way down? Ignore air resistance, and take g = {g}.
diagram: |2
     []=======[]  at rest, h1 = {h1}
          |
          v
     []=======[]  at rest, h2 = {h2}
     ___|___|____ floor
drawing: barbell.svg
solve:
  - id: holding-still
    kcs: [KC12]
    difficulty: 0.3
    say: First she holds the bar still for {t}.
    ask: How much work does she do on it in that time?
    number: 0 in J
    tell: While she holds it, the bar does not move, so she does no work on it, however tiring that is.
    hint:
      - Work needs a force and a displacement. Are both there?
      - Her muscles tire, but work on the bar is her force times the distance that the bar moves. Time does not enter.
    mistakes:
      - when: m*g*h1
        reply: She did work to get it up there. Is it moving now?
      - when: m*g*t
        reply: Work is force times distance, not force times time.
    explain: Her muscles use energy just to stay tense, but that warms her. None of it goes to the bar.

  - id: rest-to-rest
    kcs: [KC17]
    difficulty: 0.6
    say: Now she lowers it.
    ask: From overhead to the stand, is the net work on the bar positive, negative or zero?
    text: [zero, none, no work, 0 J]
    wrong: [positive, negative]
    tell: The bar starts and ends at rest, so its kinetic energy has not changed. The net work is zero.
    hint:
      - Compare the kinetic energy at the start and at the end.
      - >-
        Net work counts her work and gravity's together, and equals the change in kinetic energy. The bar starts at rest
        and ends at rest.
    mistakes:
      - when: negative
        reply: It loses GPE, but net work is the change in kinetic energy alone.
      - when: positive
        reply: Gravity's work is positive, but hers counts too.
    remedial: work-energy-theorem
    explain: It does not matter how quickly or jerkily she moves it. The theorem looks only at the two ends.

  - id: gpe-change-of-bar
    kcs: [KC25]
    difficulty: 0.6
    say: Nobody has said where the zero level is.
    ask: Which of these can we still find?
    choice: [the GPE overhead, the GPE on the stand, the change in GPE, none of them]
    right: [the change in GPE]
    tell: >-
      Without a zero level we can still find the change in GPE: {m} * {g} * ({-drop in m}) = {-Wg}. Only the separate
      values need one.
    hint:
      - Which would be the same, wherever the zero level was put?
      - >-
        Try it. Work out each option with heights from the floor, then with heights from the stand, and see whether any
        comes out alike.
    mistakes:
      - when: [the GPE overhead, the GPE on the stand]
        reply: That needs a height, and a height must be measured from somewhere.
      - when: none of them
        reply: The bar goes down {drop}, wherever we measure from.
    finds: GPE change = {-Wg}
    remedial: moving-the-zero

  - id: lifter-work
    kcs: [KC27]
    difficulty: 0.6
    ask: How much work does she do on the bar on the way down?
    number: -Wg
    tell: >-
      Her work is the change in mechanical energy. The bar is at rest at both ends and the GPE changes by {-Wg}, so she
      does {-Wg}.
    hint:
      - The work of forces other than gravity equals the change in mechanical energy.
      - >-
        The bar is at rest at both ends, so only the GPE changes. Find m*g times the final height minus the initial one,
        with its sign.
    mistakes:
      - when: Wg
        reply: She takes energy from the bar. Check the sign.
      - when: 0
        reply: Then the mechanical energy would be conserved, and the bar would arrive at speed.
    remedial: is-it-conserved
    follow_up:
      short:
        ask: How much work does she do in lifting it back from rest to rest?
        number: Wg
        tell: She must put back the same {Wg} of mechanical energy.
      why:
        ask: Why is mechanical energy not conserved as she lowers it?
        choice: [Her hands do work on it, Gravity does work on it, It ends up at rest]
        right: [Her hands do work on it]
        tell: Her hands push on the moving bar, so a force other than gravity does work.
discuss:
  - id: stand-as-zero
    kcs: [KC25]
    difficulty: 0.2
    say: Put the zero level at the top of the stand.
    ask: What is the GPE with the bar overhead?
    number: Wg
    tell: Overhead, the bar is {drop} above the stand, so the GPE is {m} * {g} * {drop} = {Wg}.
    hint:
      - How far above the stand is the bar?
      - Take the stand's {h2} from the bar's {h1}, and use that height in m*g*h.
    mistakes:
      - when: m*g*h1
        reply: That measures from the floor.

  - id: quick-lift
    kcs: [KC17]
    difficulty: 0.3
    say: In a quick lift from rest, she does {Wup} of work on the bar while gravity does {-Wg}.
    ask: How much kinetic energy does the bar have then?
    number: Wup - Wg in J
    tell: >-
      The net work of the quick lift is {Wup} + ({-Wg}) = {Wup - Wg in J}, and from rest that is the bar's kinetic
      energy.
    hint:
      - Add the two works, each with its sign.
      - >-
        It starts with no kinetic energy, so it ends with the net work: {Wup} plus {-Wg}. Gravity's work already covers
        the GPE.
    mistakes:
      - when: Wup
        reply: Gravity's work counts too.
      - when: Wup + Wg
        reply: Gravity's work is negative.

  - id: bar-on-hands
    kcs: [KC12]
    difficulty: 0.75
    say: As she lowers the bar, it presses down on her hands.
    ask: Is the bar's work on her hands positive, negative or zero?
    text: [positive, plus, greater than zero, positive work]
    wrong: [negative, zero]
    tell: The bar presses down and her hands move down, so the bar does positive work on her hands.
    hint:
      - Now her hands are the object. Which way are they pushed, and which way do they move?
      - >-
        The bar pushes her hands down. A push along the motion does positive work, and one against it negative. Which
        way do her hands go?
    mistakes:
      - when: negative
        reply: That is her work on the bar. This question is the other way round.
    remedial: work-sign

  - id: dropped-bar
    kcs: [KC27]
    difficulty: 0.15
    say: Suppose she let the bar fall freely instead, while its GPE went from {m*g*h1 in J} to {m*g*h2 in J}.
    ask: How much kinetic energy would it gain?
    number: Wg
    tell: >-
      In a free fall the mechanical energy is conserved, so the bar would gain {Wg} of kinetic energy, just what it lost
      in GPE.
    hint:
      - Only gravity does work, so the sum of the two stays the same.
      - The kinetic energy gains just what the GPE loses. Take {m*g*h2 in J} from {m*g*h1 in J}.
    mistakes:
      - when: m*g*h1
        reply: It still has some of that GPE at the end.
