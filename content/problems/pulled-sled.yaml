id: pulled-sled
title: A sled of firewood
difficulty: 0.25
givens:
  m: 32 kg
  F: 70 N
  theta: 35 deg
  Ff: 27 N
  s: 5.0 m
  g: 9.8 m/s^2
values:
  s_more: 12 in m
  F_dog: 18 in N
  theta_dog: 150 in deg
  Fg: m*g in N
  Fx: F*cos(theta) in N
  Fy: F*sin(theta) in N
  Fn: Fg - Fy in N
  Wa: Fx*s in J
  Wf: -Ff*s in J
  Wnet: Wa + Wf in J
  KE2: Wnet in J
  v2: sqrt(2*KE2/m) in m/s
  v_ice: sqrt(2*Wa/m) in m/s
  W_dog: F_dog*s*cos(theta_dog) in J
statement: >-
  You haul a sled of firewood across level snow. The loaded sled has a mass of {m} and starts from rest. You pull on
  its rope with a steady force of {F}, at {theta} above the horizontal, and the snow resists with a friction force of
  {Ff}. How fast is the sled moving once it has gone {s}? Ignore air resistance, and take g = {g}.
diagram: |2
                    _.-> F = {F}
                _.-'
     (O)(O) _.-'  theta = {theta}
    [______]' - - - - - -                  (O)(O)
    _|____|_/                             [______] --> v2 = ?
  ==============================================================
       |<------------------ s ---------------->|   s = {s}
