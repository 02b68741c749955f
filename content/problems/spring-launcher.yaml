id: spring-launcher
title: The toy launcher
difficulty: 0.45
givens:
  m: 60 g
  k: 150 N/m
  d1: 12 cm
  g: 9.8 m/s^2
values:
  Fg: m*g in N
  Fs1: k*d1 in N
  SPE1: 0.5*k*d1^2 in J
  TME: SPE1 in J
  h2: d1 in m
  GPE2: Fg*h2 in J
  KE2: TME - GPE2 in J
  v2: sqrt(2*KE2/m) in m/s
  vlimit: sqrt(2*TME/m) in m/s
  h3: TME/Fg in m
  flight: h3 - h2 in m
  htarget: 2.5 in m
  GPEtarget: m*g*htarget in J
  dtarget: sqrt(2*GPEtarget/k) in m
  dbalance: Fg/k in m
statement: >-
  A toy launcher stands upright on a table. A {m} ball is pressed down on its
  spring, of spring constant k = {k}, until the spring is {d1} shorter than
  its relaxed length. The ball is released from rest (T1), leaves the spring
  (T2) and flies straight up to its highest point (T3). How fast is it moving
  as it leaves the spring, and how high above its starting point does it get?
  Ignore friction, air resistance and the spring's mass. Take g = {g}.
diagram: |2
                           O       highest point

                  ^
                  O                just leaving the relaxed spring
                  Z        Z
         O        Z        Z       starting point, {d1} lower
         #        Z        Z
       =====    =====    =====
        T1       T2       T3
