id: stunt-track
title: The stunt track
difficulty: 0.9
givens:
  m: 120 kg
  kL: 9.6 kN/m
  d1: 50 cm
  h1: 2.5 m
  ramp: 7.5 m
  s: 5.0 m
  mu: 0.40
  kB: 5.0 kN/m
  g: 9.8 m/s^2
values:
  Fs1: kL*d1 in N
  SPE1: 0.5*kL*d1^2 in J
  GPE1: m*g*h1 in J
  TME1: SPE1 + GPE1 in J
  KE2: SPE1 in J
  v2: sqrt(2*KE2/m) in m/s
  KE3: TME1 in J
  v3: sqrt(2*KE3/m) in m/s
  Wg: m*g*h1 in J
  Fn: m*g in N
  Ff: mu*Fn in N
  loss: Ff*s in J
  Wf: -loss in J
  TME4: TME1 + Wf in J
  v4: sqrt(2*TME4/m) in m/s
  SPE5: TME4 in J
  d5: sqrt(2*SPE5/kB) in m
  Fs5: kB*d5 in N
  dsmooth: sqrt(2*TME1/kB) in m
  sback: TME4/Ff in m
  SPEhalf: SPE5/4 in J
statement: >-
  For a film stunt, a {m} cart on skids is held against a launch spring
  (kL = {kL}), compressed {d1}, on a level platform {h1} above the floor.
  Released from rest (T1), it leaves the spring (T2) and slides down a curved
  ramp, {ramp} long, to the floor (T3). It crosses a rough stretch of length
  s = {s}, where the coefficient of kinetic friction is mu = {mu}, to its far
  end (T4). Then it runs into a buffer spring (kB = {kB}) and compresses it
  until the cart can push it no further (T5). Find the speeds at T2, T3 and T4,
  and the buffer's greatest compression. Only the rough stretch has friction,
  and the cart stays on the track. Ignore the air, the springs' masses and the
  cart's length. Take g = {g}.
