id: sliding-crate
title: The apple chute
difficulty: 0.6
givens:
  m: 15 kg
  h1: 1.3 m
  mu: 0.40
  g: 9.8 m/s^2
values:
  s_part: 2 in m
  v_sticky: 3 in m/s
  E_start: 50 in J
  W_out: -20 in J
  GPE1: m*g*h1 in J
  TME1: GPE1 in J
  KE2: TME1 in J
  TME2: TME1 in J
  v2: sqrt(2*KE2/m) in m/s
  Fg: m*g in N
  Fn: Fg in N
  Ff: mu*Fn in N
  Wf: -TME2 in J
  s: TME2/Ff in m
  W_part: -Ff*s_part in J
  TME_part: TME2 + W_part in J
  KE_sticky: 0.5*m*v_sticky^2 in J
  W_sticky: KE_sticky - TME1 in J
statement: >-
  At a cider mill, a crate of apples of mass {m} is released from rest at the top of a smooth chute, {h1} above the
  floor. The chute curves gently onto the level floor, which is rough: the coefficient of kinetic friction between
  crate and floor is mu = {mu}. How far does the crate slide across the floor before it stops? Ignore air resistance,
  and take g = {g}.
diagram: |2
       [#]  m = {m}
    ^  \
    |   \   smooth chute
   h1    \                              h1 = {h1}
    |     `.
    v       `-.__[#] -->                    [#] stops
  ---------------xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx rough floor
                  |<-------- s = ? -------->|
drawing: sliding-crate.svg
solve:
  - id: system
    kcs: [KC18]
    difficulty: 0.35
    say: >-
      There is a change of height here, so we would like to use potential energy. We also want to treat friction as a
      force from outside.
    ask: What should the system hold? Choose everything that belongs in it.
    choice: [the crate, the chute, the floor, the Earth]
    right: [the crate, the Earth]
    tell: >-
      We take the crate and the Earth as our system, since that pair has the gravitational potential energy. The chute
      and the floor stay outside.
    hint:
      - Potential energy takes a pair. What is the crate's partner?
      - >-
        Whatever is inside cannot exert an outside force, so the source of the friction must stay out. Take in only what
        GPE needs: the two things between which gravity acts.
    mistakes:
      - when: the floor
        reply: If the floor were in the system, its friction would no longer be an outside force.
      - when: the chute
        reply: The chute only guides the crate. The two share no potential energy.
    finds: "System: crate+Earth"

  - id: middle-time-point
    kcs: [KC19]
    difficulty: 0.35
    say: Call the release T1 and the stop T3. The trip has two stages, so we want one more time point in between.
    ask: Where is the crate at the most useful T2?
    choice: [halfway down the chute, halfway across the floor, at the foot of the chute, just short of stopping]
    right: [at the foot of the chute]
    tell: >-
      T2 is the moment the crate reaches the foot of the chute. That splits the trip into a stage without friction and a
      stage with it.
    hint:
      - Look for the place where the forces on the crate change.
      - One stage has no friction and the other has. T2 should be the boundary, so that each stage has one simple rule.

  - id: where-at-rest
    kcs: [KC7, KC20]
    difficulty: 0.2
    ask: At which time points is the crate's kinetic energy zero? Choose all that apply.
    choice: [at the release (T1), at the foot of the chute (T2), at the end of the slide (T3)]
    right: [at the release (T1), at the end of the slide (T3)]
    tell: The crate is "released from rest" at T1 and it "stops" at T3, so KE1 = 0 J and KE3 = 0 J.
    hint:
      - Find the words in the problem that tell you a speed. There is more than one such phrase.
      - >-
        Kinetic energy is zero whenever the crate is not moving. Check all three moments, including what "before it
        stops" says.
    mistakes:
      - when: at the foot of the chute (T2)
        reply: The crate has finished descending there, but it has not finished moving.
    finds: KE1 = KE3 = 0 J

  - id: zero-level
    kcs: [KC25]
    difficulty: 0.2
    ask: From what level is it handiest to measure heights?
    text: [the floor, floor level, the ground, the bottom of the chute, the foot of the chute, the lowest point,
      the bottom, where the crate stops, at T2, at T3, the end of the chute]
    wrong: [the top of the chute, the middle of the chute, sea level, the ceiling, where the crate starts,
      where it starts, at T1, halfway up the chute, halfway, the start, the crate]
    tell: We put h = 0 at the floor. Any level would do, but this one makes two of our three heights zero.
    hint:
      - Choose the level that makes as many of our heights zero as possible.
      - >-
        Any level is allowed. Two of our three time points are at one height, and putting the zero there removes two
        terms.
    mistakes:
      - when: [the top of the chute, the top, where the crate starts, where it starts, at T1]
        reply: That is allowed, but the other two heights would then be negative. There is an easier choice.
    finds: h = 0 at the floor

  - id: forces-on-chute
    kcs: [KC5]
    difficulty: 0.35
    say: >-
      First stage: the chute, from T1 to T2.
    ask: Which forces act on the crate there? Choose all that do.
    choice: [friction, its weight, a driving force down the chute, the normal force]
    right: [its weight, the normal force]
    tell: >-
      On the chute the crate feels only its weight and the normal force. "Smooth" tells us that friction is small enough
      to ignore.
    hint:
      - Start with the Earth, then ask what touches the crate. Note how the problem describes the chute.
      - >-
        For each option, name the object that would exert it, and count no force twice. What does "smooth" say that a
        surface cannot do?
    mistakes:
      - when: friction
        reply: Look again at the word that the problem uses for the chute.
      - when: a driving force down the chute
        reply: What object would exert it? Another force on the list already draws the crate downhill.

  - id: normal-direction
    kcs: [KC2]
    difficulty: 0.35
    ask: How is the normal force directed, compared with the chute's surface?
    text: [at right angles to the surface, perpendicular, perpendicular to the chute, at 90 degrees,
      straight out of the surface, away from the surface, out of the chute, normal to the surface,
      "perpendicular, out of the chute", "perpendicular, away from it"]
    wrong: [straight up, along the chute, straight down, parallel to the surface, vertical, opposite to gravity,
      into the chute, up the chute, down the chute, horizontal, up]
    tell: >-
      The normal force is at right angles to the chute wherever the crate is. As the chute curves, the force turns with
      it.
    hint:
      - A smooth surface cannot grip, so no part of its push lies along it. What direction does that leave?
      - >-
        It points straight up only when a surface is level, and it tilts with the surface. Give the angle that it makes
        with the surface.
    mistakes:
      - when: [straight up, vertical, opposite to gravity]
        reply: That is so on a level floor, but this surface is tilted.

  - id: normal-work-on-chute
    kcs: [KC13]
    difficulty: 0.35
    ask: What work does the normal force do on the crate on the way down?
    choice: [positive work all the way, negative work all the way, no work at any point, work only round the curve]
    right: [no work at any point]
    tell: >-
      The crate always moves along the chute and the normal force is always at right angles to it, so that force does no
      work, even round the curve.
    hint:
      - Compare the force's direction with the direction of motion at any point of the chute.
      - >-
        Only the part of a force along the motion does work. The crate always moves along the surface, even round the
        curve, and this force points straight out of it.
    mistakes:
      - when: work only round the curve
        reply: The force does turn the crate there. But does it ever have a part along the motion?
      - when: negative work all the way
        reply: The force does point partly upward, but the crate is not moving straight down. It moves along the chute.
    remedial: work
    explain: A force at right angles to the motion can steer an object, but cannot speed it up or slow it down.

  - id: gravity-is-inside
    kcs: [KC18, KC26]
    difficulty: 0.55
    say: Gravity certainly speeds the crate up, yet we will not count it as outside work.
    ask: Why not?
    choice:
      - It acts between two parts of our system
      - It is at right angles to the motion
      - It is cancelled by the normal force
      - It is too weak to matter over this height
    right: [It acts between two parts of our system]
    tell: >-
      Gravity acts between the crate and the Earth, both inside our system. Its effect is already counted as potential
      energy, so calling it outside work would count it twice.
    hint:
      - Which object exerts gravity on the crate, and where did we put that object?
      - Go back to what makes a force an outside one. Then look at the list of what our system holds.
    mistakes:
      - when: It is at right angles to the motion
        reply: That will be true on the floor, but on the chute the crate is moving downward.

  - id: isolated-on-chute
    kcs: [KC26]
    difficulty: 0.3
    say: So from T1 to T2, no outside force does any work on the system.
    ask: What is the word for such a system?
    text: [isolated, an isolated system, it is isolated, closed, an isolated one]
    wrong: [non-isolated, balanced, in equilibrium, open, stationary, conserved, frictionless, ideal, static,
      conservative, inertial, free fall, independent, constant, perfect, neutral]
    tell: >-
      While the crate is on the chute, the system is isolated. The chute pushes on the crate, but no energy passes in or
      out.
    hint:
      - The word means cut off from its surroundings.
      - >-
        We want a word for the system, not for its energy or its surface. It begins with i, and is also used of a
        patient who is kept apart from others.
    mistakes:
      - when: conserved
        reply: That describes its energy. We want the word for the system itself.
    remedial: isolated
    explain: >-
      Being isolated is a matter of work, not of contact. An outside force that does no work leaves the system's energy
      alone.

  - id: total-energy-formula
    kcs: [KC24]
    difficulty: 0.35
    ask: >-
      Write the system's total mechanical energy TME for a moment when the crate has speed v and height h. Use m, v, g
      and h.
    formula: TME = 0.5*m*v^2 + m*g*h
    symbols: [TME, m, v, g, h, mu, s]
    tell: >-
      With no spring here, the total is kinetic plus gravitational potential energy: TME = 0.5*m*v^2 + m*g*h.
    hint:
      - Add the energy that depends on speed to the energy that depends on height.
      - >-
        There are two terms, and you wrote each of them for the wrench. Only one has a half and a square, and only one
        has g.
    mistakes:
      - when: TME = 0.5*m*v^2 - m*g*h
        reply: Being higher up gives the system more energy, not less.
      - when: TME = 0.5*m*v + m*g*h
        reply: Check the power of the speed.
    remedial: total-energy

  - id: gpe-at-release
    kcs: [KC21, KC23]
    difficulty: 0.25
    ask: What is the gravitational potential energy of the crate-Earth pair at T1?
    number: GPE1
    tell: At the top, the pair has GPE1 = m*g*h1 = {m} * {g} * {h1} = {GPE1}.
    hint:
      - Multiply the crate's weight by its height above our zero level.
      - GPE is m*g*h, and friction's mu has no part in it. Use {m}, {g} and {h1}.
    mistakes:
      - when: m*h1
        reply: That is mass times height. You have left out g.
      - when: mu*GPE1
        reply: The coefficient of friction has no part in potential energy.
    finds: GPE1 = {GPE1}
    remedial: gravitational-pe

  - id: total-at-release
    kcs: [KC24]
    difficulty: 0.2
    ask: What is the system's total mechanical energy at T1?
    number: TME1
    tell: >-
      At the release all the energy is potential: TME1 = 0 J + {GPE1} = {TME1}.
    hint:
      - Add KE1 and GPE1.
      - The crate starts from rest, so it has no kinetic energy. The total still counts the GPE that we have just found.
    mistakes:
      - when: "0"
        reply: The crate is at rest, but kinetic energy is only one part of the total.
    finds: TME1 = {TME1}

  - id: principle-on-chute
    kcs: [KC27]
    difficulty: 0.3
    ask: Which principle gives us TME2 without any more calculation?
    text: [conservation of mechanical energy, conservation of energy, energy is conserved,
      conservation of total mechanical energy, TME is conserved, conservation, TME1 = TME2, the total stays the same,
      mechanical energy is conserved, energy in equals energy out, initial energy equals final energy]
    wrong: [conservation of momentum, Newton's second law, conservation of kinetic energy, Hooke's law, momentum,
      Newton's first law, Newton's third law, Newton's laws, F = ma, inertia, kinematics, conservation of mass,
      conservation of force]
    tell: >-
      Because the system is isolated on the chute, its mechanical energy is conserved: TME2 = TME1 = {TME2}.
    hint:
      - Recall what happens to the total in an isolated system.
      - >-
        We need a rule about the total, and not about forces or work. It is the one that we used for the wrench and the
        skater.
    mistakes:
      - when: the work-energy theorem
        reply: >-
          That theorem tracks kinetic energy, and would need gravity's work first. We want a principle about the total.
    finds: TME2 = {TME2}
    remedial: conservation
    explain: >-
      On the chute, energy only changes form inside the system. Each joule of potential energy lost becomes a joule of
      kinetic energy.
    follow_up:
      short:
        ask: What is the total mechanical energy when the crate has lost half of its height?
        number: TME1
        tell: The total is still {TME1}, half of it potential and half kinetic.
      why:
        ask: Why did we not need the chute's length or slope?
        choice:
          - The chute is too short for either to matter
          - The total depends only on speed and height
          - The curve makes up for the slope
        right: [The total depends only on speed and height]
        tell: The total depends only on speed and height, and a smooth chute of any shape does no work to change it.

  - id: gpe-at-foot
    kcs: [KC21, KC25]
    difficulty: 0.15
    ask: How much of TME2 is still potential energy?
    number: 0 in J
    tell: At T2 the crate is at our zero level, so GPE2 = 0 J. The floor is level, so GPE3 = 0 J as well.
    hint:
      - How high is the crate above the level we chose?
      - >-
        We want the part of the total that has not yet become kinetic. That is m*g*h, and the foot of the chute is level
        with the floor.
    finds: GPE2 = GPE3 = 0 J

  - id: kinetic-at-foot
    kcs: [KC27, KC24]
    difficulty: 0.3
    ask: So with how much kinetic energy does the crate leave the chute?
    number: KE2
    tell: >-
      All the potential energy has become kinetic: KE2 = TME2 - GPE2 = {KE2}.
    hint:
      - The two kinds of energy at T2 must add up to TME2.
      - >-
        We want an energy, in joules, and no speed is needed. The chute is smooth, so nothing is lost, and no GPE is
        left at its foot.
    finds: KE2 = {KE2}
    remedial: conservation
    explain: With the total fixed, knowing one form of energy gives us the other by subtraction.

  - id: speed-at-foot
    kcs: [KC31, KC20]
    difficulty: 0.4
    say: We can finish without the crate's speed, but it will help us to judge our answer.
    ask: How fast is the crate going at T2?
    number: v2
    tell: From KE2 = 0.5*m*v2^2, the speed is v2 = sqrt(2 * {KE2} / {m}) = {v2}, about the pace of a run.
    hint:
      - Set 0.5*m*v2^2 equal to KE2 and solve for v2.
      - Double {KE2}, and divide by {m}. That is the square of the speed.
    mistakes:
      - when: v2^2
        reply: That is the square of the speed.
      - when: sqrt(KE2/m)
        reply: Do not lose the 0.5 in the kinetic energy when you rearrange.
    finds: v2 = {v2}

  - id: new-force
    kcs: [KC5]
    difficulty: 0.15
    say: >-
      Second stage: the floor, from T2 to T3. The weight and a normal force still act.
    ask: What force joins them?
    text: [friction, kinetic friction, the friction force, Ff, friction from the floor, sliding friction,
      "friction, backward", friction against the motion]
    wrong: [a forward push, air resistance, the force of motion, tension, static friction, an applied force, gravity,
      the normal force, inertia]
    tell: >-
      The rough floor adds kinetic friction, pointing against the sliding. Nothing pushes the crate forward; it carries
      on because it is already moving.
    hint:
      - How does the floor differ from the chute?
      - >-
        Nothing needs to push the crate on, as it is already moving. The floor is rough and the crate slows, so name the
        force that slows it.
    mistakes:
      - when: [a forward push, the force of motion, momentum]
        reply: The crate is moving forward, but no object is pushing it that way.

  - id: weight
    kcs: [KC1]
    difficulty: 0.15
    say: >-
      Friction depends on how hard the crate and the floor are pressed together, so we begin with the vertical forces.
    ask: What is the crate's weight?
    number: Fg
    axis: down
    tell: The Earth pulls the crate down with Fg = m*g = {m} * {g} = {Fg}.
    hint:
      - We want the Earth's pull, in newtons.
      - The kilograms give its mass. Weight is that mass times g, so use {m} and {g}.
    mistakes:
      - when: m
        reply: That is its mass. Weight is a force.

  - id: normal-on-floor
    kcs: [KC2]
    difficulty: 0.25
    ask: How hard does the floor push up on the crate?
    number: Fn
    axis: up
    tell: >-
      The floor is level and nothing else lifts the crate or presses on it, so the normal force just balances the
      weight: Fn = {Fn}.
    hint:
      - The crate neither sinks into the floor nor rises off it.
      - >-
        The push is a force, in newtons, so it is not the mass. On a level floor it balances the only downward force,
        which we have just found.
    mistakes:
      - when: "0"
        reply: The vertical forces add up to zero, but we want the floor's push alone.
      - when: Ff
        reply: The coefficient of friction has no bearing on the floor's upward push.
    finds: Fn = {Fn}

  - id: friction-law
    kcs: [KC3]
    difficulty: 0.3
    say: The coefficient mu is a pure number that says how strongly two surfaces grip as they slide.
    ask: Write the size of the friction force, Ff, in terms of mu and Fn.
    formula: Ff = mu*Fn
    also: [Ff = mu*m*g]
    symbols: [Ff, mu, Fn, m, g, s]
    tell: >-
      Kinetic friction has size Ff = mu*Fn. It is greater when the surfaces are rougher, or are pressed together harder.
    hint:
      - Friction grows in proportion to each of the two.
      - >-
        The coefficient says what fraction of the normal force the friction is. We want a size, so use just those two
        symbols, with no minus sign.
    mistakes:
      - when: Ff = Fn/mu
        reply: That would give less friction on a rougher floor.
      - when: Ff = -mu*Fn
        reply: Friction does point backward, but we want only its size here.

  - id: friction-size
    kcs: [KC3]
    difficulty: 0.3
    ask: How large is the friction force on our crate?
    number: Ff
    axis: backward
    tell: The floor drags on the crate with Ff = {mu} * {Fn} = {Ff}, and this stays the same as the crate slows.
    hint:
      - Multiply the normal force by the coefficient of friction.
      - Take {mu} of the normal force, {Fn}. Use the force, and not the mass.
    mistakes:
      - when: mu*m
        reply: You have multiplied mu by the mass. It should multiply a force.
      - when: Fn/mu
        reply: You have divided by mu. A slicker floor should give less friction, not more.
    finds: Ff = {Ff}

  - id: idle-forces
    kcs: [KC13]
    difficulty: 0.3
    ask: Which forces do no work while the crate crosses the floor? Choose all that apply.
    choice: [the weight, friction, the normal force]
    right: [the weight, the normal force]
    tell: >-
      On the floor, the weight and the normal force are both at right angles to the motion, so neither does work. Only
      friction is left.
    hint:
      - Check each force's direction against the horizontal motion.
      - >-
        A force does no work if it is at right angles to the motion. Test all three: which are vertical, and which lies
        along the floor?
    mistakes:
      - when: friction
        reply: Friction does not help the motion, but hindering it counts as work too.

  - id: friction-angle
    kcs: [KC11, KC3]
    difficulty: 0.3
    say: Work is force times distance times cos(theta).
    ask: What is the value of cos(theta) for friction on the sliding crate?
    number: -1
    tell: Friction points opposite to the displacement, so theta = 180 degrees and cos(theta) = -1.
    hint:
      - First find the angle between the friction force and the way the crate moves.
      - >-
        Friction points exactly opposite to the motion, which is half a turn. Give the cosine of that angle, and not the
        angle itself.
    mistakes:
      - when: "1"
        reply: That is the cosine for a force pointing the same way as the motion.
      - when: "0"
        reply: That is the cosine for a force at right angles to the motion.
      - when: "180"
        reply: That is the angle in degrees. Now take its cosine.

  - id: friction-effect
    kcs: [KC12]
    difficulty: 0.25
    ask: So what does friction's work do to the system's mechanical energy?
    text: [reduces it, it decreases, takes energy away, lowers it, removes energy, it goes down,
      turns it into thermal energy, converts it to heat, drains it, uses it up, dissipates it, it goes down to zero,
      it takes it all away, it brings it to zero, it is lost as heat, wastes it, removes it from the system,
      it lowers the TME, drains it away, drains it away and turns it into heat]
    wrong: [increases it, leaves it the same, turns it into potential energy, adds energy, nothing, conserves it,
      turns it into kinetic energy, it stays the same]
    tell: Friction's work is negative, so it takes mechanical energy out of the system with every metre of the slide.
    hint:
      - Think about what the sign of a force's work means.
      - >-
        Positive work puts energy into a system, and negative work takes it out. The cosine that we have just found
        gives friction's sign.
    remedial: work-sign
    explain: >-
      The sign of work shows which way energy flows: in for positive work, out for negative.

  - id: isolated-on-floor
    kcs: [KC26]
    difficulty: 0.35
    ask: Is the crate-Earth system still isolated between T2 and T3?
    text: ["no", not isolated, it is not, non-isolated, no because friction does work]
    wrong: ["yes", it is still isolated, only at T3]
    tell: >-
      The system is not isolated on the floor, because friction comes from outside it and does work. So we cannot set
      TME3 equal to TME2.
    hint:
      - Ask whether any object outside the system does work on it.
      - The floor is outside our system. On the chute the outside force did no work, but now there is friction as well.
    mistakes:
      - when: ["yes", it is still isolated]
        reply: >-
          It was isolated on the chute. Now look at what the floor does, and recall whether the floor is in our system.
    remedial: isolated
    explain: >-
      The same system can be isolated in one stage and not in the next, so we ask the question afresh for each stage.
    follow_up:
      short:
        ask: Which outside object does the work that ends the isolation?
        text: [the floor, the rough floor, the ground, the floor's friction, the rough surface, friction from the floor]
        wrong: [the Earth, the chute, the crate, the air, gravity, the apples]
        tell: The floor does that work, through friction.
      why:
        ask: The chute pushed on the crate too. Why did that not end the isolation?
        choice: [Its push did not do any work, The chute was part of the system, Its push was too brief]
        right: [Its push did not do any work]
        tell: The chute is outside the system too, but its push was across the motion and did no work.

  - id: friction-work-formula
    kcs: [KC15, KC3]
    difficulty: 0.55
    ask: Write friction's work Wf over the unknown distance s, using mu, m, g and s.
    formula: Wf = -mu*m*g*s
    also: [Wf = -Ff*s, Wf = -mu*Fn*s]
    symbols: [Wf, mu, m, g, s, Ff, Fn, h1]
    tell: >-
      Friction of size mu*m*g acts against the motion for a distance s, so Wf = -mu*m*g*s. This contains s, the distance
      we are after.
    hint:
      - Multiply the size of the friction force, the distance, and the cosine we found.
      - On a level floor the friction force is mu times the weight, and the cosine is -1.
    mistakes:
      - when: Wf = mu*m*g*s
        reply: That is positive, as if the floor were speeding the crate up.
      - when: Wf = -mu*m*g
        reply: That is only the force. Work needs a distance too.
      - when: Wf = -mu*m*s
        reply: The normal force equals the weight, not the mass.
    remedial: work
    explain: The friction force is constant, so each metre of floor costs the crate the same amount of energy.
    follow_up:
      short:
        ask: If the crate slid twice as far on this floor, by what factor would Wf be multiplied?
        number: 2
        tell: The force is the same over twice the distance, so friction does twice the work.
      why:
        ask: Why does m*g appear in Wf, when the weight does no work on the floor?
        choice:
          - It sets how hard the surfaces press
          - It is the force that stops the crate
          - It gives the potential energy lost
        right: [It sets how hard the surfaces press]
        tell: Here m*g is the size of the normal force, which presses the surfaces together and so sets the friction.

  - id: energy-balance
    kcs: [KC28]
    difficulty: 0.5
    say: We need a rule for a system that is not isolated. Call the work done by outside forces Wext.
    ask: Write the equation that links TME2, Wext and TME3.
    formula: TME2 + Wext = TME3
    also: [TME2 + Wf = TME3]
    symbols: [TME2, TME3, Wext, Wf]
    signed: [Wext]
    tell: >-
      The energy we start with, plus the outside work, is the energy we end with: TME2 + Wext = TME3.
    hint:
      - >-
        Think of a bank account: opening balance, transfers, closing balance. Wext carries its own sign.
      - >-
        Suppose a system had 100 J, and outside forces did -30 J of work on it. Find what it has afterwards, and then do
        the same with the symbols.
    mistakes:
      - when: TME2 - Wext = TME3
        reply: Energy is being lost, but Wext is itself negative here. Subtracting it would add energy.
      - when: TME2 = TME3
        reply: That holds only when no outside force does work.
    remedial: outside-work
    explain: >-
      Outside work is how mechanical energy enters or leaves our system. Conservation is just the special case Wext = 0.
    follow_up:
      short:
        ask: >-
          Another system starts with {E_start} of mechanical energy, and outside forces do {W_out} of work on it. How
          much does it end with?
        number: E_start + W_out in J
        tell: The system ends with {E_start} + ({W_out}) = {E_start + W_out in J}.
      why:
        ask: Why is there a plus sign before Wext, even when energy is lost?
        choice: [Work can never be negative, Friction adds to the mechanical energy, The work carries its own sign]
        right: [The work carries its own sign]
        tell: A loss shows up as a negative Wext, so the one equation covers both gains and losses.

  - id: total-at-stop
    kcs: [KC24]
    difficulty: 0.35
    ask: What is the system's total mechanical energy at T3?
    number: 0 in J
    tell: At T3 the crate is at rest at the zero level, so TME3 = KE3 + GPE3 = 0 J.
    hint:
      - Find it from the crate's speed and height at that moment.
      - >-
        Energy as a whole is conserved, but warmth is not mechanical energy. At T3 the crate is at rest, on the floor,
        so add its KE and its GPE there.
    mistakes:
      - when: TME1
        reply: The total stayed at that value only while the system was isolated.
    finds: TME3 = 0 J
    remedial: total-energy

  - id: outside-work
    kcs: [KC28, KC15]
    difficulty: 0.45
    ask: How much work must friction have done between T2 and T3?
    number: Wf
    tell: Friction is the only outside force doing work, so Wf = TME3 - TME2 = 0 J - {TME2} = {Wf}.
    hint:
      - Put the two totals into the energy equation and solve for the outside work.
      - The total goes from {TME2} to zero, and the outside work is that change, with its sign.
    mistakes:
      - when: -Wf
        reply: That is how much energy was lost. What sign does work have when it takes energy out?
      - when: -Ff
        reply: That is the friction force, not its work. Get the work from the change in energy.
    finds: Wf = {Wf}
    remedial: outside-work
    explain: >-
      We have found a work without knowing the distance. The change in energy measures the work, and the work will give
      us the distance.
    follow_up:
      short:
        ask: On a rougher floor, how much work would friction do in stopping this same crate?
        number: Wf
        tell: Friction would still do {Wf}, since there is the same energy to remove.
      why:
        ask: Why would a larger friction force not do more work in stopping the crate?
        choice:
          - It would act over a shorter distance
          - It would be offset by the normal force
          - It would act at a different angle
        right: [It would act over a shorter distance]
        tell: A larger force stops the crate in a shorter distance, and force times distance comes out the same.

  - id: distance-unit
    kcs: [KC23]
    difficulty: 0.3
    say: To get s we will divide a work by a force.
    ask: What unit is a joule divided by a newton?
    text: [the metre, metres, meter, meters, m, a distance in metres]
    wrong: [the second, the kilogram, the watt, metres per second, newtons per metre, N/m, the newton, the joule,
      newton metre, m/s^2]
    tell: A joule is a newton times a metre, so joules divided by newtons leave metres, just right for a distance.
    hint:
      - Recall how the joule is built from the units of force and distance.
      - Work is force times distance, so work divided by force is a distance. Name the unit of that.

  - id: stopping-distance
    kcs: [KC31, KC15]
    difficulty: 0.5
    ask: How far does the crate slide across the floor?
    number: s
    also: [v2^2/(2*mu*g)]
    tell: Setting -Ff*s = {Wf} gives s = {TME2} / {Ff} = {s}.
    hint:
      - You know friction's work and the friction force. They are linked by Wf = -Ff*s.
      - Friction takes {Ff in J/m} from the crate, and there are {TME2} to take.
    mistakes:
      - when: -s
        reply: There is a minus sign on both sides of the equation, and a distance cannot be negative.
      - when: h1
        reply: You have divided by the weight. Which force does the stopping?
      - when: Ff/TME2
        reply: The division is upside down. More energy should mean a longer slide.
      - when: TME2/(mu*m)
        reply: Your friction force is missing its factor of g.
    finds: s = {s}

  - id: sense-check
    kcs: [KC9]
    difficulty: 0.5
    say: >-
      Let us see whether that is sensible. The crate gained its kinetic energy from a force of {Fg} acting through a
      drop of {h1}, and lost it to a force of {Ff}.
    ask: From that alone, how should the slide compare with the drop?
    choice:
      - shorter, as friction is the weaker force
      - shorter, as some energy has been lost
      - longer, as friction is the weaker force
      - equal, as the two energies are equal
    right: ["longer, as friction is the weaker force"]
    tell: >-
      A weaker force needs more distance to transfer the same energy, so the slide should be longer than the drop. Sure
      enough, {s} is more than {h1}, and it is a believable slide for a crate arriving at {v2}.
    hint:
      - The two products of force and distance must be the same size.
      - >-
        Gravity's work on the chute and friction's on the floor are equal in size. If two products are equal and one has
        the smaller force, what must be true of its distance?
    mistakes:
      - when: equal, as the two energies are equal
        reply: The energies are equal, but the two forces are not.

  - id: system-for-theorem
    kcs: [KC18, KC17]
    difficulty: 0.45
    say: >-
      Now a second route, to check our answer: the work-energy theorem, over the whole trip from T1 to T3.
    ask: What is the system when we use that theorem?
    text: [the crate alone, the crate, just the crate, only the crate, the object alone, the box, the crate of apples,
      the crate by itself]
    wrong: [the crate and the Earth, the crate and the floor, the Earth alone, the crate and the chute, everything,
      the floor, "the crate, the Earth and the floor", all of it]
    tell: >-
      For the work-energy theorem the system is the crate alone. There is then no potential energy, and gravity does
      work like any other outside force.
    hint:
      - The theorem mentions only kinetic energy. What is the least we need for that?
      - >-
        The system follows the method. Here every force, gravity too, is counted by its work, so no partner has to be
        inside to share a potential energy.
    mistakes:
      - when: the crate and the Earth
        reply: That pair suits potential energy, which the theorem does not use.
    finds: "Check: crate alone"

  - id: theorem-prediction
    kcs: [KC17]
    difficulty: 0.5
    ask: According to the theorem, what must the net work on the crate be from T1 to T3?
    number: 0 in J
    tell: >-
      The crate starts and ends at rest, so the theorem requires Wnet = KE3 - KE1 = 0 J, however fast it moved in
      between.
    hint:
      - Compare the kinetic energy at the very start with that at the very end.
      - >-
        Single forces do plenty of work, but the net work is only the change in kinetic energy. The crate starts at rest
        and ends at rest.
    mistakes:
      - when: Wf
        reply: That is the net work from T2 to T3. We are starting from T1.
      - when: KE2
        reply: That is the net work on the chute alone. Carry on to T3.
    remedial: work-energy-theorem
    explain: The theorem compares only the two ends of an interval, so we may choose whichever ends are easiest.
    follow_up:
      short:
        ask: What is the net work on the crate over the chute alone, from T1 to T2?
        number: KE2
        tell: On the chute the net work is KE2 - KE1 = {KE2}.
      why:
        ask: How can the net work for the whole trip be zero when the crate has moved so far?
        choice:
          - No force did any work on the way
          - Positive and negative works cancelled
          - The forces were balanced all the way
        right: [Positive and negative works cancelled]
        tell: >-
          The positive work done on the chute is matched by negative work on the floor. The forces were not balanced in
          either stage.

  - id: gravity-sign
    kcs: [KC12, KC14]
    difficulty: 0.3
    say: Let us see whether the separate works really add up to zero over the whole trip.
    ask: Which force does positive work on the crate during the trip?
    text: [gravity, its weight, the weight, Fg, the Earth's pull, the gravitational force, gravity on the chute]
    wrong: [the normal force, friction, none of them, the push of the chute, the push, the applied force,
      the force of motion]
    tell: >-
      Only gravity does positive work, and only on the chute, where the crate moves partly in the direction of its
      weight.
    hint:
      - Which force has a part along the motion while the crate is speeding up?
      - >-
        Positive work gives the crate energy, so it cannot come from a force that slows it, or from one at right angles
        to the motion. What makes it go faster on the chute?
    mistakes:
      - when: [the normal force, the push of the chute]
        reply: That force steers the crate, but it is always at right angles to the motion.

  - id: gravity-work
    kcs: [KC14, KC11]
    difficulty: 0.45
    ask: How much work does gravity do on the crate from T1 to T3?
    number: GPE1
    also: [Fg*h1]
    tell: >-
      Gravity's work is the weight times the height lost, whatever the path: Wg = {Fg} * {h1} = {GPE1}. On the level
      floor it adds no more.
    hint:
      - Only the part of the displacement along the weight counts, and that is the vertical drop.
      - >-
        Multiply the weight, {Fg}, by the drop, {h1}. The level floor adds nothing, and going down does not itself make
        work negative.
    mistakes:
      - when: -GPE1
        reply: The potential energy fell, but we want gravity's work. Gravity pulled down, and the crate moved down.
      - when: Fg*s
        reply: That uses the distance along the floor, where gravity is at right angles to the motion.
      - when: "0"
        reply: With the crate alone as the system, gravity is an outside force, and the crate does move downward.
    finds: Wg = {GPE1}
    explain: >-
      This is the same amount that our first route counted as potential energy lost. It is one transfer of energy under
      two names, so each route uses just one of them.

  - id: friction-from-distance
    kcs: [KC15, KC11]
    difficulty: 0.3
    ask: Using the friction force and our distance of {s}, what work does friction do?
    number: -Ff*s in J
    tell: Over the distance we found, friction does Wf = -({Ff} * {s}) = {Wf}.
    hint:
      - Multiply force by distance, and remember which way friction points.
      - The size is {Ff} times {s}. Friction opposes the motion, and the sign must show that.
    mistakes:
      - when: Ff*s
        reply: The size is right, but friction opposes the slide.

  - id: net-work-formula
    kcs: [KC16]
    difficulty: 0.5
    say: The normal forces do no work in either stage.
    ask: Write the net work Wnet on the crate from T1 to T3, in terms of Fg, h1, Ff and s.
    formula: Wnet = Fg*h1 - Ff*s
    also: [Wnet = m*g*h1 - Ff*s, Wnet = m*g*h1 - mu*m*g*s]
    symbols: [Wnet, Fg, h1, Ff, s, m, g, mu]
    tell: >-
      The net work is Wnet = Fg*h1 - Ff*s = {GPE1} - {Ff*s in J} = 0 J, just as the theorem requires. The two routes
      agree.
    hint:
      - Write each force's work with its own distance and its own sign, then add.
      - >-
        Gravity works over the drop, h1, and friction over the slide, s. Ff is a size, so you must write the sign of
        friction's term yourself.
    mistakes:
      - when: Wnet = Fg*h1 + Ff*s
        reply: Ff is the size of a force that opposes the motion. What sign should its work have?
      - when: Wnet = (Fg - Ff)*s
        reply: The two forces do their work over different distances.
    remedial: net-work
    explain: >-
      Works add even when the forces act in different directions or at different times, because each is just an amount
      of energy.

  - id: theorem-on-floor
    kcs: [KC17, KC20]
    difficulty: 0.6
    say: The theorem also holds for the floor alone, where friction's work is the whole of the net work.
    ask: Write it for T2 to T3, using Ff, s, m and v2.
    formula: -Ff*s = 0 - 0.5*m*v2^2
    also: [mu*m*g*s = 0.5*m*v2^2, -Ff*s = 0.5*m*v3^2 - 0.5*m*v2^2]
    symbols: [Ff, s, m, v2, mu, g, v3]
    tell: >-
      On the floor, -Ff*s = 0 - 0.5*m*v2^2. So the distance needed to stop grows with the square of the speed, for
      crates and for skidding cars alike.
    hint:
      - Put friction's work on one side, and the final kinetic energy minus the starting one on the other.
      - >-
        Start from Wf = KE3 - KE2. Ff is only a size, so mind the sign of Wf, and recall how fast the crate is moving at
        T3.
    mistakes:
      - when: -Ff*s = 0.5*m*v2^2
        reply: One side is negative and the other positive. The crate loses that kinetic energy.
    remedial: work-energy-theorem
    explain: >-
      Friction removes the same energy in every metre, so the stopping distance is a direct measure of the kinetic
      energy that the crate brought.
    follow_up:
      short:
        ask: Our crate slid {s}. How far would it slide if it reached the floor at twice the speed?
        number: 4*s in m
        tell: Twice the speed is four times the kinetic energy, so it would slide {4*s in m}.
      why:
        ask: Why does a faster crate need more floor to stop?
        choice:
          - It feels less friction at a higher speed
          - It has more energy for friction to remove
          - It carries a larger forward force with it
        right: [It has more energy for friction to remove]
        tell: Friction is the same at any speed. The faster crate simply has more kinetic energy to lose.

  - id: where-energy-went
    kcs: [KC30]
    difficulty: 0.3
    say: The system began with {TME1} of mechanical energy and ended with none.
    ask: What form has that energy taken?
    text: [thermal energy, heat, thermal, heat and sound, internal energy, warmth, lost as heat, heat from friction,
      thermal energy in the floor, the floor got warmer, thermal energy from friction]
    wrong: [potential energy, kinetic energy, it was destroyed, friction, spring energy, chemical energy, work,
      it disappeared, momentum]
    tell: >-
      Rubbing has turned the energy into thermal energy, so the crate's base and the floor are slightly warmer.
      Mechanical energy was lost, but energy as a whole was not.
    hint:
      - Rub your hands together hard. What do you notice?
      - >-
        Energy is never destroyed, and friction is a force, not a form of energy. Think what happens to the temperature
        of things that rub, and name the energy that goes with it.
    mistakes:
      - when: friction
        reply: That is the force that did it. What kind of energy does it leave behind?
      - when: [it was destroyed, it disappeared]
        reply: Energy is never destroyed, though it can take a form that is harder to see.
    explain: >-
      Thermal energy is the random jiggling of atoms. Friction turns the orderly motion of the whole crate into that
      disorderly motion.

discuss:
  - id: friction-part-way
    kcs: [KC15]
    difficulty: 0.35
    say: Go back to the crate-Earth system, and freeze the picture when the crate has slid {s_part} across the floor.
    ask: The friction force is still {Ff}. How much work has it done so far?
    number: W_part
    tell: So far friction has done work Wf = -({Ff} * {s_part}) = {W_part}.
    hint:
      - The force is the same as before. Only the distance is different.
      - Multiply {Ff} by the {s_part} slid so far. Friction opposes the motion, and the sign must show that.
    mistakes:
      - when: Wf
        reply: That is for the whole slide. The crate has not gone that far yet.
      - when: -W_part
        reply: The size is right, but friction points against the motion.
    remedial: work-sign

  - id: energy-part-way
    kcs: [KC28]
    difficulty: 0.45
    ask: The system had {TME2} of mechanical energy at the foot of the chute. How much is left after those {s_part}?
    number: TME_part
    tell: The system has TME2 + Wext = {TME2} + ({W_part}) = {TME_part} left, all of it kinetic.
    hint:
      - Start from the total at the foot of the chute, and add the outside work done since.
      - >-
        Friction has done {W_part} so far, and negative work takes energy away. We want what remains, and not what has
        gone.
    mistakes:
      - when: TME2 - W_part
        reply: That is more than it started with. Friction's work is negative.
      - when: -W_part
        reply: That is how much has been taken. We want what remains.
    remedial: outside-work
    explain: The energy equation holds between any two moments, not just the start and the finish.

  - id: thermal-part-way
    kcs: [KC30]
    difficulty: 0.4
    ask: And how much thermal energy has been produced by then?
    number: -W_part in J
    also: [TME2 - TME_part]
    tell: >-
      Every joule that friction removes turns up as thermal energy, so there is {-W_part in J} of it. With the
      {TME_part} still in the motion, that makes up the original {TME1}.
    hint:
      - Mechanical energy and thermal energy together must still equal what we began with.
      - Whatever mechanical energy has been lost has become thermal energy. An amount produced is positive.
    mistakes:
      - when: W_part
        reply: That is friction's work on the crate. The thermal energy has gone up, not down.
      - when: TME_part
        reply: That is the part which is still mechanical.

  - id: speed-halfway
    kcs: [KC20, KC32]
    difficulty: 0.7
    say: Halfway through its slide across the floor, the crate has lost exactly half of its kinetic energy.
    ask: How does its speed there compare with v2?
    choice: [less than half of v2, exactly half of v2, more than half of v2]
    right: [more than half of v2]
    tell: >-
      Half the kinetic energy means half of v^2, so the speed is still about 71% of v2, or {v2/sqrt(2) in m/s}. Most of
      the speed is lost in the second half of the slide.
    hint:
      - What fraction of its kinetic energy would the crate have at half the speed?
      - >-
        Kinetic energy goes with the square of the speed, so the two do not fall in step. Find what v^2 has been
        multiplied by, and take the square root of that.
    mistakes:
      - when: exactly half of v2
        reply: That would be so if kinetic energy were proportional to speed. Is it?

  - id: skip-the-middle
    kcs: [KC19, KC28]
    difficulty: 0.5
    say: With hindsight, we could have found s from a single energy equation.
    ask: Which two time points would that equation compare, using only what the problem gives?
    choice:
      - the release (T1) and the chute's foot (T2)
      - the release (T1) and the final stop (T3)
      - the chute's foot (T2) and the stop (T3)
    right: [the release (T1) and the final stop (T3)]
    tell: >-
      We can go straight from the release to the stop. The problem gives the speed and height at both, and the unknown s
      lies in the work done between them.
    hint:
      - At which moments do you know both speed and height without calculating anything?
      - >-
        Write down the energy at each of the three moments, and mark what the problem does not give. We want an equation
        whose only unknown is s.
    mistakes:
      - when: the chute's foot (T2) and the stop (T3)
        reply: That needs the energy at the foot of the chute, which took an equation of its own.

  - id: single-equation
    kcs: [KC28, KC15]
    difficulty: 0.7
    ask: Write TME1 + Wext = TME3 for the whole trip, using only m, g, h1, mu and s.
    formula: m*g*h1 - mu*m*g*s = 0
    also: [h1 = mu*s]
    symbols: [m, g, h1, mu, s]
    tell: For the whole trip, m*g*h1 - mu*m*g*s = 0. The factor m*g cancels, which leaves simply s = h1/mu.
    hint:
      - >-
        Replace each term in turn: the energy at the top, friction's work, and the energy at the stop.
      - >-
        Ask which kinds of energy the system has at T1, and which at T3. For Wext, go back to our formula for friction's
        work.
    mistakes:
      - when: m*g*h1 + mu*m*g*s = 0
        reply: Two positive terms cannot add up to zero. Check the sign of friction's work.
      - when: 2*m*g*h1 - mu*m*g*s = 0
        reply: You have counted gravity twice, as potential energy and again as work.
    remedial: outside-work
    explain: The kinetic energy at T2 was only a stepping stone. What the drop releases, friction must remove.
    follow_up:
      short:
        ask: How far would the crate slide if the chute were twice as high?
        number: 2*s in m
        tell: Twice the height gives twice the energy to remove, so the crate would slide {2*s in m}.
      why:
        ask: Why is there no term for gravity's work in this equation?
        choice:
          - Gravity does no work on a smooth chute
          - Friction's work has cancelled it out
          - The potential energy already counts it
        right: [The potential energy already counts it]
        tell: With the Earth in the system, gravity appears once, as the potential energy m*g*h1.

  - id: heavier-crate
    kcs: [KC32]
    difficulty: 0.55
    say: The next crate down the chute is packed to twice the mass.
    ask: How does its slide across the floor compare with the first crate's?
    choice: [half as long, just as long, twice as long, four times as long]
    right: [just as long]
    tell: >-
      The heavier crate slides the same {s}. Doubling the mass doubles its energy, but also doubles the friction that
      removes it.
    hint:
      - Work out what happens to the starting energy, and then to the friction force.
      - >-
        Twice the mass starts with twice the energy, but also presses on the floor twice as hard. The distance is the
        energy divided by the friction force.
    mistakes:
      - when: twice as long
        reply: It does have twice the energy. But it also presses harder on the floor.
      - when: half as long
        reply: It does feel twice the friction. But it also starts with more energy.

  - id: wet-floor
    kcs: [KC32, KC15]
    difficulty: 0.45
    say: Someone hoses down the floor, which halves the coefficient of friction.
    ask: By what factor is the stopping distance multiplied?
    number: 2
    tell: Half the friction takes twice the distance to remove the same energy, so the crate now slides {2*s in m}.
    hint:
      - The energy to be removed is unchanged. See where mu sits in our expression for s.
      - >-
        We want a plain number: the new distance divided by the old. Half the friction takes half as much energy in each
        metre.
    mistakes:
      - when: "0.5"
        reply: Would a crate really stop sooner on a more slippery floor?
      - when: "4"
        reply: Nothing is squared in friction's work.

  - id: sticky-chute
    kcs: [KC28]
    difficulty: 0.75
    say: >-
      Suppose spilt juice makes the chute sticky, so that our original crate, starting with the same {TME1}, reaches the
      foot at only {v_sticky}.
    ask: How much work did the chute's friction do on it?
    number: W_sticky
    tell: >-
      The crate arrives with 0.5 * {m} * ({v_sticky})^2 = {KE_sticky}, so friction did {KE_sticky} - {TME1} =
      {W_sticky}. We needed neither the force nor the chute's length.
    hint:
      - Find the new total at the foot of the chute, and compare it with TME1.
      - At the foot the total is all kinetic, {KE_sticky}. The work is the later total minus the earlier one.
    mistakes:
      - when: KE_sticky
        reply: That is the energy the crate still has. The outside work is the change in the total.
      - when: -W_sticky
        reply: That is the amount lost. Now give the work its sign.
      - when: -0.5*m*(v2 - v_sticky)^2
        reply: Subtract the energies, not the speeds.
    remedial: outside-work
    explain: Even when a force varies from place to place, the change in mechanical energy tells us its total work.

  - id: push-back-friction
    kcs: [KC12, KC3]
    difficulty: 0.5
    say: >-
      Go back to the problem as first stated. A worker pushes the stopped crate horizontally, all the way back to the
      foot of the chute.
    ask: What is the sign of friction's work on this return trip?
    text: [negative, minus, still negative, less than zero, "-"]
    wrong: [positive, zero, plus, it has no sign]
    tell: >-
      Friction's work is negative again. When the crate's motion reverses, friction reverses too, so it still opposes
      the sliding.
    hint:
      - Which way does friction point now, compared with the crate's new motion?
      - >-
        Friction turns round when the motion does, so the direction of the trip does not set the sign. Is it along the
        motion or against it?
    mistakes:
      - when: positive
        reply: The displacement has turned round. Has the friction force stayed as it was?
    remedial: work-sign
    explain: The sign of work depends on how force and motion point relative to each other, never on left or right.

  - id: round-trip
    kcs: [KC15]
    difficulty: 0.6
    say: On the way out, friction did {Wf} of work.
    ask: What is friction's total work on the crate, out across the floor and back again?
    number: 2*Wf in J
    tell: >-
      Friction does {Wf} each way, or {2*Wf in J} in all. Its work depends on the whole distance slid, even when the
      crate ends up where it began.
    hint:
      - Find the work for each leg of the journey, and add.
      - >-
        Friction's work depends on the distance slid, and not on the displacement. It opposes the motion on both legs,
        so nothing cancels.
    mistakes:
      - when: "0"
        reply: The crate is back where it was, but did the two legs have works of opposite sign?
      - when: Wf
        reply: That is one leg only.
    explain: >-
      Gravity's work cancels on a round trip because its direction never changes. Friction turns round with the motion,
      so its work only piles up.

  - id: worker-work
    kcs: [KC16, KC17]
    difficulty: 0.65
    say: On the return trip the crate starts at rest and ends at rest.
    ask: How much work does the worker do on it?
    number: -Wf in J
    tell: >-
      With no change in kinetic energy, the works on the return trip must add up to zero. Friction does {Wf}, so the
      worker does {-Wf in J}.
    hint:
      - Decide what the net work must be, then see what the worker has to add to friction's work.
      - >-
        From rest to rest the net work is zero, so the worker's work and friction's must cancel. Friction does the same
        on the way back as on the way out.
    mistakes:
      - when: "0"
        reply: That is the net work. The worker's is only one part of it.
      - when: -2*Wf
        reply: The worker pushes on the return leg only.
    remedial: net-work
    explain: If you know the net work and all the separate works but one, the missing one follows by subtraction.

  - id: no-refund
    kcs: [KC30]
    difficulty: 0.55
    say: >-
      Lift a crate, and gravity returns the energy on the way down. Push one across a floor, and friction returns
      nothing.
    ask: What makes the difference?
    choice:
      - Friction is a weaker force than gravity
      - Friction destroys the energy that it takes
      - Friction spreads the energy out as warmth
      - Friction stores the energy only briefly
    right: [Friction spreads the energy out as warmth]
    tell: >-
      Lifting stores energy, but friction scatters it as thermal energy, which does not gather itself back into motion.
      That is why there is no "friction potential energy".
    hint:
      - Where is the energy after the lift? Where is it after the push?
      - >-
        Energy is never destroyed, and a force's size does not decide whether it is stored. After the push, what has
        changed about the crate and the floor?
    mistakes:
      - when: Friction destroys the energy that it takes
        reply: The energy is no longer mechanical, but it all still exists.

  - id: steeper-chute
    kcs: [KC27, KC14]
    difficulty: 0.5
    say: Last, the mill replaces the chute with a steeper one, just as smooth and just as high.
    ask: What happens to the distance that a crate slides across the floor?
    text: [it stays the same, no change, same, unchanged, nothing, "{s}", "still {s}", it slides just as far]
    wrong: [it gets longer, it gets shorter, it doubles, increases, decreases]
    tell: >-
      The slide stays at {s}. A crate gets down the steeper chute sooner, but the same drop gives it the same {KE2} at
      the foot.
    hint:
      - What decided the crate's kinetic energy at the foot of the chute?
      - >-
        A steeper chute is quicker, but the energy at its foot comes from the height alone. The floor and its friction
        are as before.
    mistakes:
      - when: [it gets longer, increases, further]
        reply: The crate gains speed more quickly, but along a shorter chute. Compare the energies.
    remedial: conservation
    explain: >-
      A steeper chute puts more of the weight along the motion, but over a shorter distance. The two changes cancel
      exactly, leaving only the height.