drawing: pulled-sled.svg
solve:
  - id: system
    kcs: [KC18]
    difficulty: 0.25
    say: >-
      This time gravity is not the only force. We will follow just one object, and count the energy that each force
      gives it or takes from it.
    ask: Which system suits that plan?
    choice: [you and the rope, the loaded sled alone, the sled and the snow, the sled and you]
    right: [the loaded sled alone]
    tell: >-
      Our system is the loaded sled alone, since its speed is what we want. You, the rope, the snow and even the Earth
      are outside it.
    hint:
      - Whose speed does the problem ask for? Keep the system as small as you can.
      - >-
        Touching an object is no reason to share its system, since a force from outside is counted by the energy that it
        gives or takes.
    mistakes:
      - when: the sled and you
        reply: With you inside the system we would have to track the energy in your muscles too.
    finds: "System: sled"
  - id: time-points
    kcs: [KC19]
    difficulty: 0.1
    say: Let T1 be the moment you start to pull.
    ask: Which moment should be T2?
    choice: [when the rope first goes tight, when the sled is halfway there, "when the sled has gone {s}", when the sled stops again]
    right: ["when the sled has gone {s}"]
    tell: T2 is the moment the sled has gone {s}, because that moment holds our unknown, the speed v2.
    hint:
      - Pick the moment that the question asks about.
      - >-
        Our equation will give the speed at T2 and at no other moment. Read the words that follow "How fast is the sled
        moving".
  - id: starting-speed
    kcs: [KC7]
    difficulty: 0.05
    ask: What is the sled's speed v1 at T1?
    number: 0 in m/s
    tell: The sled starts "from rest", which tells us that v1 = 0 m/s.
    hint:
      - Look at the words that say how the sled starts.
      - A pull takes time to build up a speed, and T1 is its very first instant. What does "from rest" say?
    finds: v1 = 0 m/s
  - id: what-touches
    kcs: [KC5]
    difficulty: 0.25
    say: Now the forces. Apart from the Earth's pull, every force on the sled comes from something that touches it.
    ask: Which of these push or pull directly on the sled? Choose all that do.
    choice: [the rope, your hands, the snow, your boots]
    right: [the rope, the snow]
    tell: >-
      Only the rope and the snow touch the sled. Your hands pull the rope, and the rope passes that pull on as the
      applied force F.
    hint:
      - Picture the outline of the sled, and ask what is in contact with it.
      - >-
        A pull can be passed along from one thing to another, and only the last link acts directly. Look at the front of
        the sled, and then underneath it.
    mistakes:
      - when: your hands
        reply: Your hands do the hauling, but they are not holding the sled itself.
      - when: your boots
        reply: Your boots push on the snow, not on the sled.
  - id: weight-direction
    kcs: [KC1]
    difficulty: 0.05
    ask: In which direction does the sled's weight act?
    text: [straight down, down, downward, vertically down, toward the centre of the Earth, toward the ground,
      toward the Earth, into the snow, to the ground, "-y"]
    wrong: [straight up, backward, forward, along the rope, opposite to the rope, against the motion, left, right,
      sideways, along the motion]
    tell: The sled's weight is the Earth's pull on it, so the weight points straight down.
    hint:
      - Weight is the Earth's pull. Where would the sled go if the ground vanished?
      - Weight points towards what exerts it, the Earth. Neither the rope nor the motion turns it.
  - id: weight
    kcs: [KC1]
    difficulty: 0.15
    ask: How large is the loaded sled's weight, Fg?
    number: Fg
    axis: down
    tell: The weight is Fg = m*g = {m} * {g} = {Fg}.
    hint:
      - Weight is a force, in newtons. The Earth pulls on each kilogram with a strength given by g.
      - Weight is mass times g. The mass is {m}, and the rope's pull and angle play no part.
    mistakes:
      - when: m
        reply: That is the sled's mass. Its weight is the force with which the Earth pulls on that mass.
    finds: Fg = {Fg}
  - id: normal-name
    kcs: [KC2]
    difficulty: 0.15
    say: The sled does not sink, so the snow must be pushing up on it.
    ask: What do we call this push, at right angles to a surface?
    text: [the normal force, normal, Fn, normal reaction, support force, reaction force]
    wrong: [friction, weight, tension, gravity, applied force, upthrust, lift, buoyancy, pressure, the surface force,
      the upward force]
    tell: The snow's upward push is the normal force, Fn. "Normal" here means at right angles to the surface.
    hint:
      - Its name is the mathematician's word for "perpendicular".
      - >-
        Friction acts along a surface, and this push acts straight out of it. Its name is also the everyday word for
        "usual".
    mistakes:
      - when: the contact force
        reply: It is a contact force, but so is friction. This one is named after its direction.
  - id: friction-direction
    kcs: [KC3]
    difficulty: 0.2
    say: The snow also rubs on the runners as they slide.
    ask: Which way does this friction force point?
    text: [backward, against the motion, opposite to the motion, opposite to the sliding, to the left,
      opposite to the displacement, opposite way to the sled, opposite to the velocity, away from me, away from you,
      behind the sled, "-x", opposite to the way it moves, away from the person, horizontally backward,
      opposite to where it is going]
    wrong: [forward, straight down, opposite to the rope, straight up, to the right, with the motion,
      same way as the sled, opposite to the pull, along the rope, toward you, toward me, toward the person,
      into the snow, toward the rope]
    tell: Friction points backward along the snow, directly against the sliding.
    hint:
      - Think about which way the runners slide, and what rubbing does to sliding.
      - >-
        Slide a book across a table, and let go. What happens to its speed, and which way must the table be pushing to
        do that?
    mistakes:
      - when: [opposite to the rope, against the rope]
        reply: The rope slants upward, but friction acts along the surface. What is it that friction resists?
  - id: no-force-of-motion
    kcs: [KC5]
    difficulty: 0.35
    say: So far we have the rope's pull, the weight, the normal force and friction.
    ask: Once the sled is moving, what must we add to that list?
    choice: [a forward force from its motion, a backward force from its inertia, a net force as a fifth force, nothing at all]
    right: [nothing at all]
    tell: >-
      Those four forces are the whole list. Every force is exerted by some other object, so there is no extra "force of
      motion".
    hint:
      - For each candidate, try to name the object that would be doing the pushing.
      - >-
        Every force on our list comes from an object: the rope, the Earth or the snow. Does any new object start to act
        once the sled is moving?
    mistakes:
      - when: a forward force from its motion
        reply: That is a very natural idea, but what object would exert that force?
      - when: a net force as a fifth force
        reply: The net force is what the real forces add up to. Listing it would count them twice.
  - id: force-is-vector
    kcs: [KC6]
    difficulty: 0.15
    say: Notice that each of the four forces has a direction as well as a size.
    ask: What do we call a quantity that has both?
    text: [a vector, vector quantity, vectors]
    wrong: [a scalar, a magnitude, a unit, a component, a force, velocity, speed, a resultant]
    tell: >-
      A quantity with a size and a direction is a vector. Forces are vectors, and so is the sled's displacement, its
      change of position: {s} forward.
    hint:
      - We draw such quantities as arrows. Those with size only, like mass, are scalars.
      - The word begins with v. Velocity is one, and speed is not.
    mistakes:
      - when: a scalar
        reply: A scalar has a size only, as mass and temperature do.
  - id: forward-part
    kcs: [KC10]
    difficulty: 0.4
    say: >-
      The rope slants, so its pull does two jobs: one part draws the sled forward and the other lifts a little. The two
      parts are the short sides of a right triangle, with F as the long side.
    ask: How large is the forward part of the rope's pull?
    number: Fx
    axis: forward
    tell: >-
      The forward part lies next to the angle, so it takes the cosine: F*cos(theta) = {F} * {cos(theta)} = {Fx}.
    hint:
      - The side next to an angle is the long side times the cosine. Set your calculator to degrees.
      - The long side is {F} and the angle is {theta}. Expect a little less than the whole pull.
    mistakes:
      - when: Fy
        reply: The sine gives the side opposite the angle, which here is the upward part.
      - when: F
        reply: That is the whole pull. Only part of it points forward.
      - when: F/cos(theta)
        reply: A part of the pull cannot be larger than the whole pull, so check whether to multiply or divide.
  - id: upward-part
    kcs: [KC10]
    difficulty: 0.35
    ask: And how large is the upward part of the rope's pull?
    number: Fy
    axis: up
    tell: The upward part is opposite the angle, so it is F*sin(theta) = {F} * {sin(theta)} = {Fy}.
    hint:
      - This is the side of the triangle opposite the angle.
      - >-
        The side opposite an angle is the long side times the sine. The long side is {F} and the angle is {theta}, with
        your calculator in degrees.
    mistakes:
      - when: F - Fx
        reply: The two parts are at right angles, so their sizes do not simply add up to F.
      - when: Fx
        reply: That is the forward part again.
  - id: normal-size
    kcs: [KC2, KC5]
    difficulty: 0.55
    say: The sled neither rises nor sinks, so the upward forces on it must balance the downward ones.
    ask: How large is the normal force, Fn?
    number: Fn
    axis: up
    tell: >-
      The rope holds up {Fy} of the weight and the snow supplies the rest: Fn = {Fg} - {Fy} = {Fn}.
    hint:
      - Two things pull or push the sled upward. Together they match its weight.
      - The weight is {Fg}, and the rope already holds up {Fy} of it. The snow holds up the rest.
    mistakes:
      - when: Fg
        reply: That would be right with a level rope. This rope is helping to hold the sled up.
      - when: Fg + Fy
        reply: The rope lifts the sled a little. Does that make the snow's job harder or easier?
      - when: Fg - F
        reply: Only the upward part of the rope's pull helps to hold the sled up.
    finds: Fn = {Fn}
    explain: >-
      A surface pushes only as hard as it must to keep an object from sinking in, so the normal force need not equal the
      weight.
  - id: work-formula
    kcs: [KC11]
    difficulty: 0.35
    say: >-
      A force can hand energy to a moving object, or take energy from it. The amount handed over is called the work done
      by that force.
    ask: >-
      Write the work W done by a constant force F over a distance s, where theta is the angle between the force and the
      motion.
    formula: W = F*s*cos(theta)
    symbols: [W, F, s, theta, m, g]
    signed: [W, theta]
    tell: >-
      A constant force F does work W = F*s*cos(theta) over a distance s, where theta is the angle between the force and
      the motion.
    hint:
      - Take the part of the force that lies along the motion, and multiply by how far the object goes.
      - The part of F along the motion is the side next to the angle, as with the rope. The distance is s.
    mistakes:
      - when: W = F*s
        reply: That holds only for a force that points exactly along the motion. Bring in the angle.
      - when: W = F*s*sin(theta)
        reply: The sine picks out the part of the force across the motion. We want the part along it.
      - when: W = F*cos(theta)
        reply: That is still only a force. The distance matters too.
    remedial: work
    explain: >-
      Only the part of a force along the motion can speed an object up or slow it down, and the cosine picks out that
      part.
    follow_up:
      short:
        ask: At what angle theta, in degrees, does a given force do the most positive work over a given distance?
        number: 0 in deg
        tell: >-
          The work is greatest at theta = 0 degrees, where the cosine is 1 and the whole force lies along the motion.
        hint: For which angle is the cosine largest?
      why:
        ask: Why does the formula have a cosine in it?
        choice:
          - A slanting force loses some of its strength
          - Only the part along the motion does work
          - The object moves along the line of the force
        right: [Only the part along the motion does work]
        tell: The force keeps its full strength, but only its part along the motion, F*cos(theta), transfers energy.
        hint: What did F*cos(theta) stand for when we split the rope's pull?
  - id: work-unit
    kcs: [KC23]
    difficulty: 0.15
    say: Work is a force times a distance, so it comes out in newtons times metres.
    ask: What one-word name does that unit have?
    text: [the joule, joules, J]
    wrong: [the watt, the newton, the pascal, the kilogram, calorie, newton metre, work, the volt]
    tell: One newton metre is one joule, J. Work shares the unit of energy because work is energy being transferred.
    hint:
      - You have already used it for kinetic and potential energy.
      - >-
        Work is energy passed on, so it has the unit of energy, which is named after an English physicist. A newton
        alone is a force, and a watt is energy for each second.
    mistakes:
      - when: [the watt, watts]
        reply: That unit measures how quickly work is done. We want the unit for the amount.
  - id: rope-sign
    kcs: [KC12]
    difficulty: 0.2
    say: >-
      We will take the four forces one at a time, starting with the rope. A good habit is to settle the sign before
      calculating.
    ask: What sign does the rope's work on the sled have?
    text: [positive, plus, greater than zero, "+"]
    wrong: [negative, zero, minus, it has no sign]
    tell: The rope does positive work, because part of its pull points the way the sled moves.
    hint:
      - Is the rope helping the motion or hindering it?
      - >-
        Work is positive when a force has a part along the motion, and negative when it has a part against it. The rope
        slants up and forward, and the sled goes forward.
    remedial: work-sign
    explain: >-
      Positive work means energy is going into the sled. Any force at less than 90 degrees to the motion does positive
      work.
  - id: rope-work
    kcs: [KC11, KC23]
    difficulty: 0.35
    ask: How much work, Wa (a for applied), does the rope do on the sled between T1 and T2?
    number: Wa
    tell: >-
      The work done by the applied force, the rope's pull, is Wa = F*s*cos(theta) = {F} * {s} * {cos(theta)} = {Wa}.
    hint:
      - Multiply the forward part of the pull by the distance moved.
      - The forward part of the pull is {Fx}, and the sled goes {s}.
    mistakes:
      - when: F*s
        reply: You have counted the whole pull, but the rope does not point along the motion.
      - when: Fy*s
        reply: You have used the upward part of the pull, and the sled does not move upward.
      - when: Wnet
        reply: Leave friction out for now. Each force gets its own work.
    finds: Wa = {Wa}
    remedial: work
    explain: >-
      For each metre of travel, the forward pull of {Fx} hands the sled the same amount of energy. The upward part hands
      over none.
  - id: size-of-a-joule
    kcs: [KC23]
    difficulty: 0.3
    say: It helps to have a feel for how much a joule is.
    ask: Which of these is exactly one joule of work?
    choice:
      - a 1 N force held quite still for 1 s
      - a 1 kg mass carried along a level 1 m
      - a 1 N force pushing along for 1 m
      - a 1 kg mass moving at 1 m/s
    right: [a 1 N force pushing along for 1 m]
    tell: >-
      One joule is the work of a 1 N force pushing an object along for 1 m. Sliding a paperback across a desk takes
      about that much.
    hint:
      - Work is built from a force and a distance.
      - >-
        Work is force times the distance moved along that force. Check each option for a force, a movement, and whether
        the two line up.
  - id: normal-angle
    kcs: [KC11, KC2]
    difficulty: 0.2
    say: Next, the normal force. Every force has its own angle in the work formula.
    ask: What is the angle, in degrees, between the normal force and the sled's displacement?
    number: 90 in deg
    tell: The normal force points straight up and the sled moves horizontally, so the angle between them is 90 degrees.
    hint:
      - Draw one arrow for the snow's support and one for the way the sled goes, tail to tail.
      - >-
        The snow pushes straight up, and the sled moves along level ground. The rope's angle has nothing to do with this
        force.
    mistakes:
      - when: theta
        reply: That angle belongs to the rope. Which way does the normal force point?
  - id: normal-work
    kcs: [KC13, KC11]
    difficulty: 0.3
    ask: So how much work, Wn, does the normal force do on the sled?
    number: 0 in J
    tell: >-
      Since cos(90 degrees) = 0, the normal force does no work: Wn = 0 J, even though the force itself is large.
    hint:
      - Put the angle we just found into W = F*s*cos(theta).
      - >-
        However large a force is, only its part along the motion does work. This one points straight up, and the sled
        moves level.
    mistakes:
      - when: Fn*s
        reply: That is force times distance, without the cosine of the angle between them.
    finds: Wn = 0 J
    remedial: work
    explain: A force at right angles to the motion neither helps nor hinders it, so it transfers no energy.
    follow_up:
      short:
        ask: If you piled on more wood, so that the normal force doubled, how much work would that force do?
        number: 0 in J
        tell: The work would still be 0 J, since a larger force is still multiplied by cos(90 degrees) = 0.
        hint: Has the angle between that force and the motion changed?
      why:
        ask: Why does the normal force do no work here?
        choice:
          - The sled's weight cancels out its effect
          - The snow has no muscles or motor
          - No part of it lies along the motion
        right: [No part of it lies along the motion]
        tell: No part of the normal force lies along the motion. What the other forces do has no bearing on its work.
        hint: Which factor in F*s*cos(theta) was zero?
  - id: gravity-work
    kcs: [KC13, KC14]
    difficulty: 0.35
    say: The weight is the largest force of the four.
    ask: What work, Wg, does the weight do as the sled crosses the level snow?
    choice: ["none, as it acts at right angles", "negative work, as it points down", "positive work, as the sled moves", "none, as the snow cancels it"]
    right: ["none, as it acts at right angles"]
    tell: >-
      On level snow the weight is at right angles to the motion too, so Wg = 0 J. Gravity does work only when the height
      changes.
    hint:
      - Find the angle between the weight and the displacement.
      - >-
        An option needs the right reason as well as the right result. Work depends on a force's own direction compared
        with the motion, whatever other forces do.
    mistakes:
      - when: negative work, as it points down
        reply: Pointing down does not make work negative. What counts is the direction compared with the motion.
      - when: none, as the snow cancels it
        reply: Check the reason. A force can be balanced by another and still do work, as when you lift a box steadily.
    finds: Wg = 0 J
  - id: friction-angle
    kcs: [KC11, KC3]
    difficulty: 0.35
    say: That leaves friction.
    ask: What is the angle, in degrees, between the friction force and the displacement?
    number: 180 in deg
    tell: Friction points backward while the sled moves forward, so the angle between them is 180 degrees.
    hint:
      - Put the two arrows tail to tail. How far must you turn one to lay it on the other?
      - >-
        The sled moves forward, and friction points straight backward. A quarter turn is 90 degrees, so how much of a
        turn is this?
    mistakes:
      - when: "0"
        reply: The two lie along the same line, but do they point the same way?
      - when: theta
        reply: That is the rope's angle. Friction acts along the snow.
  - id: friction-sign
    kcs: [KC12]
    difficulty: 0.25
    ask: What sign does that give friction's work?
    text: [negative, minus, less than zero, "-"]
    wrong: [positive, zero, plus, it has no sign]
    tell: Because cos(180 degrees) = -1, friction's work on the sled is negative.
    hint:
      - Find the cosine of the angle between friction and the motion.
      - >-
        A force that helps the motion gives energy, and one that opposes it takes energy away. The sign of the work says
        which.
    mistakes:
      - when: zero
        reply: Work is zero for a force at right angles to the motion, and friction is not at right angles to it.
    remedial: work-sign
    explain: A force that points against the motion tends to slow the object, so it takes energy away.
  - id: friction-formula
    kcs: [KC15]
    difficulty: 0.35
    say: >-
      "Work done by friction" is a model: it treats the sled as a single point, and gives the mechanical energy lost.
      The real rubbing is spread over many tiny contacts, and warms both the runners and the snow.
    ask: Write friction's work Wf using only the size of the friction force, Ff, and the distance s.
    formula: Wf = -Ff*s
    symbols: [Wf, Ff, s, F, Fn, theta]
    tell: >-
      Friction's angle to the motion has a cosine of -1, so the work formula becomes Wf = -Ff*s, where Ff is the size of
      the friction force.
    hint:
      - Start from force times distance times cosine, and put in the cosine's value.
      - The angle is 180 degrees. Its cosine changes only the sign of the product.
    mistakes:
      - when: Wf = Ff*s
        reply: Ff and s are both positive sizes, so that would have friction giving energy to the sled.
      - when: Wf = Ff*s*cos(theta)
        reply: That is the general rule. Now put in the value of the cosine for friction's own angle.
    explain: >-
      Friction from the snow opposes every metre of sliding, so each metre takes the same amount of energy from the
      sled.
    follow_up:
      short:
        ask: If you turned round and hauled the sled back again, what sign would friction's work have on the way back?
        text: [negative, minus, less than zero]
        wrong: [positive, zero]
        tell: Friction turns round when the sled does, so it still opposes the motion and its work is negative again.
        hint: Which way does friction point on the way back?
      why:
        ask: Why does the rope's angle not appear in Wf = -Ff*s?
        choice:
          - Each force has its own angle to the motion
          - The rope's angle is small enough to leave out
          - The work formula does not apply to friction
        right: [Each force has its own angle to the motion]
        tell: The angle in a force's work is that force's own angle to the motion, and friction's is 180 degrees.
        hint: Which two directions does the angle in the work formula compare?
  - id: friction-work
    kcs: [KC15, KC23]
    difficulty: 0.25
    ask: What does Wf come to between T1 and T2?
    number: Wf
    tell: Friction does Wf = -({Ff} * {s}) = {Wf}.
    hint:
      - Use the friction force and the distance given in the problem, and keep the sign.
      - >-
        Multiply {Ff} by {s}. Friction lies along the ground, so the rope's angle is not used, and it opposes the
        motion, which the sign must show.
    mistakes:
      - when: -Wf
        reply: The size is right, but friction works against the motion.
      - when: Wf*cos(theta)
        reply: The rope's angle has nothing to do with friction, which acts along the snow.
    finds: Wf = {Wf}
  - id: meaning-of-minus
    kcs: [KC12, KC6]
    difficulty: 0.4
    ask: What does the minus sign in Wf = {Wf} tell us?
    choice:
      - The work points backward along the snow
      - The sled moves backward
      - Friction takes energy from the sled
      - Friction is weaker than the rope
    right: [Friction takes energy from the sled]
    tell: >-
      The minus sign says that friction takes {-Wf in J} of energy out of the sled. The sign of work means "in" or
      "out", never a direction in space.
    hint:
      - Work is a transfer of energy. Think of the signs on a bank statement.
      - >-
        Work has no direction in space, so its sign cannot say which way anything points. On a bank statement, what does
        a minus sign say about the money?
    mistakes:
      - when: The work points backward along the snow
        reply: The friction force points backward, but work does not point anywhere.
  - id: work-is-scalar
    kcs: [KC6]
    difficulty: 0.35
    say: We are about to combine the four works. To combine forces we would have to allow for their directions.
    ask: Is work a vector or a scalar?
    text: [a scalar, scalar quantity, not a vector, it has no direction]
    wrong: [a vector, a force, it has a direction]
    tell: >-
      Work is a scalar: it has a sign but no direction. Works therefore combine like ordinary numbers, with no triangles
      needed.
    hint:
      - Would it make sense to speak of "five joules to the north"?
      - >-
        A sign is not a direction: a temperature can be negative, and points nowhere. Work is an amount of energy, so
        ask whether energy has a direction.
    mistakes:
      - when: a vector
        reply: Force and displacement are vectors, but the cosine has already dealt with their directions.
  - id: net-work-formula
    kcs: [KC16]
    difficulty: 0.35
    say: The energy that the sled gets from all four forces together is called the net work, Wnet.
    ask: Write Wnet in terms of Wa, Wf, Wg and Wn.
    formula: Wnet = Wa + Wf + Wg + Wn
    also: [Wnet = Wa + Wf]
    symbols: [Wnet, Wa, Wf, Wg, Wn]
    signed: [Wnet, Wa, Wf, Wg, Wn]
    tell: >-
      The net work is the sum of every force's work, each with its own sign: Wnet = Wa + Wf + Wg + Wn.
    hint:
      - Each of those symbols already carries its own sign.
      - >-
        Net means the total. Wf is already a negative number, so a minus sign in front of it would turn a loss into a
        gain.
    mistakes:
      - when: Wnet = Wa - Wf + Wg + Wn
        reply: Wf is already negative. Subtracting it would turn friction's loss into a gain.
      - when: Wnet = Wa - Wf
        reply: Wf is already negative. Subtracting it would turn friction's loss into a gain.
    remedial: net-work
    explain: Some forces pay energy in and others draw it out. The net work is the balance of all those payments.
  - id: net-work
    kcs: [KC16]
    difficulty: 0.3
    ask: What is the net work on the sled between T1 and T2?
    number: Wnet
    tell: The four works add up to Wnet = {Wa} + ({Wf}) + 0 J + 0 J = {Wnet}.
    hint:
      - Add the four works we have found, keeping their signs.
      - Two of the works are zero. The others are {Wa} and {Wf}.
    mistakes:
      - when: Wa - Wf
        reply: You have counted friction's work as a gain.
      - when: Wa
        reply: That is the rope's work alone. Another force does work too.
      - when: (F - Ff)*s
        reply: That treats the whole pull as pointing forward. Use the rope's work as we found it.
    finds: Wnet = {Wnet}
    remedial: net-work
    explain: >-
      Of the {Wa} that the rope gives the sled, friction takes {-Wf in J}. The net work is what the sled gets to keep.
    follow_up:
      short:
        ask: For the net work to be zero with the same pull, how much work would friction have to do?
        number: -Wa in J
        tell: Friction would have to do {-Wa in J}, taking out just what the rope puts in.
        hint: Friction's work and the rope's would have to add up to zero.
      why:
        ask: Why is the net work on our sled less than the rope's work?
        choice:
          - Friction takes some energy back out
          - Some work goes into holding the sled up
          - Gravity uses up part of the work
        right: [Friction takes some energy back out]
        tell: >-
          Friction is the only force doing negative work. Holding the sled up at a fixed height takes no work at all.
        hint: Look at the four works that we added. Which one lowered the sum?
  - id: kinetic-formula
    kcs: [KC20]
    difficulty: 0.2
    say: We were asked for a speed, and the energy that depends on speed is kinetic energy.
    ask: Write the sled's kinetic energy at T2, KE2, in terms of m and v2.
    formula: KE2 = 0.5*m*v2^2
    symbols: [KE2, m, v2, v1, g, s]
    tell: At T2 the sled's kinetic energy is KE2 = 0.5*m*v2^2.
    hint:
      - Kinetic energy grows in step with the mass, and with the square of the speed. There is a fraction in front.
      - >-
        It has the shape (a fraction)*(mass)*(speed)^(a power), as it had for the wrench. Only the speed is raised to
        the power.
    mistakes:
      - when: KE2 = 0.5*m*v2
        reply: Check the power of the speed.
      - when: KE2 = m*v2^2
        reply: A numerical factor is missing from the front.
    remedial: kinetic-energy
  - id: kinetic-at-start
    kcs: [KC20, KC7]
    difficulty: 0.1
    ask: How much kinetic energy does the sled have at T1?
    number: 0 in J
    tell: At T1 the sled is not yet moving, so KE1 = 0 J.
    hint:
      - Recall the sled's speed as you start to pull.
      - >-
        Kinetic energy is 0.5*m*v^2, and depends on the speed at that instant, not on the pull. The sled starts from
        rest.
    finds: KE1 = 0 J
  - id: name-the-principle
    kcs: [KC17]
    difficulty: 0.3
    say: We now have the net work on one hand and the kinetic energy on the other.
    ask: Which principle links the two?
    text: [the work-energy theorem, work energy, work-energy principle, work-kinetic energy theorem,
      net work equals change in kinetic energy, W = delta KE, Wnet = delta KE, Wnet = KE2 - KE1,
      work equals change in KE]
    wrong: [conservation of mechanical energy, Newton's third law, Hooke's law, conservation of momentum,
      conservation of energy, Newton's second law, Newton's first law, Newton's laws, F = ma, inertia, kinematics,
      conservation of mass, impulse, W = Fd]
    tell: >-
      The link between the two is the work-energy theorem: the net work on an object equals the change in its kinetic
      energy.
    hint:
      - It is a theorem, named after the two things it connects.
      - >-
        It is not conservation, since outside forces change the sled's energy. Its name has two words joined by a
        hyphen, one for each side of the equation.
    mistakes:
      - when: [conservation of mechanical energy, conservation of energy]
        reply: Mechanical energy is conserved when nothing outside does work. Here the rope and the snow both do.
    remedial: work-energy-theorem
    explain: >-
      Work is energy transferred. An object on its own has only one kind of mechanical energy, kinetic, so that is where
      the net work shows up.
  - id: theorem-formula
    kcs: [KC17]
    difficulty: 0.35
    ask: Write the theorem as an equation in Wnet, KE1 and KE2.
    formula: Wnet = KE2 - KE1
    symbols: [Wnet, KE1, KE2, Wa, Wf]
    signed: [Wnet]
    tell: A change is the later value minus the earlier one, so the theorem reads Wnet = KE2 - KE1.
    hint:
      - A change is always what you end with minus what you began with.
      - The net work goes on one side. On the other goes the kinetic energy gained between T1 and T2.
    mistakes:
      - when: Wnet = KE1 - KE2
        reply: That would make positive work lower the kinetic energy.
      - when: Wnet = KE1 + KE2
        reply: The net work gives the change in kinetic energy, and a change is a difference.
      - when: Wnet = KE2
        reply: That happens to hold for a start from rest. Write the general form, with KE1 in it.
    remedial: work-energy-theorem
    explain: >-
      Positive net work speeds an object up, negative net work slows it down, and zero net work leaves its speed as it
      was.
    follow_up:
      short:
        ask: If the net work on some object is negative, what happens to its speed?
        text: [it decreases, it slows down, goes down, slower, drops, it loses speed]
        wrong: [it increases, it stays the same, it becomes negative, speeds up, it reverses, it goes backward, nothing,
          negative]
        tell: Negative net work makes KE2 smaller than KE1, so the object slows down.
        hint: Would KE2 be larger or smaller than KE1?
      why:
        ask: Why does the theorem use the net work rather than the rope's work?
        choice:
          - The rope's work is much too hard to measure
          - Every force's work changes the energy
          - The rope's work all goes into the snow
        right: [Every force's work changes the energy]
        tell: Every force that does work moves energy into or out of the sled, so all of them must be counted.
        hint: Is the rope the only thing that does work on the sled?
  - id: kinetic-at-end
    kcs: [KC17]
    difficulty: 0.3
    ask: What, then, is the sled's kinetic energy at T2?
    number: KE2
    tell: The sled began with no kinetic energy and gained the net work, so KE2 = 0 J + {Wnet} = {KE2}.
    hint:
      - Start from KE1 and add the change that the theorem gives.
      - >-
        The sled starts with no kinetic energy, so it ends with just what the net work gives it. Use the work of all the
        forces, not the rope's alone.
    mistakes:
      - when: Wa
        reply: The sled does not keep all that the rope gives it.
    finds: KE2 = {KE2}
    remedial: work-energy-theorem
    explain: >-
      We never needed the time taken or the acceleration. The theorem goes straight from forces and distance to energy
      of motion.
  - id: speed-expression
    kcs: [KC31]
    difficulty: 0.45
    say: Now we can get the speed out of the kinetic energy.
    ask: Write an expression for v2 in terms of KE2 and m. You can type sqrt(...) for a square root.
    formula: v2 = sqrt(2*KE2/m)
    symbols: [v2, KE2, m, g]
    tell: Doubling KE2 and dividing by m leaves v2^2, so v2 = sqrt(2*KE2/m).
    hint:
      - >-
        Undo the kinetic energy formula one piece at a time: the half, then the mass, then the square.
      - >-
        Start from the formula for KE2 that we wrote earlier. Double both sides and divide by the mass, which leaves the
        square of the speed.
    mistakes:
      - when: v2 = 2*KE2/m
        reply: That is the square of the speed. One more step.
      - when: v2 = sqrt(KE2/m)
        reply: The factor of 0.5 in the kinetic energy has gone missing.
      - when: v2 = sqrt(0.5*KE2/m)
        reply: To undo multiplying by 0.5, you have to divide by it.
  - id: joule-in-base-units
    kcs: [KC23]
    difficulty: 0.45
    say: Under that square root we divide joules by kilograms. Let's make sure that this can give a speed.
    ask: What is a joule divided by a kilogram?
    choice: [m/s, m/s^2, m^2/s, m^2/s^2]
    right: [m^2/s^2]
    tell: >-
      A joule is 1 kg*m^2/s^2, a mass times a speed squared, so dividing by kilograms leaves m^2/s^2. The square root of
      that is m/s, as it should be.
    hint:
      - Write the joule out by putting the units of mass and speed into 0.5*m*v^2. Then cancel the kilograms.
      - >-
        Units cancel like letters in algebra. A joule is a kilogram times the square of m/s, and the square root has not
        been taken yet.
    mistakes:
      - when: m/s^2
        reply: That is a newton divided by a kilogram. A joule is a newton times a metre.
      - when: m/s
        reply: That is what we hope to have after the square root. What is under the root?
  - id: final-speed
    kcs: [KC31, KC20]
    difficulty: 0.35
    ask: So how fast is the sled moving at T2?
    number: v2
    axis: forward
    tell: The sled is moving at v2 = sqrt(2 * {KE2} / {m}) = {v2}.
    hint:
      - Put KE2 and the mass into our expression for v2.
      - Work out 2*KE2/m with KE2 = {KE2} and m = {m}, and then take the square root.
    mistakes:
      - when: v2^2
        reply: That is v2 squared. Take the square root.
      - when: sqrt(KE2/m)
        reply: You have lost the factor of 2 under the square root.
      - when: v_ice
        reply: That uses the rope's work alone, as if there were no friction.
    finds: v2 = {v2}
  - id: sense-check
    kcs: [KC9]
    difficulty: 0.35
    say: Time for a sense check. With no friction at all, the rope's {Wa} would bring the sled to {v_ice}.
    ask: Where should a sensible answer for the real sled lie?
    choice: [between zero and that speed, exactly at that speed, between that speed and twice it, a little below zero]
    right: [between zero and that speed]
    tell: >-
      Friction takes some of the rope's work but not all, so the speed must lie between zero and {v_ice}. Our {v2} does,
      and it is a speed that a person on foot could reach.
    hint:
      - Compare the size of friction's work with the rope's.
      - >-
        Friction takes some of the rope's work, but not all of it. Can the sled then end with as much kinetic energy as
        without friction, or with none?
discuss:
  - id: level-rope
    kcs: [KC11]
    difficulty: 0.3
    say: >-
      Let's see what the angle cost you. Suppose you crouched and pulled horizontally, with the same {F} over the same
      {s}.
    ask: How much work would the rope do?
    number: F*s in J
    tell: >-
      With theta = 0 the cosine is 1, so the rope would do {F} * {s} = {F*s in J}. That beats our {Wa}, since the whole
      pull now lies along the motion.
    hint:
      - What is the angle between the pull and the motion now, and what is its cosine?
      - With the rope level, the whole {F} lies along the motion, and no cosine reduces it. Multiply it by the distance.
    mistakes:
      - when: Wa
        reply: That was with the rope slanting. The angle has changed.
      - when: "0"
        reply: The angle is zero, but its cosine is not.
    explain: >-
      Tilting the rope does not weaken the pull. It only turns some of the pull across the motion, where it does no
      work.
  - id: level-rope-friction
    kcs: [KC3, KC2]
    difficulty: 0.55
    say: There is a catch, though. A horizontal rope no longer lifts the sled at all.
    ask: What would that do to the friction force?
    text: [it would increase, bigger, more friction, goes up, stronger]
    wrong: [it would decrease, it would stay the same, it would vanish, smaller, less friction]
    tell: >-
      The snow would have to carry the whole weight, so the normal force would rise from {Fn} to {Fg}. Friction grows
      with the normal force, so it would increase too.
    hint:
      - Friction depends on how hard the runners and the snow are pressed together.
      - >-
        The slanting rope held up part of the weight. Without that lift the snow must hold all of it, and friction goes
        with the normal force.
    mistakes:
      - when: [it would stay the same, no change, nothing]
        reply: The snow is the same, but think about how much of the weight it now has to carry.
  - id: stuck-on-a-root
    kcs: [KC13]
    difficulty: 0.3
    say: Suppose the sled snags on a root. You pull with {F} until your arms ache, and it does not budge.
    ask: How much work does the rope do on the sled in that time?
    number: 0 in J
    tell: >-
      With no displacement, s = 0 and the rope does 0 J of work. Your muscles use up energy, but none of it reaches the
      sled.
    hint:
      - Look at each factor in W = F*s*cos(theta).
      - >-
        Pulling hard tires you, but work on the sled is force times the distance that the sled moves. How far does it
        move?
    mistakes:
      - when: Wa
        reply: That was for a sled that moved. How far does this one go?
    explain: >-
      Work in physics is not the same as effort. A force transfers energy to an object only while the object moves.
  - id: carrying-a-log
    kcs: [KC13, KC11]
    difficulty: 0.5
    say: >-
      You give up and carry a log instead, walking smoothly on level ground at a steady speed. Your arms push straight
      up on it.
    ask: Does that push do any work on the log?
    text: ["no", none, no work, zero, it does not, no because it is perpendicular to the motion]
    wrong: ["yes", only negative work, only if the log is heavy, positive work]
    tell: >-
      Your push is vertical and the log moves horizontally, so you do no work on it. The log gets neither faster nor
      higher, so it has gained no energy.
    hint:
      - This time there is a displacement. What angle does your push make with it?
      - >-
        Effort is not the same as work. Only the part of a force along the motion counts, and your push is vertical
        while the log moves level.
    mistakes:
      - when: ["yes", positive work]
        reply: It certainly feels like work. But is any part of your push along the log's motion?
  - id: dog-sign
    kcs: [KC12]
    difficulty: 0.35
    say: >-
      Now replay the original pull with a playful dog. It trots behind, tugging a strap on the sled backward and upward,
      at {theta_dog} to the motion. The sled still goes forward.
    ask: What is the sign of the dog's work on the sled?
    text: [negative, minus, less than zero, "-"]
    wrong: [positive, zero, plus, it has no sign]
    tell: >-
      The dog does negative work, since part of its tug points against the motion. That is so for any angle beyond 90
      degrees.
    hint:
      - Split the tug into a part along the snow and a part straight up. Which way does the first point?
      - >-
        The upward part is at right angles to the motion, and does no work. The sign is set by whether the other part is
        with the motion or against it.
    mistakes:
      - when: positive
        reply: The dog is trying hard, but is its tug helping the sled along?
    remedial: work-sign
    explain: Friction is not the only force that can take energy away. Any force with a part against the motion does.
  - id: dog-work
    kcs: [KC11, KC12]
    difficulty: 0.45
    say: The dog tugs with {F_dog}, at {theta_dog} to the motion, for the whole {s}.
    ask: How much work does it do on the sled?
    number: W_dog
    tell: The dog's work is {F_dog} * {s} * cos({theta_dog}) = {W_dog}. The cosine supplies the minus sign by itself.
    hint:
      - The same work formula serves for any angle. Let the cosine take care of the sign.
      - Multiply {F_dog} by {s} and by the cosine of {theta_dog}, which is negative.
    mistakes:
      - when: -F_dog*s
        reply: That would be a tug straight backward. Only part of this one opposes the motion.
      - when: -W_dog
        reply: The size is right. Check it against the sign we just settled.
  - id: dog-net-work
    kcs: [KC16]
    difficulty: 0.4
    say: By tugging upward the dog would ease the friction a little. Ignore that, and keep Wa = {Wa} and Wf = {Wf}.
    ask: What is the net work on the sled, now that the dog does {W_dog} as well?
    number: Wnet + W_dog in J
    tolerance: 0.015
    tell: >-
      One more force just means one more term: Wnet = {Wa} + ({Wf}) + ({W_dog}) = {Wnet + W_dog in J}.
    hint:
      - Add the work of every force, each with its sign.
      - >-
        There are three works to add: {Wa}, {Wf} and {W_dog}. The negative ones take away.
    mistakes:
      - when: Wnet - W_dog
        reply: That has the dog adding energy to the sled.
      - when: Wa + W_dog
        reply: Friction is still acting.
  - id: dog-effect
    kcs: [KC17]
    difficulty: 0.55
    ask: With the dog tugging, what does the sled's speed do as the sled goes along?
    choice: ["It falls, as two forces do negative work", "It holds steady, as the forces compete", "It rises, as the net work is positive"]
    right: ["It rises, as the net work is positive"]
    tell: >-
      The net work is smaller but still positive, so the sled still speeds up. With the dog it reaches only
      {sqrt(2*(Wnet + W_dog)/m) in m/s}, instead of {v2}.
    hint:
      - One number decides whether kinetic energy rises or falls, and we have just found it.
      - >-
        How many forces pull each way does not matter, only the sum of their works. That sum is the change in kinetic
        energy, so look at its sign.
    mistakes:
      - when: It falls, as two forces do negative work
        reply: What matters is the sum of the works, not how many of them are negative.
    explain: >-
      The dog makes the sled slower than it would have been, which is not the same as slowing it down. For that, the net
      work would have to be negative.
  - id: steady-speed
    kcs: [KC17]
    difficulty: 0.5
    say: >-
      Send the dog home. After T2, suppose you ease off, and pull just hard enough to keep the sled at a steady speed
      for another {s_more}.
    ask: What is the net work on the sled over that stretch?
    number: 0 in J
    tell: At a steady speed the kinetic energy does not change, so the net work is 0 J, however far the sled goes.
    hint:
      - You do not need the forces. What happens to the kinetic energy?
      - >-
        Net work is the change in kinetic energy, whatever each force does by itself. The speed is the same at both ends
        of the stretch.
    mistakes:
      - when: KE2
        reply: That is the kinetic energy the sled has. Net work tells us how much it changes.
      - when: (Fx - Ff)*s_more
        reply: That uses the old pull, which made the sled speed up. You have eased off.
    remedial: work-energy-theorem
    explain: Net work is needed to change an object's speed. None is needed to keep it.
    follow_up:
      short:
        ask: What is the sled's kinetic energy at the end of that steady stretch?
        number: KE2
        also: [0.5*m*v2^2]
        tell: The speed has not changed, so the sled still has {KE2}.
        hint: Has the speed changed since T2?
      why:
        ask: Why must you keep pulling, if the net work is zero?
        choice:
          - Motion always needs a force to keep it going
          - To keep the normal force from doing work
          - To replace the energy that friction removes
        right: [To replace the energy that friction removes]
        tell: >-
          Friction keeps taking energy out, and your pull replaces it. With no friction the sled would glide on by
          itself.
        hint: What would happen to the sled if you stopped pulling, and why?
  - id: steady-rope-work
    kcs: [KC16, KC15]
    difficulty: 0.55
    say: Suppose the friction force is still {Ff} along that steady stretch of {s_more}.
    ask: How much work does the rope do there?
    number: Ff*s_more in J
    tell: >-
      Friction does {-Ff*s_more in J} and the works must add up to zero, so the rope does {Ff*s_more in J}. Zero net
      work does not mean that no force does work.
    hint:
      - Find friction's work first. What must the rope's be, to give the net work we just found?
      - Friction pulls back with {Ff} for {s_more}, and the two works must cancel.
    mistakes:
      - when: "0"
        reply: The net work is zero, but friction is still taking energy out.
      - when: Fx*s_more
        reply: You are no longer pulling with {F}. Start from the net work instead.
    remedial: net-work
    explain: The separate works can be large and still cancel. Only their sum decides whether the speed changes.
  - id: coasting-forces
    kcs: [KC5]
    difficulty: 0.3
    say: Then you drop the rope, and the sled coasts forward across the level snow.
    ask: What horizontal force or forces act on it now?
    text: [friction, the friction force, kinetic friction, Ff, friction from the snow, the snow, "friction, backward",
      friction against the motion]
    wrong: [the force of its motion, the normal force, the weight, inertia, momentum, the rope's pull, the rope, none,
      friction and the force of its motion, tension, a forward force, the pull, gravity, no force,
      friction and a forward force, friction and the pull, the leftover pull]
    tell: >-
      Friction is the only horizontal force left. The sled goes on forward because it is already moving, while friction
      steadily slows it.
    hint:
      - What still touches the sled, and which of its forces lies along the ground?
      - >-
        No force is needed to keep a thing moving, and the rope's pull ended when you dropped it. The sled is slowing,
        so what is slowing it?
    mistakes:
      - when: [the force of its motion, inertia, momentum]
        reply: That is not a push from any object. A moving thing needs no force to carry on moving.
  - id: let-go
    kcs: [KC12, KC5]
    difficulty: 0.4
    ask: Which force does positive work on the sled while it coasts?
    choice: [the leftover pull of the rope, the force of friction, none of the forces, the weight of the sled]
    right: [none of the forces]
    tell: >-
      While the sled coasts, nothing does positive work on it. The weight and the normal force do none, and friction
      does negative work.
    hint:
      - List the forces that still act. Does any of them have a forward part?
      - >-
        A force does positive work only if it has a part along the motion. Being the only horizontal force is not
        enough, so check which way each one points.
    mistakes:
      - when: the leftover pull of the rope
        reply: A pull ends the moment you let go. What the sled keeps is kinetic energy, not force.
  - id: work-to-stop
    kcs: [KC17, KC12]
    difficulty: 0.5
    say: The sled had {KE2} of kinetic energy when you let go, and it coasts until it stops.
    ask: What is the net work on it from letting go to stopping?
    number: -KE2 in J
    tell: >-
      The net work is the later kinetic energy minus the earlier: 0 J - {KE2} = {-KE2 in J}. Friction takes out all that
      the sled had.
    hint:
      - Find the change in kinetic energy, later value minus earlier.
      - >-
        The sled ends with no kinetic energy, and began with {KE2}. A loss is a negative change, and no force or
        distance is needed.
    mistakes:
      - when: KE2
        reply: Positive net work would speed the sled up.
      - when: "0"
        reply: The sled ends with no kinetic energy, but net work is the change in it.
    remedial: work-energy-theorem
    explain: The theorem works both ways. To stop an object takes negative net work equal in size to its kinetic energy.
  - id: homeward
    kcs: [KC6, KC20]
    difficulty: 0.35
    say: >-
      Imagine an identical sled, pulled in the same way, passing ours at T2 with the same speed in the opposite
      direction.
    ask: >-
      Which of these are the same for the two sleds? Anything with a direction must match in direction too. Choose all
      that match.
    choice:
      - their velocity
      - their kinetic energy
      - the friction force on them
      - the work that friction does in each metre
    right: [their kinetic energy, the work that friction does in each metre]
    tell: >-
      Kinetic energy and work are scalars, so they match: each sled has {KE2}, and friction takes the same amount from
      each in a metre. Velocity and the friction force are vectors, and they point opposite ways for the two sleds.
    hint:
      - Sort the quantities into those that have a direction and those that do not.
      - >-
        Two vectors match only if they point the same way, while for a scalar only the size counts. Test all four,
        asking first which sort each is.
    mistakes:
      - when: their velocity
        reply: Their speeds match, but velocity includes the direction of travel.
      - when: the friction force on them
        reply: The two friction forces have the same size. Do they point the same way?
  - id: negative-kinetic
    kcs: [KC20]
    difficulty: 0.3
    say: We have seen that work can have either sign.
    ask: Can a sled's kinetic energy ever be negative?
    text: ["no", never, it cannot, no because the speed is squared, it is always positive or zero]
    wrong: ["yes", only when it moves backward, only when it slows down]
    tell: >-
      Kinetic energy is never negative, since neither a mass nor a squared speed can be. Only a change in kinetic energy
      can be negative.
    hint:
      - Look at each factor in 0.5*m*v^2.
      - A velocity can be negative, but the formula squares it. Try a mass of 2 kg at -3 m/s.
    mistakes:
      - when: only when it slows down
        reply: Then its kinetic energy is falling. Can it fall below zero?
    remedial: kinetic-energy
  - id: speed-from-distance
    kcs: [KC17, KC20]
    difficulty: 0.6
    say: >-
      Back to the original pull from rest. The forward part of the pull minus the friction force is the net force,
      Fnet. The net work is then Fnet*s.
    ask: Write the work-energy theorem for this pull using only Fnet, s, m and v2.
    formula: Fnet*s = 0.5*m*v2^2
    symbols: [Fnet, s, m, v2, g]
    tell: >-
      Starting from rest, all of the net work becomes kinetic energy: Fnet*s = 0.5*m*v2^2. So the distance sets the
      square of the speed.
    hint:
      - Put the net work on one side and the gain in kinetic energy on the other.
      - >-
        The sled starts from rest, so its gain is the whole of its kinetic energy at T2. Write that with m and v2, and
        set it equal to the net work.
    mistakes:
      - when: Fnet*s = 0.5*m*v2
        reply: Kinetic energy depends on the square of the speed.
  - id: twice-the-speed
    kcs: [KC32, KC20]
    difficulty: 0.6
    say: Suppose you could keep up the same pull until the sled reached twice our speed v2.
    ask: How far from the start would it be by then?
    number: 4*s in m
    tell: >-
      Twice the speed means four times the kinetic energy. That takes four times the net work, and so four times the
      distance: {4*s in m}.
    hint:
      - By what factor does the kinetic energy grow when the speed doubles? The net work must grow by the same factor.
      - The net force is unchanged, so the net work is proportional to the distance. The first {s} gave the speed v2.
    mistakes:
      - when: 2*s
        reply: Twice the distance gives twice the kinetic energy, but that is not enough for twice the speed.
      - when: sqrt(2)*s
        reply: The square is on the speed, not on the distance.
    explain: >-
      Each metre adds the same amount of kinetic energy, but the faster the sled already goes, the less speed that
      energy buys.