diagram: |2
       T1   T2
  |WW[cart] -->
  |=============--.
  |   platform     `.  ramp                              buffer
  |                  `.    T3                T4          T5
  |____________________`-.__xxxxxxxxxxxxxxxxxx______/\/\/\/\|
                              rough stretch
drawing: stunt-track.svg
solve:
  - id: choose-system
    kcs: [KC18]
    difficulty: 0.5
    say: >-
      This is a long run, but each stage is one you have met before. Let's choose one system that will serve for all of
      it, with every potential energy inside it and nothing that we don't need.
    ask: What should go in the system along with the cart? Pick all that belong.
    choice: [the launch spring, the rough surface, the Earth, the ramp, the buffer spring]
    right: [the launch spring, the Earth, the buffer spring]
    tell: >-
      Our system is the cart, the Earth and both springs, since the cart shares potential energy with each of
      those. The track stays outside, so its forces count through the work they do.
    hint:
      - Include whatever can store energy with the cart and give it back later.
      - >-
        List the potential energies that come into the run, from start to finish. Each belongs to a pair, so find the
        cart's partner in each.
    mistakes:
      - when: the rough surface
        reply: Friction takes energy, but stores none that the cart can get back.
      - when: the ramp
        reply: The ramp only guides the cart. It is the Earth that shares the energy of height.
    finds: "System: all but track"
    explain: >-
      A rough surface takes energy but never hands it back as motion. There is no potential energy for
      friction, so we gain nothing by bringing the surface inside.

  - id: normal-force-on-ramp
    kcs: [KC13, KC2]
    difficulty: 0.55
    say: >-
      The track is outside, so we must check its forces. On the curved ramp the normal force keeps changing in size and
      direction.
    ask: How much work does the normal force do on the cart along the ramp?
    number: 0 in J
    tell: >-
      However the ramp curves, the normal force is at right angles to the cart's motion at every point. So it
      steers the cart and does 0 J of work.
    hint:
      - At any one point, what is the angle between that force and the way the cart is moving?
      - >-
        However it changes, this force points straight out of the surface, and the cart moves along the surface. Only a
        part along the motion does work.
    mistakes:
      - when: -Wg
        reply: That would cancel gravity's work, and the cart would gain no speed on the ramp.
      - when: Wg
        reply: That is gravity's work. Think about the direction of the ramp's push.

  - id: which-stages-isolated
    kcs: [KC26]
    difficulty: 0.55
    ask: During which stages is our system isolated? Pick all that apply.
    choice: ["the launch, T1 to T2", "the descent, T2 to T3", "the rough stretch, T3 to T4", "the stop, T4 to T5"]
    right: ["the launch, T1 to T2", "the descent, T2 to T3", "the stop, T4 to T5"]
    tell: >-
      The system is isolated everywhere except on the rough stretch, where friction does work from outside.
      So the total has one value from T1 to T3, and another from T4 to T5.
    hint:
      - Gravity and both springs are inside. Where does a force from the track do work?
      - >-
        Forces from the springs and the Earth are inside ones, and the normal force does no work. Go through all four
        stages, asking what other force acts in each.
    mistakes:
      - when: "the rough stretch, T3 to T4"
        reply: The rough floor is outside our system, and it drags on the cart.
    remedial: isolated
    explain: >-
      Sorting the stages like this is the whole plan. Where the system is isolated we carry the total forward,
      and where it isn't we adjust the total by the outside work.
    follow_up:
      short:
        ask: Which outside force does work on the system during the run?
        text: [friction, kinetic friction, the friction force, friction from the rough stretch]
        wrong: [gravity, the normal force, the spring force, the buffer]
        tell: Friction is the only outside force with a part along the line of motion.
      why:
        ask: The buffer brings the cart to a halt. Why is the system still isolated then?
        choice:
          - the buffer does no work on the cart
          - the buffer is part of the system
          - the cart has no energy left by then
        right: [the buffer is part of the system]
        tell: The buffer does take the cart's kinetic energy, but it keeps that energy inside the system.

  - id: zero-level
    kcs: [KC25]
    difficulty: 0.35
    say: Any zero level will do, so let's pick the one that saves the most writing.
    ask: Which level makes the gravitational potential energy zero at the most time points?
    text: [the floor, the ground, floor level, the bottom of the ramp, the rough stretch, the bottom, the lowest level,
      T3, the lower level, the buffer's level, T4, T5, the flat part at the bottom, the level of the rough stretch]
    wrong: [the platform, halfway down the ramp, the top of the ramp, the top, T1, the start, T2, the launch spring,
      the launcher]
    tell: We put h = 0 at the floor. Then GPE is zero at T3, T4 and T5, and h1 = h2 = {h1}.
    hint:
      - Count how many of the five time points lie on each level.
      - >-
        T1 and T2 are at one height, and T3, T4 and T5 are at another. GPE is zero at every time point that lies on the
        zero level.
    mistakes:
      - when: [the platform, the top of the ramp]
        reply: That would work, but it gives only two zeros, and three negative values to carry.
    finds: "h = 0: floor"

  - id: energies-at-release
    kcs: [KC7, KC24]
    difficulty: 0.4
    say: We know most about T1, so we'll find the total there.
    ask: Which energies are not zero at T1? Pick all that apply.
    choice:
      - the cart's kinetic energy
      - the cart-Earth potential energy
      - the launch spring's store
      - the buffer spring's store
    right: [the cart-Earth potential energy, the launch spring's store]
    tell: >-
      The cart starts from rest, so KE1 = 0 J, and the untouched buffer is relaxed. That leaves the
      gravitational energy and the energy stored with the launch spring.
    hint:
      - For each one, check the speed, height or compression that it depends on.
      - >-
        At T1 the cart is at rest, on the platform, and held against one spring. The other spring has not been touched
        yet.
    mistakes:
      - when: the cart's kinetic energy
        reply: The cart is released from rest.
      - when: the buffer spring's store
        reply: Nothing is pressing on the buffer yet.

  - id: launcher-in-si
    kcs: [KC8]
    difficulty: 0.35
    say: The launch spring's numbers, {kL} and {d1}, aren't ready for a formula yet.
    ask: Which pair of values should we use?
    choice:
      - "{kL in N/m} and {d1 in m}"
      - "{kL in N/m} and {d1/10 in m}"
      - "{kL/1000 in N/m} and {d1 in m}"
      - "{kL/1000 in N/m} and {d1/10 in m}"
    right: ["{kL in N/m} and {d1 in m}"]
    tell: A kilonewton is 1000 N and a centimetre is 0.01 m, so we use kL = {kL in N/m} and d1 = {d1 in m}.
    hint:
      - The prefix "kilo" means a thousand, and "centi" means a hundredth.
      - Both numbers need converting. Multiply by 1000 to turn kN into N, and divide by 100 to turn cm into m.

  - id: launcher-force
    kcs: [KC4]
    difficulty: 0.4
    say: The crew needs a latch that can hold the cart until the cameras roll.
    ask: How hard does the launch spring push on the cart at full compression?
    number: Fs1
    tell: The spring pushes with kL*d1 = {kL in N/m} * {d1 in m} = {Fs1}, and that push fades to zero as it relaxes.
    hint:
      - A spring's force is proportional to its compression.
      - We want a force, kL*d1, so there is no half and no square. Use {kL in N/m} and {d1 in m}.
    mistakes:
      - when: SPE1
        reply: You have used the energy formula. The force has no half and no square.
      - when: Fs1/2
        reply: That is the average push over the launch. The latch must hold the full one.

  - id: spe-at-release
    kcs: [KC22]
    difficulty: 0.45
    ask: How much spring potential energy does the system have at T1?
    number: SPE1
    tell: The cart and the launch spring store SPE1 = 0.5*kL*d1^2 = 0.5 * {kL in N/m} * ({d1 in m})^2 = {SPE1}.
    hint:
      - Take half the spring constant times the square of the compression, both in SI units.
      - Use {kL in N/m} and {d1 in m} in 0.5*kL*d1^2. Only the compression is squared.
    mistakes:
      - when: [Fs1*d1, 0.5*kL*d1]
        reply: Check that you have both the factor of a half and the square of the compression.
      - when: SPE1/1000
        reply: With kL in kN/m, that number is in kilojoules.
      - when: 10000*SPE1
        reply: You have squared the centimetres. Change them to metres first.
      - when: 0.5*kB*d1^2
        reply: That uses the buffer's spring constant.
    finds: SPE1 = {SPE1}
    remedial: spring-pe
    explain: >-
      The same number comes from the average force, {Fs1/2 in N}, acting through {d1 in m}. The half in the
      formula is that averaging.
    follow_up:
      short:
        ask: How much would be stored if the spring were stretched by {d1}, instead of compressed?
        number: SPE1
        tell: The distance from the relaxed length is squared, so a stretch stores the same {SPE1}.
      why:
        ask: Why is the stored energy less than the full push of {Fs1} times the {d1}?
        choice:
          - The push is weaker at smaller compressions
          - Half of the energy is lost as warmth
          - The cart's weight takes up part of the push
        right: [The push is weaker at smaller compressions]
        tell: The push grows from zero as the spring is squeezed, so on average it is only half of its full value.

  - id: gpe-at-release
    kcs: [KC21]
    difficulty: 0.35
    ask: What is the cart-Earth pair's gravitational potential energy at T1?
    number: GPE1
    tell: Up on the platform, the cart-Earth pair has GPE1 = m*g*h1 = {m} * {g} * {h1} = {GPE1}.
    hint:
      - Use the cart's vertical height above our zero level.
      - GPE is m*g*h. Use {m}, {g} and the platform's {h1}, and not the ramp's length.
    mistakes:
      - when: m*g*ramp
        reply: That uses the length of the ramp. Only the vertical height counts.
      - when: m*h1
        reply: You have left out g.
    finds: GPE1 = {GPE1}
    remedial: gravitational-pe

  - id: tme-at-release
    kcs: [KC24]
    difficulty: 0.3
    ask: What is the system's total mechanical energy at T1?
    number: TME1
    tell: >-
      The total is TME1 = KE1 + GPE1 + SPE1 = 0 J + {GPE1} + {SPE1} = {TME1}. That is the budget for the whole
      stunt.
    hint:
      - Add every kind of mechanical energy the system has at that moment.
      - >-
        The cart is at rest, but there are two stores: {SPE1} in the spring and {GPE1} from the height. A total is their
        sum.
    mistakes:
      - when: SPE1
        reply: The spring isn't the only store. The cart is also above the floor.
      - when: GPE1
        reply: You have left out the compressed spring.
    finds: TME1 = {TME1}
    remedial: total-energy

  - id: spe-on-leaving
    kcs: [KC22, KC7]
    difficulty: 0.35
    say: First comes the launch, along the level platform.
    ask: How much spring potential energy does the system have as the cart leaves the spring, at T2?
    number: 0 in J
    tell: >-
      The cart leaves the launch spring just as the spring reaches its relaxed length, so SPE2 = 0 J. Neither spring
      stores anything from then until the cart meets the buffer.
    hint:
      - The cart loses contact when the push runs out. What is the compression then?
      - >-
        A spring pushes for as long as it is squeezed at all, so it is relaxed when they part. Put that compression into
        0.5*k*d^2.
    mistakes:
      - when: SPE1
        reply: The spring's end has moved {d1}, but d is measured from the relaxed length.

  - id: launch-equation
    kcs: [KC27, KC22]
    difficulty: 0.65
    ask: Write TME1 = TME2 in terms of kL, d1, m and v2, leaving out whatever is zero or cancels.
    formula: 0.5*kL*d1^2 = 0.5*m*v2^2
    symbols: [kL, kB, d1, m, v2, g, h1]
    tell: >-
      The platform is level, so m*g*h1 is on both sides of TME1 = TME2 and cancels. What remains is
      0.5*kL*d1^2 = 0.5*m*v2^2.
    hint:
      - One store empties, one stays as it was, and one kind of energy appears.
      - The height does not change, so the formula for the stored spring energy equals the one for the kinetic energy.
    mistakes:
      - when: 0.5*kL*d1^2 + m*g*h1 = 0.5*m*v2^2
        reply: At T2 the cart is still on the platform, so the gravitational energy hasn't been spent.
      - when: 0.5*kL*d1^2 = 0.5*m*v2^2 + m*g*h1
        reply: The cart was already at that height at T1, so that term belongs on both sides.
      - when: kL*d1 = 0.5*m*v2^2
        reply: Your spring term is a force. Both sides must be energies.
    remedial: conservation
    explain: >-
      An energy needn't be zero to drop out. If it has the same value at both moments, it plays no part in
      that stage.
    follow_up:
      short:
        ask: What is the system's total mechanical energy at T2?
        number: TME1
        tell: The total is still {TME1}, made up of {KE2} of kinetic and {GPE1} of gravitational energy.
      why:
        ask: >-
          A ball fired upward leaves its spring with less kinetic energy than was stored. Why does the cart get all of
          it?
        choice: [this spring is far stiffer, the cart is far heavier, the cart gains no height]
        right: [the cart gains no height]
        tell: This launch is level, so none of the spring's energy is spent on lifting.

  - id: launch-speed
    kcs: [KC31, KC20]
    difficulty: 0.5
    ask: How fast is the cart moving at T2?
    number: v2
    tell: The cart has KE2 = SPE1 = {KE2}, so v2 = sqrt(2*KE2/m) = sqrt(2 * {KE2} / {m}) = {v2}.
    hint:
      - Its kinetic energy is what the spring stored. Set 0.5*m*v2^2 equal to that, and solve for the speed.
      - The platform is level, so no GPE is released yet. Double {SPE1}, divide by {m}, and take the square root.
    mistakes:
      - when: v2^2
        reply: That is the square of the speed.
      - when: v3
        reply: You have used the whole total, but at T2 part of it is still gravitational.
      - when: sqrt(KE2/m)
        reply: You have lost the half in the kinetic energy.
    finds: v2 = {v2}

  - id: moments-for-v3
    kcs: [KC19]
    difficulty: 0.5
    say: Next we want the speed at the foot of the ramp.
    ask: Which moments have the same total mechanical energy as T3? Pick all that do.
    choice: [T1, T2, T4, T5]
    right: [T1, T2]
    tell: >-
      The total at T3 is the same as at T1 and T2, since no outside work is done in between. T1 is the safer
      one to use, because its total comes straight from the givens.
    hint:
      - You can carry a total across any stage in which the system is isolated.
      - >-
        Only the rough stretch changes the total, and it comes after T3. Check each moment: does that stretch lie
        between it and T3?
    mistakes:
      - when: T4
        reply: T4 is at the same height, but friction does work on the way there.
      - when: T5
        reply: The rough stretch lies between T3 and T5.

  - id: ke-at-foot
    kcs: [KC27, KC24]
    difficulty: 0.55
    ask: What is the cart's kinetic energy at T3?
    number: KE3
    also: [0.5*m*v2^2 + GPE1]
    tell: >-
      At T3 the cart is on the floor and both springs are relaxed, so the whole total is kinetic:
      KE3 = TME1 = {KE3}.
    hint:
      - The total is unchanged. Is any of it still stored at T3?
      - >-
        At T3 the cart is at the zero level, and both springs are relaxed. So it has the spring's energy and the GPE
        that it started with, both as motion.
    mistakes:
      - when: GPE1
        reply: That is what the descent adds, but the cart was already moving at the top.
      - when: SPE1
        reply: That is what the launch gave it. The descent has added more.
      - when: TME1 + KE2
        reply: You have counted the launch twice. KE2 is the spring's energy in a new form.
    finds: KE3 = {KE3}
    remedial: conservation
    explain: >-
      Kinetic energy keeps no record of where it came from. Joules from the spring and joules from the drop
      simply add.
    follow_up:
      short:
        ask: What is the cart's kinetic energy on the ramp, when it has lost half of its height?
        number: TME1 - GPE1/2 in J
        tell: Half of the GPE is still stored, so the cart has {TME1} - {GPE1/2 in J} = {TME1 - GPE1/2 in J}.
      why:
        ask: Why don't we add KE2 to TME1 as well?
        choice:
          - KE2 is the spring's energy in a new form
          - KE2 is used up in rounding the curve
          - KE2 is horizontal, while the drop is vertical
        right: [KE2 is the spring's energy in a new form]
        tell: KE2 came out of the launch spring, and TME1 already counts that energy.

  - id: speed-at-foot
    kcs: [KC31, KC20]
    difficulty: 0.5
    ask: What speed does that give the cart at T3?
    number: v3
    tell: From KE3 = 0.5*m*v3^2, the speed at the foot of the ramp is v3 = sqrt(2 * {KE3} / {m}) = {v3}.
    hint:
      - Set 0.5*m*v3^2 equal to {KE3}.
      - Double {KE3}, divide by {m}, and take the square root. The launch speed is already counted in that energy.
    mistakes:
      - when: v2 + sqrt(2*g*h1)
        reply: You have added the launch speed to the speed of a drop. Energies add, but speeds don't.
      - when: sqrt(2*g*h1)
        reply: That is for a cart that starts down the ramp from rest.
      - when: v3^2
        reply: You still need the square root.
    finds: v3 = {v3}
    remedial: kinetic-energy
    explain: >-
      From rest, the drop alone would give {sqrt(2*g*h1) in m/s}, yet it has added only {v3 - v2 in m/s} here.
      Because the speed is squared, each extra m/s costs more energy than the last.

  - id: gravity-work-on-ramp
    kcs: [KC14]
    difficulty: 0.55
    say: >-
      Let's check the descent another way. For a moment take the cart alone as the system, so that gravity is an outside
      force.
    ask: How much work does gravity do on the cart between T2 and T3?
    number: Wg
    tell: >-
      Gravity's work is the weight times the height lost, Wg = m*g*h1 = {Wg}. The ramp's length and shape
      don't come into it.
    hint:
      - Gravity points straight down, so only the downward part of the journey counts.
      - >-
        Multiply the weight, m*g, by the drop, {h1}, and not by the ramp's length. Going down does not itself make work
        negative.
    mistakes:
      - when: m*g*ramp
        reply: The cart travels {ramp}, but not all in the direction of gravity.
      - when: -Wg
        reply: The potential energy falls, but gravity pulls down on a cart that moves down.
    explain: >-
      Picture the ramp as a staircase of tiny steps. Gravity does no work on the level parts, and the drops add
      up to the platform's height.

  - id: theorem-on-ramp
    kcs: [KC17]
    difficulty: 0.55
    say: With the normal force doing no work, Wg is the net work on the cart.
    ask: Write the work-energy theorem for the ramp, using KE2, KE3 and Wg.
    formula: Wg = KE3 - KE2
    symbols: [Wg, KE2, KE3, GPE1, GPE2]
    tell: >-
      The work-energy theorem gives Wg = KE3 - KE2, so KE3 = {KE2} + {Wg} = {KE3}. That matches what
      conservation gave us.
    hint:
      - The net work equals a change, final minus initial.
      - >-
        The ramp runs from T2 to T3, and the cart is already moving at T2. Put Wg on one side, and the gain in kinetic
        energy on the other.
    mistakes:
      - when: Wg = KE3
        reply: That holds only for a start from rest, and the cart is moving at T2.
      - when: Wg = KE2 - KE3
        reply: A change is the later value minus the earlier one.
    remedial: work-energy-theorem
    explain: >-
      Gravity's work and the lost GPE are the same {Wg}, counted in two ways. Use one or the other, and never
      both in the same equation.

  - id: forces-on-rough
    kcs: [KC5]
    difficulty: 0.4
    say: We take the Earth and the springs into our system again. The cart is now sliding across the rough stretch.
    ask: Which forces act on the cart here? Pick all that do.
    choice: [its weight, a forward force from the launch, the normal force, friction, the buffer's push]
    right: [its weight, the normal force, friction]
    tell: >-
      Three forces act: the weight, the normal force and friction. Neither spring is touching the cart, and
      nothing pushes it forward.
    hint:
      - List the weight, then the forces from whatever is touching the cart right now.
      - >-
        For each option, name the object that would exert it. Apart from the Earth, an object must be touching the cart
        at this moment to do so.
    mistakes:
      - when: a forward force from the launch
        reply: The cart carries energy away from the launch, but no force. What would be exerting it?
      - when: the buffer's push
        reply: The cart hasn't reached the buffer yet.

  - id: normal-force
    kcs: [KC2, KC1]
    difficulty: 0.35
    ask: How big is the normal force on the cart on the rough stretch?
    number: Fn
    axis: up
    tell: >-
      The floor is level and nothing else pushes up or down, so the normal force just balances the weight:
      Fn = m*g = {m} * {g} = {Fn}.
    hint:
      - The cart neither sinks nor lifts off, so the vertical forces balance.
      - >-
        On a level floor it matches the weight, which is a force: {m} times {g}. The coefficient has no part in it.
    mistakes:
      - when: Ff
        reply: The coefficient mu belongs to friction. The normal force doesn't depend on it.
      - when: m
        reply: That is the mass. The floor has to balance a force.

  - id: friction-direction
    kcs: [KC3]
    difficulty: 0.25
    ask: Which way does friction on the cart point?
    text: [against the motion, backward, opposite to the motion, to the left, toward the ramp, away from the buffer,
      opposite to the velocity, opposite to the way it moves, "-x"]
    wrong: [along the motion, straight down, straight up, forward, to the right, toward the buffer, with the motion]
    tell: Kinetic friction points against the sliding, so here it points back toward the ramp.
    hint:
      - Think about what friction does to the cart's speed.
      - >-
        Friction acts along the floor, which leaves two directions. Which of them would give the change in speed that
        you expect?

  - id: friction-size
    kcs: [KC3]
    difficulty: 0.4
    ask: How big is the friction force?
    number: Ff
    axis: backward
    tell: The friction force has size Ff = mu*Fn = {mu} * {Fn} = {Ff}, however fast the cart is sliding.
    hint:
      - Friction is a fixed fraction of the force that presses the surfaces together.
      - Take {mu} of the normal force, {Fn}. Use the force, and not the mass.
    mistakes:
      - when: mu*m
        reply: You have multiplied mu by the mass. It multiplies the normal force.
      - when: Fn/mu
        reply: A rougher floor should give more friction, so mu can't be dividing.
    finds: Ff = {Ff}

  - id: where-the-work-formula-fits
    kcs: [KC11]
    difficulty: 0.5
    say: To get from a force to its work, recall W = F*s*cos(theta).
    ask: For which force in this stunt can we use that formula with one fixed value of F?
    choice: [the push of the launch spring, friction on the rough stretch, the push of the buffer spring]
    right: [friction on the rough stretch]
    tell: >-
      The formula needs a constant force, so it suits friction but neither of the springs. Friction points
      exactly opposite to the displacement, so theta is 180 degrees and cos(theta) = -1.
    hint:
      - Which of these forces keeps the same size for as long as it acts?
      - Write the formula for the size of each force. Then ask whether anything in it changes as the cart moves along.
    mistakes:
      - when: the push of the launch spring
        reply: That push starts at {Fs1}, but it doesn't stay there.
      - when: the push of the buffer spring
        reply: That push depends on how far the buffer is squeezed, which keeps changing.
    remedial: work

  - id: friction-work-formula
    kcs: [KC15, KC3]
    difficulty: 0.6
    ask: Write friction's work, Wf, in terms of mu, m, g and s.
    formula: Wf = -mu*m*g*s
    also: [Wf = -Ff*s, Wf = -mu*Fn*s]
    symbols: [Wf, mu, m, g, s, h1, Ff, Fn]
    tell: A force of size mu*m*g, acting against the motion through a distance s, does work Wf = -mu*m*g*s.
    hint:
      - Write the size of the force in symbols, then multiply by the distance and by cos(theta).
      - On a level floor the force is mu times the weight. It opposes the motion, and you must write that sign yourself.
    mistakes:
      - when: Wf = mu*m*g*s
        reply: That has friction giving the cart energy. Check the sign.
      - when: Wf = -mu*m*g
        reply: That is only the force. Work needs a distance too.
      - when: Wf = -mu*m*s
        reply: The normal force is the weight, not the mass.
    remedial: work-sign

  - id: friction-work
    kcs: [KC15]
    difficulty: 0.45
    ask: How much work does friction do on the cart between T3 and T4?
    number: Wf
    tell: Over the rough stretch, friction does Wf = -Ff*s = -({Ff} * {s}) = {Wf}.
    hint:
      - Use the length of the rough stretch only, and keep the sign.
      - >-
        The size is {Ff} times {s}, as the ramp has no friction. Friction opposes the motion, and the sign must show
        that.
    mistakes:
      - when: loss
        reply: The size is right, but friction acts against the motion.
      - when: -Ff*(s + ramp)
        reply: The ramp is smooth, so its length doesn't count.
    finds: Wf = {Wf}
    explain: >-
      Friction charges by the metre, not by the second. A faster cart would cross sooner, but would lose just
      the same energy.
    follow_up:
      short:
        ask: How much work has friction done by the middle of the rough stretch?
        number: Wf/2 in J
        tell: The force is constant, so half the distance gives half the work, {Wf/2 in J}.
      why:
        ask: Why didn't we need the cart's speed to find friction's work?
        choice:
          - the speed stays the same along the stretch
          - the force and distance don't depend on it
          - the speed cancels against the mass
        right: [the force and distance don't depend on it]
        tell: The force is mu*Fn at any speed, and the distance is set by the track, so long as the cart gets across.

  - id: weight-on-the-level
    kcs: [KC13]
    difficulty: 0.4
    say: The cart's weight is a large force, {Fn}, and it acts all the way across.
    ask: Why does it do no work on this stretch?
    choice:
      - it is perpendicular to the motion
      - the normal force cancels its work
      - friction uses up its work
      - it is constant all the way across
    right: [it is perpendicular to the motion]
    tell: >-
      On the level, the weight is at right angles to the motion, so it does no work however large it is. The
      same goes for the normal force.
    hint:
      - Look at the cos(theta) in the formula for work.
      - A force's own work does not depend on what other forces do. In F*s*cos(theta), neither F nor s is zero here.
    mistakes:
      - when: the normal force cancels its work
        reply: Those two forces do balance, but each has its own work, and each of those is zero by itself.

  - id: net-work-on-rough
    kcs: [KC16]
    difficulty: 0.4
    ask: What is the net work on the cart between T3 and T4?
    number: Wf
    tell: >-
      Adding the three works on this stretch gives Wnet = 0 J + 0 J + ({Wf}) = {Wf}. A negative net work means that
      the cart slows down.
    hint:
      - Add the work of each of the three forces on this stretch, with its sign.
      - >-
        The weight and the normal force are at right angles to the motion, which leaves one force. It opposes the
        motion, so it takes energy away.
    mistakes:
      - when: Wg + Wf
        reply: Gravity did its work on the ramp. Count only what happens between T3 and T4.
      - when: "0"
        reply: The vertical forces balance, but nothing balances friction.
    remedial: net-work

  - id: total-on-rough
    kcs: [KC26, KC28]
    difficulty: 0.4
    say: Now think of the whole system again.
    ask: May we write TME3 = TME4? Answer yes or no.
    text: [no, the system is not isolated, friction does work, friction takes energy away]
    wrong: [yes, energy is always conserved, the system is isolated]
    tell: >-
      We can't set TME3 equal to TME4. Friction does work from outside, so on this stretch the system is not
      isolated.
    hint:
      - What has to be true of outside forces for the total to stay the same?
      - >-
        Energy as a whole is conserved, but TME counts only the mechanical part. Look at the work that we have just
        found for the floor, which is outside the system.
    mistakes:
      - when: [yes, energy is always conserved]
        reply: Energy as a whole is conserved, but TME counts only the mechanical kinds.

  - id: outside-work-equation
    kcs: [KC28]
    difficulty: 0.55
    ask: Write the equation that does link TME3 and TME4, using friction's work Wf.
    formula: TME3 + Wf = TME4
    also: [TME3 + Wext = TME4]
    symbols: [TME3, TME4, Wf, Wg, Wext]
    signed: [Wf]
    tell: >-
      Outside work changes the total, so TME3 + Wf = TME4. We add Wf, and its own minus sign does the
      subtracting.
    hint:
      - Start from the earlier total, and add the work done from outside.
      - >-
        Suppose a system had 100 J, and friction did -30 J of work on it. Find what it has afterwards, and then do the
        same with the symbols.
    mistakes:
      - when: TME3 - Wf = TME4
        reply: Wf is already negative, so subtracting it would raise the total.
      - when: TME3 = TME4
        reply: That leaves friction out of the account.
    remedial: outside-work
    explain: >-
      This one equation covers every stage. Conservation is just the special case in which the outside work
      is zero.
    follow_up:
      short:
        ask: If a stagehand pushed the cart along as it crossed, would that work be positive, negative or zero?
        text: [positive, plus, greater than zero]
        wrong: [negative, zero, no work]
        tell: A push along the motion does positive work, which we would add alongside Wf.
      why:
        ask: Why does gravity's work never appear in this equation, even for a stage on the ramp?
        choice: [the GPE term already counts it, gravity does no work on a ramp, the ramp's push cancels it]
        right: [the GPE term already counts it]
        tell: The Earth is inside our system, so gravity is counted through GPE. Adding its work would count it twice.

  - id: tme-after-rough
    kcs: [KC28]
    difficulty: 0.45
    ask: What is the system's total mechanical energy at T4?
    number: TME4
    also: [0.5*m*v3^2 + Wf]
    tell: After the rough stretch the system has TME4 = {TME1} + ({Wf}) = {TME4}.
    hint:
      - The total at T3 is still what it was at T1. Apply friction's work to it.
      - Add {Wf} to {TME1}. Negative work takes energy away, and we want what remains.
    mistakes:
      - when: TME1 + loss
        reply: That is more than we started with. Friction takes mechanical energy away.
      - when: TME1
        reply: That was the total before the rough stretch.
      - when: loss
        reply: That is how much was lost. We want what is left.
    finds: TME4 = {TME4}
    remedial: outside-work

  - id: where-it-went
    kcs: [KC30]
    difficulty: 0.3
    say: So the system has lost {loss} of mechanical energy.
    ask: What kind of energy has it become?
    text: [thermal energy, heat, internal energy, warmth, heat and sound, heat from friction,
      thermal energy from friction]
    wrong: [kinetic energy, potential energy, it was destroyed, chemical energy, work, it disappeared, momentum]
    tell: >-
      The missing {loss} is now thermal energy: the skids and the floor are a little warmer. The cart's motion
      will never get it back.
    hint:
      - Think what you would notice if you touched the skids just afterward.
      - >-
        Energy is never destroyed, and friction is a force, not a form of energy. Think what happens to the temperature
        of things that rub, and name the energy that goes with it.
    mistakes:
      - when: it was destroyed
        reply: Energy is never destroyed. It has only stopped being mechanical.
      - when: potential energy
        reply: Potential energy can be turned back into motion. A rough floor won't relaunch the cart.
      - when: friction
        reply: That is the force that took it. What kind of energy is left behind?

  - id: speed-after-rough
    kcs: [KC31, KC20]
    difficulty: 0.55
    ask: How fast is the cart moving at T4?
    number: v4
    tell: >-
      The cart is on the floor and hasn't reached the buffer, so all {TME4} is kinetic. Then
      v4 = sqrt(2 * {TME4} / {m}) = {v4}.
    hint:
      - Decide how much of TME4 is kinetic, then set 0.5*m*v4^2 equal to that.
      - At T4 nothing is stored, so all {TME4} is kinetic. Double it, divide by {m}, and take the square root.
    mistakes:
      - when: v3 - sqrt(2*loss/m)
        reply: >-
          You have turned the lost energy into a speed and subtracted it. Subtract energies first, then find the speed.
      - when: sqrt(2*loss/m)
        reply: That uses the energy the cart lost, not what it has left.
      - when: v4^2
        reply: You still need the square root.
    finds: v4 = {v4}
    remedial: kinetic-energy

  - id: what-a-negative-means
    kcs: [KC9]
    difficulty: 0.6
    say: >-
      We took it on trust that the cart gets across. Suppose that, with a longer stretch, the same calculation had given
      a negative KE4.
    ask: What would that have told us?
    choice: [the cart reaches T4 moving backward, our zero level was set too high, the cart stops before it reaches T4]
    right: [the cart stops before it reaches T4]
    tell: >-
      Kinetic energy can't be negative, so such a result would mean that the cart stops short of T4. Ours came
      out positive, so the cart does get across.
    hint:
      - Can 0.5*m*v^2 be negative for any motion at all?
      - >-
        An impossible result means that something we assumed is false. What did we assume in using the whole length of
        the stretch for friction's work?
    mistakes:
      - when: the cart reaches T4 moving backward
        reply: A cart moving backward still has positive kinetic energy.
      - when: our zero level was set too high
        reply: The zero level changes potential energies, but never a kinetic energy.

  - id: buffer-force-trend
    kcs: [KC4]
    difficulty: 0.35
    say: Now the cart meets the buffer and starts to squeeze it.
    ask: Does the buffer's push on the cart grow, shrink or stay the same as the cart slows?
    text: [it grows, it increases, it gets stronger, it gets bigger, it pushes harder]
    wrong: [it shrinks, it stays the same, it decreases, it is constant]
    tell: The buffer's push is kB*d, so it starts from zero and grows for as long as the cart keeps pressing in.
    hint:
      - A spring's force depends on its compression, not on the cart's speed.
      - The push is k*d. The cart is slowing, but it is still moving into the buffer, so what is happening to d?
    mistakes:
      - when: [it shrinks, it decreases]
        reply: The cart's speed is shrinking, but what is happening to the compression?

  - id: buffer-work-sign
    kcs: [KC12]
    difficulty: 0.4
    ask: While it is being squeezed, is the buffer's work on the cart positive, negative or zero?
    text: [negative, minus, less than zero]
    wrong: [positive, zero, no work]
    tell: >-
      The buffer pushes back while the cart moves forward, so its work on the cart is negative. Unlike friction,
      it stores the energy it takes, and that energy stays in our system.
    hint:
      - Compare the direction of the buffer's push with the direction the cart is moving.
      - >-
        The spring gains energy, but we want its work on the cart. It pushes back while the cart still moves in, and a
        force against the motion takes energy away.
    mistakes:
      - when: positive
        reply: The spring is gaining energy, but we are asking about the work done on the cart.
      - when: [zero, no work]
        reply: The total doesn't change, but the cart's own kinetic energy does.
    remedial: work-sign

  - id: speed-at-greatest-compression
    kcs: [KC7]
    difficulty: 0.4
    say: At T5 the buffer has reached its greatest compression.
    ask: What does that tell us about the cart's speed?
    text: [it is zero, zero, 0 m/s, it stops for an instant, it is at rest, momentarily at rest, the cart is stopped,
      it is not moving, v5 = 0]
    wrong: [it is at its greatest, it is the same as at T4, it is half what it was, it is fastest, it is slowing down,
      "{v4}", it is constant, it is negative]
    tell: >-
      If the cart were still moving forward, the compression would still be growing. So at the greatest
      compression v5 = 0 m/s, just as at the top of a vertical throw.
    hint:
      - An instant earlier the cart was moving in, and an instant later it is moving out.
      - >-
        The push is greatest there, but we want the speed. If the cart were still moving in, could the compression be at
        its greatest?

  - id: moments-for-buffer
    kcs: [KC19]
    difficulty: 0.5
    say: The unknown compression, d5, belongs to T5.
    ask: Which earlier moment can we compare with T5 without needing any work term?
    choice: [T1, T2, T3, T4]
    right: [T4]
    tell: >-
      We compare T4 with T5, because the track between them is smooth: TME4 = TME5. From any earlier moment we
      would have to count friction's work on the way.
    hint:
      - The system must be isolated for the whole time between the two moments.
      - >-
        A work term is needed whenever an outside force does work between the two moments. Trace the run from each
        option to T5, and look for one.
    mistakes:
      - when: T1
        reply: We know T1 well, but the rough stretch lies between it and T5.
      - when: T3
        reply: The height is the same, but friction acts after T3.

  - id: form-at-buffer
    kcs: [KC24]
    difficulty: 0.4
    ask: In what form is the system's mechanical energy at T5?
    text: [spring potential energy, SPE, elastic potential energy, spring energy, stored in the buffer spring, spring,
      elastic, SPE5, potential energy in the buffer, all in the spring, spring potential]
    wrong: [kinetic energy, gravitational potential energy, thermal energy, there is none left, both kinetic and spring,
      chemical energy, none]
    tell: >-
      The cart is at rest on the floor, so KE5 and GPE5 are both zero. The whole total is spring potential
      energy: TME5 = SPE5.
    hint:
      - Go through the three terms of the total, and see which is not zero.
      - >-
        At T5 the cart is at rest, and on the floor, which rules out two of the three forms. Name the third by what is
        being squeezed.
    mistakes:
      - when: there is none left
        reply: The cart has stopped, but only for an instant. Something is about to send it back.

  - id: whose-energy-at-buffer
    kcs: [KC29]
    difficulty: 0.35
    ask: To which pair does that spring potential energy belong?
    choice:
      - the cart and the launch spring
      - the buffer spring and the Earth
      - the two springs
      - the cart and the buffer spring
    right: [the cart and the buffer spring]
    tell: >-
      The energy at T5 belongs to the cart-buffer pair, the two things now pressing on each other. The launch
      spring has been relaxed since T2.
    hint:
      - Potential energy goes with a force between two things. Which two are pushing on each other?
      - Picture the whole track at T5. Which spring is out of shape, and what is holding it so?

  - id: spe-at-buffer
    kcs: [KC27, KC22]
    difficulty: 0.5
    ask: How much energy does that pair store at T5?
    number: SPE5
    also: [0.5*m*v4^2]
    tell: The total is conserved from T4 to T5, so the cart-buffer pair stores SPE5 = TME4 = {SPE5}.
    hint:
      - You don't need the compression for this. Carry the total forward from T4.
      - Friction has already taken its share, and none acts after T4. At T5 all that the cart brought is in the spring.
    mistakes:
      - when: TME1
        reply: That was the total before friction took its share.
      - when: SPE1
        reply: The buffer needn't store what the launcher did. The ramp and the rough stretch came in between.
    finds: SPE5 = {SPE5}
    remedial: conservation
    explain: >-
      Conservation applies again as soon as friction stops acting. What it conserves is the new, smaller
      total.

  - id: compression-expression
    kcs: [KC31, KC22]
    difficulty: 0.65
    say: This time we know a spring's energy and want its compression.
    ask: Write an expression for d5 in terms of SPE5 and kB.
    formula: d5 = sqrt(2*SPE5/kB)
    symbols: [d5, SPE5, kB, kL, m]
    tell: Starting from SPE5 = 0.5*kB*d5^2, we double, divide by kB and take the root, to get d5 = sqrt(2*SPE5/kB).
    hint:
      - Write the formula for spring potential energy, and undo it one operation at a time.
      - >-
        The formula has a half, the spring constant and a square. Double both sides and divide by kB, which leaves the
        square of d5.
    mistakes:
      - when: d5 = SPE5/kB
        reply: That treats the energy as if it were the force kB*d5.
      - when: d5 = 2*SPE5/kB
        reply: That expression is the square of d5.
      - when: d5 = sqrt(SPE5/kB)
        reply: You have lost the half in the spring's energy.
    remedial: spring-pe
    explain: >-
      The square root is why a buffer copes so well with a hard hit. Four times the energy needs only twice the
      compression.

  - id: buffer-in-si
    kcs: [KC8]
    difficulty: 0.35
    say: Our energy is in joules, and the buffer's spring constant is given as {kB}.
    ask: In what unit must kB go into that expression, for d5 to come out in metres?
    choice: [kilonewtons per metre, newtons per centimetre, newtons per metre, newton metres]
    right: [newtons per metre]
    tell: A joule is a newton metre, so kB must be in newtons per metre to match. We use kB = {kB in N/m}.
    hint:
      - Which units of force and length make up a joule?
      - >-
        Solve SPE5 = 0.5*kB*d5^2 for kB, and put in joules and metres. Then write the joule as a force times a distance,
        and cancel.
    mistakes:
      - when: newton metres
        reply: That is a unit of energy. A spring constant is a force for each unit of length.

  - id: buffer-compression
    kcs: [KC31, KC22]
    difficulty: 0.6
    ask: What is the buffer's greatest compression?
    number: d5
    tell: The buffer is compressed by d5 = sqrt(2 * {SPE5} / {kB in N/m}) = {d5}, the last of our four answers.
    hint:
      - Put SPE5 and the buffer's own spring constant into the expression for d5.
      - Work out 2*SPE5/kB with {SPE5} and {kB in N/m}, and then take the square root.
    mistakes:
      - when: d5^2
        reply: That is d5 squared.
      - when: sqrt(2*SPE5/kL)
        reply: That uses the launch spring's constant.
      - when: dsmooth
        reply: That uses the total from before the rough stretch.
      - when: d5*sqrt(1000)
        reply: That is longer than the whole track. Put kB in as newtons per metre.
    finds: d5 = {d5}

  - id: check-without-friction
    kcs: [KC31, KC22, KC9]
    difficulty: 0.65
    say: >-
      We can test that answer against an easier case. Imagine the rough stretch polished smooth, and the run starting
      with the same {TME1}.
    ask: How far would the buffer be compressed then?
    number: dsmooth
    tolerance: 0.015
    tell: >-
      With no friction the buffer would take all {TME1}, and be compressed by
      sqrt(2 * {TME1} / {kB in N/m}) = {dsmooth}. Our {d5} is below that limit, as it must be.
    hint:
      - With no outside work, the total at T5 would be the total at T1.
      - All {TME1} would go into the buffer. Double it, divide by {kB in N/m}, and take the square root.
    mistakes:
      - when: d5*TME1/TME4
        reply: Compression isn't proportional to energy. There is a square root between them.
      - when: sqrt(2*SPE1/kB)
        reply: The buffer would have to take the energy of the drop as well as that of the launch.

  - id: buffer-peak-force
    kcs: [KC4]
    difficulty: 0.5
    say: The stunt coordinator also wants to know how hard the stop will be.
    ask: How big is the greatest force that the buffer exerts on the cart?
    number: Fs5
    tolerance: 0.025
    tell: >-
      The force peaks at the greatest compression, where it is kB*d5 = {kB in N/m} * {d5} = {Fs5}. So the cart
      is pushed hardest at the very instant it is at rest.
    hint:
      - Use the spring force at the moment when the compression is largest.
      - We want a force, kB*d5, so there is no half and no square. Use {kB in N/m} and {d5}.
    mistakes:
      - when: Fs5/2
        reply: Energy divided by distance gives the average force. We want the peak.
      - when: "0"
        reply: The speed is zero at T5, but a spring's force depends on its compression.

  - id: whole-run-moments
    kcs: [KC19]
    difficulty: 0.6
    say: >-
      We went stage by stage because we wanted the speeds. Suppose we had been asked only for the buffer's compression.
    ask: Which two moments would give it in a single equation, straight from the givens?
    choice: [T1 and T4, T1 and T5, T3 and T5, T4 and T5]
    right: [T1 and T5]
    tell: >-
      We could link T1, which we know from the givens, directly to T5, which holds the unknown. The system needn't
      be isolated in between, so long as we count the outside work.
    hint:
      - One moment must need no earlier calculation, and the other must contain the unknown.
      - >-
        The compression belongs to the last moment. For the other, ask where the problem itself gives the speed, the
        height and the compression.
    mistakes:
      - when: T4 and T5
        reply: That needs the energy at T4, which isn't given.
      - when: T1 and T4
        reply: The buffer is still relaxed at both of those moments.

  - id: whole-run-equation
    kcs: [KC28, KC22]
    difficulty: 0.9
    ask: Write that one equation, from T1 to T5, in terms of kL, d1, m, g, h1, mu, s, kB and d5.
    formula: 0.5*kL*d1^2 + m*g*h1 - mu*m*g*s = 0.5*kB*d5^2
    symbols: [kL, d1, m, g, h1, mu, s, kB, d5]
    tell: >-
      For the whole run, TME1 + Wf = TME5 reads 0.5*kL*d1^2 + m*g*h1 - mu*m*g*s = 0.5*kB*d5^2. The two stores
      at the start, less friction's share, end up in the buffer.
    hint:
      - Write the two energies at T1, add friction's work with its sign, and set that equal to the one energy at T5.
      - Start from SPE1 + GPE1 + Wf = SPE5, and replace each of the four by its formula.
    mistakes:
      - when: 0.5*kL*d1^2 + m*g*h1 + mu*m*g*s = 0.5*kB*d5^2
        reply: That has friction adding to the energy.
      - when: 0.5*kL*d1^2 + m*g*h1 = 0.5*kB*d5^2
        reply: That is the equation for a smooth track.
      - when: 0.5*kL*d1^2 - mu*m*g*s = 0.5*kB*d5^2
        reply: The cart also starts above the floor.
    remedial: outside-work
    explain: >-
      Not one speed appears, because the cart is at rest at both ends. However many stages a problem has, we
      need only the first total, the last total and the outside work between them.
    follow_up:
      short:
        ask: By how much does the total mechanical energy change from T1 to T5? Include the sign.
        number: Wf
        also: [SPE5 - TME1]
        tell: The change is {TME4} - {TME1} = {Wf}, exactly the work done by friction.
      why:
        ask: Why is the ramp's length missing from the equation?
        choice:
          - the ramp is too short to matter
          - it cancels against the rough stretch
          - no outside force does work along it
        right: [no outside force does work along it]
        tell: The ramp is smooth and its normal force does no work, so it matters only through the height lost.

discuss:
  - id: net-work-whole-run
    kcs: [KC17, KC16]
    difficulty: 0.75
    say: Let's look back over the run with the cart alone in mind. Two springs, gravity and friction all did work on it.
    ask: What is the net work on the cart from T1 to T5?
    number: 0 in J
    tell: >-
      The cart is at rest at both T1 and T5, so its kinetic energy hasn't changed. By the work-energy theorem,
      the net work on it is 0 J.
    hint:
      - You needn't add anything up. Compare the cart's kinetic energy at the two moments.
      - >-
        Single forces do plenty of work, but the net work is only the change in kinetic energy. The cart is at rest at
        T1, so what about T5?
    mistakes:
      - when: Wf
        reply: That is the outside work on our big system. Net work on the cart counts the springs and gravity too.
      - when: TME4
        reply: That is the net work up to T4. The buffer does work on the cart after that.
    remedial: work-energy-theorem
    explain: >-
      Net work on the cart counts every force, and changes its kinetic energy. Outside work on a system counts
      only outside forces, and changes the total.

  - id: buffer-work
    kcs: [KC16, KC12]
    difficulty: 0.6
    say: Along the way the launcher did {SPE1} of work on the cart, gravity did {Wg} and friction did {Wf}.
    ask: How much work must the buffer have done on the cart?
    number: -SPE5 in J
    also: [-(SPE1 + Wg + Wf)]
    tell: >-
      The other three works add up to {SPE5}, so the buffer must do {-SPE5 in J} to bring the net work to zero.
      That is just the energy it stores, with the sign reversed.
    hint:
      - All four works, with their signs, must add up to the net work.
      - >-
        The net work is zero, so the buffer must cancel the sum of the other three. It opposes the motion, and the sign
        must show that.
    mistakes:
      - when: SPE5
        reply: That is the sum of the other three. The buffer has to cancel it.
      - when: -(TME1 + loss)
        reply: You have counted friction's work as positive.
    remedial: net-work

  - id: steeper-ramp
    kcs: [KC14]
    difficulty: 0.45
    say: The director asks for a shorter, steeper ramp from the same platform, still smooth.
    ask: Would gravity's work on the way down be larger, smaller or the same?
    text: [the same, unchanged, it stays the same, equal, no change]
    wrong: [larger, smaller, it increases, it decreases]
    tell: >-
      The height lost is the same, so gravity does the same {Wg} of work. The cart would still reach the floor
      at {v3}, and none of our answers would change.
    hint:
      - Which distance appears in the formula for gravity's work?
      - >-
        A steeper ramp has more of the weight along it, but is shorter. Gravity's work is the weight times the height
        lost, so look at just those two.
    mistakes:
      - when: [larger, it increases]
        reply: More of the weight acts along a steep ramp, but it acts over a shorter distance.
      - when: [smaller, it decreases]
        reply: The ramp is shorter, but more of the weight acts along it.

  - id: half-way-into-buffer
    kcs: [KC22, KC32]
    difficulty: 0.65
    say: Freeze the film when the buffer has reached half of its greatest compression.
    ask: >-
      At the greatest compression the cart-buffer pair stores {SPE5}. How much does it store at half that compression?
    number: SPEhalf
    also: [0.5*kB*(d5/2)^2]
    tolerance: 0.02
    tell: Half the compression stores a quarter of the energy, so the cart-buffer pair holds {SPE5} / 4 = {SPE5/4 in J}.
    hint:
      - The stored energy goes as the square of the compression.
      - Half the distance is pushed with half the average force. So the energy is halved twice.
    mistakes:
      - when: SPE5/2
        reply: The force is at half its peak, but the energy isn't proportional to the compression.
    remedial: spring-pe
    explain: >-
      The first half of the squeeze is the easy half, since the buffer pushes back only gently there. The second half
      stores three times as much.

  - id: ke-half-way
    kcs: [KC24, KC27]
    difficulty: 0.6
    ask: What is the cart's kinetic energy at that same moment?
    number: TME4 - SPEhalf in J
    tolerance: 0.02
    tell: >-
      The two energies must add up to the total, so the cart still has {TME4} - {SPE5/4 in J} = {0.75*TME4 in J}.
      Halfway in, it is still moving at {sqrt(0.75)*v4 in m/s}: most of the slowing comes late.
    hint:
      - The total is what it was at T4, and it is shared between the spring and the motion.
      - The total is {TME4}, and the spring now holds {SPEhalf} of it. The kinetic energy is what is left over.
    mistakes:
      - when: TME4/2
        reply: Half the distance doesn't mean half the energy. Use what the spring has stored so far.
      - when: TME1 - SPE5/4
        reply: That starts from the total before the rough stretch.
    remedial: total-energy

  - id: half-the-energy
    kcs: [KC31, KC22]
    difficulty: 0.8
    say: Now run the film on to the moment when the buffer has taken exactly half of the energy that the cart brought.
    ask: How far is the buffer compressed then?
    number: d5/sqrt(2) in m
    tolerance: 0.015
    tell: >-
      Setting 0.5*kB*d^2 = {SPE5/2 in J} gives d = {d5/sqrt(2) in m}. The remaining {d5 - d5/sqrt(2) in m} takes
      just as much energy, because the force there is so much greater.
    hint:
      - Set the spring potential energy equal to half of {SPE5}, and solve for the compression.
      - >-
        Half the energy is not half the compression, because d is squared. Double {SPE5/2 in J}, divide by {kB in N/m},
        and take the square root.
    mistakes:
      - when: d5/2
        reply: At half the compression the buffer held only a quarter of the energy.
      - when: d5/4
        reply: You have squared the half, where you need its square root.

  - id: stiffer-buffer-energy
    kcs: [KC27, KC22]
    difficulty: 0.6
    say: To save space, the crew tries a buffer with four times the spring constant.
    ask: When the cart stops, does this buffer store more energy, less energy or the same?
    text: [the same, unchanged, the same energy, equal, no change, "{SPE5}"]
    wrong: [more energy, less energy, four times as much, a quarter as much]
    tell: >-
      Any buffer that stops the cart must store the same {SPE5}, because that is what the cart brings. The
      stiffness decides only how far it has to be squeezed to hold that much.
    hint:
      - Where does the buffer's energy come from, and has that changed?
      - >-
        A stiffer spring stores more for one compression, but this one need not be compressed as far. It stops the cart
        by taking all the energy that the cart brings.
    mistakes:
      - when: [more energy, four times as much]
        reply: That would be so at the same compression, but will the cart push this one in as far?

  - id: stiffer-buffer-compression
    kcs: [KC32, KC22]
    difficulty: 0.7
    ask: The first buffer was compressed by {d5}. How far is the stiffer one compressed?
    number: d5/2 in m
    tolerance: 0.025
    tell: >-
      With 0.5*k*d^2 fixed, four times the k means a quarter of the d^2. So the compression is halved, to
      {d5/2 in m}.
    hint:
      - The product k*d^2 has to stay the same.
      - >-
        A stiffer buffer gives way less. With k four times as large, d^2 is a quarter as large, so take the square root
        to see what d does.
    mistakes:
      - when: d5/4
        reply: It is d^2 that falls to a quarter, not d itself.
      - when: 2*d5
        reply: A stiffer spring should give way less.
    explain: >-
      A shorter stop is a harder one. The same energy taken in less distance needs more force, which is why
      crash barriers are built to give.
    follow_up:
      short:
        ask: By what factor is the greatest force on the cart multiplied?
        number: 2
        tell: Four times the k with half the d makes k*d twice as big, {2*Fs5 in N}.
      why:
        ask: Why would a stunt driver prefer the softer buffer?
        choice:
          - it takes less energy from the moving cart
          - it spreads the work over more distance
          - it turns the energy into heat
        right: [it spreads the work over more distance]
        tell: Both buffers do the same work on the cart, and the softer one does it with less force over more distance.

  - id: harder-launch
    kcs: [KC32, KC20]
    difficulty: 0.8
    say: With the original buffer back in place, the crew compresses the launch spring twice as far.
    ask: Which of these exactly doubles?
    choice: [the spring energy at T1, the speed at T2, the speed at T3, the compression at T5]
    right: [the speed at T2]
    tell: >-
      Twice the compression stores four times the energy, which doubles the speed at T2. The later results
      don't scale so simply, because gravity and friction add and remove the same amounts as before.
    hint:
      - Find the stage in which the launch spring is the only source of the energy, and mind the squares.
      - >-
        Work out what happens to the spring's energy first. Then follow the energy to each later moment, noting what is
        added or taken on the way.
    mistakes:
      - when: the spring energy at T1
        reply: The compression is squared in that energy.
      - when: the speed at T3
        reply: That needs four times the whole total, but the gravitational part hasn't changed.

  - id: heavier-cart
    kcs: [KC32, KC21, KC15]
    difficulty: 0.65
    say: Back to the original launch, but now a camera is bolted to the cart, adding to its mass.
    ask: Which of these get bigger? Pick all that do.
    choice:
      - the spring energy at T1
      - the gravitational energy at T1
      - the speed at T2
      - the energy lost crossing the rough stretch
    right: [the gravitational energy at T1, the energy lost crossing the rough stretch]
    tell: >-
      The gravitational energy m*g*h1 and the loss mu*m*g*s both grow with the mass. The spring's energy doesn't depend
      on the mass, and the same energy gives a heavier cart less speed at T2.
    hint:
      - Write the formula for each, and see where the mass appears.
      - >-
        Test all four. Ask of each whether the mass multiplies it, divides it or does not enter, and remember that
        friction depends on the weight.
    mistakes:
      - when: the spring energy at T1
        reply: The same spring is compressed by the same amount.
      - when: the speed at T2
        reply: The same launch energy now has more mass to move.

  - id: just-reach-the-buffer
    kcs: [KC28, KC31]
    difficulty: 0.85
    say: >-
      For another take, with the original cart, the crew wants a floor so rough that the cart stops right at T4 and
      never touches the buffer. The total is still {TME1} at T3.
    ask: What value of mu would do that?
    number: TME1/(Fn*s)
    tolerance: 0.015
    tell: >-
      Friction would have to remove the whole total, so mu*m*g*s = TME1. That gives
      mu = {TME1} / ({Fn} * {s}) = {TME1/(Fn*s)}.
    hint:
      - The total at T4 would be zero. Put that into TME1 + Wf = TME4, with mu as the unknown.
      - Friction would take mu times {Fn} times {s}, and that must be the whole {TME1}.
    mistakes:
      - when: h1/s
        reply: That removes the energy of the drop, but not the energy of the launch.
      - when: TME4/(Fn*s)
        reply: That is how much mu must go up by. Friction has to remove everything the cart has at T3.
      - when: TME1/s
        reply: That is the friction force needed. Compare it with the normal force.

  - id: spring-outside
    kcs: [KC26, KC18]
    difficulty: 0.65
    say: Return to the stunt as first described. Suppose we had taken only the cart and the Earth as our system.
    ask: During which stage would that system be isolated?
    choice: ["the launch, T1 to T2", "the descent, T2 to T3", "the rough stretch, T3 to T4", "the stop, T4 to T5"]
    right: ["the descent, T2 to T3"]
    tell: >-
      The cart-Earth system is isolated only during the descent, since each spring now does work on it from
      outside. Whether a system is isolated depends on where we draw its boundary.
    hint:
      - The springs have joined the track on the outside. When does none of them do any work?
      - >-
        Now each spring's push is an outside force, just as friction is. Find the stage with no spring in contact and no
        rubbing.
    mistakes:
      - when: "the launch, T1 to T2"
        reply: The launch spring is now outside, and it pushes the cart along.
      - when: "the stop, T4 to T5"
        reply: The buffer is now outside, and it pushes against the motion.
    remedial: isolated

  - id: earth-left-out
    kcs: [KC18, KC29]
    difficulty: 0.7
    say: A classmate takes the cart and the two springs as the system, and leaves the Earth outside.
    ask: How should gravity appear in that classmate's energy equation?
    choice: [as potential energy only, as both potential energy and work, as outside work only, not at all]
    right: [as outside work only]
    tell: >-
      Without the Earth there is no cart-Earth pair in the system, and so no GPE. Gravity comes in as {Wg} of
      outside work instead, and the answers are the same as ours.
    hint:
      - A potential energy needs both members of its pair inside the system.
      - >-
        Gravity still acts on the cart, so it must be counted, but only once. How do we count a force whose source is
        outside the system?
    mistakes:
      - when: as both potential energy and work
        reply: That counts the same drop twice.
      - when: not at all
        reply: The Earth still pulls on the cart, whichever system we choose.

  - id: rebound-speed
    kcs: [KC27]
    difficulty: 0.5
    say: Now let the original run carry on past T5. The buffer springs back and sends the cart the other way.
    ask: How fast is the cart moving as it leaves the buffer?
    number: v4
    tell: >-
      The buffer gives back all {SPE5}, so the cart leaves at {v4}, the speed at which it arrived. Only its
      direction has changed.
    hint:
      - No outside force does work between the cart's arrival at the buffer and its departure.
      - >-
        An ideal spring gives back all that it stored, so the cart leaves with the kinetic energy that it had at T4. A
        speed has no sign.
    mistakes:
      - when: v3
        reply: The buffer can return only what it was given, and friction had already taken a share.
      - when: -v4
        reply: The velocity is reversed, but a speed has no sign.

  - id: friction-on-return
    kcs: [KC12, KC15]
    difficulty: 0.55
    say: The cart slides back on to the rough stretch, heading toward the ramp.
    ask: Is friction's work on this return trip positive, negative or zero?
    text: [negative, minus, less than zero, still negative]
    wrong: [positive, zero, no work]
    tell: >-
      Friction turns round when the cart does, so it still opposes the motion and its work is negative again.
      A spring hands back what it took, but friction takes energy in both directions.
    hint:
      - Which way does friction point now, compared with the way the cart is moving?
      - >-
        Friction turns round when the motion does, so the direction of the trip does not set the sign. Is it along the
        motion or against it?
    mistakes:
      - when: positive
        reply: The displacement has reversed, but so has the friction force.
    remedial: work-sign

  - id: return-equation
    kcs: [KC15, KC17]
    difficulty: 0.7
    say: The cart comes back on to the rough floor at speed v4. Call x the distance it needs to stop.
    ask: Write an equation for that stop in terms of m, v4, mu, g and x.
    formula: 0.5*m*v4^2 = mu*m*g*x
    also: [x = v4^2/(2*mu*g), 0.5*m*v4^2 = Ff*x]
    symbols: [m, v4, mu, g, x, s, Ff]
    tell: Friction's work, -mu*m*g*x, has to remove all the kinetic energy, so 0.5*m*v4^2 = mu*m*g*x.
    hint:
      - The kinetic energy at the start, plus friction's work, must come to zero.
      - >-
        Treat it like the crate's slide to a stop. Write the kinetic energy with v4, and friction's work as before, but
        over the distance x.
    mistakes:
      - when: 0.5*m*v4^2 = -mu*m*g*x
        reply: That makes a kinetic energy negative. It is the change in kinetic energy that equals the work.
      - when: 0.5*m*v4^2 = mu*m*g
        reply: One side is an energy and the other is a force.

  - id: return-distance
    kcs: [KC28, KC31]
    difficulty: 0.65
    ask: Friction is still {Ff}. How far does the cart slide back along the rough stretch before it stops?
    number: sback
    also: [v4^2/(2*mu*g)]
    tolerance: 0.02
    tell: >-
      Friction's work has to use up the whole total, so x = {TME4} / {Ff} = {sback}. That is
      less than the {s} of rough floor, so the cart never gets back to the ramp.
    hint:
      - Divide the energy the cart has by the energy friction takes in each metre.
      - The cart comes back with {TME4}, and need not cross the whole stretch. Friction takes {Ff in J/m}.
    mistakes:
      - when: TME1/Ff
        reply: That is the whole distance slid on rough floor, out and back.
      - when: s - sback
        reply: That is how far from the ramp it ends up. We want the distance it slides.
      - when: TME4/Fn
        reply: You have divided by the weight. The stopping force is friction.
    remedial: outside-work

  - id: final-total
    kcs: [KC24]
    difficulty: 0.4
    say: The cart has now stopped for good.
    ask: What is the system's total mechanical energy?
    number: 0 in J
    tell: >-
      The cart is at rest at our zero level and both springs are relaxed, so the total is 0 J. At T5 the cart was
      at rest too, but then the buffer was holding energy.
    hint:
      - Check the speed, the height and both compressions.
      - >-
        Warmth is not mechanical energy, so it is not counted. The cart is at rest, on the floor, and touching neither
        spring.
    mistakes:
      - when: TME4
        reply: That was the total before the cart slid back on to the rough floor.
      - when: TME1
        reply: The total stays the same only while the system is isolated.

  - id: thermal-in-all
    kcs: [KC30]
    difficulty: 0.55
    ask: How much thermal energy has the whole stunt produced, from release to the final stop?
    number: TME1
    also: [loss + TME4]
    tell: >-
      Friction turned {loss} into thermal energy on the way out and {TME4} on the way back, {TME1} in all.
      Every joule we started with is accounted for, in slightly warmer skids and floor.
    hint:
      - Compare the mechanical energy at the start with the mechanical energy at the end.
      - >-
        Whatever mechanical energy has been lost has become thermal energy, on both crossings. Look at TME1, and at the
        total that we have just found.
    mistakes:
      - when: loss
        reply: That is the outward crossing only.
      - when: 2*loss
        reply: The cart didn't get all the way back across.
      - when: TME4
        reply: That is the return trip only.
    explain: >-
      Mechanical energy can be lost, as all of it was here. Energy as a whole, with thermal energy counted in,
      is always conserved.
