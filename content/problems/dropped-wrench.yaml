id: dropped-wrench
title: The dropped wrench
difficulty: 0.1
givens:
  m: 0.75 kg
  h1: 20 m
  h2: 12 m
  g: 9.8 m/s^2
values:
  Fg: m*g in N
  GPE1: Fg*h1 in J
  TME1: GPE1 in J
  GPE2: Fg*h2 in J
  KE2: TME1 - GPE2 in J
  v2: sqrt(2*KE2/m) in m/s
  KE3: TME1 in J
  KElater: 2*TME1/3 in J
  v3: sqrt(2*KE3/m) in m/s
  mbrick: 4 in kg
  vbrick: 5 in m/s
  Fbag: 10 in N
  hbag: 2 in m
  Fhammer: 2*Fg in N
statement: >-
  A rigger on a radio mast lets go of a wrench of mass {m}. It falls from rest, starting {h1} above the ground, and on
  the way down it passes a platform {h2} above the ground. How fast is it moving (a) as it passes the platform and (b)
  as it reaches the ground? Ignore air resistance, and take g = {g}.
diagram: |2
        |X|   o   wrench let go, {h1} up
        |X|   :
        |X|   :
    ====|X|   o   passing the platform, {h2} up
        |X|   :
        |X|   :
        |X|   v
   _____|X|___o________ ground
