id: skate-ramp
title: The skate ramp
difficulty: 0.35
givens:
  m: 58 kg
  v1: 3.0 m/s
  s: 5.0 m
  theta: 24 deg
  g: 9.8 m/s^2
values:
  Fg: m*g in N
  Fn: Fg*cos(theta) in N
  Fdown: m*g*sin(theta) in N
  h1: s*sin(theta) in m
  KE1: 0.5*m*v1^2 in J
  GPE1: Fg*h1 in J
  TME1: KE1 + GPE1 in J
  KE2: TME1 in J
  v2: sqrt(2*KE2/m) in m/s
  vrest: sqrt(2*g*h1) in m/s
  h3: TME1/Fg in m
  phi: 15 in deg
  sbank: h3/sin(phi) in m
  GPEhalf: GPE1/2 in J
statement: >-
  A skateboarder is already rolling at {v1} as she starts down a straight ramp. The ramp is {s} long, measured along its
  surface, and slopes at {theta} to the horizontal. She coasts without pushing or crouching, so treat her and her board
  as one object, "the skater", of mass {m}. How fast is she moving at the bottom? Ignore friction, air resistance and
  the spin of the wheels, and take g = {g}.
diagram: |2
       o  v1 = {v1}, down the slope
   ____L
       |`-._
       |    `-._     s = {s}
    h1 |        `-._
       |            `-._     o  v2 = ?
       |________theta_(_`-.__L________
                theta = {theta}
drawing: skate-ramp.svg
solve:
  - id: known-moment
    kcs: [KC19]
    difficulty: 0.15
    say: As with the wrench, we start with the time points.
    ask: Where is the skater at the moment we know most about, our T1?
    text: [at the top, the top of the ramp, at the start of the ramp, at the start, as she starts down, the start,
      the beginning, where she starts, up top]
    wrong: [at the bottom, halfway down, on the flat beyond the ramp, at the end of the ramp, in the middle, at the end,
      on the ground]
    tell: We put T1 at the top of the ramp, where her speed is given and her height can be worked out.
    hint:
      - Find the one place where the problem tells you her speed.
      - She need not be at rest at T1. The problem says that she is "already rolling" at {v1}, so where is she then?
    finds: "T1: top of ramp"

  - id: unknown-moment
    kcs: [KC19]
    difficulty: 0.15
    ask: Which moment should be T2?
    choice: [When she is halfway down the ramp, When she reaches the bottom, When she finally rolls to a stop]
    right: [When she reaches the bottom]
    tell: T2 is the moment she reaches the bottom, because that moment holds our unknown, the speed v2.
    hint:
      - The second time point must contain the thing we are asked to find.
      - >-
        Our equation will give her speed at T2 and at no other moment. Read the words that follow "How fast is she
        moving".
    finds: "T2: bottom of ramp"

  - id: choose-system
    kcs: [KC18]
    difficulty: 0.25
    say: She loses height, so we will want gravitational potential energy in our accounts.
    ask: What is the smallest system that has this potential energy?
    text: [the skater and the Earth, skater and Earth, the skater-Earth system, "the skater, her board and the Earth",
      her and the Earth, the skateboarder and the Earth, the girl and the Earth,
      the skater with her board and the Earth, the person and the Earth]
    wrong: [the skater alone, the skater and the ramp, the Earth alone, the skater and her board, the skater, the ramp,
      "the skater, the ramp and the Earth", the Earth, her board, the board and the ramp, the skater and gravity,
      just her]
    tell: Our system is the skater and the Earth, the pair that shares the potential energy. The ramp stays outside.
    hint:
      - Potential energy belongs to a pair of objects. What is pulling her downwards?
      - >-
        Gravitational potential energy is stored by the pull between two things. The ramp only holds her up, so name her
        and the thing that pulls her.
    mistakes:
      - when: the skater and the ramp
        reply: The ramp touches her, but it is not what pulls her down, so the two of them store no energy.
      - when: [the skater alone, the skater, the skater and her board]
        reply: On her own she can have kinetic energy, but not potential energy.
      - when: the skater, the ramp and the Earth
        reply: That could be made to work, but we keep surfaces outside and take in only what shares potential energy.
    finds: "System: skater+Earth"

  - id: list-forces
    kcs: [KC5]
    difficulty: 0.3
    say: Next, the forces. We are ignoring friction and the air.
    ask: Which of these forces act on her as she rolls down? Choose all that do.
    choice: [Her weight, A forward force of motion, A push from the ramp, A pull from the top of the ramp]
    right: [Her weight, A push from the ramp]
    tell: >-
      Two forces act on the skater: her weight, and a push from the ramp, which is the only thing touching her.
    hint:
      - Start with the force that needs no contact, then add one for each thing that touches her.
      - >-
        Every force needs an object to exert it, and motion is not one. She is pulled from a distance by one thing, and
        touched by one other.
    mistakes:
      - when: A forward force of motion
        reply: Every force is exerted by something. What would be exerting that one?
      - when: A pull from the top of the ramp
        reply: Nothing ties her to the top. The ramp can act on her only where it touches her.

  - id: weight-size
    kcs: [KC1]
    difficulty: 0.15
    ask: What is her weight, Fg?
    number: Fg
    axis: down
    tell: Her weight is Fg = m*g = {m} * {g} = {Fg}. Even on a slope, it points straight down.
    hint:
      - Weight is a force, in newtons. The slope makes no difference to it.
      - Weight is mass times g, with no sine or cosine. Her mass is {m}.
    mistakes:
      - when: m
        reply: In everyday speech that is her weight, but in physics it is her mass. We want the Earth's pull.
      - when: Fdown
        reply: That is only the part of her weight that points along the ramp. We want all of it.
    finds: Fg = {Fg}

  - id: normal-name
    kcs: [KC2]
    difficulty: 0.15
    say: The ramp pushes on her just hard enough to keep her from sinking into it.
    ask: What is this kind of push from a surface called?
    text: [the normal force, normal, normal reaction, Fn, the support force]
    wrong: [friction, weight, tension, the applied force, the spring force]
    tell: The push that keeps an object from sinking into a surface is called the normal force, Fn.
    hint:
      - Its name is the mathematician's word for "at right angles", and the everyday word for "usual".
      - >-
        It is the same push that the snow gave the sled, straight out of the surface, and it is there even with no
        friction. Its name begins with n.
    mistakes:
      - when: friction
        reply: Friction resists sliding along a surface, and we are ignoring it. This push resists sinking in.

  - id: normal-direction
    kcs: [KC2]
    difficulty: 0.3
    ask: Which way does the normal force on her point?
    choice:
      - Straight up, opposite to her weight
      - Up the slope, along the surface
      - Out of the ramp, at right angles to it
      - Into the ramp, at right angles to it
    right: ["Out of the ramp, at right angles to it"]
    tell: >-
      The normal force points out of the ramp, at right angles to its surface. The ramp is tilted, so this force is
      tilted too.
    hint:
      - Recall what the word "normal" means here, and remember that a surface can only push.
      - >-
        Think of a level floor pushing on your feet, and then of a wall pushing on your back. How does each push lie
        compared with its surface?
    mistakes:
      - when: Straight up, opposite to her weight
        reply: That is true on a level floor. The normal force takes its direction from the surface, not from gravity.
      - when: Into the ramp, at right angles to it
        reply: That is how she pushes on the ramp. We want the ramp's push on her.

  - id: weight-along-ramp
    kcs: [KC10]
    difficulty: 0.45
    say: >-
      Her weight has two effects: it pulls her along the ramp and presses her into it. We can split it into two parts,
      or components, one Fg*sin(theta) and the other Fg*cos(theta).
    ask: Which expression is the part that pulls her along the ramp?
    choice: [Fg*sin(theta), Fg*cos(theta)]
    right: [Fg*sin(theta)]
    tell: >-
      The part along the ramp is Fg*sin(theta) = {Fdown}. The sine fits, because on level ground sin(0) = 0 and nothing
      pulls her along.
    hint:
      - Imagine lowering the ramp until theta is 0. The pull along it must vanish. Which expression does?
      - >-
        Cosine does not always go with "along", as it depends on where the angle is. Find sin(0) and cos(0), and think
        of a skater on level ground.
    explain: >-
      Whenever you are unsure between sine and cosine, try an extreme. Flat ground should give no pull along the
      surface, and a vertical wall should give the whole weight.

  - id: normal-size
    kcs: [KC2, KC10]
    difficulty: 0.5
    say: She neither sinks into the ramp nor lifts off it, so the forces at right angles to the ramp must balance.
    ask: How big is the normal force?
    number: Fn
    tell: >-
      The normal force balances the part of her weight that presses into the ramp: Fn = Fg*cos(theta) = {Fg} *
      {cos(theta)} = {Fn}.
    hint:
      - Find the other component of her weight, the one pressing into the ramp. Set your calculator to degrees.
      - The part along the ramp took the sine, so this part takes the cosine. Her weight is {Fg}.
    mistakes:
      - when: Fg
        reply: That would be right on level ground. On a slope, only part of her weight presses into the surface.
      - when: Fdown
        reply: That is the component along the ramp, which nothing balances.
    finds: Fn = {Fn}

  - id: outside-force
    kcs: [KC18, KC5]
    difficulty: 0.3
    say: To use conservation, we have to check what the world outside is doing to our system.
    ask: Which of the two forces on her comes from outside the system?
    text: [the normal force, normal, Fn, the push of the ramp, the ramp, the one from the ramp,
      the normal force from the ramp]
    wrong: [her weight, both of them, neither of them, gravity, friction, both, the Earth, none]
    tell: >-
      The normal force is an outside force, because the ramp is not in our system. Her weight acts between two members
      of the system.
    hint:
      - Name the object that exerts each force, and see whether it is in the system.
      - >-
        Our system is the skater and the Earth. One of the two forces is exerted by the Earth, and the other by the
        ramp.
    mistakes:
      - when: [her weight, gravity, both of them, both]
        reply: Her weight is exerted by the Earth, and the Earth is in our system.

  - id: which-are-vectors
    kcs: [KC6]
    difficulty: 0.3
    say: >-
      An outside force changes a system's energy only if it does work. That work depends on the force and on her
      displacement, the straight move from where she starts to where she ends.
    ask: Which of these have a direction? Choose all that do.
    choice: [Force, Work, Displacement]
    right: [Force, Displacement]
    tell: >-
      Force and displacement are vectors, and W = F*s*cos(angle) uses the angle between them. The work itself is a
      scalar: just an amount of energy transferred.
    hint:
      - Which of them could you draw as arrows on the diagram?
      - >-
        Try putting "to the north" after an amount of each: 5 newtons, 5 joules and 5 metres. Where does it make sense?
    mistakes:
      - when: Work
        reply: Work can be positive or negative, but does an amount of energy point anywhere?

  - id: normal-angle
    kcs: [KC11, KC2]
    difficulty: 0.35
    say: Her displacement points down the slope, along the surface.
    ask: What is the angle, in degrees, between the normal force and her displacement?
    number: 90 in deg
    tell: >-
      She moves along the surface and the normal force is perpendicular to it, so the angle between them is 90 degrees,
      whatever the slope.
    hint:
      - >-
        Sketch both arrows from the same point: one along the ramp and one sticking out of it.
      - >-
        Measure from her motion along the ramp, and not from the horizontal, so the ramp's own angle drops out. Recall
        what "normal" means.
    mistakes:
      - when: theta
        reply: >-
          That is the angle between the ramp and the horizontal. We need the angle between this force and her motion.

  - id: normal-work
    kcs: [KC13, KC11]
    difficulty: 0.35
    ask: How much work, Wn, does the normal force do on her between T1 and T2?
    number: 0 in J
    tell: >-
      Since cos(90 degrees) = 0, the normal force does Wn = {Fn} * {s} * 0 = 0 J of work. A force at right angles to the
      motion does no work, however big it is.
    hint:
      - Multiply force, distance and the cosine of the angle between the force and the motion.
      - >-
        Only the part of a force along the motion does work, however large the force. Use the cosine of the angle that
        we have just found.
    mistakes:
      - when: Fn*s
        reply: Force times distance works only for a force along the motion. You have left out the cosine.
      - when: Fn*s*cos(theta)
        reply: >-
          You have used the slope of the ramp. The angle in the work formula is the one between force and displacement.
    finds: Wn = 0 J
    remedial: work
    explain: >-
      Only the part of a force along the motion can speed an object up or slow it down. The normal force has no such
      part, so it keeps her on the ramp without giving or taking any energy.
    follow_up:
      short:
        ask: Later she coasts along level ground. How much work does the normal force do there?
        number: 0 in J
        tell: On level ground the force is vertical and the motion horizontal, so the work is again 0 J.
        hint: Which way does the normal force point there, and which way does she move?
      why:
        ask: Why does the normal force do no work on her as she rolls down the ramp?
        choice:
          - Her weight cancels out its whole effect
          - It is too small to matter
          - No part of it lies along her motion
        right: [No part of it lies along her motion]
        tell: >-
          The normal force has no part along her motion. Each force's work is worked out separately, whatever the other
          forces do.
        hint: Which factor in the work formula was zero?

  - id: is-it-isolated
    kcs: [KC26]
    difficulty: 0.4
    say: The normal force is the only outside force, so we can give our verdict on the system.
    ask: Is the skater-Earth system isolated between T1 and T2?
    text: [yes, it is isolated, "yes, no outside force does work", "yes, the normal force does no work"]
    wrong: [no, "no, the ramp pushes on her", "no, gravity does work", not isolated]
    tell: >-
      The skater-Earth system is isolated. An outside force does act on it, but that force does no work, so no energy
      enters or leaves.
    hint:
      - The test is not whether an outside force acts, but whether one does any work.
      - >-
        The ramp does push on her, but a push matters here only if it does work, and we have just found that work.
        Gravity is inside the system.
    mistakes:
      - when: no, gravity does work
        reply: Gravity acts inside our system. Only outside forces count in this test.
    remedial: isolated
    explain: >-
      For energy purposes, a force that does no work might as well not be there. That is why smooth tracks and slides
      can be treated as easily as free fall.
    follow_up:
      short:
        ask: Would the system still be isolated if a friend ran behind, pushing her down the ramp?
        text: [no, not isolated, "no, the friend does work"]
        wrong: [yes, still isolated]
        tell: >-
          The friend is outside the system and pushes along the motion, doing work, so the system would not be isolated.
        hint: Is the friend in the system? Does that push lie along her motion?
      why:
        ask: Why is the test for isolation about work, and not just about force?
        choice:
          - Work is what carries energy in or out
          - Outside forces always cancel in pairs
          - Forces are too hard to measure
        right: [Work is what carries energy in or out]
        tell: We are keeping account of energy, and a force moves energy across the boundary only by doing work.
        hint: What is it that we are keeping account of?

  - id: what-is-conserved
    kcs: [KC27]
    difficulty: 0.25
    ask: In our isolated system, which energy has the same value at T2 as at T1?
    text: [total mechanical energy, TME, mechanical energy, the total energy, the total, KE + GPE,
      kinetic plus potential energy, KE + PE, the sum of KE and GPE, "the total, KE + GPE"]
    wrong: [kinetic energy, potential energy, her speed, momentum, her height, gravitational potential energy,
      thermal energy, work]
    tell: >-
      The system is isolated and has no friction inside it, so its total mechanical energy is conserved: TME1 = TME2.
    hint:
      - One form of energy grows on the way down and another shrinks. What does neither?
      - Her kinetic energy rises by just as much as the potential energy falls. Name what you get by adding the two.
    mistakes:
      - when: [kinetic energy, her speed]
        reply: She speeds up on the way down, so that changes.
      - when: [potential energy, gravitational potential energy]
        reply: She loses height, so that changes.
    remedial: conservation
    explain: >-
      Gravity moves energy from GPE to KE, joule for joule, and the ramp neither adds nor removes any. So if we find the
      total at the top, we have it at the bottom.

  - id: ke-formula
    kcs: [KC20]
    difficulty: 0.2
    say: Our plan, then, is to add up the energy at T1. This time she does not start from rest.
    ask: Write her kinetic energy at the top, KE1, in terms of m and v1.
    formula: KE1 = 0.5*m*v1^2
    symbols: [KE1, m, v1, v2, g, h1]
    tell: Her kinetic energy at the top is KE1 = 0.5*m*v1^2.
    hint:
      - The formula is the one we used for the wrench, with a fraction in front and a power on the speed.
      - It has the shape (a fraction)*(mass)*(speed)^(a power). Twice the speed gives four times the energy.
    mistakes:
      - when: KE1 = 0.5*m*v1
        reply: Check the power on the speed.
      - when: KE1 = m*v1^2
        reply: That is twice too big.

  - id: ke-at-top
    kcs: [KC20, KC23]
    difficulty: 0.25
    ask: What does KE1 come to?
    number: KE1
    tell: At the top, KE1 = 0.5 * {m} * ({v1})^2 = {KE1}.
    hint:
      - Square her starting speed first, then multiply by half her mass.
      - She is already moving, at {v1}, and her mass is {m}. In 0.5*m*v1^2 both the half and the square are needed.
    mistakes:
      - when: 0.5*m*v1
        reply: You have not squared the speed.
      - when: m*v1^2
        reply: You have left out the half.
      - when: 0
        reply: The wrench started from rest, but she is already rolling at T1.
    finds: KE1 = {KE1}
    remedial: kinetic-energy
    explain: >-
      Kinetic energy depends on her whole speed, whichever way she is heading. Unlike a force, it never has to be split
      into components.
    follow_up:
      short:
        ask: What would her kinetic energy be if she were rolling up the ramp at {v1} instead?
        number: KE1
        tell: Her speed would be the same, so her kinetic energy would still be {KE1}.
        hint: Does a direction appear in the kinetic energy formula?
      why:
        ask: Why does KE1 need no sine or cosine, although she moves on a slope?
        choice:
          - The slope is too gentle to matter
          - The sine and the cosine cancel out
          - It depends only on mass and speed
        right: [It depends only on mass and speed]
        tell: Kinetic energy is a scalar. It depends on her mass and her speed, and not on which way she is heading.
        hint: Look at what we put into the formula.

  - id: gpe-owner
    kcs: [KC29]
    difficulty: 0.25
    say: The kinetic energy is hers alone. Next is the gravitational potential energy at the top, GPE1.
    ask: Which is the accurate way to describe it?
    choice:
      - The energy stored in the skater herself
      - The energy of the skater-ramp pair
      - The energy of the skater-Earth pair
    right: [The energy of the skater-Earth pair]
    tell: >-
      GPE1 belongs to the skater-Earth pair. The ramp holds the two apart, but the attraction that stores the energy is
      between her and the Earth.
    hint:
      - Which force stores this energy, and what does it act between?
      - >-
        The ramp only holds her up, and the GPE would be the same if she hung from a rope at that height. What is at the
        other end of gravity's pull?

  - id: choose-zero-level
    kcs: [KC25]
    difficulty: 0.25
    say: >-
      Any zero level would do, but it is handy to have no negative heights and to make the GPE at one time point vanish.
    ask: Where should we put the zero level?
    text: [at the bottom of the ramp, the bottom, the ground, at the foot of the ramp, at her lowest point, at T2,
      the end of the ramp, where she ends up, the flat at the bottom, the lowest point]
    wrong: [at the top of the ramp, halfway down the ramp, at the centre of the Earth, the top, at the start,
      in the middle, at T1, where she starts]
    tell: >-
      We put the zero level at the bottom of the ramp, her lowest point. Then h2 = 0 m, and h1 is the height of the
      ramp.
    hint:
      - For no height to be negative, she must never go below the zero level.
      - >-
        The GPE vanishes wherever she is at the zero level. Of her two time points, pick the one that leaves the other
        above it.
    mistakes:
      - when: [at the top of the ramp, the top]
        reply: That is allowed, but it would make her height at T2 negative.
    finds: "h = 0: ramp bottom"

  - id: height-formula
    kcs: [KC10]
    difficulty: 0.4
    say: >-
      We are not given the ramp's height. But the diagram shows a right-angled triangle, with the sloping length s as
      its longest side, the hypotenuse.
    ask: Write h1 in terms of s and theta.
    formula: h1 = s*sin(theta)
    symbols: [h1, s, theta]
    signed: []
    tell: The height is the side opposite the angle theta, and sine is opposite over hypotenuse, so h1 = s*sin(theta).
    hint:
      - The height is the side opposite theta. Is opposite over hypotenuse the sine, the cosine or the tangent?
      - The sine of theta is h1 divided by s. Get h1 on its own.
    mistakes:
      - when: h1 = s*cos(theta)
        reply: That is the side along the ground. Try theta = 0, where the height ought to vanish.
      - when: h1 = s*tan(theta)
        reply: That would be right if s were measured along the ground, but it is measured along the slope.
      - when: h1 = s/sin(theta)
        reply: That would make the ramp taller than it is long.

  - id: height-value
    kcs: [KC10]
    difficulty: 0.3
    ask: How high is the top of the ramp?
    number: h1
    tell: The top is h1 = {s} * sin({theta}) = {h1} above the bottom.
    hint:
      - Multiply the ramp's length by the sine of its angle, with your calculator set to degrees.
      - The height is {s} times the sine of {theta}. It must come out positive, and shorter than the ramp.
    mistakes:
      - when: s*cos(theta)
        reply: That is how far she travels horizontally. You have used the cosine.
      - when: s*sin(theta*57.29578)
        reply: Your calculator seems to be working in radians. Switch it to degrees.
      - when: s
        reply: That is the length along the slope. The vertical rise is less.
    finds: h1 = {h1}

  - id: gpe-formula
    kcs: [KC21, KC10]
    difficulty: 0.4
    ask: Write GPE1 using only the givens m, g, s and theta.
    formula: GPE1 = m*g*s*sin(theta)
    symbols: [GPE1, m, g, s, theta, h1]
    signed: []
    tell: GPE is m*g times the vertical height, so on this ramp GPE1 = m*g*s*sin(theta).
    hint:
      - Start from the usual formula for GPE, and replace the height with our expression for it.
      - GPE is the mass times g times the height, and the height is the side of the triangle opposite theta.
    mistakes:
      - when: GPE1 = m*g*s
        reply: That treats the sloping length as a height. Only the vertical part of it counts.
      - when: GPE1 = m*g*h1
        reply: That is true. Now replace h1, using s and theta.
      - when: GPE1 = m*g*s*cos(theta)
        reply: The length s*cos(theta) is horizontal, and moving sideways stores no energy.
    remedial: gravitational-pe
    explain: Gravity pulls straight down, so only moving up or down changes the stored energy. Sideways travel is free.
    follow_up:
      short:
        ask: Before the ramp she rolled along a level deck. By how much did the GPE change along the deck?
        number: 0 in J
        tell: Her height did not change along the deck, so the GPE changed by 0 J.
        hint: What happened to her height?
      why:
        ask: Why would m*g*s be too big for GPE1?
        choice:
          - Part of the length s is sideways travel
          - Gravity pulls less strongly on a slope
          - Some of the energy is kinetic
        right: [Part of the length s is sideways travel]
        tell: The length s combines a drop with sideways travel, and only the drop counts towards GPE.
        hint: Compare the length of the ramp with its height.

  - id: gpe-at-top
    kcs: [KC21]
    difficulty: 0.3
    ask: Work out GPE1.
    number: GPE1
    tolerance: 0.02
    tell: At the top, GPE1 = {m} * {g} * {h1} = {GPE1}.
    hint:
      - Multiply her weight by the vertical height of the ramp.
      - Her weight is {Fg}. The height that counts is the vertical {h1}, and not the ramp's length.
    mistakes:
      - when: m*g*s
        reply: You have used the length of the ramp in place of its height.
      - when: m*h1
        reply: That is mass times height, without g.
      - when: Fn*h1
        reply: You have used the normal force. GPE takes her whole weight.
    finds: GPE1 = {GPE1}

  - id: can-we-add
    kcs: [KC23]
    difficulty: 0.25
    say: >-
      KE1 came from a mass times a squared speed, which gives kg*m^2/s^2. GPE1 came from a weight times a height,
      which gives N*m. Quantities can be added only if their units match.
    ask: How do those two units compare?
    choice: [They are one and the same unit, They differ by a factor of g, They differ by a factor of one half]
    right: [They are one and the same unit]
    tell: The units kg*m^2/s^2 and N*m are two ways of writing the joule, so we may add the two energies.
    hint:
      - A weight is a mass times g, so a newton is a kg*m/s^2. Multiply that by a metre.
      - >-
        Units multiply like letters in algebra. Write N*m in kilograms, metres and seconds, and set it beside the unit
        of KE1.
    mistakes:
      - when: They differ by a factor of one half
        reply: The half is a pure number in the formula. It has no effect on the unit.

  - id: tme-at-top
    kcs: [KC24]
    difficulty: 0.25
    ask: What is the total mechanical energy at the top, TME1?
    number: TME1
    tolerance: 0.02
    tell: The total at the top is TME1 = KE1 + GPE1 = {KE1} + {GPE1} = {TME1}.
    hint:
      - Count both forms of energy that the system has at T1.
      - "You have found both parts: KE1 = {KE1} and GPE1 = {GPE1}."
    mistakes:
      - when: GPE1
        reply: That would be the total if she started from rest, but she is already moving.
      - when: GPE1 - KE1
        reply: Moving downhill does not make her kinetic energy negative. The two forms add.
    finds: TME1 = {TME1}
    remedial: total-energy
    explain: >-
      The total does not record where its joules came from. Those she brought along as motion count exactly like those
      stored by height.
    follow_up:
      short:
        ask: What would TME1 be if she stood still at the top?
        number: GPE1
        tolerance: 0.02
        tell: Standing still, she would have no kinetic energy, and the total would be just the GPE, {GPE1}.
        hint: Which of the two terms would vanish?
      why:
        ask: Why does the ramp's angle play no part in adding KE1 to GPE1?
        choice:
          - The angle is small enough to be ignored
          - Energies have no direction
          - The two energies point the same way
        right: [Energies have no direction]
        tell: Energies are scalars, so they add as plain numbers, with no angles or components.
        hint: Angles matter when we add vectors. Is energy one?

  - id: gpe-at-bottom
    kcs: [KC21, KC25]
    difficulty: 0.15
    say: Now to the bottom of the ramp.
    ask: What is GPE2?
    number: 0 in J
    tell: At the bottom she is on our zero level, so GPE2 = 0 J.
    hint:
      - Recall where we put the zero level.
      - >-
        T2 is the bottom of the ramp. GPE2 is m*g times her height above the zero level there, not times the height that
        she has lost.
    finds: GPE2 = 0 J

  - id: tme-at-bottom-formula
    kcs: [KC24, KC20]
    difficulty: 0.35
    ask: Write the total at the bottom, TME2, in terms of m and v2.
    formula: TME2 = 0.5*m*v2^2
    also: [TME2 = 0.5*m*v2^2 + m*g*h2]
    symbols: [TME2, m, v1, v2, g, h1, h2]
    tell: >-
      With no GPE left, the total at the bottom is all kinetic: TME2 = 0.5*m*v2^2.
    hint:
      - Add the kinetic and potential energies at T2. One of them is zero.
      - At the zero level no potential term is left. Write the kinetic energy formula with her speed at T2.
    mistakes:
      - when: TME2 = 0.5*m*v2^2 + m*g*h1
        reply: The height h1 belongs to T1. Everything in TME2 must describe T2.

  - id: energy-equation
    kcs: [KC27]
    difficulty: 0.5
    say: With each total written in symbols, the whole problem fits on one line.
    ask: Write TME1 = TME2 out in full, using m, g, h1, v1 and v2.
    formula: 0.5*m*v1^2 + m*g*h1 = 0.5*m*v2^2
    also: [0.5*m*v1^2 + m*g*h1 = 0.5*m*v2^2 + m*g*h2, 0.5*v1^2 + g*h1 = 0.5*v2^2]
    symbols: [m, g, h1, h2, v1, v2, s]
    tell: Conservation of mechanical energy gives 0.5*m*v1^2 + m*g*h1 = 0.5*m*v2^2. The only unknown in it is v2.
    hint:
      - The left side has two terms, for her motion and her height at the top. The right side has one.
      - Write KE1 + GPE1 = KE2, and then replace each of the three by its formula.
    mistakes:
      - when: m*g*h1 = 0.5*m*v2^2
        reply: That is the equation for a start from rest. She has kinetic energy at T1 as well.
      - when: 0.5*m*v1^2 = m*g*h1 + 0.5*m*v2^2
        reply: That would slow her down. At which time point is she up at height h1?
    remedial: conservation
    explain: >-
      Neither the normal force nor the angle appears here. The ramp matters only through the height it takes her down.
    follow_up:
      short:
        ask: Which symbol appears in every term, and so could be cancelled?
        text: [the mass, m, her mass]
        wrong: [the speed, the height, gravity, g, h1, v, "0.5", the 1/2, v^2, h, v1, v2]
        tell: The mass m is in every term, so it could be cancelled from the whole equation.
        hint: Go through the three terms, and see what they share.
      why:
        ask: Why is there no term for the work done by gravity?
        choice: [Gravity does no work on a slope, The normal force cancels gravity, The GPE term already counts it]
        right: [The GPE term already counts it]
        tell: >-
          With the Earth in the system, gravity's effect is counted as GPE. A work term as well would count it twice.
        hint: What did we gain by putting the Earth in the system?

  - id: ke-at-bottom
    kcs: [KC27, KC24]
    difficulty: 0.3
    ask: How much kinetic energy does she have at the bottom?
    number: KE2
    tolerance: 0.02
    tell: >-
      At the bottom the whole total is kinetic, so KE2 = TME1 = {KE2}: the {KE1} she started with, plus {GPE1} from the
      descent.
    hint:
      - The total has not changed, and none of it is potential any more.
      - >-
        She keeps the kinetic energy that she started with, and gains all the GPE as well. We have already added those
        two.
    mistakes:
      - when: GPE1
        reply: That is what she gains on the ramp. She also keeps what she had at the top.
    finds: KE2 = {KE2}
    explain: >-
      The GPE that is lost gives the change in her kinetic energy, not its final value. The two are equal only for a
      start from rest.

  - id: solve-for-speed
    kcs: [KC31]
    difficulty: 0.4
    say: All that remains is to get from an energy to a speed.
    ask: Write v2 in terms of KE2 and m.
    formula: v2 = sqrt(2*KE2/m)
    symbols: [v2, KE2, m]
    tell: Undoing the half, the mass and the square in KE2 = 0.5*m*v2^2 gives v2 = sqrt(2*KE2/m).
    hint:
      - Get v2^2 by itself first. Type a square root as sqrt(...).
      - >-
        Start from the kinetic energy formula at T2. Double both sides and divide by the mass, which leaves the square
        of the speed.
    mistakes:
      - when: v2 = 2*KE2/m
        reply: You have reached v2^2, so there is one step to go.
      - when: v2 = sqrt(KE2/m)
        reply: The half has not been undone.

  - id: speed-at-bottom
    kcs: [KC31]
    difficulty: 0.35
    ask: So what is her speed at the bottom?
    number: v2
    tell: She reaches the bottom at v2 = sqrt(2 * {KE2} / {m}) = {v2}.
    hint:
      - Double KE2, divide by her mass and take the square root.
      - Work out 2*KE2/m with KE2 = {KE2} and m = {m}. That is the square of the speed.
    mistakes:
      - when: v2^2
        reply: That is v2 squared. Take the square root.
      - when: vrest
        reply: That is the speed for a start from rest. Use all of KE2.
      - when: vrest + v1
        reply: You have added her starting speed to the speed from the drop. Energies add, but speeds do not.
    finds: v2 = {v2}

  - id: check-against-rest
    kcs: [KC9]
    difficulty: 0.4
    say: For a check, recall that anything dropped from rest through this height reaches sqrt(2*g*h1) = {vrest}.
    ask: Should her speed at the bottom be more than that, less or the same?
    text: [more, greater, faster, higher, "more, because she was already moving"]
    wrong: [less, the same, slower, equal]
    tell: >-
      She has the same drop and a rolling start, so she should beat {vrest}. Our {v2} passes that test, and at
      {v2 in km/h} it is a believable speed for a skateboard.
    hint:
      - Both lose the same height. Do both start with the same kinetic energy?
      - >-
        Let the dropped object have her mass. The same drop then gives both the same gain in kinetic energy, on top of
        whatever each began with.
    mistakes:
      - when: [less, slower]
        reply: The ramp makes the descent take longer, but it takes no energy from her.

  - id: gravity-work
    kcs: [KC14]
    difficulty: 0.45
    say: >-
      For a second check, look at the skater by herself. From that viewpoint there is no GPE; instead, gravity does work
      on her.
    ask: How much work, Wg, does gravity do on her from top to bottom?
    number: GPE1
    tolerance: 0.02
    tell: >-
      Gravity's work is the weight times the height lost: Wg = {Fg} * {h1} = {GPE1}. The pull along the ramp times its
      length, {Fdown} * {s}, gives the same.
    hint:
      - Gravity points straight down, so only the downward part of her displacement counts.
      - Her weight is {Fg}, and she ends {h1} lower than she began.
    mistakes:
      - when: Fg*s
        reply: Her weight does not point along the ramp, so you cannot multiply it by the whole length.
      - when: Fg*s*cos(theta)
        reply: The ramp's angle is not the angle between her weight and her motion. Use the height she loses.
      - when: -GPE1
        reply: The GPE goes down, but gravity is helping her along, so think again about the sign of its work.
    explain: >-
      The work gravity does and the GPE that is lost are two descriptions of the same transfer. We use one or the other,
      never both in one equation.
    follow_up:
      short:
        ask: How much work does gravity do on her if she goes back up, from the bottom to the top?
        number: -GPE1 in J
        tolerance: 0.02
        tell: Going up she gains the same height, against her weight, so gravity does {-GPE1 in J} of work.
        hint: The height is the same. Is gravity helping her motion now, or hindering it?
      why:
        ask: Why do we multiply her weight by the ramp's height, and not by its length?
        choice:
          - The normal force does the rest of the work
          - Only the drop lies along her weight
          - Her weight is smaller on a slope
        right: [Only the drop lies along her weight]
        tell: Her weight points straight down, so only the downward part of her displacement counts towards its work.
        hint: Split her displacement into a level part and a vertical part.

  - id: ke-gain
    kcs: [KC20, KC9]
    difficulty: 0.4
    say: >-
      On the way down, gravity is the only force doing work on her. Let's compare its work with what her speeds tell
      us.
    ask: In going from {v1} to {v2}, how much kinetic energy does she gain?
    number: KE2 - KE1 in J
    also: [0.5*m*v2^2 - KE1]
    tolerance: 0.02
    tell: Her kinetic energy rises from {KE1} to {KE2}, a gain of {KE2-KE1 in J}. That matches the work done by gravity.
    hint:
      - Find the kinetic energy at each speed, then subtract.
      - Subtract energies, and not speeds. She has {KE1} at the top and {KE2} at the bottom.
    mistakes:
      - when: 0.5*m*(v2-v1)^2
        reply: You subtracted the speeds and then squared. Square each speed first.
      - when: KE2
        reply: That is what she ends with. Some of it she had already.

  - id: work-unit
    kcs: [KC23]
    difficulty: 0.4
    say: "Gravity's work comes steadily: spread over the {s} of ramp, it is {Fdown in J/m}, or joules per metre."
    ask: What is the one-word name for a joule per metre?
    text: [the newton, newtons, N]
    wrong: [the watt, the joule, the kilogram, newton metre]
    tell: >-
      A joule is a newton metre, so a joule per metre is a newton. The work for each metre is just the pull along the
      ramp, the {Fdown} that we found earlier.
    hint:
      - Write the joule as a unit of force times a unit of distance, then divide by metres.
      - Work is something times a distance, so work divided by distance is that something. Name its unit.
    mistakes:
      - when: the watt
        reply: That is a joule per second. We are dividing by a distance.

  - id: halfway-gpe
    kcs: [KC21, KC32]
    difficulty: 0.3
    say: With the total known, we can look in on her anywhere. Try the point halfway along the ramp.
    ask: What is the skater-Earth pair's GPE there?
    number: GPEhalf
    tolerance: 0.02
    tell: Halfway along a straight ramp she is at half the height, so the GPE is half of {GPE1}, or {GPE1/2 in J}.
    hint:
      - What fraction of the ramp's height is still below her?
      - >-
        On a straight ramp, halfway along is also half the height. GPE is in proportion to height, and was {GPE1} at the
        top.
    mistakes:
      - when: TME1/2
        reply: You have halved the total. Only the potential part follows her height.

  - id: halfway-ke
    kcs: [KC24, KC27]
    difficulty: 0.45
    ask: And what is her kinetic energy at the halfway point?
    number: TME1 - GPEhalf in J
    tolerance: 0.02
    tell: The total is still {TME1}, so halfway down her kinetic energy is {TME1} - {GPE1/2 in J} = {TME1-GPE1/2 in J}.
    hint:
      - The kinetic and potential energies there must add up to the same total as ever.
      - Of the total, {TME1}, the potential share is now {GPEhalf}.
    mistakes:
      - when: GPE1/2
        reply: That is what she has gained so far. Remember her rolling start.
      - when: TME1/2
        reply: Halfway down does not mean that the total is shared equally. Subtract the GPE that is left.
    explain: >-
      The GPE halves, but the kinetic energy is not simply half of its final value, because she did not start from rest.

discuss:
  - id: heavier-skater
    kcs: [KC32]
    difficulty: 0.35
    say: Her much heavier brother follows her down the same ramp, also starting at {v1}.
    ask: At the bottom, is he faster than she was, slower or the same?
    text: [the same, equal, the same speed, no different, "the same, mass cancels", mass does not matter]
    wrong: [faster, slower, twice as fast]
    tell: >-
      He reaches the bottom at the same {v2}. Every term in the energy equation contains the mass, so it cancels,
      leaving v2 = sqrt(v1^2 + 2*g*h1).
    hint:
      - Look for m in each term of 0.5*m*v1^2 + m*g*h1 = 0.5*m*v2^2.
      - >-
        More mass means more energy, but also more to get moving. If every term has m as a factor, divide it out and see
        whether v2 still depends on it.
    mistakes:
      - when: faster
        reply: He has more energy, but he also needs more energy for any given speed.

  - id: twice-the-start
    kcs: [KC20, KC32]
    difficulty: 0.35
    say: On her next run she comes in twice as fast, at {2*v1 in m/s}.
    ask: What is her kinetic energy at the top now?
    number: 4*KE1 in J
    tell: Twice the speed gives four times the kinetic energy, so she now starts with 4 * {KE1} = {4*KE1 in J}.
    hint:
      - Use the kinetic energy formula with the new speed, or think what squaring does to a factor of 2.
      - >-
        Kinetic energy goes with the square of the speed, so doubling the speed does more than double it. On her first
        run it was {KE1}.
    mistakes:
      - when: 2*KE1
        reply: You have doubled the energy, but the speed is squared.

  - id: extra-speed-at-bottom
    kcs: [KC32, KC27]
    difficulty: 0.7
    say: On that run she is {v1} faster at the top than she was on her first. Let's see whether she keeps that lead.
    ask: How much faster than before is she at the bottom?
    choice: ["By less than {v1}", "By exactly {v1}", "By more than {v1}"]
    right: ["By less than {v1}"]
    tell: >-
      With v1 = {2*v1 in m/s} she reaches sqrt(v1^2 + 2*g*h1) = {sqrt(4*v1^2+2*g*h1) in m/s}, only
      {sqrt(4*v1^2+2*g*h1)-v2 in m/s} faster than before. The ramp adds a fixed amount of energy, not a fixed amount of
      speed.
    hint:
      - >-
        Try it: put the new starting speed into v2 = sqrt(v1^2 + 2*g*h1), and compare with {v2}.
      - >-
        The ramp adds the same energy on both runs, so it adds the same {2*g*h1 in m^2/s^2} to the square of her speed.
        Find the new speed at the bottom, and subtract the old.
    mistakes:
      - when: By exactly {v1}
        reply: That assumes the ramp always adds the same speed. What it always adds is the same energy.
    explain: >-
      Because kinetic energy goes as the square of the speed, each extra metre per second costs more joules than the
      last. The same joules buy less speed when she is already fast.

  - id: steeper-ramp
    kcs: [KC14]
    difficulty: 0.5
    say: Next to this ramp is a shorter, steeper one of the same height.
    ask: Does gravity do more work on her down the steeper ramp, less or the same?
    text: [the same, equal, the same work, no different, "the same, the height is the same"]
    wrong: [more, less, none]
    tell: >-
      Gravity does the same {GPE1} of work on either ramp, because she loses the same height. The steeper ramp gives a
      stronger pull along it, but over a shorter distance.
    hint:
      - What two things did we multiply to find Wg? Has either of them changed?
      - >-
        A steeper ramp has more of her weight along it, but is shorter. Gravity's work is her weight times the height
        lost, so look at just those two.
    mistakes:
      - when: more
        reply: The pull along the steeper ramp is stronger, but it acts over a shorter distance.
      - when: less
        reply: The distance is shorter, but more of her weight pulls along it.
    explain: >-
      Any path can be pictured as a staircase of tiny steps. Gravity does no work on the level parts, and the vertical
      parts always add up to the total drop.
    follow_up:
      short:
        ask: Starting at {v1} again, how fast is she at the bottom of the steeper ramp?
        number: v2
        tell: The same start and the same drop give the same speed, {v2}.
        hint: Has anything in her energy equation changed?
      why:
        ask: Why does the steeper ramp feel so much quicker, then?
        choice: [She gains the same speed sooner, She ends with more kinetic energy, She weighs more on a steep slope]
        right: [She gains the same speed sooner]
        tell: >-
          She gains the same speed in a shorter time. Our energy equation gives her speed at each place, but not how
          soon she gets there.
        hint: What does our energy equation say nothing about?

  - id: curved-ramp-work
    kcs: [KC13]
    difficulty: 0.55
    say: >-
      A third ramp of the same height is curved like the side of a bowl, so the normal force keeps changing in size and
      direction.
    ask: What work does the normal force do on her there?
    choice:
      - Positive work, as it turns her forwards
      - Negative work, as it slows her fall
      - None, as it stays at right angles to her path
    right: ["None, as it stays at right angles to her path"]
    tell: >-
      At every point of the curve she moves along the surface while the normal force is at right angles to it. So this
      force steers her but still does no work.
    hint:
      - Take any very short piece of the curve. What is the angle between the force and her motion on that piece?
      - >-
        Think of the curve as many short straight ramps, joined end to end. What did we find for this force on a
        straight ramp?
    explain: >-
      This is where the energy method pays off. Following a changing force round a curve would be hard, but a force that
      does no work never enters the equation.

  - id: curved-ramp-speed
    kcs: [KC27, KC26]
    difficulty: 0.4
    ask: If she enters the curved ramp at {v1}, can we find her speed at the bottom without knowing its exact shape?
    text: [yes, "yes, it is the same", "yes, the system is still isolated", "yes, only the height matters", we can]
    wrong: [no, "no, we need the angle", "no, we need the length", we cannot]
    tell: >-
      The system is still isolated on the curved ramp, so its shape does not matter. Entering at {v1}, she would reach
      the bottom at {v2} again.
    hint:
      - Does any outside force do work? Does the shape appear in our energy equation?
      - >-
        Our equation needed only her starting speed and the height lost, and we used the angle just to find that height.
        Do we know both for this ramp?
    explain: >-
      Conservation needs only the two ends of the ride. The shape between them decides how long she takes, but not how
      fast she finishes.

  - id: speed-or-velocity
    kcs: [KC6]
    difficulty: 0.35
    say: >-
      At the foot of the straight ramp she is heading down the slope. At the foot of the curved one she is moving
      horizontally.
    ask: Which quantity differs between these two finishes?
    choice: [Her speed, Her velocity, Her kinetic energy]
    right: [Her velocity]
    tell: >-
      The two finishes differ in velocity, because velocity includes direction. Her speed and kinetic energy are
      scalars, and are the same at both.
    hint:
      - Only the direction has changed, so look for the vector.
      - >-
        In physics one of these words means only how fast, and another means how fast and which way. No energy has a
        direction.

  - id: zero-at-top
    kcs: [KC25, KC21]
    difficulty: 0.5
    say: Go back to her first run, but move the zero level to the top of the ramp.
    ask: What is GPE2 with this choice?
    number: -GPE1 in J
    tolerance: 0.02
    tell: >-
      The bottom is now below the zero level, so h2 = {-h1 in m} and GPE2 = {-GPE1 in J}. A negative GPE just means less
      than at the zero level.
    hint:
      - Heights below the zero level are negative.
      - >-
        T2 is the bottom, which is now {h1} below the zero level. Multiply her weight, {Fg}, by that height with its
        sign.
    mistakes:
      - when: GPE1
        reply: The size is right. Is the bottom above the new zero level or below it?
      - when: 0
        reply: The GPE is zero at the zero level, and that is now the top.

  - id: zero-at-top-changes
    kcs: [KC25, KC24]
    difficulty: 0.55
    ask: Which of these has changed because we moved the zero level?
    choice: [The total mechanical energy, Her kinetic energy at the bottom, The drop in GPE along the ramp]
    right: [The total mechanical energy]
    tell: >-
      With the zero level at the top, the total is {KE1} instead of {TME1}. But the GPE still drops by {GPE1}, so her
      kinetic energy and speed come out as before.
    hint:
      - >-
        A choice we make on paper cannot alter how she moves. Which one includes a single value of GPE, not a
        difference?
      - >-
        Moving the zero takes the same amount off every GPE. Work out each of the three with the new values, and compare
        it with the old.

  - id: far-bank-total
    kcs: [KC24, KC7]
    difficulty: 0.45
    say: >-
      Put the zero level back at the bottom. She rolls smoothly on, up a long bank, and we call her highest point on it
      T3.
    ask: Write the total there, TME3, in terms of m, g and her height h3.
    formula: TME3 = m*g*h3
    also: [TME3 = m*g*h3 + 0.5*m*v3^2]
    symbols: [TME3, m, g, h3, h1, v1, v2, v3]
    tell: >-
      At her highest point on the bank she stops for an instant, so the total is all potential: TME3 = m*g*h3.
    hint:
      - How fast is she moving at the instant she stops climbing?
      - >-
        At her highest point she is at rest for an instant, so there is no kinetic term. Write the other kind of energy
        with her height there.

  - id: far-bank-height
    kcs: [KC27, KC31]
    difficulty: 0.55
    ask: How high up the bank does she get, measured vertically?
    number: h3
    also: [v2^2/(2*g)]
    tell: >-
      The total is still {TME1}, and it equals m*g*h3, so h3 = {TME1} / {Fg} = {h3}. That is higher than she began,
      thanks to her rolling start.
    hint:
      - Set m*g*h3 equal to the total that she has had all along.
      - At T3 her weight, {Fg}, times her height makes up the whole {TME1}.
    mistakes:
      - when: h1
        reply: She would come back to that height with her starting speed still in hand, so she goes on climbing.
      - when: TME1/m
        reply: You have divided by her mass. Divide by her weight.
    remedial: conservation
    explain: >-
      She is back to {v1} when she regains her starting height. The extra height is what that last {KE1} of kinetic
      energy buys.

  - id: far-bank-distance
    kcs: [KC10]
    difficulty: 0.6
    say: The bank is straight, and rises at {phi}.
    ask: How far does she travel along its surface in climbing that {h3}?
    number: sbank
    tolerance: 0.02
    tell: >-
      Height is length times the sine of the bank's angle, so the length is {h3} / sin({phi}) = {sbank}. A gentler
      bank would take her further, but no higher.
    hint:
      - This time you know the side opposite the angle, and you want the hypotenuse.
      - The height is the length times sin({phi}), so finding the length takes a division.
    mistakes:
      - when: h3*sin(phi)
        reply: That is shorter than the height she climbs. The sloping side has to be the longest.
      - when: h3/sin(theta)
        reply: You have used the first ramp's angle. The bank has its own.

  - id: holding-still
    kcs: [KC13]
    difficulty: 0.4
    say: >-
      At her highest point a friend grabs her and holds her still for a minute, pulling up the slope with
      {Fg*sin(phi) in N}.
    ask: How much work does the friend do on her during that minute?
    number: 0 in J
    tell: >-
      She does not move, so the friend does 0 J of work on her. Holding is tiring for muscles, but it passes no energy
      to the thing held.
    hint:
      - Work is a force acting through a displacement. What is her displacement?
      - >-
        Muscles tire whether or not they do work on something else. Time does not enter the work, so look only at the
        force and at how far she moves.
    mistakes:
      - when: Fg*sin(phi)*60
        reply: You have multiplied the force by the time. Work needs a distance.

  - id: real-wheels
    kcs: [KC26, KC5]
    difficulty: 0.4
    say: >-
      On a real ramp she would reach the bottom a little slower than we predicted. One reason is that the system is
      not perfectly isolated.
    ask: Which outside force could be to blame?
    choice:
      - Her weight, pressing her into the ramp
      - Air resistance, against her motion
      - The normal force, holding her up
    right: ["Air resistance, against her motion"]
    tell: >-
      Air resistance comes from outside the system and points against her motion, so it does negative work and removes
      mechanical energy. Friction inside the wheels takes a little more.
    hint:
      - The culprit must come from outside the system and have a part along her line of motion.
      - >-
        Put two questions to each option. Is the object that exerts it outside the skater-Earth system? What angle does
        it make with her motion?
    mistakes:
      - when: The normal force, holding her up
        reply: Even on a real ramp, that force is at right angles to her motion.

  - id: what-pushes-forward
    kcs: [KC5]
    difficulty: 0.45
    say: >-
      One last picture, with friction and air ignored again. She is coasting across the level ground beyond the ramp at
      a steady {v2}.
    ask: What force, if any, is pushing her forwards?
    text: [no force, none, nothing, there is no forward force, there isn't one, "nothing, she just keeps moving",
      there isn't any, no force is needed, "nothing, it is just inertia", no forward force, none is needed,
      nothing pushes her, zero, no force is needed at constant speed]
    wrong: [her kinetic energy, gravity, the normal force, the force of her motion, her momentum, friction, inertia,
      her velocity, the ramp, the push of the ramp, a forward force, the force from the ramp, her speed,
      an applied force, the wheels]
    tell: >-
      On the level her weight points down, the normal force points up, and nothing pushes her forwards. She keeps her
      speed because no force does work to take her kinetic energy away.
    hint:
      - List the forces that act on her, and the direction of each.
      - >-
        A force is needed to change a speed, and not to keep one. Her speed is steady, so ask whether any object is
        pushing her along the ground.
    mistakes:
      - when: [her kinetic energy, her momentum, inertia, the force of her motion]
        reply: That is something she has, not a push that another object gives her.
