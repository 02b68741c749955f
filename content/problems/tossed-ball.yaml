id: tossed-ball
title: The tossed ball
difficulty: 0.5
givens:
  m: 160 g
  v1: 12 m/s
  H: 9.0 m
  g: 9.8 m/s^2
values:
  sthrow: 0.6 in m
  KEtrolley: 20 in J
  Wtrolley: -5 in J
  right_angle: 90 in deg
  mkg: m in kg
  Fg: m*g in N
  KE1: 0.5*m*v1^2 in J
  Wg: -KE1 in J
  h2: KE1/Fg in m
  h3: -H in m
  TME1: KE1 in J
  GPE3: Fg*h3 in J
  KE3: TME1 - GPE3 in J
  v3: sqrt(2*KE3/m) in m/s
  Wdown: Fg*H in J
  Fhand: 0.5*m*v1^2/sthrow + m*g in N
  Wa: Fhand*sthrow in J
  drop: h2 + H in m
statement: >-
  Leaning out from a balcony, a student throws a cricket ball of mass {m} straight up. It leaves her hand at {v1}, {H}
  above the ground. On the way down it misses the balcony. (a) Use the work-energy theorem to find how far the ball
  rises above her hand. (b) Use conservation of energy, measuring heights from her hand, to find its speed as it reaches
  the ground. Ignore air resistance, and take g = {g}.
diagram: |2
              o     highest point
             : :
             ^ :
   |      O__o :    leaves her hand at {v1}
   |=====/\    :
   |           :    her hand is {H} above the ground
   |           v
   |___________o_______ ground