drawing: dropped-wrench.svg
solve:
  - id: first-moment
    kcs: [KC19]
    difficulty: 0.1
    say: The energy method compares snapshots of a motion, called time points. We begin with one that we know all about.
    ask: At which moment does the problem give us both the wrench's height and its speed?
    choice: [As it passes the platform, As the rigger lets go, As it reaches the ground]
    right: [As the rigger lets go]
    tell: The moment the rigger lets go is the one where we know both height and speed. We call that time point T1.
    hint:
      - Find the words in the problem that say how fast the wrench is moving. Which moment do they describe?
      - >-
        The problem asks for the speed at two of these moments, so there we do not know it yet. We want the moment whose
        speed it tells us.
    finds: "T1: let go"

  - id: speed-at-release
    kcs: [KC7]
    difficulty: 0.05
    say: We tag each quantity with its time point, so h1 is the height at T1 and v1 is the speed at T1.
    ask: What is v1? Give a number and a unit.
    number: 0 in m/s
    tell: The words "from rest" mean that the wrench is not yet moving at T1, so v1 = 0 m/s.
    hint:
      - Look at the words "from rest". Speeds are measured in metres per second, typed m/s.
      - >-
        The wrench gains speed only as it falls, and at T1 it has not yet fallen at all. Until then it was being held
        still.
    mistakes:
      - when: g
        reply: That is g, which says how quickly a falling object gains speed. At T1 the fall is only just beginning.
    finds: v1 = 0 m/s

  - id: second-moment
    kcs: [KC19]
    difficulty: 0.1
    say: We also need a time point for each thing we are asked to find.
    ask: For part (a), where should the wrench be at our second time point, T2?
    text: [at the platform, passing the platform, level with the platform, next to the platform,
      "{h2} above the ground", "{h2}", "{h1-h2 in m} below the start", h2, the platform, platform height,
      going past the platform,]
    wrong: [on the ground, at the top of the mast, halfway down, in the rigger's hand, at the bottom, "{h1}",
      at the top, "{h1-h2 in m} above the ground", where it is released, at the start, just before it lands,
      when it hits the ground, when it is dropped, "at the bottom, on the ground"]
    tell: Part (a) asks for the speed as the wrench passes the platform, so that moment is T2 and the unknown is v2.
    hint:
      - Read part (a) again. It names a place.
      - >-
        The wrench is let go, passes something on the way down, and lands. At which of those does part (a) want its
        speed?
    finds: "T2: at platform"

  - id: third-moment
    kcs: [KC19, KC7]
    difficulty: 0.25
    say: Part (b) needs a little more care, because a lot happens when a wrench meets the ground.
    ask: Which moment should be T3?
    choice: [Just before it touches the ground, Just after it hits the ground, Once it is lying on the ground]
    right: [Just before it touches the ground]
    tell: >-
      We put T3 just before the wrench touches the ground. The fall is complete by then, but the ground has not begun to
      stop it.
    hint:
      - We want the speed that the fall has given the wrench, before anything else interferes.
      - >-
        The ground changes the speed the instant that it touches, by a force that we know nothing about. T3 should have
        all of the fall in it, and none of that force.
    mistakes:
      - when: Once it is lying on the ground
        reply: By then the ground has stopped it. A speed of zero would tell us nothing about the fall.
      - when: Just after it hits the ground
        reply: By then the impact has changed its speed, and we are told nothing about the impact.
    finds: "T3: just before hit"

  - id: forces-in-the-fall
    kcs: [KC5]
    difficulty: 0.15
    say: Next come the forces, the pushes and pulls on the wrench. Remember that we are ignoring the air.
    ask: What force or forces act on the wrench while it falls?
    text: [gravity, its weight, the gravitational force, the pull of the Earth, only gravity, Fg, gravity pulls it down,
      "weight, downwards"]
    wrong: [air resistance, the push of the hand, the normal force, friction, no force, none,
      gravity and air resistance, gravity and the hand, tension, inertia, acceleration, gravity and the normal force,
      the air]
    tell: >-
      The only force on the falling wrench is gravity, the pull of the Earth. We call this force the wrench's weight,
      Fg.
    hint:
      - Nothing is touching the wrench. What can pull on it without touching it?
      - >-
        A force needs some other object to exert it, so speed, acceleration and energy are not forces. With no contact
        and no air, which object is left to pull?
    mistakes:
      - when: [air resistance, drag, gravity and air resistance]
        reply: Real air does push a little, but this problem tells us to leave it out.
      - when: the push of the hand
        reply: A hand can push or pull only while it is touching, and the rigger has let go.
      - when: [the force of the fall, momentum, kinetic energy]
        reply: Motion is not a force. A force is a push or a pull from some other object.

  - id: weight-direction
    kcs: [KC1]
    difficulty: 0.05
    say: To describe a force we need its direction and its size.
    ask: In which direction does the wrench's weight point?
    text: [down, straight down, downwards, towards the ground, towards the Earth, towards the centre of the Earth,
      to the ground, "-y"]
    wrong: [up, sideways, it has no direction, towards the mast, left, right, horizontal, forward, against the fall]
    tell: Weight always points straight down, towards the centre of the Earth.
    hint:
      - Weight is a pull, so it points towards whatever is doing the pulling.
      - The Earth does the pulling. Which way does anything start to move when you let go of it?

  - id: weight-size
    kcs: [KC1]
    difficulty: 0.15
    say: Mass is measured in kilograms, kg, but a force such as weight is measured in newtons, N.
    ask: How big is the wrench's weight?
    number: Fg
    axis: down
    tell: Weight is mass times g, the strength of gravity, so Fg = m*g = {m} * {g} = {Fg}.
    hint:
      - Multiply the mass by g.
      - The mass is {m}, and the Earth pulls on each kilogram with {g in N/kg}. Give the result in newtons, N.
    mistakes:
      - when: m
        reply: That is the mass, the amount of matter. Weight is the force with which the Earth pulls on that mass.
      - when: g
        reply: That would be the pull on one kilogram. The wrench has a different mass.
    finds: Fg = {Fg}

  - id: which-is-a-vector
    kcs: [KC6]
    difficulty: 0.15
    say: A quantity with a direction as well as a size is called a vector. One with size alone is a scalar.
    ask: Which of these is a vector?
    choice: [The wrench's mass, The wrench's speed, The wrench's weight]
    right: [The wrench's weight]
    tell: >-
      Weight is a force, and every force is a vector: this one is {Fg} downwards. Mass and speed are scalars.
    hint:
      - Which one would you draw as an arrow?
      - >-
        Try ending a sentence about each one with "to the left" or "downwards". For which does that belong to the
        quantity itself?
    mistakes:
      - when: The wrench's speed
        reply: Speed says only how fast, like the dial in a car. It does not say which way.

  - id: choose-system
    kcs: [KC18]
    difficulty: 0.25
    say: >-
      Now we choose a system: the objects whose energy we will keep track of. We want to count the energy that is stored
      when something is raised against gravity.
    ask: What should our system contain?
    choice: [The wrench by itself, The wrench and the Earth, The wrench and the mast, The wrench and the rigger]
    right: [The wrench and the Earth]
    tell: >-
      We take the wrench and the Earth together as our system, because gravity acts between those two. The mast, the
      rigger and the air are outside it.
    hint:
      - Gravity is a pull between two objects. Both of them need to be in the system.
      - >-
        Imagine taking each of the other objects away in turn. Without which one would lifting the wrench take no
        effort?
    mistakes:
      - when: The wrench by itself
        reply: That leaves out whatever is pulling the wrench down, and the stored energy depends on that pull.
    finds: "System: wrench+Earth"
    explain: >-
      A system is like a bank account: we must say what is in it before we can say whether its balance changes. With the
      Earth inside, gravity only moves energy around within the account.

  - id: outside-forces
    kcs: [KC5, KC18]
    difficulty: 0.3
    say: A force is an outside force if whatever exerts it is not part of the system.
    ask: Which outside forces act on the wrench between T1 and T3?
    choice: [Its weight, The rigger's grip, The push of the ground, None at all]
    right: [None at all]
    tell: >-
      Between T1 and T3 no outside force acts on the wrench. Nothing touches it, and its weight comes from the Earth,
      which is inside the system.
    hint:
      - For each force, ask whether it acts during the fall, and whether the thing exerting it is outside the system.
      - >-
        A force can act and still not be an outside one. Cross out any whose source is in our system, and any that acts
        only before T1 or after T3.
    mistakes:
      - when: Its weight
        reply: The weight does act, but the Earth exerts it, and we put the Earth in the system.
      - when: The push of the ground
        reply: That push comes only after T3, which is why we stop the clock there.
      - when: The rigger's grip
        reply: The grip ended at T1, when the rigger let go.

  - id: isolated-name
    kcs: [KC26]
    difficulty: 0.2
    say: >-
      An outside force can move energy into or out of a system; we say that it does work on the system. Here none does.
    ask: What do we call a system on which no outside force does work?
    text: [isolated, an isolated system, it is isolated, closed, an isolated one]
    wrong: [open, balanced, at rest, not isolated, in equilibrium, conservative, stable, insulated, frictionless, ideal,
      static, inertial, free fall, independent, constant, perfect, neutral]
    tell: >-
      A system on which no outside force does work is called isolated. The wrench-Earth system is isolated from T1 to
      T3.
    hint:
      - The same word describes a cottage that is cut off from everywhere else.
      - >-
        We want a word for the system, not for its energy. It begins with i, and is also used of a patient who is kept
        apart from others.
    explain: >-
      Isolated does not mean that nothing happens. Forces inside the system can be as busy as they like; the point is
      that no energy crosses its boundary.
    follow_up:
      short:
        ask: Was the wrench-Earth system isolated earlier, while the rigger was hauling the wrench up the mast?
        text: [no, not isolated, "no, the rigger did work on it"]
        wrong: [yes, it was isolated]
        tell: During the haul the system was not isolated. The rigger is outside it, and was putting energy in.
        hint: Who was lifting the wrench, and is that person part of the system?
      why:
        ask: Gravity speeds the wrench up. Why is the system isolated all the same?
        choice:
          - Gravity is too weak a force to count
          - Gravity acts without touching the wrench
          - Gravity acts between two of its members
        right: [Gravity acts between two of its members]
        tell: The wrench and the Earth are both in the system, so their pull on each other carries no energy in or out.
        hint: Recall what makes a force an outside force.

  - id: energy-of-motion
    kcs: [KC20]
    difficulty: 0.05
    say: Our system can hold energy in two forms. We will take them one at a time.
    ask: What do we call the energy that an object has because it is moving?
    text: [kinetic energy, kinetic, KE]
    wrong: [potential energy, momentum, thermal energy, gravitational potential energy, work, mechanical energy, speed]
    tell: >-
      The energy that an object has because it is moving is its kinetic energy, KE. Here we count only the wrench's,
      since the Earth moves far too little to matter.
    hint:
      - The name comes from the Greek word for motion, and begins with k.
      - >-
        It is not the stored kind. Its name starts like "kinematics", the study of motion, and we shorten it to two
        capital letters.

  - id: energy-unit
    kcs: [KC23]
    difficulty: 0.05
    ask: In SI units, the ones that go with kilograms and metres, what is kinetic energy measured in?
    text: [the joule, joules, J, newton metre, kg*m^2/s^2, kg m^2/s^2, "joules, kg m^2/s^2", "joules, N m"]
    wrong: [the newton, the watt, metres per second, the kilogram, N, kg m/s, kg m/s^2, calories, kilojoules]
    tell: Kinetic energy, like every form of energy, is measured in joules, J.
    hint:
      - Food labels in many countries give energy in thousands of this unit, written kJ, beside the calories.
      - >-
        The unit is named after an English physicist, and rhymes with "pool". Kilograms, newtons and watts measure mass,
        force and power.
    mistakes:
      - when: [the newton, N]
        reply: Newtons measure force. Energy has a unit of its own.
      - when: the watt
        reply: Watts measure how quickly energy is delivered, not how much there is.

  - id: ke-formula
    kcs: [KC20]
    difficulty: 0.2
    say: In formulas we type * for "times" and ^ for a power, so x^2 is x squared.
    ask: Write the wrench's kinetic energy at T1 as a formula, using KE1, m and v1.
    formula: KE1 = 0.5*m*v1^2
    symbols: [KE1, m, v1, g, h1]
    tell: >-
      Kinetic energy is half the mass times the square of the speed: KE1 = 0.5*m*v1^2.
    hint:
      - Start with "KE1 =". You need a half, the mass, and the speed raised to a power.
      - It has the shape (a fraction)*(mass)*(speed)^(a power). Twice the speed gives four times the energy.
    mistakes:
      - when: KE1 = 0.5*m*v1
        reply: Kinetic energy grows faster with speed than that. The speed needs a power.
      - when: KE1 = m*v1^2
        reply: The mass and the squared speed are right, but a number is missing from the front.
    remedial: kinetic-energy
    explain: >-
      Mass and speed both count, but not equally. Twice the mass carries twice the energy, while twice the speed carries
      four times as much.
    follow_up:
      short:
        ask: How much kinetic energy does a {mbrick} brick have at {vbrick}?
        number: 0.5*mbrick*vbrick^2 in J
        tell: The brick has KE = 0.5 * {mbrick} * ({vbrick})^2 = {0.5*mbrick*vbrick^2 in J}.
        hint: Square the speed first.
      why:
        ask: Why can kinetic energy never be negative?
        choice:
          - A moving object always counts as going forwards
          - Neither a mass nor a square can be negative
          - No energy of any form can be below zero
        right: [Neither a mass nor a square can be negative]
        tell: Mass is positive and a squared speed is never negative, so 0.5*m*v^2 is always zero or more.
        hint: Think about the sign of each factor in 0.5*m*v^2.

  - id: ke-at-release
    kcs: [KC20, KC7]
    difficulty: 0.1
    ask: What is the value of KE1?
    number: 0 in J
    tell: The wrench is at rest at T1, so KE1 = 0.5 * {m} * (0 m/s)^2 = 0 J.
    hint:
      - Put the speed at T1 into the kinetic energy formula.
      - >-
        Kinetic energy is 0.5*m*v1^2, with no height in it. The wrench starts from rest, so see what that speed does to
        the product.
    mistakes:
      - when: GPE1
        reply: You have used the height. Kinetic energy depends only on mass and speed.
    finds: KE1 = 0 J

  - id: whose-gpe
    kcs: [KC29]
    difficulty: 0.3
    say: >-
      The second form is the energy that was stored when the wrench was hauled up the mast: gravitational potential
      energy, GPE.
    ask: What does this potential energy belong to?
    text:
      - the wrench and the Earth together
      - the wrench-Earth pair
      - wrench and Earth
      - the wrench-Earth system
      - the system
      - the pair
      - both
      - both of them
    wrong: [the wrench alone, the Earth alone, the rigger, the mast, the wrench, the Earth, gravity,
      the wrench and the mast, the ground, the height, the platform]
    tell: >-
      Gravitational potential energy belongs to the wrench-Earth pair, not to the wrench alone. The energy was stored by
      pulling the two apart.
    hint:
      - The energy was stored by separating things that attract each other. Which things?
      - >-
        The wrench itself is no different for being high up, and far from any planet it would store nothing. Name
        everything that must be there for the energy to exist.
    mistakes:
      - when: [the wrench alone, the wrench]
        reply: >-
          People often say that, but the wrench is no different for being up there. What has changed is its distance
          from something else.
    explain: >-
      Picture an invisible elastic band between the wrench and the Earth. The energy is in the stretch between them, not
      in either end.

  - id: choose-zero-level
    kcs: [KC25]
    difficulty: 0.15
    say: >-
      GPE depends on height, and heights must be measured from somewhere. That place is the zero level, and we are free
      to choose it.
    ask: Which zero level lets us use the problem's heights just as they are given?
    choice: [The ground, The platform, The rigger's hand]
    right: [The ground]
    tell: We put the zero level at the ground, since the problem measures its heights from there. That makes h1 = {h1}.
    hint:
      - Look at the words that follow each height in the problem.
      - Any level is allowed, but all except one would change the numbers. The problem says {h1} above what?
    finds: "h = 0: ground"

  - id: gpe-formula
    kcs: [KC21]
    difficulty: 0.2
    ask: Write the pair's gravitational potential energy at T1 as a formula, using GPE1, m, g and h1.
    formula: GPE1 = m*g*h1
    also: [GPE1 = Fg*h1]
    symbols: [GPE1, m, g, h1, v1, Fg]
    tell: >-
      Gravitational potential energy is the weight, m*g, times the height above the zero level: GPE1 = m*g*h1.
    hint:
      - More energy is stored when the object is heavier, and more when it is lifted higher.
      - >-
        Lifting takes a force equal to the weight, through a distance equal to the height. Write the weight with m and
        g.
    mistakes:
      - when: GPE1 = m*h1
        reply: That would store as much energy on the Moon as here. The strength of gravity has to come into it.
      - when: GPE1 = 0.5*m*g*h1
        reply: The half belongs to kinetic energy. This formula has none.
    remedial: gravitational-pe
    explain: >-
      To raise the wrench steadily you must pull with a force m*g through a distance h1. The energy you spend, force
      times distance, is what gets stored.
    follow_up:
      short:
        ask: How much GPE is stored by lifting a bag that weighs {Fbag} through {hbag}?
        number: Fbag*hbag in J
        tell: Weight times height gives {Fbag} * {hbag} = {Fbag*hbag in J}.
        hint: You have been given the weight, so g is already included.
      why:
        ask: Why does g appear in the formula for GPE?
        choice:
          - It gives the speed at which things fall
          - It turns the height into a speed
          - Stronger gravity makes lifting harder
        right: [Stronger gravity makes lifting harder]
        tell: >-
          The stronger gravity is, the harder you must pull to lift the same mass, and the more energy each metre
          stores.
        hint: Imagine hauling the same wrench up the same mast on the Moon.

  - id: gpe-at-release
    kcs: [KC21, KC23]
    difficulty: 0.2
    ask: With the wrench's numbers put in, what is GPE1?
    number: GPE1
    tell: With our numbers, GPE1 = {m} * {g} * {h1} = {GPE1}.
    hint:
      - Multiply the wrench's weight by its height above the ground at T1.
      - The weight is {Fg} and the height is {h1}. Newtons times metres give joules, J.
    mistakes:
      - when: m*h1
        reply: That is mass times height. You have left out g.
      - when: m*g*(h1-h2)
        reply: You have measured the height from the platform. Our zero level is the ground.
    finds: GPE1 = {GPE1}

  - id: joule-meaning
    kcs: [KC23]
    difficulty: 0.25
    say: That calculation was a weight times a height, and it gave us an energy.
    ask: So what is one joule equal to?
    choice: [One newton per metre, One kilogram metre, One newton metre, One newton per second]
    right: [One newton metre]
    tell: >-
      One joule is one newton times one metre: 1 J = 1 N*m. That is about the energy it takes to lift a small apple by
      one metre.
    hint:
      - Take the unit of weight and the unit of height, and combine them as the formula does.
      - >-
        Write out our calculation of GPE1 as a weight times a height, with the units left in. Then cross out the
        numbers.
    mistakes:
      - when: One kilogram metre
        reply: Kilograms measure mass. Weight is a force.
      - when: One newton per metre
        reply: The word "per" means divided by, and we multiplied.

  - id: tme-formula
    kcs: [KC24]
    difficulty: 0.15
    say: The two forms together make up the system's total mechanical energy, TME.
    ask: Write a formula for TME1 in terms of KE1 and GPE1, keeping even a term that is zero.
    formula: TME1 = KE1 + GPE1
    symbols: [TME1, KE1, GPE1]
    tell: Total mechanical energy is kinetic energy plus potential energy, so TME1 = KE1 + GPE1.
    hint:
      - Think of cash in your pocket and savings in the bank. How do you find what you have in all?
      - >-
        Suppose a system had 30 J of one form and 50 J of the other. Do with the two symbols what you would do with
        those numbers.
    mistakes:
      - when: TME1 = GPE1 - KE1
        reply: Neither form counts against the other. Both are energy that the system has.
      - when: TME1 = GPE1
        reply: That is true here, because KE1 is zero. Write the form that holds whatever the speed.
    remedial: total-energy
    explain: >-
      The total is worth a name of its own because KE and GPE turn into each other. Each can change from moment to
      moment while their sum stays put.
    follow_up:
      short:
        ask: >-
          Suppose the rigger had thrown the wrench downwards from the same spot. Would TME1 be larger, smaller or the
          same?
        text: [larger, it would increase, "larger, it has kinetic energy too"]
        wrong: [smaller, the same]
        tell: A throw leaves GPE1 as it was and adds some kinetic energy, so TME1 would be larger.
        hint: Take the two terms in turn. Which of them does a throw change?
      why:
        ask: Why does it make sense to add KE and GPE together?
        choice:
          - Both are energies, in the same unit
          - Both point the same way, downwards
          - Both have the same value at all times
        right: ["Both are energies, in the same unit"]
        tell: KE and GPE are two forms of one quantity, energy. Both are in joules, and neither has a direction.
        hint: You cannot add kilograms to metres. What is different here?

  - id: tme-at-release
    kcs: [KC24]
    difficulty: 0.1
    ask: What does TME1 come to for our dropped wrench?
    number: TME1
    tell: Here TME1 = 0 J + {GPE1} = {TME1}. At the start, all the system's mechanical energy is potential.
    hint:
      - >-
        You have both parts already: KE1 and GPE1.
      - >-
        The total is the sum of the two, each counted once: no kinetic energy, and a GPE1 that we have just worked out.
    finds: TME1 = {TME1}

  - id: name-the-principle
    kcs: [KC27]
    difficulty: 0.25
    say: We know the total at T1, and we know that the system is isolated, with no friction inside it.
    ask: Which principle lets us find the total at every later time point?
    text: [conservation of mechanical energy, conservation of energy, energy is conserved,
      total mechanical energy stays the same, conservation, the total stays constant,
      energy cannot be created or destroyed, the total stays the same, mechanical energy is conserved,
      energy in equals energy out, initial energy equals final energy]
    wrong: [conservation of momentum, Newton's second law, the law of gravity, conservation of mass,
      the work-energy theorem, momentum, Newton's first law, Newton's third law, Newton's laws, F = ma, inertia,
      kinematics, Hooke's law, conservation of kinetic energy, conservation of force]
    tell: >-
      Conservation of mechanical energy says that an isolated system with no friction inside it keeps the same total
      mechanical energy at every moment.
    hint:
      - Its name uses the physicist's word for a quantity being kept, with none gained and none lost.
      - >-
        It is not a law about forces or momentum. Its name says what is kept the same, and uses the word that also means
        protecting nature.
    remedial: conservation
    explain: >-
      Energy is never made or destroyed. If none crosses the system's boundary and no friction turns any into thermal
      energy, all it can do is move between KE and GPE.
    follow_up:
      short:
        ask: At one moment in the fall the wrench has {KElater} of kinetic energy. How much GPE is left?
        number: TME1 - KElater in J
        tell: The total is still {TME1}, so {TME1} - {KElater} = {TME1-KElater in J} of GPE is left.
        hint: The two must still add up to the total at T1.
      why:
        ask: Why could we not use this principle from T1 until the wrench lies still on the ground?
        choice:
          - The impact turns mechanical energy into other forms
          - Gravity stops acting once the wrench has landed
          - The principle holds only for objects in motion
        right: [The impact turns mechanical energy into other forms]
        tell: >-
          The impact turns mechanical energy into thermal energy and sound, so the mechanical total does not survive the
          landing.
        hint: What happens to KE + GPE when the wrench hits the ground and stops?

  - id: tme-at-platform
    kcs: [KC27]
    difficulty: 0.2
    say: Move on to T2, as the wrench passes the platform.
    ask: What is the system's total mechanical energy now, TME2?
    number: TME1
    tell: Mechanical energy is conserved, so TME2 = TME1 = {TME1}.
    hint:
      - You need no new calculation. Has any energy entered or left the system since T1?
      - In an isolated system the total is the same at every time point, and you found it at T1.
    mistakes:
      - when: GPE2
        reply: That is only the potential part at T2. The total includes the kinetic energy too.
      - when: KE2
        reply: That is only the kinetic part at T2. The total includes the potential energy too.
    finds: TME2 = {TME1}
    explain: >-
      We did not have to follow the wrench metre by metre or know how long it took. Conservation carries the total
      straight from one time point to another.

  - id: gpe-at-platform
    kcs: [KC21, KC25]
    difficulty: 0.3
    say: >-
      That total is now shared between the two forms. We know where the wrench is, so we can find the potential share.
    ask: What is GPE2?
    number: GPE2
    tell: The wrench is {h2} above the zero level, so GPE2 = m*g*h2 = {m} * {g} * {h2} = {GPE2}.
    hint:
      - Use the GPE formula again, with the platform's height above the ground.
      - The weight is still {Fg}. The height that counts is {h2}, not the distance fallen.
    mistakes:
      - when: m*g*(h1-h2)
        reply: You have used the distance fallen. The h in m*g*h is the height above the zero level.
      - when: GPE1
        reply: That was the GPE at the top. The total is conserved, but the GPE by itself is not.
    finds: GPE2 = {GPE2}

  - id: ke-share-formula
    kcs: [KC24]
    difficulty: 0.25
    ask: Write a formula that gives KE2 from TME2 and GPE2.
    formula: KE2 = TME2 - GPE2
    symbols: [KE2, TME2, GPE2]
    tell: Whatever part of the total is not potential must be kinetic, so KE2 = TME2 - GPE2.
    hint:
      - The kinetic and potential parts add up to the total. Get the kinetic part on its own.
      - >-
        Suppose the total were 100 J, with 70 J of it potential. Find the kinetic part, and then do the same with the
        symbols.
    mistakes:
      - when: KE2 = TME2 + GPE2
        reply: That would make one part bigger than the whole.
      - when: KE2 = GPE2
        reply: The two shares need not be equal. They only have to add up to the total.

  - id: ke-at-platform
    kcs: [KC24, KC27]
    difficulty: 0.2
    ask: How much kinetic energy does that leave for the wrench at T2?
    number: KE2
    tell: That leaves KE2 = {TME1} - {GPE2} = {KE2}, exactly the amount by which the GPE has dropped.
    hint:
      - Take the potential share away from the total.
      - The total is {TME1}, and {GPE2} of it is still potential energy. The kinetic energy is what is left over.
    mistakes:
      - when: TME1
        reply: That is the whole total, but some of it is still potential at the platform.
    finds: KE2 = {KE2}

  - id: speed-formula
    kcs: [KC31, KC20]
    difficulty: 0.4
    say: The speed we want is inside KE2 = 0.5*m*v2^2. We type a square root as sqrt(...).
    ask: Which rearrangement gives the speed?
    choice: [v2 = 2*KE2/m, v2 = sqrt(KE2/(2*m)), v2 = sqrt(2*KE2/m), v2 = sqrt(2*KE2*m)]
    right: [v2 = sqrt(2*KE2/m)]
    tell: >-
      Doubling both sides and dividing by m gives v2^2 = 2*KE2/m. Taking the square root then gives v2 = sqrt(2*KE2/m).
    hint:
      - >-
        Undo one thing at a time: first the half, then the mass, and last the square.
      - >-
        Whatever multiplies v2^2 must be divided out, and dividing by a half is doubling. Test your choice by putting it
        back into 0.5*m*v2^2.
    mistakes:
      - when: v2 = 2*KE2/m
        reply: That is the square of the speed. There is one more thing to undo.
      - when: v2 = sqrt(KE2/(2*m))
        reply: Dividing by 2 halves it again. What undoes a half?

  - id: speed-at-platform
    kcs: [KC31]
    difficulty: 0.3
    ask: So how fast is the wrench moving as it passes the platform?
    number: v2
    axis: down
    tell: The wrench passes the platform at v2 = sqrt(2 * {KE2} / {m}) = {v2}. That answers part (a).
    hint:
      - Double KE2, divide by the mass, then take the square root of the result.
      - Work out 2*KE2/m with KE2 = {KE2} and m = {m}. That is the square of the speed.
    mistakes:
      - when: v2^2
        reply: That is v2 squared. You still have to take the square root.
      - when: sqrt(KE2/m)
        reply: You have lost the factor of 2 that undoes the half.
      - when: v3
        reply: You have used the total energy. Only the kinetic share goes with the speed.
    finds: v2 = {v2}

  - id: speed-with-direction
    kcs: [KC6]
    difficulty: 0.2
    say: Energy gave us a size, {v2}, but no direction. We know from the situation that the wrench is going down.
    ask: What is the name of the vector that gives both how fast and which way?
    text: [velocity, the velocity vector, its velocity]
    wrong: [speed, acceleration, displacement, force, kinetic energy, momentum, direction]
    tell: >-
      Speed together with a direction is called velocity. At T2 the wrench's speed is {v2}, and its velocity is {v2}
      downwards.
    hint:
      - Its first letter is the reason we use the symbol v.
      - In everyday talk it is just another word for speed. Acceleration is how quickly it changes.

  - id: conservation-equation
    kcs: [KC27, KC24]
    difficulty: 0.35
    say: For part (b) we can take a short cut, and compare T1 with T3 in a single equation.
    ask: Write conservation of mechanical energy using all four of KE1, GPE1, KE3 and GPE3.
    formula: KE1 + GPE1 = KE3 + GPE3
    symbols: [KE1, GPE1, KE3, GPE3]
    tell: The total at T1 equals the total at T3, so KE1 + GPE1 = KE3 + GPE3.
    hint:
      - Put everything the system has at T1 on one side, and everything it has at T3 on the other.
      - The total at any time point is its KE plus its GPE. Write that for T1 and for T3, with an equals sign between.
    mistakes:
      - when: KE1 + KE3 = GPE1 + GPE3
        reply: You have sorted the terms by form of energy. Sort them by time point.
      - when: KE1 = KE3
        reply: Kinetic energy by itself changes as the wrench falls. What stays the same is the total.
      - when: GPE1 = KE3
        reply: That will turn out to be true here. First write the full equation, with the zero terms still in it.
    remedial: conservation
    explain: >-
      Any two time points can be compared directly, so we can skip T2. Going back to T1 also means that a slip in part
      (a) cannot spoil part (b).
    follow_up:
      short:
        ask: If you did start from the platform, what would KE2 + GPE2 come to?
        number: TME1
        also: [KE2 + GPE2]
        tell: At the platform, {KE2} + {GPE2} = {TME1}, the same total as at T1.
        hint: KE2 + GPE2 is the total mechanical energy at T2.
      why:
        ask: Why does the equation have no term for the time that the fall takes?
        choice:
          - The fall is too quick for time to matter
          - Height and speed alone fix the energies
          - The time is already included in g
        right: [Height and speed alone fix the energies]
        tell: >-
          KE and GPE depend only on the speed and height at one moment, not on how long the wrench took to get there.
        hint: Look at what goes into the formulas for KE and GPE.

  - id: gpe-at-ground
    kcs: [KC21, KC25]
    difficulty: 0.15
    say: We already know KE1 and GPE1, so turn to the two energies at T3.
    ask: What is GPE3, just before the wrench lands?
    number: 0 in J
    tell: At T3 the wrench has come down to the zero level, so h3 = 0 m and GPE3 = 0 J.
    hint:
      - How high above our zero level is the wrench at T3?
      - >-
        GPE is m*g*h, with h the height at that moment, not the distance fallen. T3 is so near the ground that no gap is
        left.
    mistakes:
      - when: GPE1
        reply: That is how much GPE has been lost on the way down. We want how much is left.
    finds: GPE3 = 0 J

  - id: still-moving
    kcs: [KC7]
    difficulty: 0.25
    say: A classmate reads "as it reaches the ground" and writes v3 = 0 m/s.
    ask: Is the classmate right?
    text: [no, "no, it is still moving", it has not stopped yet, it is moving fastest then, wrong]
    wrong: [yes, "yes, the ground stops it", it is at rest, right]
    tell: >-
      The classmate has misread it: "as it reaches the ground" fixes the height at zero, not the speed. At T3 the
      ground has not yet begun to stop the wrench, which is moving faster than at any earlier moment.
    hint:
      - Has the ground touched the wrench yet at T3?
      - >-
        The ground can stop the wrench only by pushing on it, and T3 comes just before they touch. What has the fall
        been doing to the speed until then?
    mistakes:
      - when: [yes, "yes, the ground stops it"]
        reply: The ground will stop it, but think about exactly where we put T3.

  - id: ke-at-ground
    kcs: [KC27]
    difficulty: 0.25
    say: Only one term in KE1 + GPE1 = KE3 + GPE3 is still unknown.
    ask: What is KE3?
    number: KE3
    also: [KE2 + GPE2]
    tell: >-
      The conservation equation now reads 0 J + {GPE1} = KE3 + 0 J, so KE3 = {KE3}. All the potential energy has become
      kinetic.
    hint:
      - Put in the three values that we know. Two of them are zero.
      - >-
        At T3 the ground has not yet touched the wrench, so nothing has slowed it. All the GPE that it started with has
        changed form.
    mistakes:
      - when: GPE2
        reply: That is only what the wrench gains below the platform. It was already moving when it got there.
      - when: KE2
        reply: That was its kinetic energy at the platform, and it has fallen further since.
    finds: KE3 = {KE3}
    explain: >-
      Falling does not create energy. The joules that arrive at the ground are the ones that were stored when the wrench
      was carried up the mast.

  - id: speed-at-ground
    kcs: [KC31, KC20]
    difficulty: 0.3
    ask: At what speed does the wrench have that much kinetic energy?
    number: v3
    axis: down
    tell: From KE3 = 0.5*m*v3^2 we get v3 = sqrt(2 * {KE3} / {m}) = {v3}. That answers part (b).
    hint:
      - Get the speed out of 0.5*m*v3^2 just as we did at the platform.
      - Work out 2*KE3/m with KE3 = {KE3}, and then take the square root.
    mistakes:
      - when: v3^2
        reply: That is far too fast. You have stopped at the square of the speed.
      - when: sqrt(KE3/m)
        reply: Kinetic energy has a half in it, so you need to double KE3 first.
    finds: v3 = {v3}

  - id: unit-check
    kcs: [KC23, KC9]
    difficulty: 0.45
    say: >-
      Before trusting an answer, we check it. First the units: a joule came out of 0.5*m*v^2, so it must be built from
      the units of mass and speed.
    ask: Which of these is the same as a joule?
    choice: [kg*m/s, kg*m^2/s^2, kg*m/s^2, kg^2*m^2/s^2]
    right: [kg*m^2/s^2]
    tell: >-
      A mass times a squared speed gives 1 J = 1 kg*m^2/s^2. To find each speed we divided joules by kilograms and
      took the square root. That leaves m/s, the right unit for a speed.
    hint:
      - Put kg in place of the mass and m/s in place of the speed. The square applies to the whole of the speed's unit.
      - The half has no unit. Units follow the rules of algebra, so treat (m/s)^2 as you would treat (a/b)^2.
    mistakes:
      - when: kg*m/s^2
        reply: That is a newton. Squaring m/s squares the metres as well as the seconds.

  - id: size-check
    kcs: [KC9]
    difficulty: 0.2
    say: >-
      Next we check the size. Our landing speed of {v3} is {v3 in km/h}, the speed of a car on a main road, which is
      believable for so long a fall. We can also compare our two answers.
    ask: "Even with no calculation, where must the wrench be moving faster: at the platform or at the ground?"
    text: [at the ground, the ground, at T3, at the bottom, just before it lands, v3, just before it hits,
      when it lands, near the ground, the lower one, at the end, lower down, at impact]
    wrong: [at the platform, equally fast at both, at the top of the mast, at T2, v2, the same, higher up, neither]
    tell: >-
      The wrench must be faster at the ground than at the platform, because more GPE has become kinetic energy by then.
      Our {v3} and {v2} pass that test.
    hint:
      - Does the wrench stop gaining kinetic energy once it has passed the platform?
      - >-
        Gravity keeps pulling all the way down, so every metre fallen turns more GPE into kinetic energy. By which of
        the two places has it fallen further?

discuss:
  - id: heavy-weight
    kcs: [KC1, KC32]
    difficulty: 0.15
    say: Suppose the rigger had dropped a hammer with twice the wrench's mass, {2*m in kg}, from the same place.
    ask: With what force would the Earth pull on the hammer?
    number: Fhammer
    axis: down
    tell: >-
      Twice the mass has twice the weight: {2*m in kg} * {g} = {2*Fg in N}.
    hint:
      - That pull is the hammer's weight.
      - Weight is m*g, so it grows in step with the mass. The wrench's weight was {Fg}.
    mistakes:
      - when: Fg
        reply: The value of g is the same for everything here, but the force also depends on the mass.

  - id: heavy-gpe
    kcs: [KC21, KC32]
    difficulty: 0.2
    say: Someone would have had to haul that extra weight up the mast.
    ask: How much GPE would the hammer-Earth pair start with?
    number: 2*GPE1 in J
    also: [Fhammer*h1]
    tell: GPE is proportional to mass, so the hammer-Earth pair would start with 2 * {GPE1} = {2*GPE1 in J}.
    hint:
      - In m*g*h1, only the mass has changed.
      - GPE grows in step with the mass, and the wrench-Earth pair started with {GPE1}.

  - id: heavy-speed
    kcs: [KC32, KC27]
    difficulty: 0.4
    say: So the hammer would arrive with twice the kinetic energy.
    ask: How would its landing speed compare with the wrench's?
    choice: [Twice as fast, About 1.4 times as fast, Exactly as fast, Half as fast]
    right: [Exactly as fast]
    tell: The hammer would land at the same {v3}. In m*g*h1 = 0.5*m*v3^2 the mass is on both sides, so it cancels.
    hint:
      - Look at v3 = sqrt(2*KE3/m). Which quantities under the root have doubled?
      - >-
        The hammer has twice the energy, but also twice the mass to get moving. What happens to a fraction when its top
        and its bottom both double?
    mistakes:
      - when: Twice as fast
        reply: Most people expect that, but there is also twice as much mass to get moving.
      - when: About 1.4 times as fast
        reply: You have doubled the energy under the square root. The mass under it has doubled too.
    explain: >-
      Twice the energy shared among twice as many kilograms is the same energy for each kilogram. Two wrenches falling
      side by side would not speed up if you taped them together.
    follow_up:
      short:
        ask: With no air resistance, how fast would a tiny steel nut land from the same height?
        number: v3
        tell: The nut would land at {v3} too, since its mass cancels in the same way.
        hint: Did the mass make any difference for the hammer?
      why:
        ask: Why, then, does a real feather land so much more slowly than a wrench?
        choice:
          - Air resistance matters far more for it
          - The value of g is smaller for light things
          - It starts with too little potential energy
        right: [Air resistance matters far more for it]
        tell: >-
          The air's push is large compared with a feather's weight, so we cannot ignore it. In a vacuum, feather and
          wrench land together.
        hint: What did the problem tell us to ignore?

  - id: drop-formula
    kcs: [KC31, KC27]
    difficulty: 0.45
    say: Since the mass cancels, one formula serves for anything dropped from rest with no air resistance.
    ask: Write the landing speed v3 in terms of g and h1 only.
    formula: v3 = sqrt(2*g*h1)
    symbols: [v3, g, h1, m]
    tell: >-
      Cancelling m leaves g*h1 = 0.5*v3^2, so v3 = sqrt(2*g*h1). With no air resistance, only the drop and the strength
      of gravity matter.
    hint:
      - Start from m*g*h1 = 0.5*m*v3^2. Cancel the mass, then undo the half and the square.
      - With the mass gone, g*h1 is half of the square of the speed. Double it first.
    mistakes:
      - when: v3 = 2*g*h1
        reply: That is v3 squared.
      - when: v3 = sqrt(g*h1)
        reply: The half in the kinetic energy has gone missing.

  - id: double-speed-energy
    kcs: [KC32, KC20]
    difficulty: 0.35
    say: Back to the wrench. Imagine it landing at twice the speed we found.
    ask: By what factor would its kinetic energy be multiplied?
    number: 4
    tell: The speed is squared in 0.5*m*v^2, so twice the speed means 2^2 = 4 times the kinetic energy.
    hint:
      - Replace v by 2*v in the kinetic energy formula, and remember what is done to the speed.
      - >-
        We want a plain number: the new energy divided by the old. The mass and the half are unchanged, so compare
        (2*v)^2 with v^2.
    mistakes:
      - when: 2
        reply: That would be so if kinetic energy were proportional to speed. Look at the power on v.
    explain: >-
      The same square is why speed is so dangerous on the road. A car going twice as fast has four times the energy to
      get rid of before it stops.

  - id: double-speed-height
    kcs: [KC32, KC21]
    difficulty: 0.45
    say: The wrench could get that extra energy only from a longer fall.
    ask: From what height would the wrench have to fall to land twice as fast?
    number: 4*h1 in m
    tell: >-
      Four times the kinetic energy needs four times the starting GPE. To land twice as fast, the wrench would have to
      fall from 4 * {h1} = {4*h1 in m}.
    hint:
      - All the kinetic energy starts out as GPE, and GPE is proportional to height.
      - Twice the speed is four times the kinetic energy. How many times the height stores that much?
    mistakes:
      - when: 2*h1
        reply: Twice the height stores only twice the energy. Is that enough for twice the speed?

  - id: energy-has-no-direction
    kcs: [KC6, KC20]
    difficulty: 0.3
    say: Picture our wrench about to land, and a second one just like it flying sideways at the same {v3}.
    ask: Is the second wrench's kinetic energy greater than, less than or the same as the first's?
    text: [the same, equal, no different, they have the same kinetic energy]
    wrong: [greater, less, zero, opposite]
    tell: >-
      The two wrenches have the same kinetic energy, {KE3}. Energy is a scalar, so the direction of the motion makes no
      difference.
    hint:
      - Does a direction appear anywhere in 0.5*m*v^2?
      - >-
        Kinetic energy is set by the mass and the speed at that moment, however the speed was gained. Compare those two
        for the two wrenches.

  - id: zero-at-platform
    kcs: [KC25, KC21]
    difficulty: 0.4
    say: We chose the ground as our zero level. Suppose a classmate chooses the platform instead.
    ask: What value does the classmate get for GPE1?
    number: Fg*(h1-h2) in J
    also: [GPE1 - GPE2]
    tell: >-
      The wrench starts {h1-h2 in m} above the platform, so the classmate gets GPE1 = {m} * {g} * {h1-h2 in m} =
      {m*g*(h1-h2) in J}.
    hint:
      - First find how far above the platform the wrench starts.
      - The wrench starts {h1-h2 in m} above that zero level, and its weight is {Fg}.
    mistakes:
      - when: GPE1
        reply: That is our value, measured from the ground. The classmate's h1 is different.
      - when: GPE2
        reply: You have used the platform's height above the ground. You need the wrench's height above the platform.

  - id: zero-level-and-speed
    kcs: [KC25]
    difficulty: 0.35
    ask: Will the classmate's answer for the speed at the platform be higher than ours, lower or the same?
    text: [the same, equal, unchanged, no different, "{v2}"]
    wrong: [higher, lower, zero, different]
    tell: >-
      The classmate finds the same speed at the platform, {v2}. Their GPE falls from {KE2} to 0 J while ours falls from
      {GPE1} to {GPE2}, and that is the same drop.
    hint:
      - Work out how much GPE is lost between T1 and T2 in the classmate's version, and in ours.
      - >-
        The zero level is a choice on paper, and the wrench knows nothing of it. Its speed comes from how far it falls,
        so ask whether that has changed.
    mistakes:
      - when: lower
        reply: The classmate starts with less GPE, but also has less left over at the platform.
    explain: >-
      Moving the zero level shifts every GPE by the same amount, and that amount cancels from the two sides of the
      energy equation. Only changes in GPE affect the motion.
    follow_up:
      short:
        ask: With the zero level at the platform, is the GPE at the ground positive, negative or zero?
        text: [negative, below zero, less than zero, "{-GPE2 in J}"]
        wrong: [positive, zero]
        tell: The ground is below that zero level, so the height and the GPE there are both negative.
        hint: Is the ground above that zero level or below it?
      why:
        ask: Why are we free to put the zero level wherever we like?
        choice:
          - GPE is the same at every height
          - Only changes in GPE affect the motion
          - The kinetic energy shifts to make up for it
        right: [Only changes in GPE affect the motion]
        tell: Only changes in GPE affect the motion, and a change comes out the same from any zero level.
        hint: Compare the classmate's numbers with ours. What came out the same?

  - id: no-planet
    kcs: [KC29]
    difficulty: 0.3
    say: Now picture an identical mast built in deep space, far from any planet, with an identical wrench at its top.
    ask: How much energy is stored by having that wrench at the top rather than at the foot?
    choice:
      - The same {GPE1}, kept in the wrench
      - The same {GPE1}, kept in the mast
      - None, as no planet pulls on it
    right: ["None, as no planet pulls on it"]
    tell: >-
      With no planet to pull on the wrench there is no pair, so being at the top of that mast stores no energy. If the
      rigger let go, the wrench would just float there.
    hint:
      - Would anything pull back on the wrench as you moved it up that mast?
      - >-
        Height stores energy only when lifting takes work against a pull, and g in m*g*h measures that pull. What is g
        so far from everything?
    mistakes:
      - when: The same {GPE1}, kept in the wrench
        reply: If so, the wrench could turn that energy into speed. What would make it fall?

  - id: wrench-alone
    kcs: [KC26, KC18]
    difficulty: 0.45
    say: Back on Earth, suppose we had chosen the wrench by itself as the system.
    ask: Would that system be isolated during the fall?
    text: [no, not isolated, "no, gravity does work on it", "no, gravity is an outside force"]
    wrong: [yes, it is isolated, "yes, nothing touches it", "yes, there is no air resistance"]
    tell: >-
      The wrench by itself is not isolated: the Earth is now outside, and its pull does work on the wrench. Putting the
      Earth inside is what let us use conservation.
    hint:
      - Where would the Earth be, inside the system or outside it?
      - >-
        A force can do work with no contact. Isolated means that nothing outside does work, so ask where the falling
        wrench's kinetic energy now comes from.
    mistakes:
      - when: [yes, "yes, nothing touches it"]
        reply: Nothing touches the wrench, yet it keeps gaining kinetic energy. Something must be supplying it.

  - id: real-air
    kcs: [KC28, KC26]
    difficulty: 0.35
    say: Return to the wrench-Earth system, and now let real air push against the falling wrench.
    ask: What happens to the system's total mechanical energy on the way down?
    choice:
      - It shrinks, as an outside force now does work
      - It holds steady, as the Earth is still inside
      - It grows, as the wrench is still speeding up
    right: ["It shrinks, as an outside force now does work"]
    tell: >-
      The air is outside the system and pushes against the motion, so the system is no longer isolated. Its total
      mechanical energy shrinks a little on the way down.
    hint:
      - Is the air part of the system? Does its push help the motion or hinder it?
      - >-
        Energy is never destroyed, but it can pass into or out of a system. Picture the wrench landing with air and
        without, and compare its kinetic energy.
    explain: >-
      The missing energy has not been destroyed. The wrench leaves the air behind it stirred and very slightly warmer.

  - id: believable-reading
    kcs: [KC9]
    difficulty: 0.35
    say: >-
      Three people measure the wrench's landing speed in real air. They report {1.25*v3 in m/s}, {1.04*v3 in m/s} and
      {0.97*v3 in m/s}.
    ask: Only one of them can be right. Which?
    choice: ["The highest, {1.25*v3 in m/s}", "The middle one, {1.04*v3 in m/s}", "The lowest, {0.97*v3 in m/s}"]
    right: ["The lowest, {0.97*v3 in m/s}"]
    tell: >-
      Only the reading of {0.97*v3 in m/s} is believable. Our {v3} already turns every joule of GPE into motion, so it
      is an upper limit, and air can only lower it.
    hint:
      - Compare each one with the speed we found when nothing was lost.
      - Being near to our value is not the test. With no air the speed was {v3}, and the air can only take energy away.

  - id: carry-it-back
    kcs: [KC11, KC23]
    difficulty: 0.25
    say: Finally, someone has to haul the wrench back up. That takes a steady pull of {Fg} through {h1}.
    ask: How much energy does the haul take? Give its unit too.
    number: GPE1
    tell: >-
      A newton times a metre is a joule, so the haul takes {Fg} * {h1} = {GPE1}. That puts back exactly the energy that
      the fall released.
    hint:
      - Recall how the unit of energy is built from the units of force and distance.
      - The energy is the pull times the distance through which it acts. The pull is already a force, so no g is needed.
    mistakes:
      - when: Fg*g*h1
        reply: The pull is already a force in newtons, so it needs no further g.