drawing: spring-launcher.svg
solve:
  - id: choose-system
    kcs: [KC18]
    difficulty: 0.35
    say: >-
      The new thing here is the spring. Squeezing a spring stores energy that you can get back later, much as lifting
      something does.
    ask: Which system holds all the energy that is stored or moving in this problem?
    choice:
      - the ball and the Earth
      - the ball and the spring
      - the ball, the spring and the Earth
      - the ball, the spring and the table
    right: ["the ball, the spring and the Earth"]
    tell: >-
      We take the ball, the spring and the Earth as our system. The ball shares stored energy with each
      of the other two, so both belong inside.
    hint:
      - Include the ball and everything it shares potential energy with.
      - >-
        Two kinds of energy are stored here, one by squeezing and one by rising. Each needs the ball and a partner, and
        whatever stores nothing can stay outside.
    mistakes:
      - when: the ball and the Earth
        reply: That was enough for a falling object, but it leaves out the energy that launches the ball.
      - when: the ball and the spring
        reply: The ball also gains height. What does it share that energy with?
    finds: "System: ball+spring+Earth"
    explain: >-
      Whatever we leave outside, we must account for by calculating its work. With the spring and the Earth
      inside, two potential energies do that job for us.

  - id: forces-at-release
    kcs: [KC5]
    difficulty: 0.3
    say: Before we count energy, let's see what gets the ball moving. At T1 the hand has just let go.
    ask: Which forces act on the ball at T1? Choose all that do.
    choice: [its weight, the push of the hand, the push of the spring, the push of the table]
    right: [its weight, the push of the spring]
    tell: >-
      Two forces act on the ball at T1: its weight and the push of the spring. The hand has gone, and
      the table touches the launcher, not the ball.
    hint:
      - Start with the one force that needs no contact, then ask what is touching the ball.
      - >-
        A push needs direct contact, at that very moment. Picture the outline of the ball at T1, and test each option
        against it.
    mistakes:
      - when: the push of the hand
        reply: The hand squeezed the spring, but it is no longer touching the ball.
      - when: the push of the table
        reply: The table holds up the launcher. Does it touch the ball?

  - id: mass-in-kilograms
    kcs: [KC8]
    difficulty: 0.15
    say: The mass is given in grams, and our formulas need kilograms.
    ask: What is the ball's mass in kilograms?
    choice: ["{m/10 in kg}", "{m in kg}", "{10*m in kg}", "{1000000*m in kg}"]
    right: ["{m in kg}"]
    tell: There are 1000 grams in a kilogram, so {m} is {m in kg}.
    hint:
      - A gram is a thousandth of a kilogram.
      - There are 1000 grams in a kilogram, so divide by 1000. That moves the decimal point three places to the left.
    mistakes:
      - when: "{10*m in kg}"
        reply: You have divided by 100, but "kilo" means a thousand.
      - when: "{1000000*m in kg}"
        reply: A kilogram is the bigger unit, so the number should get smaller.
    finds: m = {m in kg}

  - id: weight
    kcs: [KC1]
    difficulty: 0.2
    ask: How big is the ball's weight?
    number: Fg
    axis: down
    tell: The ball's weight is Fg = m*g = {m in kg} * {g} = {Fg}, straight down.
    hint:
      - Weight is a force, in newtons. Multiply the mass by g.
      - Use the mass in kilograms that we have just found, not the number of grams, and multiply it by {g}.
    mistakes:
      - when: 1000*Fg
        reply: That is a thousand times too big. The mass has to go in as kilograms.
      - when: m
        reply: That is its mass. We want the force with which the Earth pulls on that mass.
    finds: Fg = {Fg}

  - id: spring-force-direction
    kcs: [KC4]
    difficulty: 0.15
    say: A spring always tries to get back to its relaxed length, the length it has when left alone.
    ask: In which direction does the spring push the ball at T1?
    text: [up, upward, straight up, away from the table, toward its relaxed length, toward the ceiling, against gravity,
      "+y", opposite to the compression, toward equilibrium, "up, back toward its relaxed length"]
    wrong: [down, sideways, it does not push, toward the table, left, right, horizontal]
    tell: The spring has been squeezed downward, so it pushes the ball up, back toward the relaxed position.
    hint:
      - Which way must the top of the spring move to get back to where it was?
      - >-
        The launcher stands upright, with the ball on top. The hand squeezed the spring shorter, and it pushes back
        against that.
    mistakes:
      - when: [down, downward]
        reply: That is the way the ball presses on the spring. We want the spring's force on the ball.

  - id: compression-in-metres
    kcs: [KC8]
    difficulty: 0.2
    say: >-
      How far a spring is squeezed from its relaxed length is its compression, d. Here d1 = {d1}, but k is
      in newtons per metre.
    ask: Which value of d1 should go into our formulas?
    choice: ["{d1/100 in m}", "{d1/10 in m}", "{d1 in m}", "{10*d1 in m}"]
    right: ["{d1 in m}"]
    tell: To match k we need metres. With 100 cm in a metre, d1 = {d1} = {d1 in m}.
    hint:
      - A centimetre is a hundredth of a metre.
      - There are 100 centimetres in a metre, so divide by 100. That moves the decimal point two places to the left.
    mistakes:
      - when: "{d1/10 in m}"
        reply: Dividing by 1000 is right for grams or millimetres, but these are centimetres.
    finds: d1 = {d1 in m}

  - id: spring-force-size
    kcs: [KC4]
    difficulty: 0.3
    say: The spring constant k measures stiffness. It tells us how many newtons the spring pushes back with for each metre of compression.
    ask: How hard does the spring push on the ball at T1?
    number: Fs1
    axis: up
    tell: >-
      The spring pushes with Fs = k*d1 = {k} * {d1 in m} = {Fs1}. That is far more than the {Fg} weight,
      so the ball shoots upward.
    hint:
      - Multiply the spring constant by the compression in metres.
      - We want a force, k*d1, so there is no half and no square. Use {k} and {d1 in m}.
    mistakes:
      - when: 100*Fs1
        reply: You have put the compression in as centimetres. It needs to be in metres.
      - when: k/d1
        reply: More compression should mean more force, so dividing by it can't be right.
      - when: Fg
        reply: That would only balance the weight. The spring's push is set by how far it is squeezed.

  - id: spring-force-fades
    kcs: [KC4]
    difficulty: 0.35
    say: Now the ball starts to rise, with the spring still under it.
    ask: Does the spring's push grow, shrink or stay the same on the way up?
    text: [it shrinks, it decreases, it gets weaker, it gets smaller, it falls to zero, it goes down to zero,
      less and less]
    wrong: [it grows, it stays the same, it increases, it is constant]
    tell: >-
      As the ball rises the compression shrinks, and the push k*d shrinks with it. So W = F*s*cos(theta),
      which is for a constant force, won't serve here, and we will use stored energy instead.
    hint:
      - The push is k*d. What happens to d as the spring lengthens?
      - >-
        The constant k stays fixed, but the push does not, and the ball's speed has no part in it. As the ball rises, is
        the spring squeezed more or less?
    mistakes:
      - when: [it stays the same, it is constant]
        reply: The spring constant k stays the same, but the force depends on d as well.
      - when: [it grows, it increases]
        reply: The ball's speed grows, but the force depends on how squeezed the spring is.

  - id: is-it-isolated
    kcs: [KC26]
    difficulty: 0.45
    say: Our system is the ball, the spring and the Earth, and we are ignoring friction and the air.
    ask: Once the hand has let go, is this system isolated? Answer yes or no.
    text: [yes, it is isolated, isolated, no outside force does work]
    wrong: [no, it is not isolated, the spring does work on it, gravity does work on it]
    tell: >-
      The system is isolated. Gravity and the spring's push act between its own members. The launcher's base is
      outside, but it does no work, because the end of the spring that it pushes on never moves.
    hint:
      - For each force on the ball, ask whether the thing that exerts it is inside the system or outside.
      - >-
        Forces between members of a system only move energy about inside it. The spring and the Earth are both members,
        so is anything else acting on the ball?
    mistakes:
      - when: [no, it is not isolated]
        reply: The spring and gravity do act on the ball, but only work from outside the system counts.
    remedial: isolated
    explain: >-
      The hand did do work, while it was pressing the ball down. That is how the energy got in, but it was
      over before T1.
    follow_up:
      short:
        ask: While the hand was pressing the ball down, was its work on the system positive, negative or zero?
        text: [positive, plus, greater than zero]
        wrong: [negative, zero]
        tell: The hand pushed down and the ball moved down, so the hand did positive work and put energy in.
        hint: Compare the direction of the hand's push with the direction the ball moved.
      why:
        ask: The launcher's base pushes hard on the bottom of the spring. Why does that do no work?
        choice:
          - that end of the spring does not move
          - the ball's weight cancels the push
          - the push is at right angles to the table
        right: [that end of the spring does not move]
        tell: A force does work only if the point that it pushes on moves, and the bottom of the spring stays put.
        hint: Work needs a force and one thing more.

  - id: where-to-start
    kcs: [KC19]
    difficulty: 0.3
    say: We need one moment at which we can work out every energy from what we are given.
    ask: Which moment is that?
    choice: ["T1, as the ball is released", "T2, as it leaves the spring", "T3, at its highest point"]
    right: ["T1, as the ball is released"]
    tell: >-
      We start at T1, where the speed, position and compression are all known. Each of the other two
      moments holds one of our unknowns.
    hint:
      - Rule out any moment whose speed or height the problem asks us to find.
      - >-
        Knowing the speed is not enough: we also need the height and the compression. At which moment does the problem
        give all three?
    mistakes:
      - when: "T2, as it leaves the spring"
        reply: We don't know the speed there yet, so we can't find the kinetic energy.
      - when: "T3, at its highest point"
        reply: We don't know the height there yet, so we can't find the gravitational energy.

  - id: zero-level
    kcs: [KC25]
    difficulty: 0.3
    say: We may measure heights from any level, so let's pick the handiest.
    ask: Which zero level makes the ball's height at T3 exactly the height we are asked for?
    choice: [the top of the table, the top of the relaxed spring, the ball's starting point]
    right: [the ball's starting point]
    tell: >-
      We put h = 0 at the ball's starting point, on the squeezed spring. Then h3 is just the height we are
      asked for.
    hint:
      - Look at where the problem measures the final height from.
      - >-
        The problem asks how high the ball gets above one particular place. Measuring from that place leaves nothing to
        add or subtract afterwards.
    mistakes:
      - when: the top of the relaxed spring
        reply: That level would work, but h1 would be negative and we would have to adjust h3 at the end.
      - when: the top of the table
        reply: We aren't told how far above the table the ball starts.
    finds: "h = 0: start"

  - id: speed-at-release
    kcs: [KC7]
    difficulty: 0.15
    ask: What is the ball's speed at T1?
    number: 0 in m/s
    tell: >-
      The ball is released from rest, so v1 = 0 m/s. Even a hard push needs a little time to build up any
      speed.
    hint:
      - Read how the problem describes the release.
      - The spring is already pushing, but a push takes time to build up a speed. What does "from rest" say?

  - id: gpe-at-release
    kcs: [KC21]
    difficulty: 0.2
    say: With no speed, the ball has no kinetic energy. Next comes gravity.
    ask: What is the ball-Earth pair's gravitational potential energy at T1?
    number: 0 in J
    tell: The ball is at our zero level at T1, so the ball-Earth pair has GPE1 = m*g*h1 = 0 J.
    hint:
      - How far above our zero level is the ball at that moment?
      - >-
        We want only the gravitational part, m*g*h, and not what the spring holds. We put the zero level at the ball's
        starting point.
    mistakes:
      - when: m*g*d1
        reply: You have used the compression as a height. We measure heights from where the ball starts.

  - id: name-the-store
    kcs: [KC22]
    difficulty: 0.2
    say: So far we have two zeros, and yet the ball is about to fly.
    ask: What kind of energy does the system have at T1?
    text: [spring potential energy, elastic potential energy, SPE, spring energy, elastic energy, spring, elastic,
      energy stored in the spring, potential energy in the spring, spring potential]
    wrong: [kinetic energy, gravitational potential energy, thermal energy, none, gravitational, chemical energy]
    tell: >-
      At T1 the system holds spring potential energy, SPE for short. A spring stores it whenever it is
      squeezed or stretched from its relaxed length.
    hint:
      - Name it after the part of the system that has been forced out of shape.
      - >-
        It is a potential energy, but there are two kinds, and it is not the gravitational one. Say which by naming what
        has been squeezed.
    mistakes:
      - when: kinetic energy
        reply: That will come, but at T1 nothing is moving yet.

  - id: whose-spring-energy
    kcs: [KC29]
    difficulty: 0.35
    say: >-
      Gravitational potential energy belongs to the ball-Earth pair. Many books put spring energy in the spring itself.
      The numbers come out the same, but our convention is to treat it as we do GPE.
    ask: To what do we assign the spring potential energy?
    choice: [the ball by itself, the ball-spring pair, the spring-Earth pair, the ball-hand pair]
    right: [the ball-spring pair]
    tell: >-
      Spring potential energy goes with the push between the ball and the spring, so we assign it to the
      ball-spring pair. We never speak of the ball's own SPE.
    hint:
      - Which two things are pressing on each other with the force k*d?
      - >-
        We gave GPE to the two objects between which gravity acts. Do the same for the force that stores this energy, as
        things stand at T1.
    mistakes:
      - when: the ball by itself
        reply: Take the spring away, and the same ball in the same place has no such energy.

  - id: spe-formula
    kcs: [KC22]
    difficulty: 0.45
    say: >-
      The stored energy is the work it takes to squeeze the spring. The force needed climbs steadily from
      zero to k*d1, so we can use its average, halfway between those two.
    ask: Write a formula for SPE1 in terms of k and d1.
    formula: SPE1 = 0.5*k*d1^2
    symbols: [SPE1, k, d1, m, g]
    tell: >-
      The average force, 0.5*k*d1, times the distance, d1, gives SPE1 = 0.5*k*d1^2. This holds for any
      ideal spring, with d measured from its relaxed length.
    hint:
      - Work is force times distance. What is the average force here, and how far does it act?
      - The average force is half of k*d1, and it acts through the distance d1.
    mistakes:
      - when: SPE1 = k*d1
        reply: That is the force at full compression. An energy needs a force times a distance.
      - when: SPE1 = 0.5*k*d1
        reply: That is the average force. You still have to multiply by the distance.
      - when: SPE1 = k*d1^2
        reply: That uses the full force all the way, but the first part of the squeeze is easy.
    remedial: spring-pe
    explain: >-
      The compression counts twice: squeezing further means pushing through more distance, and pushing
      harder as well. That is where the square comes from.

  - id: spe-unit
    kcs: [KC23]
    difficulty: 0.25
    say: Let's check the units of 0.5*k*d^2. We multiply k, in N/m, by d^2, in m^2, and get N*m.
    ask: What is the one-word name of that unit?
    text: [joule, joules, J]
    wrong: [newton, watt, metre, kilogram]
    tell: A newton metre is a joule, so spring potential energy comes out in the same unit as every other energy.
    hint:
      - Work is a force times a distance too. What do we measure work in?
      - >-
        A newton alone measures force. Multiplied by a metre it gives the unit of every form of energy, which is named
        after an English physicist.
    mistakes:
      - when: newton
        reply: That is the unit of force alone. Here it is multiplied by metres.

  - id: spe-at-release
    kcs: [KC22, KC8]
    difficulty: 0.4
    ask: How much spring potential energy does the ball-spring pair have at T1?
    number: SPE1
    also: [0.5*Fs1*d1]
    tell: The ball-spring pair has SPE1 = 0.5*k*d1^2 = 0.5 * {k} * ({d1 in m})^2 = {SPE1}.
    hint:
      - Square the compression in metres first, then multiply by half of k.
      - The compression is {d1 in m}, so its square is {d1^2 in m^2}.
    mistakes:
      - when: 10000*SPE1
        reply: That is far too much. You have squared the centimetres; change them to metres first.
      - when: 0.5*k*d1
        reply: You have not squared the compression.
      - when: 2*SPE1
        reply: That is k*d1^2. You have left out the half.
      - when: 0.5*(k*d1)^2
        reply: You have squared k as well. Only the compression is squared.
    finds: SPE1 = {SPE1}
    remedial: spring-pe
    explain: >-
      That is the work it takes to squeeze this spring: an average force of {Fs1/2 in N} through
      {d1 in m}. An ideal spring gives all of it back.
    follow_up:
      short:
        ask: How much would a spring with twice the spring constant store at the same compression?
        number: 2*SPE1 in J
        tell: The constant k is not squared, so doubling it doubles the energy, to {2*SPE1 in J}.
        hint: Is k squared in the formula?
      why:
        ask: >-
          Think back to squeezing the spring. Why is the stored energy less than the force at T1 times the
          compression?
        choice: [friction wastes half of the work done, the force is smaller early in the squeeze, gravity takes half of the energy]
        right: [the force is smaller early in the squeeze]
        tell: The force reaches {Fs1} only at the very end of the squeeze. On average it is half that.
        hint: How hard is the first millimetre of the squeeze, compared with the last?

  - id: tme-formula
    kcs: [KC24]
    difficulty: 0.3
    say: With a spring in the system, we need to update our idea of total mechanical energy.
    ask: Write TME1 in terms of KE1, GPE1 and SPE1, keeping even the terms that are zero.
    formula: TME1 = KE1 + GPE1 + SPE1
    symbols: [TME1, KE1, GPE1, SPE1]
    tell: "Total mechanical energy is kinetic energy plus every potential energy: TME1 = KE1 + GPE1 + SPE1."
    hint:
      - The total counts each kind of mechanical energy once.
      - >-
        Recall how we built TME from two forms of energy for the wrench. The new form comes in on the same footing as
        those two.
    mistakes:
      - when: TME1 = KE1 + GPE1
        reply: That was enough without a spring. Now there is another store to count.
      - when: TME1 = KE1 + GPE1 - SPE1
        reply: A squeezed spring holds energy that is ready to use, so it isn't subtracted.
    remedial: total-energy
    explain: >-
      Each pair in the system brings one potential energy: GPE for the ball and the Earth, and SPE for the ball and the
      spring.

  - id: tme-at-release
    kcs: [KC24]
    difficulty: 0.2
    ask: What is the system's total mechanical energy at T1?
    number: TME
    tell: Only the spring term contributes at T1, so TME1 = 0 J + 0 J + {SPE1} = {TME}.
    hint:
      - Add the three energies we have found for T1.
      - The kinetic and the gravitational energy are both zero at T1. The total counts the spring's energy too.
    finds: TME1 = {TME}

  - id: name-the-principle
    kcs: [KC27]
    difficulty: 0.3
    say: We know the total at one moment, and the system is isolated, with no friction.
    ask: Which principle gives us the total at T2 and T3?
    text: [conservation of mechanical energy, conservation of energy, energy conservation, energy is conserved,
      conservation, energy is constant, the total stays the same, energy cannot be created or destroyed,
      mechanical energy is conserved, energy in equals energy out, initial energy equals final energy]
    wrong: [conservation of momentum, the work-energy theorem, Newton's second law, momentum, Hooke's law,
      Newton's first law, Newton's third law, Newton's laws, F = ma, inertia, kinematics, conservation of mass,
      conservation of kinetic energy, conservation of force]
    tell: >-
      Conservation of mechanical energy applies, so TME1 = TME2 = TME3. The energy can move between its three
      forms, but their sum stays put.
    hint:
      - It says what happens to the total when nothing outside adds to it or takes from it.
      - >-
        We need a rule about the total, and not about forces or work. It is the one that we used for the wrench and the
        skater.
    mistakes:
      - when: the work-energy theorem
        reply: That links net work to kinetic energy alone. We want the principle about the total.
    remedial: conservation
    explain: >-
      This is what makes the method so useful with springs. We never have to follow the changing force; we
      just compare two snapshots.

  - id: compression-on-leaving
    kcs: [KC7, KC4]
    difficulty: 0.45
    say: On to T2, when the ball leaves the spring. The ball is not attached, so the spring can push it but never pull it.
    ask: What is the spring's compression, d2, at that moment?
    number: 0 in m
    tell: >-
      The spring keeps pushing for as long as it is squeezed at all, so the ball leaves just as the spring reaches its
      relaxed length. "Leaves the spring" tells us that d2 = 0 m.
    hint:
      - Contact ends when the push k*d has run out.
      - >-
        Compression is how much shorter the spring is than its relaxed length, and not how far the ball has moved. A
        spring pushes for as long as it is squeezed at all.
    mistakes:
      - when: d1
        reply: That is how far the ball has moved. We want to know how much the spring is still squeezed.

  - id: spe-on-leaving
    kcs: [KC22]
    difficulty: 0.25
    ask: How much spring potential energy is left at T2?
    number: 0 in J
    tell: A relaxed spring stores nothing, so SPE2 = 0.5*k*d2^2 = 0 J. The spring has handed over all it had.
    hint:
      - Use the compression at T2, not the one at T1.
      - >-
        Spring energy is 0.5*k*d^2, and at T2 the spring is back at its relaxed length. Put in the d2 that we have just
        found.
    mistakes:
      - when: SPE1
        reply: That was the store at T1. Only the total is conserved, and each part can change.

  - id: where-it-went
    kcs: [KC24]
    difficulty: 0.45
    say: Let's think about where that energy has gone before we calculate.
    ask: In what form is the system's energy at T2?
    choice:
      - all of it is kinetic
      - all of it is gravitational
      - part kinetic and part still in the spring
      - part kinetic and part gravitational
    right: [part kinetic and part gravitational]
    tell: >-
      At T2 the ball is moving, and it is also higher than where it began. So the total is shared between
      kinetic and gravitational energy: TME2 = KE2 + GPE2.
    hint:
      - Compare the ball at T1 and at T2 in the diagram. Has anything changed besides its speed?
      - >-
        Check the three forms one at a time, counting even a small amount. Is the ball moving, is it above its start,
        and is the spring still squeezed?
    mistakes:
      - when: all of it is kinetic
        reply: That would be so for a level launch. This spring points upward.
      - when: all of it is gravitational
        reply: Then the ball would have no speed, and would go no higher.
      - when: part kinetic and part still in the spring
        reply: The spring is back at its relaxed length, so it has nothing left.
    explain: A total has to count every form that is present. The rise here is short, so its share is easy to overlook.
    follow_up:
      short:
        ask: >-
          If the launcher fired along a smooth, level table instead, which form would the energy have as the ball left
          the spring?
        text: [kinetic energy, all kinetic, KE, only KE]
        wrong: [gravitational potential energy, spring potential energy, part kinetic and part gravitational,
          kinetic and gravitational, kinetic and potential, potential energy, thermal energy]
        tell: On the level the ball gains no height, so all of the spring's energy would become kinetic.
        hint: Would the ball's height change during that launch?
      why:
        ask: Why is there gravitational potential energy at T2, when there was none at T1?
        choice:
          - the ball is now moving upward quickly
          - the spring no longer holds the ball up
          - the ball is now above the zero level
        right: [the ball is now above the zero level]
        tell: GPE depends on height alone, and the ball has been carried above our zero level.
        hint: Which quantity in m*g*h has changed?

  - id: gpe-on-leaving
    kcs: [KC21]
    difficulty: 0.5
    say: For our upright launcher, the gravitational share is the one that we can work out directly.
    ask: What is the ball-Earth pair's gravitational potential energy at T2?
    number: GPE2
    tolerance: 0.02
    tell: >-
      The ball has risen by the whole compression, so h2 = {h2}. That gives
      GPE2 = m*g*h2 = {m in kg} * {g} * {h2} = {GPE2}.
    hint:
      - The ball rode up on the end of the spring. How far did that end move?
      - The ball is now {h2} above the zero level, and its weight is {Fg}.
    mistakes:
      - when: "0"
        reply: The compression is zero at T2, but the height isn't. We measure it from the starting point.
      - when: 100*GPE2
        reply: The height has to go in as metres.
      - when: 1000*GPE2
        reply: The mass has to go in as kilograms.
    finds: GPE2 = {GPE2}
    remedial: gravitational-pe
    explain: >-
      Height and compression have different zeros. We measure h up from the starting point and d down from
      the relaxed position, so one grows as the other shrinks.

  - id: launch-equation
    kcs: [KC27, KC24]
    difficulty: 0.5
    say: Now we can link the two moments.
    ask: Write TME1 = TME2 with the zero terms left out. Choose from KE1, GPE1, SPE1, KE2, GPE2 and SPE2.
    formula: SPE1 = KE2 + GPE2
    also:
      - KE1 + GPE1 + SPE1 = KE2 + GPE2 + SPE2
      - SPE1 = KE2 + GPE2 + SPE2
      - GPE1 + SPE1 = KE2 + GPE2
      - KE1 + SPE1 = KE2 + GPE2
    symbols: [KE1, GPE1, SPE1, KE2, GPE2, SPE2]
    tell: >-
      With the zeros left out, TME1 = TME2 becomes SPE1 = KE2 + GPE2. The spring's store pays both for the
      ball's speed and for its rise.
    hint:
      - On one side put what the system has at T1, and on the other everything it has at T2.
      - At T1 only the spring term is not zero. At T2 the spring term is the only one that is zero.
    mistakes:
      - when: SPE1 = KE2
        reply: That forgets that the ball rose while the spring was pushing it.
      - when: SPE1 + GPE2 = KE2
        reply: Keep each moment on its own side. Gaining height uses energy up.
    remedial: conservation
    explain: >-
      Each side is a complete list of the energy at one moment. Write all three terms on both sides, then cross
      out the zeros, and you won't lose one.
    follow_up:
      short:
        ask: What is the total mechanical energy when the spring is only halfway back to its relaxed length?
        number: TME
        tell: The total is {TME} there too, though it is shared among all three forms.
        hint: Has any energy entered or left the system since T1?
      why:
        ask: The spring does work on the ball. Why doesn't that change the total?
        choice: [the spring is inside the system, gravity does equal and opposite work, the push is over too quickly]
        right: [the spring is inside the system]
        tell: The spring is part of the system, so its push only moves energy from one form to another.
        hint: Whose work can change a system's total?

  - id: ke-on-leaving
    kcs: [KC24, KC27]
    difficulty: 0.35
    ask: How much kinetic energy does the ball have at T2?
    number: KE2
    tell: The kinetic energy is what remains after the rise, KE2 = SPE1 - GPE2 = {SPE1} - {GPE2} = {KE2}.
    hint:
      - KE2 and GPE2 must add up to {TME}.
      - The total is {TME}, and {GPE2} of it has gone into lifting the ball. The kinetic energy is what is left over.
    mistakes:
      - when: SPE1
        reply: That is the whole total, and a little of it has gone into height.
      - when: SPE1 + GPE2
        reply: That is more than the system has. GPE2 is a part of the total.
    finds: KE2 = {KE2}

  - id: ke-formula
    kcs: [KC20]
    difficulty: 0.2
    say: We were asked for a speed, so we need the link between kinetic energy and speed.
    ask: Write KE2 in terms of m and v2.
    formula: KE2 = 0.5*m*v2^2
    symbols: [KE2, m, v2, g, k]
    tell: >-
      The ball's kinetic energy is KE2 = 0.5*m*v2^2. The shape matches the spring formula, with m in place of k
      and v in place of d.
    hint:
      - Like the spring formula, it has a half and a square.
      - It has the shape (a fraction)*(mass)*(speed)^(a power). Only the speed is raised to the power.
    mistakes:
      - when: KE2 = 0.5*m*v2
        reply: The speed needs a power.
      - when: KE2 = m*v2^2
        reply: A numerical factor is missing.
    remedial: kinetic-energy

  - id: launch-speed
    kcs: [KC31, KC20]
    difficulty: 0.5
    ask: How fast is the ball moving as it leaves the spring?
    number: v2
    axis: up
    tell: >-
      Solving for the speed, v2 = sqrt(2*KE2/m) = sqrt(2 * {KE2} / {m in kg}) = {v2}. That is our first
      answer.
    hint:
      - Double the kinetic energy, divide by the mass in kilograms, and take the square root.
      - Use KE2 = {KE2} and m = {m in kg} in 2*KE2/m. That is the square of the speed.
    mistakes:
      - when: v2^2
        reply: That is v2 squared. There is one more step.
      - when: vlimit
        reply: You have used the whole {TME}, but only KE2 is energy of motion.
      - when: sqrt(KE2/m)
        reply: You have lost the half. Undoing it means doubling the energy.
      - when: v2/sqrt(1000)
        reply: That is a crawl. The mass has to go in as kilograms.
    finds: v2 = {v2}
    explain: >-
      We undo the formula from the outside in: first the half, then the mass, and last the square.

  - id: check-against-level-shot
    kcs: [KC9]
    difficulty: 0.45
    say: Here is a check. Fired along a smooth, level table, the same ball would leave the spring at {vlimit}.
    ask: Our v2 is lower. Does that make sense?
    choice: ["no, the same spring must give the same speed", "yes, some energy went into lifting the ball", "yes, some energy is still in the spring"]
    right: ["yes, some energy went into lifting the ball"]
    tell: >-
      A level shot turns all {SPE1} into kinetic energy, while ours spends {GPE2} on lifting the ball. So
      our {v2} ought to be below {vlimit}, as it is.
    hint:
      - In each case, ask where the spring's energy has gone by the time the ball leaves.
      - >-
        For each shot, list the kinetic, gravitational and spring energy as the ball leaves. Both lists must come to
        {SPE1}.
    mistakes:
      - when: "yes, some energy is still in the spring"
        reply: In both cases the ball leaves a fully relaxed spring.

  - id: forces-in-flight
    kcs: [KC5]
    difficulty: 0.35
    say: Now the ball is clear of the spring and still rising.
    ask: What force or forces act on it now?
    text: [only its weight, gravity, weight, just gravity, the pull of the Earth, gravity downward]
    wrong: [gravity and the spring force, only the spring force, no force at all, an upward force,
      gravity and an upward force, gravity and air resistance, none, gravity and momentum, the force of the launch,
      the spring force, the normal force, air resistance, gravity and the normal force, gravity and the launch force,
      inertia]
    tell: >-
      In flight the only force on the ball is its weight. The ball keeps rising because it is already moving upward.
      What it took from the spring is energy, not a force.
    hint:
      - Is anything touching the ball? Remember that we are ignoring the air.
      - >-
        The ball rises because it is already moving, and that takes no force. A push ends with the contact, so look for
        what acts from a distance.
    mistakes:
      - when: [gravity and the spring force, only the spring force]
        reply: A spring can push only what it touches.
      - when: [an upward force, gravity and an upward force]
        reply: What would exert an upward force? Moving upward doesn't need one.

  - id: isolated-in-flight
    kcs: [KC26]
    difficulty: 0.4
    say: The ball slows as it climbs, so we had better make sure that energy isn't leaving our system.
    ask: How much work do outside forces do on the system between T2 and T3?
    number: 0 in J
    tell: >-
      Outside forces do 0 J of work in the flight, so the system is still isolated. Gravity slows the ball,
      but the Earth is inside the system, and the energy stays there as GPE.
    hint:
      - Only one force acts on the ball. Does it come from outside the system?
      - >-
        Gravity slows the ball, but the Earth is in our system, so GPE already counts that. Is any force left whose
        source is outside?
    mistakes:
      - when: -KE2
        reply: That is gravity's work on the ball. Is the Earth outside our system?
    remedial: isolated

  - id: speed-at-top
    kcs: [KC7]
    difficulty: 0.2
    say: T3 is the highest point of a flight that goes straight up.
    ask: What does that tell us about the ball's speed at T3?
    text: [it is zero, zero, 0 m/s, it stops for an instant, it is at rest, momentarily at rest, it is not moving,
      the ball stops, v3 = 0]
    wrong: [it is at its greatest, it equals the launch speed, it is half the launch speed, it is fastest there,
      it is constant, it is slowing down, it is negative, it is the same as at T2]
    tell: At the very top the ball has stopped rising and not yet begun to fall, so v3 = 0 m/s and KE3 = 0 J.
    hint:
      - If the ball were still moving upward, would this be its highest point?
      - It slows all the way up, and speeds up all the way down. T3 is the instant between going up and coming down.

  - id: spe-at-top
    kcs: [KC22]
    difficulty: 0.4
    say: The ball is now far above the launcher.
    ask: What is the spring potential energy at T3?
    number: 0 in J
    tell: >-
      The spring stayed behind at its relaxed length, so SPE3 = 0 J. The d in 0.5*k*d^2 is the spring's own
      change in length, however far away the ball may be.
    hint:
      - Look at the spring at T3 in the diagram. Is it squeezed or stretched?
      - Spring energy depends on the compression, and not on where the ball is. The spring has been relaxed since T2.
    mistakes:
      - when: SPE1
        reply: That energy came from the spring, but is the spring still holding it?

  - id: tme-at-top
    kcs: [KC27]
    difficulty: 0.3
    ask: What is the system's total mechanical energy at T3?
    number: TME
    tell: >-
      The system has been isolated all the way, so TME3 = TME1 = {TME}. The ball has stopped and the spring is
      relaxed, but none of the energy has gone.
    hint:
      - Has any outside force done work since T1?
      - >-
        The ball is at rest there, but the total counts potential energy too. In an isolated system it keeps the value
        that we found at T1.
    mistakes:
      - when: "0"
        reply: KE3 and SPE3 are zero, but the total has a third term.
      - when: KE2
        reply: That was only the kinetic part of the total at T2.
    remedial: conservation

  - id: shortest-route
    kcs: [KC19]
    difficulty: 0.45
    say: Conservation lets us compare any two moments we like.
    ask: Which pair lets us find the height h3 straight from the givens?
    choice: [T1 and T2, T2 and T3, T1 and T3]
    right: [T1 and T3]
    tell: >-
      We can go straight from T1, where we know everything, to T3, which holds the unknown height. Any slip
      we made at T2 then can't spoil the answer.
    hint:
      - One moment must be known from the givens, and the other must hold the height we want.
      - >-
        Write down the energy at each of the three moments, and mark what the problem does not give. We want an equation
        whose only unknown is h3.
    mistakes:
      - when: T2 and T3
        reply: That pair works, but it needs the ball's speed or kinetic energy at T2.
      - when: T1 and T2
        reply: The greatest height doesn't appear at either of those moments.

  - id: whose-energy-at-top
    kcs: [KC29, KC21]
    difficulty: 0.3
    say: With no kinetic or spring energy at T3, the whole {TME} is gravitational.
    ask: To what does that energy belong?
    text: [the ball-Earth pair, the ball and the Earth, ball and Earth together, the ball-Earth system,
      the Earth and the ball]
    wrong: [the ball alone, the Earth alone, the ball-spring pair, the ball, the spring, gravity, the launcher,
      the ball and the spring]
    tell: >-
      At T3 the energy belongs to the ball-Earth pair. The launch has moved it from one pair, ball and spring,
      to another, by way of the ball's motion.
    hint:
      - Potential energy takes two. Which two things have been pulled apart?
      - >-
        The spring no longer touches the ball. This energy was stored against gravity, so name both of the things
        between which gravity acts.
    mistakes:
      - when: [the ball alone, the ball]
        reply: Being high up would store nothing if there were nothing pulling the ball back.
      - when: the ball-spring pair
        reply: Those two no longer push on each other.

  - id: height-equation
    kcs: [KC27, KC22]
    difficulty: 0.55
    ask: Write TME1 = TME3 as an equation in k, d1, m, g and h3.
    formula: 0.5*k*d1^2 = m*g*h3
    symbols: [k, d1, m, g, h3, v2]
    tell: >-
      The energy is all in the spring at T1 and all gravitational at T3, so 0.5*k*d1^2 = m*g*h3. Kinetic
      energy doesn't appear, because the ball is at rest at both moments.
    hint:
      - Each of the two moments has just one kind of energy. Set their formulas equal.
      - >-
        At T1 all the energy is in the spring, and at T3 it is all gravitational. Use the spring's energy, with its half
        and its square, and not its force.
    mistakes:
      - when: k*d1 = m*g*h3
        reply: Your spring term is a force. Both sides must be energies.
      - when: 0.5*k*d1^2 = m*g*(h3 + d1)
        reply: We measure h3 from the starting point, so it already includes the rise along the spring.
      - when: 0.5*k*d1^2 = m*g*h3 + 0.5*m*v2^2
        reply: The ball had speed v2 at T2. Only energies at T1 and T3 belong here.
    remedial: conservation
    explain: >-
      The kinetic energy was only a go-between. Conservation compares the two ends, and asks nothing about
      the forms the energy took on the way.
    follow_up:
      short:
        ask: What is the ball's kinetic energy when it is at half of its greatest height, clear of the spring?
        number: TME/2 in J
        tell: At half the height, half of the total is gravitational. The other half, {TME/2 in J}, is kinetic.
        hint: What fraction of the total is gravitational at half the height?
      why:
        ask: Why may we skip T2 altogether?
        choice:
          - the ball has no energy at all at T2
          - the launch is too brief to matter
          - the total is the same throughout
        right: [the total is the same throughout]
        tell: The total never changes between T1 and T3, so any two moments can be compared directly.
        hint: What does conservation say about any two moments?

  - id: greatest-height
    kcs: [KC31, KC21]
    difficulty: 0.45
    ask: How high above its starting point does the ball get?
    number: h3
    axis: up
    also: [v2^2/(2*g) + h2]
    tolerance: 0.025
    tell: Dividing the energy by the weight, h3 = SPE1/(m*g) = {SPE1} / {Fg} = {h3}. That is our second answer.
    hint:
      - We have m*g*h3 = {SPE1}. Divide both sides by m*g.
      - >-
        The weight, m*g, is {Fg}. The height h3 already counts from the starting point, so add and subtract nothing
        afterwards.
    mistakes:
      - when: flight
        reply: That is the rise after leaving the spring. We want the height above the starting point.
      - when: h3 + d1
        reply: There is no need to add the compression. Our heights already start from the squeezed position.
      - when: SPE1/m
        reply: You have divided by the mass alone. Divide by g as well.
      - when: h3/1000
        reply: The ball would hardly budge. The mass has to go in as kilograms.
    finds: h3 = {h3}

  - id: check-the-flight
    kcs: [KC27, KC9]
    difficulty: 0.55
    say: >-
      Now we can test one of our answers against the other. Treat the flight from T2 as a ball thrown straight up at
      {v2}.
    ask: How far would such a ball rise before it stopped? Work it out from that speed.
    number: flight
    axis: up
    also: [v2^2/(2*g), KE2/Fg]
    tolerance: 0.02
    tell: >-
      From 0.5*m*v2^2 = m*g*rise, the rise is v2^2/(2*g) = {flight}. Add the {h2} that the ball rose on the spring, and
      we are back at {h3}, so our two answers agree.
    hint:
      - Set the kinetic energy at the throw equal to m*g times the rise. The mass cancels.
      - With the mass cancelled, g times the rise is half the square of {v2}.
    mistakes:
      - when: 2*flight
        reply: You have dropped the half from the kinetic energy.
      - when: h3
        reply: That includes the rise along the spring, before the ball had this speed.
  - id: height-below-zero
    kcs: [KC25]
    difficulty: 0.4
    say: A friend solves the problem with h = 0 at the top of the relaxed spring instead.
    ask: What height, in metres and with its sign, does your friend give the ball at T1?
    number: -h2 in m
    axis: up
    tell: >-
      Your friend's zero is {h2} above ours, so for your friend the ball starts at h1 = {-h2 in m}. The label on the
      height changes, but the flight doesn't.
    hint:
      - Is the ball's starting point above your friend's zero or below it, and by how much?
      - >-
        The ball starts on top of the squeezed spring, so compare that with where the top of the relaxed spring is.
        Heights count upward, and we want metres.
    mistakes:
      - when: h2
        reply: The size is right, but the ball starts below your friend's zero.
      - when: "0"
        reply: That is our value. Your friend measures from a different place.

  - id: gpe-below-zero
    kcs: [KC21, KC25]
    difficulty: 0.55
    ask: With that zero at the top of the relaxed spring, what does your friend find for GPE1?
    number: -GPE2 in J
    tolerance: 0.02
    tell: >-
      For your friend the ball starts below zero, so GPE1 = {m in kg} * {g} * ({-h2 in m}) = {-GPE2 in J}. Every
      GPE drops by the same amount, on both sides of each equation, so the speed comes out the same as ours.
    hint:
      - Use m*g*h1, with h1 measured from that zero. A height below the zero level is negative.
      - >-
        Multiply the weight, {Fg}, by the height that we have just found, keeping its sign. The spring's energy is no
        part of GPE.
    mistakes:
      - when: GPE2
        reply: The size is right, but the ball starts below your friend's zero.
      - when: "0"
        reply: That is our value. Your friend's zero is somewhere else.


discuss:
  - id: which-have-direction
    kcs: [KC6]
    difficulty: 0.35
    say: Let's look back at the launch, where everything seemed to point upward.
    ask: Which of these really have a direction? Choose all that do.
    choice: [the spring potential energy, the spring's force, the ball's kinetic energy, the ball's velocity]
    right: [the spring's force, the ball's velocity]
    tell: >-
      The spring's force and the ball's velocity are vectors, and point up. Energies are scalars: the spring
      would store the same {SPE1} whichever way we aimed it.
    hint:
      - Turn the launcher on its side. Which quantities would turn with it?
      - >-
        Each of the four is measured in joules, newtons or metres per second. Try putting "upward" after such an amount,
        and see where it makes sense.
    mistakes:
      - when: the ball's kinetic energy
        reply: Kinetic energy depends on the speed, whichever way the ball is going.
      - when: the spring potential energy
        reply: The spring pushes one way, but what it stores is just an amount.

  - id: ke-coming-down
    kcs: [KC27, KC20]
    difficulty: 0.4
    say: After T3 the ball falls straight back, and is about to touch the relaxed spring again.
    ask: What is its kinetic energy now?
    number: KE2
    also: [0.5*m*v2^2, Fg*flight]
    tell: >-
      The ball is at the same height as at T2, with the same total, so its kinetic energy is {KE2} again.
      Moving downward doesn't make it negative, since 0.5*m*v^2 depends only on the speed.
    hint:
      - Compare the height and the compression with those at T2.
      - >-
        The ball is back where it was at T2, with the same total and the same GPE. Kinetic energy has no direction, so
        going down gives it no minus sign.
    mistakes:
      - when: -KE2
        reply: The velocity has reversed, but kinetic energy has no direction.
      - when: TME
        reply: The ball is not yet back at our zero level, so some of the total is still gravitational.
    explain: >-
      With nothing to drain energy away, the ball would go on to squeeze the spring by {d1} once more, and be
      fired up all over again.

  - id: stretch-instead
    kcs: [KC22]
    difficulty: 0.4
    say: Suppose we glued the ball on and pulled it up, stretching the spring {d1} beyond its relaxed length.
    ask: Would the spring potential energy be positive, negative or zero?
    text: [positive, plus, greater than zero]
    wrong: [negative, zero, less than zero]
    tell: >-
      A stretch stores positive energy too, the same {SPE1} as an equal squeeze. The formula squares d, so
      only the distance from the relaxed length counts.
    hint:
      - Would you have to do work to stretch it? Could it give that work back?
      - >-
        Stretching is the opposite of squeezing in direction, but energy has no direction. See what the square in
        0.5*k*d^2 does to either sign of d.
    mistakes:
      - when: [negative, less than zero]
        reply: The force reverses, but think what squaring does to a change of sign.
    explain: >-
      Unlike GPE, which is negative below whatever zero level we pick, 0.5*k*d^2 has its zero at the relaxed
      length and can never go lower.

  - id: half-compression
    kcs: [KC22, KC32]
    difficulty: 0.5
    say: Back to launching. A child presses the ball down only half as far, {d1/2 in cm}.
    ask: How much energy does the ball-spring pair store this time?
    number: SPE1/4 in J
    tell: >-
      Halving d makes d^2 a quarter as big, so the pair stores {SPE1} / 4 = {SPE1/4 in J}. Three quarters of
      the full store comes from the second half of the squeeze.
    hint:
      - The compression is squared in the formula. What is a half, squared?
      - >-
        The full compression stored {SPE1}. Half the distance is pushed with half the average force, so the energy is
        halved twice.
    mistakes:
      - when: SPE1/2
        reply: You have halved only once. The force is halved, and so is the distance it acts through.
    remedial: spring-pe
    explain: >-
      Each centimetre costs more energy than the one before, because the spring is already pushing back
      harder.
    follow_up:
      short:
        ask: How hard does the spring push at that half compression?
        number: Fs1/2 in N
        tell: The force k*d has no square in it, so it simply halves, to {Fs1/2 in N}.
        hint: The push is k times the compression.
      why:
        ask: Why does the second half of the squeeze store more than the first?
        choice: [the spring constant grows, the force is greater there, the distance is greater there]
        right: [the force is greater there]
        tell: Both halves cover the same distance, with the same k, but the second is against a greater force.
        hint: Work is force times distance. Which of those differs between the two halves?

  - id: three-forms-at-once
    kcs: [KC24, KC27]
    difficulty: 0.65
    say: Go back to our full launch, and freeze it partway. The ball is at height h with speed v, and the spring is still compressed by d.
    ask: Write the total mechanical energy, TME, at that moment in terms of m, v, g, h, k and d.
    formula: TME = 0.5*m*v^2 + m*g*h + 0.5*k*d^2
    symbols: [TME, m, v, g, h, k, d]
    tell: >-
      Partway through the launch all three forms are present, so TME = 0.5*m*v^2 + m*g*h + 0.5*k*d^2. The first two
      terms grow at the expense of the third, and the sum stays at {TME}.
    hint:
      - Write one term for the motion, one for the height and one for the compression.
      - >-
        Add three terms: the kinetic energy, the gravitational energy and the spring's energy. Two of them have a half
        and a square.
    mistakes:
      - when: TME = 0.5*m*v^2 + 0.5*k*d^2
        reply: The ball has already risen above our zero level.
      - when: TME = 0.5*m*v^2 + m*g*h
        reply: The spring hasn't finished. It still holds some energy.
    remedial: total-energy

  - id: double-compression-height
    kcs: [KC32]
    difficulty: 0.5
    say: Now imagine the spring is long enough to be squeezed twice as far as in our problem.
    ask: By what factor would the ball's rise above its new starting point be multiplied?
    number: 4
    tell: >-
      Twice the compression stores four times the energy, and h3 = SPE1/(m*g) grows in step with the energy.
      The ball would rise four times as far, {4*h3 in m}.
    hint:
      - Find what happens to the stored energy first. All of it ends up as m*g*h3.
      - >-
        The height is in proportion to the stored energy, and that goes with the square of the compression. Compare
        (2*d)^2 with d^2.
    mistakes:
      - when: "2"
        reply: That is the factor for the force. The height follows the energy.
      - when: "16"
        reply: You have squared twice. The height is not squared in m*g*h3.

  - id: heavier-ball-store
    kcs: [KC22]
    difficulty: 0.4
    say: Next we load a ball with twice the mass, and press it down the original {d1}.
    ask: Is the spring potential energy at release larger, smaller or the same as before?
    text: [the same, unchanged, it stays the same, equal, no change, "{SPE1}"]
    wrong: [larger, smaller, it doubles, it halves]
    tell: >-
      The store is the same {SPE1}. There is no mass in 0.5*k*d^2: only the stiffness and the compression
      matter.
    hint:
      - Which quantities appear in the formula for spring potential energy?
      - >-
        The stored energy is 0.5*k*d^2. It is the same spring, pressed just as far, so ask whether the ball's mass is in
        that anywhere.
    mistakes:
      - when: [larger, it doubles]
        reply: A heavier ball would sink further if left to itself, but we set the same compression by hand.

  - id: heavier-ball-height
    kcs: [KC32, KC21]
    difficulty: 0.5
    ask: How high above its starting point does that ball of twice the mass get?
    number: h3/2 in m
    tolerance: 0.025
    tell: >-
      The same energy has to lift twice the weight, so the heavier ball rises half as far: {h3/2 in m}.
    hint:
      - The product m*g*h3 must still equal {SPE1}.
      - The same energy must now lift twice the weight, so the ball cannot get as high. The first ball rose {h3}.
    mistakes:
      - when: h3
        reply: Mass cancels when it is in every term, but there is none in the spring's energy.
      - when: h3/4
        reply: The mass is not squared in m*g*h3.
    explain: >-
      In free fall both energies contain m, so it cancels. A spring supplies a fixed number of joules whatever
      it is launching, so here the mass matters.
    follow_up:
      short:
        ask: What is the gravitational potential energy at the top of the heavier ball's flight?
        number: TME
        tell: Twice the mass at half the height gives the same {TME}, which is all the spring had to give.
        hint: Where does all the energy at the top come from?
      why:
        ask: Why doesn't the mass cancel from 0.5*k*d1^2 = m*g*h3?
        choice: [it is on one side only, heavier things fall faster, it was given in grams]
        right: [it is on one side only]
        tell: A factor cancels only if it is in every term, and the spring's side has no mass in it.
        hint: Look for m in each term.

  - id: same-energy-less-speed
    kcs: [KC32, KC20]
    difficulty: 0.6
    say: Fire each ball along a smooth, level table instead, so that both get the whole {SPE1} as kinetic energy.
    ask: The light ball leaves at {vlimit}. How fast does the ball of twice the mass leave?
    number: vlimit/sqrt(2) in m/s
    tell: >-
      With 0.5*m*v^2 fixed, twice the mass means half the v^2. On the level, the heavier ball's speed is
      therefore {vlimit} divided by sqrt(2), which is {vlimit/sqrt(2) in m/s}.
    hint:
      - Set 0.5*m*v^2 equal to {SPE1}, using the doubled mass.
      - Twice the mass halves v^2, and not v. Double the {SPE1}, divide by {2*m in kg}, and take the square root.
    mistakes:
      - when: vlimit/2
        reply: It is the square of the speed that halves.
      - when: vlimit
        reply: The energies are equal, but a heavier ball needs less speed to carry that energy.
    remedial: kinetic-energy

  - id: on-the-moon
    kcs: [KC32]
    difficulty: 0.5
    say: An astronaut repeats our first, upward shot on the Moon, where g is about a sixth of its value here.
    ask: By what factor is the ball's greatest height multiplied?
    number: 6
    tell: >-
      The spring stores the same energy anywhere, but on the Moon each metre of height costs a sixth as much.
      The ball rises six times as far, to {6*h3 in m}.
    hint:
      - Look at h3 = SPE1/(m*g). Which of those quantities change on the Moon?
      - >-
        The spring stores the same energy, and the mass is the same. Only g changes, and it divides, so what does a
        smaller g do to h3?
    mistakes:
      - when: 1/6
        reply: That is the factor for g. Should weaker gravity mean a lower flight?
      - when: "36"
        reply: Neither g nor the height is squared in m*g*h3.

  - id: aim-for-a-height
    kcs: [KC31, KC22]
    difficulty: 0.65
    say: Now turn the problem round. We want the original ball to rise to a chosen height h, and must find the compression d.
    ask: Write an expression for d in terms of m, g, h and k.
    formula: d = sqrt(2*m*g*h/k)
    symbols: [d, m, g, h, k]
    tell: >-
      The spring must store what the climb needs, 0.5*k*d^2 = m*g*h, so d = sqrt(2*m*g*h/k). To rise {htarget},
      our ball would need a compression of {dtarget in cm}.
    hint:
      - Set the spring's energy equal to the gravitational energy at the top, then undo the half, the k and the square.
      - >-
        Start from our equation for T1 and T3, with d and h in it. Double both sides and divide by k, which leaves the
        square of d.
    mistakes:
      - when: d = 2*m*g*h/k
        reply: That expression is d squared.
      - when: d = m*g/k
        reply: That compression would only hold the ball up. Match energies, not forces.
      - when: d = sqrt(m*g*h/k)
        reply: You have lost the half in the spring's energy.

  - id: grams-and-centimetres
    kcs: [KC8, KC23]
    difficulty: 0.4
    say: >-
      A classmate works out our SPE1 with the compression still in centimetres, and writes "J" after the
      result.
    ask: How does that result compare with the true one?
    choice: [100 times too small, exactly right, 100 times too big, 10000 times too big]
    right: [10000 times too big]
    tell: >-
      The number for d is 100 times too big, and squaring makes that 10000 times: {10000*SPE1 in J} from a toy.
      The formulas give joules only when we feed them metres, kilograms and seconds.
    hint:
      - How many times too big is the number used for d, and what does the formula then do to it?
      - The number 12 is a hundred times 0.12, and it goes into the formula squared. Square that factor too.
    mistakes:
      - when: 100 times too big
        reply: That is the error in d itself, before it is squared.

  - id: label-on-the-box
    kcs: [KC23]
    difficulty: 0.3
    say: Toy makers have to limit the energy that a launcher gives its ball.
    ask: In which unit could they state that limit?
    choice: [newtons per metre, newton metres, newtons, metres per second]
    right: [newton metres]
    tell: >-
      An energy is stated in joules, which are newton metres. Take care not to mix those up with newtons per metre,
      which measure a spring's stiffness.
    hint:
      - Energy has the same unit as work. What two things are multiplied to get work?
      - >-
        A limit on energy could be given in joules. Write W = F*s with a unit in place of each symbol, to get another
        name for the joule.
    mistakes:
      - when: newtons per metre
        reply: That is the unit of k. Even a stiff spring holds no energy until it is squeezed.

  - id: spring-outside
    kcs: [KC18, KC26]
    difficulty: 0.6
    say: Suppose we had chosen just the ball and the Earth as our system.
    ask: How would the spring then enter our energy account?
    choice: [as an outside force doing positive work, as spring potential energy like before, as an outside force doing no work]
    right: [as an outside force doing positive work]
    tell: >-
      Left outside, the spring would be an outside force doing {SPE1} of work on the system, and we would
      count no SPE. The answers come out the same, so long as we count the spring once and only once.
    hint:
      - The ball-Earth system starts with no mechanical energy and ends with some. How does energy get into a system?
      - >-
        A system has a potential energy only if both partners are inside, and the spring is now outside. Does its push
        point along the ball's motion?
    mistakes:
      - when: as spring potential energy like before
        reply: A system has a pair's potential energy only if both members are inside it.
      - when: as an outside force doing no work
        reply: The spring pushes up while the ball moves up.

  - id: no-earth-no-gpe
    kcs: [KC29]
    difficulty: 0.45
    say: Now picture the same launcher bolted to a spacecraft in deep space, far from any planet, and loaded as before.
    ask: Which of our two potential energies still plays a part in the shot?
    text: [spring potential energy, SPE, the spring energy, elastic potential energy, the spring one, spring, elastic]
    wrong: [gravitational potential energy, both of them, neither of them, both, neither, none, gravitational, GPE]
    tell: >-
      The ball-spring pair is still there, so it stores the same {SPE1} of spring potential energy. With no planet to
      pull on the ball none of that turns into GPE, and the ball would coast on without slowing.
    hint:
      - Each potential energy needs a pair. Which pair is still together?
      - One of the two needs a planet's pull, and the other only something squeezed. Which of those is still there?
    mistakes:
      - when: [both of them, both]
        reply: The ball can't take gravitational energy along by itself. That needs a partner.
      - when: [neither of them, neither, none]
        reply: A spring needs no gravity to push back.

  - id: fastest-point
    kcs: [KC4, KC5]
    difficulty: 0.8
    say: One last puzzle, back on Earth. The ball speeds up for as long as the upward force on it beats the downward one.
    ask: When is the ball moving fastest?
    choice: [just after it is released, just before it leaves the spring, exactly as it leaves the spring, just after it leaves the spring]
    right: [just before it leaves the spring]
    tell: >-
      The ball is fastest just before it leaves, where the fading push k*d has dropped to equal its weight. That is at
      d = m*g/k = {dbalance in mm}. For those last few millimetres, gravity is already slowing the ball.
    hint:
      - At T2 the spring's push is zero and the weight is not. So is the ball speeding up or slowing down there?
      - >-
        The ball is fastest at the moment when it stops gaining speed, where the fading push just equals the weight. Is
        the spring still squeezed at all then?
    mistakes:
      - when: just after it is released
        reply: The force is greatest there, but the speed has only begun to build.
      - when: exactly as it leaves the spring
        reply: That is true of a level launch. Here the spring also has the weight to overcome.
    explain: >-
      A force tells us how the speed is changing, not how big it is. The speed peaks where the forces
      balance, which is where speeding up turns into slowing down.