drawing: tossed-ball.svg
solve:
  - id: first-moment
    kcs: [KC19]
    difficulty: 0.3
    say: This problem asks for two methods, so we can compare them. Both need time points.
    ask: Which moment makes the best T1?
    choice:
      - Just before she starts the throw
      - Just after the ball leaves her hand
      - When the ball is at its highest point
    right: [Just after the ball leaves her hand]
    tell: >-
      We put T1 just after the ball leaves her hand. We know its speed and height then, and the unknown push of the
      throw is already over.
    hint:
      - We want a moment with a known speed and height, and no unknown forces still to come.
      - >-
        The problem gives one speed, {v1}, and says nothing of the force from her hand. To which moment does that speed
        belong?
    mistakes:
      - when: Just before she starts the throw
        reply: Then we would need the work done by her hand, and we are given neither its force nor how far it moves.
      - when: When the ball is at its highest point
        reply: We do not know that height yet. T1 should be a moment that we know all about.
    finds: "T1: leaves hand"

  - id: second-moment
    kcs: [KC19]
    difficulty: 0.15
    ask: For part (a), where is the ball at T2?
    text: [at its highest point, the top, at the top of its flight, maximum height, the peak, at the top of its path,
      where it stops rising, where its speed is zero, where it turns around, the highest point, where v = 0,
      the top of the throw, as high as it goes]
    wrong: [at the ground, back at her hand, halfway up, on the balcony, just before it hits the ground, in her hand,
      on the way down, at the start, when it lands, as it leaves her hand, at the bottom]
    tell: T2 is the moment the ball reaches its highest point, since that height is the unknown in part (a).
    hint:
      - Choose the moment that holds what part (a) asks for.
      - >-
        Part (a) asks how far the ball rises, and the ground belongs to part (b). Where is the ball when it has finished
        rising?
    mistakes:
      - when: [at the ground, just before it hits the ground]
        reply: That moment belongs to part (b). What does part (a) ask for?
    finds: "T2: highest point"

  - id: speed-at-top
    kcs: [KC7]
    difficulty: 0.25
    say: The problem gives no speed for T2, but the situation does.
    ask: What is v2, in m/s?
    number: 0 in m/s
    tell: A ball thrown straight up stops for an instant at its highest point, so v2 = 0 m/s.
    hint:
      - If the ball were still moving up, it would go higher. If it were moving down, it would have been higher.
      - >-
        The ball slows all the way up, and T2 is the instant between going up and coming down. Gravity still acts there,
        but we want the speed, and not g.
    mistakes:
      - when: g
        reply: That number is g, which says how quickly the velocity changes. We want the speed itself.
      - when: v1
        reply: That was its speed at T1. It has been slowing ever since.
    finds: v2 = 0 m/s

  - id: which-needs-converting
    kcs: [KC8]
    difficulty: 0.2
    say: Our formulas give joules and newtons only if we feed them the standard SI units.
    ask: Which of the given quantities needs converting first?
    text: [the mass, m, the mass of the ball, the grams, grams to kilograms, g to kg, "{m}", "the mass, to kilograms",
      grams must be kilograms, grams need to be kilograms, 160 g to 0.16 kg, the mass in grams, the weight in grams]
    wrong: [the speed, the height, none of them, the value of g, the velocity, gravity, "{H}", "{v1}", the distance,
      the time]
    tell: >-
      The mass needs converting, because it is in grams and our formulas need kilograms. The speed, the height and g are
      ready to use.
    hint:
      - Check each unit against kilograms, metres and seconds.
      - >-
        Metres and metres per second are standard already. Look for a quantity in the problem that is given in some
        other unit.

  - id: mass-in-kilograms
    kcs: [KC8]
    difficulty: 0.2
    ask: What is the ball's mass in kilograms?
    choice: ["{m/10 in kg}", "{mkg}", "{10*m in kg}", "{1000*m in kg}"]
    right: ["{mkg}"]
    tell: There are 1000 grams in a kilogram, so m = {m} = {mkg}.
    hint:
      - The prefix "kilo" means a thousand.
      - There are 1000 grams in a kilogram, so divide by 1000. That moves the decimal point three places to the left.
    mistakes:
      - when: "{10*m in kg}"
        reply: You have divided by 100. A kilogram is more grams than that.
      - when: "{1000*m in kg}"
        reply: You have changed the unit but not the number. That ball would outweigh the thrower.
    finds: m = {mkg}

  - id: state-the-theorem
    kcs: [KC17]
    difficulty: 0.35
    say: >-
      Part (a) calls for the work-energy theorem. We will write Wnet for the work done on the ball by all the forces
      together.
    ask: Write the theorem for the ball's rise, using Wnet, KE1 and KE2.
    formula: Wnet = KE2 - KE1
    symbols: [Wnet, KE1, KE2, GPE1, GPE2]
    signed: [Wnet]
    tell: >-
      The work-energy theorem says that the net work on an object equals its change in kinetic energy: Wnet = KE2 - KE1.
    hint:
      - Net work changes the kinetic energy. A change is always the later value minus the earlier one.
      - >-
        Suppose the kinetic energy went from 10 J to 4 J. Find the net work, with its sign, and then do the same with
        the symbols.
    mistakes:
      - when: Wnet = KE1 - KE2
        reply: That would make positive work slow things down. Check the order.
      - when: Wnet = KE2
        reply: That holds only for a start from rest. The work gives the change in kinetic energy.
      - when: Wnet = KE1 + KE2
        reply: The work tells us how much the kinetic energy changes, so we need a difference.
    remedial: work-energy-theorem
    explain: >-
      Think of kinetic energy as the ball's bank balance, and of work as the payments. Positive work pays in, negative
      work draws out, and the net work is the change in the balance.
    follow_up:
      short:
        ask: >-
          A trolley has {KEtrolley} of kinetic energy, and then {Wtrolley} of net work is done on it. How much kinetic
          energy does it have now?
        number: KEtrolley + Wtrolley in J
        tell: The trolley is left with {KEtrolley} + ({Wtrolley}) = {KEtrolley + Wtrolley in J}.
      why:
        ask: Why does the theorem use the net work, and not the work of the biggest force?
        choice: [The biggest force never does work, All the forces do equal work, Any force can add or remove energy]
        right: [Any force can add or remove energy]
        tell: Any force that does work adds or removes kinetic energy, so we must count them all.

  - id: system-for-theorem
    kcs: [KC18]
    difficulty: 0.4
    say: The theorem counts every force through the work it does, and makes no mention of potential energy.
    ask: What system goes with this method?
    choice: [The ball and the Earth, The ball and the thrower, The ball and nothing else]
    right: [The ball and nothing else]
    tell: >-
      With the work-energy theorem, the system is the ball by itself. The Earth is outside, so gravity does work on the
      ball and there is no GPE.
    hint:
      - We include a partner only when we want to count the potential energy shared with it.
      - >-
        The system follows the method, so it can differ from the last problem's. Gravity still acts if its source is
        outside, and is then counted as work, as this method wants.
    mistakes:
      - when: The ball and the Earth
        reply: >-
          That is the system for conservation, where gravity appears as GPE. Here we want gravity to appear as work.
    finds: "System (a): ball"

  - id: forces-on-the-way-up
    kcs: [KC5]
    difficulty: 0.4
    say: To find the net work, we need a list of the forces.
    ask: Which forces act on the ball as it rises from T1 to T2?
    choice: [Its weight and the force of the throw, Its weight and nothing else, Only the force of the throw]
    right: [Its weight and nothing else]
    tell: >-
      Once the ball has left her hand, its weight is the only force on it. The throw gave the ball kinetic energy, not a
      force to carry along.
    hint:
      - Apart from gravity, every force in this course needs contact. What is touching the ball?
      - >-
        Moving upward does not show that any force points upward. For each force named, ask what object would be
        exerting it between T1 and T2.
    mistakes:
      - when: Its weight and the force of the throw
        reply: That is a very natural thought, but her hand cannot push a ball that it is no longer touching.

  - id: weight-size
    kcs: [KC1, KC8]
    difficulty: 0.25
    ask: How big is the ball's weight?
    number: Fg
    axis: down
    tolerance: 0.025
    tell: The ball's weight is Fg = m*g = {mkg} * {g} = {Fg}, the same all through the flight.
    hint:
      - Multiply the mass in kilograms by g.
      - Use {mkg}, and not the number of grams, and multiply by {g}. A weight is in newtons.
    mistakes:
      - when: Fg*1000
        reply: That is more than most people weigh. You have left the mass in grams.
      - when: m
        reply: That is its mass. Its weight is a force.
    finds: Fg = {Fg}

  - id: angle-on-the-way-up
    kcs: [KC11, KC6]
    difficulty: 0.35
    say: >-
      The work done by a constant force is W = F*s*cos(theta). Here s will stand for the distance that the ball rises.
    ask: In degrees, what is the angle theta between the ball's weight and its displacement on the way up?
    number: 180 in deg
    tell: The weight points straight down and the displacement straight up, so theta = 180 degrees.
    hint:
      - Draw the two arrows from one point. How far must you turn one to line it up with the other?
      - >-
        Both arrows are vertical, but one points up and the other down. A quarter turn is 90 degrees, so how much of a
        turn is this?
    mistakes:
      - when: 0
        reply: The two lie along the same line, but do they point the same way?
      - when: right_angle
        reply: >-
          That is the angle between the ball's path and the ground. We need the angle between its path and the force.

  - id: sign-on-the-way-up
    kcs: [KC12]
    difficulty: 0.3
    ask: Is the work that gravity does on the rising ball positive, negative or zero?
    text: [negative, it is negative, less than zero, minus, negative work]
    wrong: [positive, zero, no work]
    tell: >-
      Gravity does negative work on the rising ball, because it pulls against the motion: cos(180 degrees) = -1.
    hint:
      - Is gravity helping the ball along or holding it back?
      - >-
        A force need not cause the motion to do work on it. It does positive work if it points along the motion, and
        negative work if against.
    mistakes:
      - when: positive
        reply: The ball is going up, but the sign of work depends on whether the force goes along with the motion.
    remedial: work-sign
    explain: >-
      The sign of work says which way energy is flowing. A force with the motion feeds kinetic energy in, and a force
      against the motion drains it.
    follow_up:
      short:
        ask: During the throw itself, was the work done by her hand on the ball positive, negative or zero?
        text: [positive, greater than zero, plus]
        wrong: [negative, zero]
        tell: Her hand pushed up while the ball moved up, so it did positive work.
      why:
        ask: Why is gravity's work negative during the rise?
        choice:
          - Downward forces always do negative work
          - The force is opposite to the displacement
          - The ball is above the zero level
        right: [The force is opposite to the displacement]
        tell: The work is negative because force and displacement are opposite. Pointing down is not enough by itself.

  - id: gravity-work-formula
    kcs: [KC14, KC11]
    difficulty: 0.45
    ask: Write gravity's work during the rise, Wg, in terms of m, g and s.
    formula: Wg = -m*g*s
    also: [Wg = -Fg*s]
    symbols: [Wg, m, g, s, Fg]
    tell: A force m*g, a distance s and a cosine of -1 give Wg = -m*g*s for the rise.
    hint:
      - Put the size of the weight and the value of the cosine into F*s*cos(theta). Here g is a positive number.
      - The force has size m*g, and the angle is 180 degrees.
    mistakes:
      - when: Wg = m*g*s
        reply: The size is right, but this says that gravity helps the ball upwards.
    remedial: work
    explain: >-
      Gravity always does work m*g times the height lost. A rising ball loses a negative amount of height, so the one
      rule covers both directions.

  - id: net-work-terms
    kcs: [KC16]
    difficulty: 0.35
    ask: What makes up the net work on the ball between T1 and T2?
    choice: [Gravity's work and no other term, Gravity's work plus her hand's, Gravity's work plus the change in GPE]
    right: [Gravity's work and no other term]
    tell: >-
      Net work is the sum of the work done by every force that acts. From T1 to T2 there is only the weight, so Wnet =
      Wg.
    hint:
      - There is one term for each force that acts between those two moments.
      - >-
        Go back to our list of the forces on the way up, and to the system that we chose. Each term must be the work of
        a force on that list.
    mistakes:
      - when: Gravity's work plus her hand's
        reply: Her hand did its work before T1. That energy is already in KE1.
      - when: Gravity's work plus the change in GPE
        reply: GPE is not a force, and with the ball alone as our system there is none.
    remedial: net-work
    explain: >-
      Only work done between our two time points goes into the sum. Whatever happened earlier is summed up in the
      starting kinetic energy.

  - id: ke-at-release
    kcs: [KC20, KC8]
    difficulty: 0.3
    say: We have the work side of the theorem. Now for the kinetic energies.
    ask: What is KE1?
    number: KE1
    tell: The ball leaves her hand with KE1 = 0.5*m*v1^2 = 0.5 * {mkg} * ({v1})^2 = {KE1}.
    hint:
      - Take half the mass, in kilograms, times the square of the speed.
      - Use {mkg} and {v1} in 0.5*m*v1^2. Both the half and the square are needed.
    mistakes:
      - when: KE1*1000
        reply: That is a thousand times too big. The mass has to be in kilograms.
      - when: 0.5*m*v1
        reply: The speed has not been squared.
      - when: 2*KE1
        reply: You have dropped the half.
    finds: KE1 = {KE1}
    remedial: kinetic-energy
    explain: >-
      This is all the energy of motion that the throw has given the ball. It is also the work that would be needed to
      stop it.
    follow_up:
      short:
        ask: How much kinetic energy would the ball have at half that speed?
        number: KE1/4 in J
        tell: Half the speed gives a quarter of the kinetic energy, {KE1/4 in J}.
      why:
        ask: Why did we not need the direction of the throw to find KE1?
        choice:
          - Kinetic energy uses only mass and speed
          - Upwards is always the positive direction
          - The direction is already part of g
        right: [Kinetic energy uses only mass and speed]
        tell: Kinetic energy is a scalar. It depends on how fast the ball moves, and not on which way.

  - id: not-joules
    kcs: [KC23, KC8]
    difficulty: 0.4
    say: Someone who left the mass in grams would get a far bigger number for KE1, and it would not be in joules.
    ask: What is one joule, in terms of kilograms, metres and seconds?
    choice: [1 kg*m^2/s^2, 1 kg*m^2/s, 1 kg*m/s^2, 1 kg^2*m^2/s^2]
    right: [1 kg*m^2/s^2]
    tell: >-
      A joule is 1 kg*m^2/s^2, so 0.5*m*v^2 comes out in joules only when the mass goes in as kilograms. Grams give a
      number 1000 times too big.
    hint:
      - Follow the SI units of mass and speed through 0.5*m*v^2.
      - The half has no unit. Units follow the rules of algebra, so treat (m/s)^2 as you would treat (a/b)^2.

  - id: ke-at-top
    kcs: [KC20, KC7]
    difficulty: 0.15
    ask: What is the ball's kinetic energy at the highest point, KE2?
    number: 0 in J
    tell: The ball is at rest for an instant at the top, so KE2 = 0 J.
    hint:
      - Recall the ball's speed at its highest point.
      - >-
        Kinetic energy depends only on the speed at that instant, and not on the height or the speed of the throw. Put
        v2 into 0.5*m*v^2.
    finds: KE2 = 0 J

  - id: net-work-value
    kcs: [KC17]
    difficulty: 0.45
    say: With both kinetic energies in hand, we can use the theorem.
    ask: According to the theorem, what is the net work done on the ball during the rise?
    number: Wg
    tell: The theorem gives Wnet = KE2 - KE1 = 0 J - {KE1} = {Wg}. Gravity has taken away all the ball's kinetic energy.
    hint:
      - Subtract the starting kinetic energy from the final one, and keep the sign.
      - >-
        The theorem says that net work is the change in kinetic energy. The ball goes from {KE1} to none, and a loss is
        a negative change.
    mistakes:
      - when: KE1
        reply: Positive net work would have sped the ball up. Take the final value minus the starting one.
      - when: 0
        reply: Zero is the kinetic energy it ends with. The net work is the change.
    finds: Wnet = {Wg}
    remedial: work-energy-theorem
    explain: >-
      We have found a work without knowing the distance. The theorem runs both ways: from work to a change in speed, or
      from a change in speed to work.

  - id: rise-equation
    kcs: [KC17, KC14]
    difficulty: 0.55
    say: >-
      We now have two ways of writing the net work: one from the force and one from the kinetic energies.
    ask: Set them equal, in an equation that uses m, g, s and v1.
    formula: -m*g*s = -0.5*m*v1^2
    also: [-m*g*s = 0.5*m*v2^2 - 0.5*m*v1^2, g*s = 0.5*v1^2]
    symbols: [m, g, s, v1, v2]
    tell: >-
      For the rise, the work-energy theorem reads -m*g*s = 0 - 0.5*m*v1^2. Both sides are negative, so the minus signs
      cancel.
    hint:
      - On the left goes gravity's work. On the right goes the final kinetic energy minus the starting one.
      - Start from Wg = KE2 - KE1. We have already written Wg in symbols, and one of the two kinetic energies is zero.
    mistakes:
      - when: -m*g*s = 0.5*m*v1^2
        reply: >-
          One side of that is negative and the other positive. Both the work and the change in kinetic energy need their
          signs.
    remedial: work-energy-theorem
    explain: >-
      Each metre of climb costs the ball the same amount of kinetic energy. The equation asks how many metres its
      starting supply will pay for.
    follow_up:
      short:
        ask: How much kinetic energy does the ball have left when it is halfway to the top?
        number: KE1/2 in J
        tell: Half the rise means half the negative work, so the ball has {KE1/2 in J} left.
      why:
        ask: Why does the ball stop rising just where it does?
        choice:
          - The force of the throw has run out
          - Gravity has grown to match its speed
          - Its kinetic energy has run out
        right: [Its kinetic energy has run out]
        tell: The ball stops where gravity's negative work has removed all the kinetic energy it started with.

  - id: rise-distance
    kcs: [KC31]
    difficulty: 0.45
    ask: Solve for s. How far does the ball rise above her hand?
    number: h2
    axis: up
    tell: The mass cancels too, leaving s = v1^2/(2*g) = ({v1})^2 / (2 * {g}) = {h2}. That answers part (a).
    hint:
      - Cancel the minus signs, then divide both sides by m*g.
      - The weight, {Fg}, times the rise must equal the {KE1} that the ball loses.
    mistakes:
      - when: 2*h2
        reply: The half from the kinetic energy has gone missing.
      - when: v1/(2*g)
        reply: The speed needs squaring.
      - when: h2 + H
        reply: That is its height above the ground. We want the rise above her hand.
    finds: rise = {h2}

  - id: negative-distance
    kcs: [KC9, KC12]
    difficulty: 0.45
    say: A classmate writes m*g*s = KE2 - KE1, and gets s = {-h2 in m}.
    ask: What should the classmate conclude?
    choice: [The highest point is below her hand, Gravity's work has the wrong sign, The mass should have been in grams]
    right: [Gravity's work has the wrong sign]
    tell: >-
      A distance risen cannot be negative, so the classmate has lost a sign: gravity's work on the way up is -m*g*s. An
      impossible sign is a clue to follow, not something to rub out.
    hint:
      - Could the answer be true? If not, compare the classmate's equation with ours.
      - >-
        Find the sign of each side of the classmate's equation for a ball that really does rise. Can the two sides be
        equal?

  - id: system-for-conservation
    kcs: [KC18]
    difficulty: 0.3
    say: On to part (b), by conservation of energy. A new method means choosing the system afresh.
    ask: What should the system contain now?
    text: [the ball and the Earth, ball and Earth, the ball-Earth system, the ball-Earth pair, add the Earth,
      the Earth too, the Earth as well]
    wrong: [the ball alone, the ball and the thrower, the ball and the balcony, the ball, the Earth alone,
      the ball and her hand, the ball and the air, the ball and gravity, everything]
    tell: >-
      For conservation we take the ball and the Earth together. Gravity now acts inside the system, and appears as GPE
      instead of as work.
    hint:
      - The ball's kinetic energy is not conserved by itself. What does it trade energy with?
      - >-
        This method counts gravity as potential energy, and that belongs to a pair. Name the ball and the thing that
        pulls on it.
    mistakes:
      - when: [the ball alone, the ball]
        reply: Gravity does work on that system from outside, so its energy is not conserved.
    finds: "System: ball+Earth"

  - id: why-gpe-now
    kcs: [KC29]
    difficulty: 0.45
    say: Notice that GPE did not come up at all in part (a).
    ask: Why can this system have potential energy, when the system in part (a) could not?
    choice:
      - It holds both of the attracting objects
      - The ball will now be moving downwards
      - The ball will now go below the balcony
    right: [It holds both of the attracting objects]
    tell: >-
      Potential energy belongs to a pair of objects that interact. The ball by itself is only half of the pair, but the
      ball-Earth system holds both.
    hint:
      - The flight is the same whichever way we analyse it. What have we changed?
      - >-
        Think back to the wrench, and to what its potential energy belonged. Then list what was in the system for part
        (a), and what is in it now.

  - id: third-moment-wording
    kcs: [KC7, KC19]
    difficulty: 0.3
    say: Our unknown belongs to a third time point, T3, "as it reaches the ground".
    ask: What do those words tell us about T3?
    choice: [The ball's speed is zero, "The ball is {H} below her hand", "The ball's speed is {v1} again"]
    right: ["The ball is {H} below her hand"]
    tell: >-
      At T3 the ball is {H} below her hand and just about to touch the ground. The words fix its position, and its speed
      v3 is our unknown.
    hint:
      - Do the words say where the ball is, or how fast it is going?
      - >-
        The words mean the last instant of the fall, before the ground has pushed. Test each option against the ball at
        that instant.
    mistakes:
      - when: The ball's speed is zero
        reply: The ball stops only after the ground has pushed on it. T3 is the instant before that.
    finds: "T3: just before hit"

  - id: is-it-isolated
    kcs: [KC26]
    difficulty: 0.3
    say: Before we use conservation, we must check that it applies.
    ask: Is the ball-Earth system isolated from T1 to T3?
    text: [yes, it is isolated, "yes, no outside force does work", "yes, only gravity acts"]
    wrong: [no, "no, gravity does work", "no, she threw the ball", not isolated]
    tell: >-
      The ball-Earth system is isolated from T1 to T3. Her hand acts only before T1, the impact comes after T3, and we
      are ignoring the air.
    hint:
      - Look for anything outside the system that pushes on the ball between those two moments.
      - >-
        Gravity acts between two members of the system, and her throw was over by T1. We ignore the air, so is any
        outside force left?
    mistakes:
      - when: no, gravity does work
        reply: Gravity was an outside force in part (a), but now the Earth is in the system.
      - when: no, she threw the ball
        reply: The throw was over before T1.
    remedial: isolated
    explain: >-
      Being isolated is not a fact about the ball. It depends on what we put in the system and on which stretch of time
      we look at.

  - id: gpe-at-hand
    kcs: [KC21, KC25]
    difficulty: 0.3
    say: The problem tells us to measure heights from her hand, so that is our zero level.
    ask: What is GPE1?
    number: 0 in J
    tell: At T1 the ball is at the zero level, so h1 = 0 m and GPE1 = 0 J, even though it is well above the ground.
    hint:
      - How far above her hand is the ball at the moment it leaves it?
      - In m*g*h, h is measured from the zero level, and not from the ground. At T1 the ball is level with her hand.
    mistakes:
      - when: m*g*H
        reply: That measures the height from the ground. This time the zero level is somewhere else.
    finds: GPE1 = 0 J

  - id: tme-at-hand
    kcs: [KC24]
    difficulty: 0.25
    ask: What is the system's total mechanical energy at T1?
    number: TME1
    tell: The total is TME1 = KE1 + GPE1 = {KE1} + 0 J = {TME1}.
    hint:
      - Add the kinetic and potential energies at T1. We found the kinetic energy in part (a).
      - >-
        There is no GPE at the zero level, so the total is all kinetic. Take KE1 as we found it, with the mass in
        kilograms.
    mistakes:
      - when: KE3
        reply: You have included GPE measured from the ground. Keep to the zero level at her hand.
    finds: TME1 = {TME1}
    remedial: total-energy
    explain: >-
      The size of the total depends on our zero level, and a lower level would make it bigger. That does no harm, so
      long as we keep to one level throughout.

  - id: gpe-at-top
    kcs: [KC21, KC9]
    difficulty: 0.35
    say: In passing, we can test part (a) with our new system. We found that the highest point is {h2} above her hand.
    ask: What is the pair's GPE there, GPE2?
    number: KE1
    also: [Fg*h2]
    tell: >-
      At the top, GPE2 = {mkg} * {g} * {h2} = {KE1}. That is the whole total, as it should be when the ball is at rest,
      so the two methods agree.
    hint:
      - Multiply the weight by the height above our zero level.
      - >-
        Being at rest removes the kinetic energy, and not the GPE. The weight is {Fg}, and the height counts from her
        hand, not from the ground.
    mistakes:
      - when: KE3
        reply: You have measured from the ground instead of from her hand.
      - when: -KE1
        reply: That is the work gravity did. When gravity does negative work, the GPE goes up.
    remedial: gravitational-pe
    explain: >-
      In part (a) we said that gravity did {Wg} of work, and now we say that the GPE rose by {KE1}. A change in GPE is
      always minus the work done by gravity.

  - id: height-of-ground
    kcs: [KC25]
    difficulty: 0.4
    say: Now to T3, at the end of the fall.
    ask: What value of h3, with its sign, should go into m*g*h3?
    number: h3
    axis: up
    tell: The ground is {H} below the zero level, so h3 = {h3}.
    hint:
      - Heights count upwards from her hand. Which side of her hand is the ground?
      - >-
        A height is a position measured from the zero level, so it can be negative, like a basement's floor. The ground
        is {H} from her hand.
    mistakes:
      - when: H
        reply: A positive height would put the ball above her hand.
      - when: 0
        reply: The ground is at zero only if we choose it to be. Here the zero is at her hand.
    finds: h3 = {h3}

  - id: gpe-at-ground
    kcs: [KC21, KC25]
    difficulty: 0.45
    ask: What is the pair's potential energy there, GPE3?
    number: GPE3
    tolerance: 0.025
    tell: At the ground, GPE3 = m*g*h3 = {mkg} * {g} * ({h3}) = {GPE3}.
    hint:
      - Use m*g*h as usual, and keep the sign of the height.
      - The ground is not our zero level here. Multiply the weight, {Fg}, by the h3 that we have just found.
    mistakes:
      - when: -GPE3
        reply: The size is right, but the ball is below the zero level.
      - when: 0
        reply: GPE is zero at the zero level, which is not the ground in this problem.
      - when: GPE3*1000
        reply: The mass has slipped back into grams.
    finds: GPE3 = {GPE3}
    remedial: gravitational-pe
    explain: >-
      A negative GPE is no stranger than a basement floor numbered -1. You would have to supply {Wdown} to lift the ball
      from there back to the zero level.
    follow_up:
      short:
        ask: What is the GPE when the ball is halfway between her hand and the ground?
        number: GPE3/2 in J
        tell: At a height of {h3/2 in m}, the GPE is {GPE3/2 in J}.
      why:
        ask: Why can GPE be negative when kinetic energy cannot?
        choice:
          - GPE is counted from a level that we choose
          - GPE is a vector that points downwards
          - The value of g is negative during a fall
        right: [GPE is counted from a level that we choose]
        tell: >-
          GPE is counted from a level of our choosing, and the ball can go below it. Kinetic energy is counted from
          rest, and nothing is slower than that.

  - id: meaning-of-minus
    kcs: [KC25, KC6]
    difficulty: 0.4
    ask: What does the minus sign in GPE3 tell us?
    choice: [The energy points downwards, The ball is moving downwards, GPE is below its chosen zero]
    right: [GPE is below its chosen zero]
    tell: >-
      Energy is a scalar, so the minus sign in GPE3 is not a direction. Like a temperature below zero, it just means
      less than the value we chose to call zero.
    hint:
      - Does a temperature of -5 degrees point anywhere?
      - Of m, g and h3, find the one that brought the minus sign in. What would you have to change to make it positive?
    mistakes:
      - when: The ball is moving downwards
        reply: A ball lying still on the ground would give the same GPE.

  - id: conservation-equation
    kcs: [KC27]
    difficulty: 0.5
    say: We can go straight from T1 to T3, without stopping at the top.
    ask: Write conservation of mechanical energy between them, using m, g, v1, v3 and h3.
    formula: 0.5*m*v1^2 = 0.5*m*v3^2 + m*g*h3
    also: [0.5*m*v1^2 + m*g*h1 = 0.5*m*v3^2 + m*g*h3, 0.5*v1^2 = 0.5*v3^2 + g*h3]
    symbols: [m, g, v1, v3, h1, h3]
    signed: [h3]
    tell: >-
      With GPE1 = 0 J, conservation gives 0.5*m*v1^2 = 0.5*m*v3^2 + m*g*h3. The last term is added as usual; h3 carries
      its own minus sign.
    hint:
      - Write kinetic plus potential energy at T1, and set it equal to kinetic plus potential energy at T3.
      - >-
        At T1 there is only kinetic energy. At T3 there are both kinds, so the term with h3 goes beside the one with v3,
        and h3 carries its own sign.
    mistakes:
      - when: 0.5*m*v1^2 = 0.5*m*v3^2 - m*g*h3
        reply: >-
          The height h3 is already negative, so a minus sign in front of it would undo that. The GPE at T3 is simply
          added to the KE at T3.
      - when: m*g*h3 = 0.5*m*v3^2
        reply: The ball's starting kinetic energy is missing.
    remedial: conservation
    explain: >-
      The total is the same at every moment, so the route between T1 and T3 does not matter. Whatever GPE gains on the
      way up, it gives back on the way down.
    follow_up:
      short:
        ask: What is the total mechanical energy at T3?
        number: TME1
        also: [KE3 + GPE3]
        tell: The total at T3 is still {TME1}.
      why:
        ask: Why does the equation not need the height of the highest point?
        choice:
          - The ball has no energy up there
          - The total is the same at every moment
          - That height is too small to matter
        right: [The total is the same at every moment]
        tell: The total never changes, so any two moments can be compared without the ones between.

  - id: ke-at-ground
    kcs: [KC24, KC27]
    difficulty: 0.55
    ask: How much kinetic energy does the ball have at T3?
    number: KE3
    tell: The two forms must add up to the total, so KE3 = TME1 - GPE3 = {TME1} - ({GPE3}) = {KE3}.
    hint:
      - KE3 + GPE3 must equal the total. Take care when you subtract a negative number.
      - The total is {TME1} and the potential part is {GPE3}, so the kinetic part is more than the total.
    mistakes:
      - when: TME1 + GPE3
        reply: >-
          Kinetic energy cannot be negative, and a fall should add to it. You need to subtract GPE3, which is itself
          negative.
      - when: TME1
        reply: That is the total. It would all be kinetic only where the GPE is zero.
      - when: Wdown
        reply: That is what a dropped ball would have. This one started with kinetic energy too.
    finds: KE3 = {KE3}
    explain: >-
      The kinetic energy is bigger than the total, and nothing is wrong. The other part of the total is negative, just
      as cash in hand can exceed your net worth when you are in debt.

  - id: speed-at-ground
    kcs: [KC31, KC20]
    difficulty: 0.4
    ask: So how fast is the ball moving as it reaches the ground?
    number: v3
    axis: down
    tell: The ball arrives at v3 = sqrt(2*KE3/m) = sqrt(2 * {KE3} / {mkg}) = {v3}. That answers part (b).
    hint:
      - Solve KE3 = 0.5*m*v3^2 for the speed, with the mass in kilograms.
      - >-
        The ball was thrown, so a formula for a drop from rest leaves energy out. Double {KE3}, divide by {mkg}, and
        take the square root.
    mistakes:
      - when: v3^2
        reply: That is the square of the speed.
      - when: v3/sqrt(1000)
        reply: That is slower than walking. You have divided by the mass in grams.
      - when: -v3
        reply: The ball is going down, but a speed is only a size, and has no sign.
    finds: v3 = {v3}

  - id: check-by-dropping
    kcs: [KC9, KC7]
    difficulty: 0.5
    say: >-
      Here is a check. Anything that falls freely from rest lands at a speed of sqrt(2*g*drop), and our ball is at rest
      at T2.
    ask: What drop should we put into that formula?
    number: drop
    tell: >-
      From the top the ball falls {h2} + {H} = {h2+H in m}. Then sqrt(2*g*drop) = {sqrt(2*g*(h2+H)) in m/s}, which
      agrees with our v3.
    hint:
      - The fall runs all the way from the highest point to the ground.
      - >-
        The ball is at rest only at the top, so the drop starts there. It falls {h2} back to her hand, and then {H}
        more.
    mistakes:
      - when: H
        reply: The ball is not at rest at the level of her hand. Start from where it is at rest.
      - when: 2*h2 + H
        reply: That is the whole path, up and down. We want only the fall.

  - id: sign-on-the-way-down
    kcs: [KC12]
    difficulty: 0.3
    say: The work-energy theorem ought to give the same answer too. So take the ball by itself again, with no GPE.
    ask: What is the sign of gravity's work as the ball falls from T2 to T3?
    text: [positive, it is positive, greater than zero, plus, positive work]
    wrong: [negative, zero, no work]
    tell: >-
      On the way down, the weight and the displacement point the same way, so gravity does positive work and the ball
      speeds up.
    hint:
      - Compare the direction of the force with the direction of the motion.
      - >-
        Going down does not itself make work negative. A force along the motion does positive work, and one against it
        negative.
    mistakes:
      - when: negative
        reply: Down does not mean negative for work. What counts is whether force and motion agree.

  - id: work-on-the-way-down
    kcs: [KC14]
    difficulty: 0.45
    ask: The ball's weight is {Fg}. How much work does gravity do during that fall, from T2 to T3?
    number: Fg*drop in J
    tell: The ball loses {h2+H in m} of height between T2 and T3, so gravity does {Fg} * {h2+H in m} = {KE3} of work.
    hint:
      - Multiply the weight by the height lost between the highest point and the ground.
      - >-
        The fall is {h2} plus {H}. Going down does not itself make work negative: ask whether gravity is along the
        motion.
    mistakes:
      - when: Wdown
        reply: That covers only the part of the fall below her hand.
      - when: KE1
        reply: That covers only the part of the fall above her hand.

  - id: work-whole-flight
    kcs: [KC14]
    difficulty: 0.6
    ask: And how much work does gravity do over the whole flight, from T1 to T3?
    number: Wdown
    also: [Wg + KE3, Wg + Fg*drop]
    tell: >-
      Over the whole flight, gravity does {Wg} going up and {KE3} coming down, or {Wdown} in all. That is simply the
      weight times the {H} of height lost.
    hint:
      - Add the work on the way up to the work on the way down, with their signs.
      - >-
        The rise cancels only the fall back to her hand, and the ball then goes {H} lower. Multiply the weight by the
        height lost overall.
    mistakes:
      - when: Fg*(2*h2+H)
        reply: You have counted the rise as positive work. Gravity was against the motion there.
      - when: KE3
        reply: That is the fall alone. The flight includes the rise too.
    explain: >-
      The climb above her hand and the fall back to it cancel exactly. Gravity's work depends only on the starting and
      finishing heights, never on the path.
    follow_up:
      short:
        ask: If she threw the ball much harder, how much work would gravity do between her hand and the ground?
        number: Wdown
        tell: The ball would still end {H} lower than it began, so gravity would still do {Wdown}.
      why:
        ask: Why is gravity's work not the weight times the whole distance travelled?
        choice:
          - The weight shrinks as the ball rises
          - Gravity does no work on a rising ball
          - The upward stretch counts as negative
        right: [The upward stretch counts as negative]
        tell: Gravity does negative work on the upward stretch, and this cancels an equal stretch of the fall.

  - id: theorem-whole-flight
    kcs: [KC17]
    difficulty: 0.45
    say: Let Wg now stand for gravity's work over the whole flight.
    ask: Use the work-energy theorem to write KE3 in terms of KE1 and Wg.
    formula: KE3 = KE1 + Wg
    symbols: [KE3, KE1, Wg, GPE1, GPE3]
    signed: [Wg]
    tell: The theorem gives KE3 = KE1 + Wg = {KE1} + {Wdown} = {KE3}, just what conservation gave us.
    hint:
      - Gravity's work is the net work, and the net work is the change in kinetic energy.
      - Write the theorem as we did for the rise, but with T3 as the later moment. Then get KE3 on its own.
    mistakes:
      - when: KE3 = Wg
        reply: The work gives the change in kinetic energy, and the ball did not start from rest.
      - when: KE3 = KE1 - Wg
        reply: Work is always added. If it takes energy away, its own sign says so.
    remedial: work-energy-theorem
    explain: >-
      Conservation subtracted a GPE of {GPE3}, and the theorem adds a work of {Wdown}. The same term has just crossed
      the equals sign.

  - id: counted-twice
    kcs: [KC18, KC14]
    difficulty: 0.7
    say: A classmate wants to leave nothing out, writes KE1 + GPE1 + Wg = KE3 + GPE3, and gets KE3 = {KE3+Wdown in J}.
    ask: What has gone wrong?
    choice:
      - The work of the throw is missing
      - Gravity has been counted twice
      - The zero level should be the ground
      - GPE3 should have been positive
    right: [Gravity has been counted twice]
    tell: >-
      The classmate has counted gravity twice, once as work and once as GPE. Either the Earth is outside the system and
      gravity does work, or it is inside and there is GPE, but never both.
    hint:
      - The answer is too big by {Wdown}. Where have you seen that amount?
      - >-
        A system either holds the Earth and has GPE, or leaves it out and has gravity's work. See which of the two the
        classmate's equation has.
    mistakes:
      - when: The work of the throw is missing
        reply: The throw is already there, as KE1. Besides, the answer is too big, not too small.
      - when: The zero level should be the ground
        reply: Any zero level would give the classmate the same wrong answer.
    explain: >-
      GPE is a ready-made way of accounting for gravity's work. Using both is like entering one payment in your accounts
      under two names.
    follow_up:
      short:
        ask: With the ball and the Earth as the system, which term should the classmate cross out?
        choice: [KE1, Wg, GPE3]
        right: [Wg]
        tell: With the Earth inside the system, Wg must go, and the GPE terms stay.
      why:
        ask: Why does the choice of system settle which terms to keep?
        choice:
          - Only outside forces bring energy in as work
          - Gravity stops acting once it is inside a system
          - A bigger system always has more energy
        right: [Only outside forces bring energy in as work]
        tell: >-
          A work term stands for energy crossing the system's boundary. Once the Earth is inside, gravity only moves
          energy around within it.

discuss:
  - id: passing-the-hand
    kcs: [KC14]
    difficulty: 0.45
    say: Think of the moment when the falling ball passes her hand again.
    ask: How much work has gravity done on it in all since T1?
    number: 0 in J
    tell: >-
      Back at the level of her hand, the ball has lost no height, so gravity's total work is 0 J: {Wg} going up and
      {KE1} coming down.
    hint:
      - Compare the ball's height now with its height at T1.
      - >-
        Gravity's work was negative on the way up, and is positive on the way down. The two legs are equally long, so
        add them with their signs.
    mistakes:
      - when: 2*KE1
        reply: The two halves of the trip have the same size of work, but not the same sign.
      - when: KE1
        reply: That is the work since the highest point. Count from T1.

  - id: same-at-the-hand
    kcs: [KC6, KC17]
    difficulty: 0.4
    ask: As the ball passes her hand, which of these are the same as at T1? Choose all that are.
    choice: [Its speed, Its velocity, Its kinetic energy]
    right: [Its speed, Its kinetic energy]
    tell: >-
      With no net work done, the ball passes her hand with its starting kinetic energy and speed, {v1}. Its velocity is
      different, because that is a vector and now points down.
    hint:
      - No net work has been done, so what is unchanged? Then ask which of the three has a direction.
      - >-
        A scalar is the same if its size is, while a vector must also point the same way. Compare how the ball is moving
        at the two moments.

  - id: negative-velocity
    kcs: [KC20, KC6]
    difficulty: 0.35
    say: A classmate takes upwards as positive, and so writes the ball's velocity at that moment as {-v1 in m/s}.
    ask: What kinetic energy should the classmate get from it?
    number: KE1
    tell: >-
      Squaring removes the sign: 0.5 * {mkg} * ({-v1 in m/s})^2 = {KE1}. Kinetic energy is never negative, whichever way
      the ball is going.
    hint:
      - The whole velocity is squared, sign and all.
      - A negative number times itself is positive. Use {mkg} in 0.5*m*v^2.
    mistakes:
      - when: -KE1
        reply: The minus sign gets squared too. What is a negative times a negative?

  - id: thrown-down
    kcs: [KC27]
    difficulty: 0.55
    say: Suppose she threw the ball straight down at {v1} instead.
    ask: Would its landing speed be greater than before, smaller or the same?
    text: [the same, the same speed, equal, no different, "{v3}", the same speed but sooner]
    wrong: [greater, smaller, twice as great]
    tell: >-
      Thrown down, the ball starts with the same kinetic energy at the same height, so it lands at the same {v3}. The
      ball gets there sooner, but no faster.
    hint:
      - Would KE1, GPE1 or GPE3 be any different?
      - >-
        The ball would land sooner, but time is not in the energy equation, and nor is direction. It starts just as
        fast, from just as high.
    mistakes:
      - when: [greater, faster]
        reply: >-
          It would arrive sooner. But remember how fast the first ball was going when it passed her hand on the way
          down.
      - when: [smaller, slower]
        reply: The first ball falls from higher up, but it had to spend its kinetic energy to get there.
    explain: >-
      Kinetic energy takes no notice of direction. Thrown up, down or sideways at this speed, the ball has the same
      total, and so the same landing speed.
    follow_up:
      short:
        ask: Thrown down like that, how much kinetic energy does the ball have as it reaches the ground?
        number: KE3
        tell: It starts with the same {KE1} and gains the same {Wdown}, so it arrives with {KE3}.
      why:
        ask: The ball thrown up falls from much higher. Why does it not land faster?
        choice:
          - Gravity is weaker up at that greater height
          - It spent its starting KE to gain that height
          - It reaches a top speed that it cannot exceed
        right: [It spent its starting KE to gain that height]
        tell: >-
          The extra height was bought with the ball's kinetic energy. Falling back to her hand only returns what was
          spent.

  - id: thrown-sideways
    kcs: [KC14]
    difficulty: 0.5
    say: Or she could throw it out horizontally, so that it follows a long curve to the same level ground.
    ask: How much work would gravity do on the ball along that curve?
    number: Wdown
    tell: >-
      The ball still loses {H} of height, so gravity does {Fg} * {H} = {Wdown} of work. The sideways travel is at right
      angles to the weight and adds nothing.
    hint:
      - You do not need the length of the curve. What does gravity's work depend on?
      - Sideways motion is at right angles to gravity, and adds no work. Multiply the weight, {Fg}, by the height lost.
    mistakes:
      - when: 0
        reply: The ball moves at right angles to its weight only at the first instant. After that it is dropping.

  - id: top-of-an-arc
    kcs: [KC7]
    difficulty: 0.55
    say: Now let her throw it upwards at a slant, so that it flies in an arc.
    ask: Is the ball's speed zero at the highest point of the arc?
    text: [no, "no, it is still moving sideways", it still moves horizontally, not zero, only the vertical part is zero,
      only the vertical speed is zero]
    wrong: [yes, "yes, it stops at the top", it is at rest]
    tell: >-
      At the top of an arc the ball has stopped rising but is still moving sideways. "Highest point" means zero speed
      only if the ball went straight up.
    hint:
      - If it stopped completely up there, which way would it fall next?
      - >-
        Split the motion into a vertical part and a horizontal part. Which of the two can gravity change, and what
        happens to the other?

  - id: zero-at-ground
    kcs: [KC25, KC24]
    difficulty: 0.5
    say: >-
      Return to the throw straight up, with the ball-Earth system, but put the zero level at the ground. The ball still
      starts with {KE1} of kinetic energy.
    ask: What is TME1 with this choice?
    number: KE3
    also: [KE1 + Wdown]
    tell: Measured from the ground, GPE1 = {Fg} * {H} = {Wdown}, so TME1 = {KE1} + {Wdown} = {KE3}.
    hint:
      - The kinetic energy is as before, but the ball now starts above the zero level.
      - >-
        Add the GPE at the start to the {KE1} of kinetic energy. The weight is {Fg}, and her hand is {H} above the new
        zero level.
    mistakes:
      - when: TME1
        reply: That was the total with the zero level at her hand. GPE1 is no longer zero.
      - when: Wdown
        reply: That is the new GPE1. The total also includes the kinetic energy.

  - id: zero-level-and-speed
    kcs: [KC25]
    difficulty: 0.35
    ask: Does this larger total change our answer for the landing speed?
    text: [no, it stays the same, no change, "no, only differences matter", the same]
    wrong: [yes, "yes, it is faster", "yes, it is slower", it changes]
    tell: >-
      The landing speed is still {v3}. GPE3 is now 0 J, so KE3 is the whole {KE3}, as before: moving the zero level
      raised both sides of the equation equally.
    hint:
      - GPE3 has changed as well. Work out KE3 with the new values.
      - >-
        The total is larger only because every GPE has been raised by one amount, the one at T3 too. The speed comes
        from the total minus that GPE.

  - id: zero-at-top
    kcs: [KC25, KC24]
    difficulty: 0.65
    say: Someone else puts the zero level at the ball's highest point.
    ask: What total mechanical energy do they find?
    number: 0 in J
    tell: >-
      With the zero level at the highest point, both KE and GPE vanish there, so the total is 0 J for the whole flight.
      Lower down, a negative GPE exactly balances the kinetic energy.
    hint:
      - >-
        The total is the same at every moment, so work it out where that is easiest: at T2.
      - At T2 the ball is at rest, and it is exactly at their zero level. Add its kinetic energy and its GPE there.
    mistakes:
      - when: TME1
        reply: That total belongs to the zero level at her hand. What are KE2 and GPE2 with the new one?

  - id: hand-work
    kcs: [KC11]
    difficulty: 0.4
    say: >-
      We skipped the throw itself. Say her hand pushes the ball straight up from rest, with a steady force of {Fhand}
      over {sthrow}.
    ask: How much work, Wa, does her hand do on the ball?
    number: Wa
    tell: The push is along the motion, so Wa = F*s*cos(0 degrees) = {Fhand} * {sthrow} = {Wa}.
    hint:
      - Multiply the force by the distance and by the cosine of the angle between them.
      - >-
        The push and the motion are both straight up, so the cosine is 1. We want her hand's work alone, with nothing
        taken off for gravity.
    mistakes:
      - when: 0
        reply: The angle is zero, but its cosine is not.
      - when: KE1
        reply: That is the kinetic energy the ball ends up with. Her hand's work comes from her force and its distance.
    remedial: work

  - id: net-work-of-throw
    kcs: [KC16, KC17]
    difficulty: 0.6
    say: Her hand is not the only thing acting on the ball during that push.
    ask: The ball's weight is still {Fg}. What is the net work on the ball over the {sthrow} push?
    number: KE1
    also: [Wa - Fg*sthrow]
    tell: >-
      During the push, gravity's work is -{Fg} * {sthrow} = {-Fg*sthrow in J}, so Wnet = {Wa} - {Fg*sthrow in J} =
      {KE1}. That is just the kinetic energy the ball leaves with.
    hint:
      - Find gravity's work over the same distance, with its sign, and add it to her hand's.
      - Her hand does {Wa}. Gravity pulls down while the ball moves up, so its work is negative.
    mistakes:
      - when: Wa
        reply: That is her hand's work alone. A second force acts during the throw.
      - when: Wa + Fg*sthrow
        reply: The ball is moving up, so gravity's work takes away from the total.
    remedial: net-work
    explain: >-
      Her hand has two jobs, lifting the ball and speeding it up. Only what is left after the lifting shows up as
      kinetic energy.

  - id: isolated-during-throw
    kcs: [KC26]
    difficulty: 0.4
    ask: Was the ball-Earth system isolated during the throw?
    text: [no, not isolated, "no, her hand does work", "no, the hand is an outside force"]
    wrong: [yes, it is isolated, "yes, energy is always conserved"]
    tell: >-
      During the throw her hand, an outside force, does work, so the ball-Earth system is not isolated and its total
      grows. That is why we began only at T1.
    hint:
      - Is the thrower in the system? Does she do any work on the ball?
      - >-
        Earlier we began only after the ball had left her hand. During the throw the ball gains both speed and height,
        so ask where that energy comes from.

  - id: catch-work
    kcs: [KC12]
    difficulty: 0.45
    say: A friend on the ground catches the ball, letting his hands sink as he brings it to rest.
    ask: What is the sign of the work that his hands do on the ball?
    text: [negative, it is negative, less than zero, minus, negative work]
    wrong: [positive, zero, no work]
    tell: >-
      His hands push up while the ball is still moving down, so they do negative work on it. That is how its kinetic
      energy is removed.
    hint:
      - Which way do his hands push on the ball, and which way is it moving meanwhile?
      - >-
        His hands push up to stop the ball, while it is still moving down. A force along the motion does positive work,
        and one against it negative.
    mistakes:
      - when: positive
        reply: His hands do move along with the ball, but look at the direction of their push.
      - when: [zero, no work]
        reply: The ball ends at rest, but it moves some way while he is pushing on it.

  - id: soft-hands
    kcs: [KC11, KC17]
    difficulty: 0.65
    say: Cricketers learn to let their hands give way like this, instead of holding them rigid.
    ask: Why does that make the catch hurt less?
    choice:
      - The same work over more distance takes less force
      - The ball arrives with less kinetic energy to remove
      - Moving hands do not have to do any work on the ball
    right: [The same work over more distance takes less force]
    tell: >-
      However he catches it, the net work must cancel all the ball's kinetic energy. Work is force times distance, so a
      longer stop needs a smaller force, and stings less.
    hint:
      - The theorem fixes the net work needed to stop the ball. What two things multiply to give a work?
      - >-
        Compare a rigid catch with a soft one, starting as the ball first touches the hands. List what is the same in
        both, and what differs.

  - id: sign-of-air-work
    kcs: [KC12]
    difficulty: 0.6
    say: Finally, let the air back in. Air resistance always points against the ball's motion.
    ask: What is the sign of the air's work on the way up, and on the way down?
    choice:
      - Negative going up, positive coming down
      - Positive going up, negative coming down
      - Negative in both directions
      - Positive in both directions
    right: [Negative in both directions]
    tell: >-
      Air resistance turns round when the ball does, so its work is negative both ways. Unlike gravity's, it does not
      cancel over a round trip, and the ball passes her hand at less than {v1}.
    hint:
      - For each half of the trip, compare the direction of the air's push with the direction of motion.
      - >-
        Up or down does not set the sign. A force along the motion does positive work and one against it negative, and
        this force turns round when the ball does.
    mistakes:
      - when: Negative going up, positive coming down
        reply: >-
          That is gravity's pattern, because gravity always points down. Which way does the air push on a falling ball?
    remedial: work-sign

  - id: where-it-goes
    kcs: [KC30]
    difficulty: 0.35
    say: So in real air the system ends the flight with less mechanical energy than it began with.
    ask: What form does the missing energy end up in?
    text: [thermal energy, heat, it warms the air and the ball, internal energy, heat and sound,
      thermal energy in the air, heat from air resistance, heat in the air, the air gets warmer]
    wrong: [potential energy, it is destroyed, the ball's kinetic energy, chemical energy, gravity, kinetic energy,
      work, it disappears, momentum, it is lost]
    tell: >-
      The missing energy ends up as thermal energy, leaving the air and the ball very slightly warmer. GPE is handed
      back on the way down, but this energy never returns to the motion.
    hint:
      - Rub your hands together hard. What do you notice?
      - >-
        Energy is never destroyed, and air resistance is a force, not a form of energy. Think what happens to the
        temperature of things that rub, and name the energy that goes with it.
    mistakes:
      - when: it is destroyed
        reply: Energy is never destroyed. It has only stopped being mechanical.
      - when: potential energy
        reply: Potential energy is part of the mechanical total, so that would be no loss.
      - when: [air resistance, friction]
        reply: That is the force that takes it. What form of energy is left behind?
