# Each part tests one KC and stands alone. The items run from near transfer to far.

- id: piano-crane
  givens:
    m: 200 kg
    h: 3.0 m
    g: 9.8 m/s^2
  statement: A crane lowers a {m} piano through {h} at a steady speed. Ignore air resistance, and take g = {g}.
  parts:
    - id: cable
      kcs: [KC12]
      ask: How much work does the crane's cable do on the piano?
      number: -m*g*h in J
      tolerance: 0.025

    - id: total
      kcs: [KC27]
      ask: What happens to the mechanical energy (kinetic plus gravitational potential) on the way down?
      choice: [It rises, It stays the same, It depends on the speed, It falls]
      right: [It falls]

- id: library-book
  givens:
    m: 1.5 kg
    shelf: 2.0 m
    desk: 0.80 m
    g: 9.8 m/s^2
  statement: >-
    A {m} book can lie on the floor, on a desk {desk} above the floor, or on a shelf {shelf} above the floor. Take g =
    {g}.
  parts:
    - id: on-floor
      kcs: [KC25]
      ask: With the zero level at the desk, what is the gravitational potential energy when the book is on the floor?
      number: -m*g*desk in J
      tolerance: 0.025

    - id: on-shelf
      kcs: [KC25]
      ask: With the zero level at the desk, what is the gravitational potential energy when the book is on the shelf?
      number: m*g*(shelf - desk) in J
      tolerance: 0.025

    - id: gravity
      kcs: [KC12]
      ask: How much work does gravity do on the book as it is moved from the desk to the shelf?
      number: -m*g*(shelf - desk) in J
      tolerance: 0.025

- id: go-kart
  givens:
    m: 120 kg
    v1: 5.0 m/s
    v2: 3.0 m/s
    v: 4.0 m/s
    W: 1200 J
  statement: A go-kart and its driver have a mass of {m}. They drive on a level track.
  parts:
    - id: slowing
      kcs: [KC17]
      ask: What is the net work on them as they slow from {v1} to {v2}?
      number: 0.5*m*(v2^2 - v1^2) in J
      tolerance: 0.025

    - id: boost
      kcs: [KC17]
      ask: They are moving at {v}. Then {W} of net work is done on them. What is their new speed?
      number: sqrt(v^2 + 2*W/m) in m/s
      tolerance: 0.025

- id: toboggan
  givens:
    m: 30 kg
    h: 4.0 m
    v1: 5.0 m/s
    v2: 6.0 m/s
    g: 9.8 m/s^2
  statement: A child on a toboggan, {m} in all, slides down a hill {h} high. Ignore air resistance, and take g = {g}.
  parts:
    - id: icy
      kcs: [KC27]
      ask: On an icy day there is no friction, and she passes the top at {v1}. How fast is she moving at the bottom?
      number: sqrt(v1^2 + 2*g*h) in m/s
      tolerance: 0.025

    - id: slushy
      kcs: [KC27]
      ask: On a slushy day she starts from rest, and reaches the bottom at {v2}. How much mechanical energy is lost?
      number: m*g*h - 0.5*m*v2^2 in J
      tolerance: 0.025

    - id: normal
      kcs: [KC12]
      ask: What is the sign of the work done on the toboggan by the hill's normal force, and why?
      choice:
        - Negative, as it points partly upward
        - Zero, as it is perpendicular to the path
        - Zero, as it cancels the weight
        - Positive, as the toboggan speeds up
      right: ["Zero, as it is perpendicular to the path"]

- id: dog-leash
  givens:
    F: 30 N
    s: 4.0 m
    s2: 2.5 m
  statement: A man holds a dog on a level leash. The leash pulls on the dog with {F}, toward the west.
  parts:
    - id: dog-east
      kcs: [KC12]
      ask: The dog drags him {s} to the east. How much work does the leash do on the dog?
      number: -F*s in J
      tolerance: 0.025

    - id: dog-west
      kcs: [KC12]
      ask: >-
        East is the positive direction. The leash hauls the dog {s2} to the west. How much work does it do on the dog?
      number: F*s2 in J
      tolerance: 0.025

- id: flowerpot
  givens:
    m: 2.0 kg
    h1: 9.0 m
    h2: 3.0 m
    roof: 12 m
    g: 9.8 m/s^2
  statement: >-
    A {m} flowerpot falls from a sill {h1} above the street to an awning {h2} above the street. Ignore air resistance,
    and take g = {g}.
  parts:
    - id: change
      kcs: [KC25]
      ask: >-
        With the zero level on the roof, {roof} above the street, what is the change in gravitational potential energy?
      number: m*g*(h2 - h1) in J
      tolerance: 0.025

    - id: agree
      kcs: [KC25]
      ask: Two people use different zero levels. On which of these do they agree?
      choice:
        - the potential energy at the sill
        - the potential energy at the awning
        - the mechanical energy at the sill
        - the kinetic energy at the awning
      right: [the kinetic energy at the awning]

- id: towed-boat
  givens:
    Wrow: 900 J
    Wwater: -650 J
    KE1: 300 J
    F: 80 N
    s: 50 m
  statement: A tug pulls a small boat across a calm lake with a level rope.
  parts:
    - id: final
      kcs: [KC17]
      ask: >-
        The boat has {KE1} of kinetic energy. Then the rope does {Wrow} of work on it, and all other forces do {Wwater}.
        What is its kinetic energy now?
      number: KE1 + Wrow + Wwater in J
      tolerance: 0.025

    - id: steady
      kcs: [KC17]
      ask: The rope pulls with {F} while the boat moves {s} at a constant velocity. What is the net work on the boat?
      number: 0 in J

- id: trapeze
  givens:
    m: 55 kg
    v: 6.0 m/s
    g: 9.8 m/s^2
  statement: >-
    A {m} acrobat swings on a trapeze without moving her body. Treat her as a point, ignore friction and air resistance,
    and take g = {g}.
  parts:
    - id: rise
      kcs: [KC27]
      ask: She passes the lowest point at {v}. How far above that point does she rise?
      number: v^2/(2*g) in m
      tolerance: 0.025

    - id: why
      kcs: [KC27]
      ask: Is her mechanical energy conserved during a swing?
      choice:
        - Yes, as the trapeze does no work
        - Yes, as the forces on her balance
        - No, as the trapeze pulls on her
        - No, as gravity does work on her
      right: ["Yes, as the trapeze does no work"]

- id: escalator
  givens:
    m: 60 kg
    h: 5.0 m
    g: 9.8 m/s^2
  statement: >-
    A {m} shopper stands still on an escalator. It carries her up to the next floor, {h} higher, at a constant velocity.
    Take g = {g}.
  parts:
    - id: net
      kcs: [KC17]
      ask: What is true of the net work on her?
      choice: [It equals her gain in potential energy, It equals her kinetic energy, It is zero, It is negative]
      right: [It is zero]

    - id: change
      kcs: [KC27]
      ask: By how much does her mechanical energy change?
      number: m*g*h in J
      tolerance: 0.025

    - id: upper-floor
      kcs: [KC25]
      ask: With the zero level at the upper floor, what is her gravitational potential energy halfway up?
      number: -m*g*h/2 in J
      tolerance: 0.025

- id: goalkeeper
  givens:
    m: 0.40 kg
    v: 15 m/s
    s: 0.30 m
  statement: A goalkeeper catches a {m} ball that is flying level at {v}. Her gloves move back as she stops it.
  parts:
    - id: force
      kcs: [KC17]
      ask: The gloves move back {s}. What is the size of their average force on the ball?
      number: 0.5*m*v^2/s in N
      tolerance: 0.025

    - id: signs
      kcs: [KC12]
      ask: What are the signs of the work done during the catch?
      choice:
        - Positive on the ball, negative on the gloves
        - Negative on the ball, positive on the gloves
        - Negative on the ball, negative on the gloves
        - Positive on the ball, positive on the gloves
      right: ["Negative on the ball, positive on the gloves"]

- id: cave
  givens:
    m: 70 kg
    d1: 20 m
    d2: 35 m
    g: 9.8 m/s^2
  statement: >-
    A {m} caver explores a cave. Heights are measured from its entrance, where the gravitational potential energy is
    zero. Take g = {g}.
  parts:
    - id: climb
      kcs: [KC25]
      ask: >-
        He climbs from {d2} below the entrance to {d1} below it. What is the change in gravitational potential energy?
      number: m*g*(d2 - d1) in J
      tolerance: 0.025

    - id: meaning
      kcs: [KC25]
      ask: At one point his gravitational potential energy is negative. What does that tell you?
      choice:
        - He is moving downward
        - He has lost energy to friction
        - His kinetic energy is negative too
        - He is lower than the entrance
      right: [He is lower than the entrance]

- id: hailstone
  givens:
    m: 0.020 kg
    v: 20 m/s
    h: 30 m
    g: 9.8 m/s^2
  statement: A {m} hailstone falls straight down through still air at a constant {v}. Take g = {g}.
  parts:
    - id: change
      kcs: [KC27]
      ask: What is the change in its mechanical energy as it falls {h}?
      number: -m*g*h in J
      tolerance: 0.025

    - id: signs
      kcs: [KC12]
      ask: What are the signs of the work done on it by gravity and by the air?
      choice:
        - Gravity positive, air negative
        - Gravity negative, air positive
        - Gravity positive, air zero
        - Gravity zero, air zero
      right: ["Gravity positive, air negative"]

- id: garden-roller
  givens:
    F: 50 N
    theta: 120 deg
    s: 6.0 m
    Fg: 300 N
  statement: A heavy garden roller moves {s} in a straight line across a level lawn.
  parts:
    - id: slanted
      kcs: [KC12]
      ask: A rope pulls on it with {F}, at {theta} to its direction of motion. How much work does the rope do?
      number: F*s*cos(theta) in J
      tolerance: 0.025

    - id: weight
      kcs: [KC12]
      ask: The roller weighs {Fg}. How much work does gravity do on it?
      number: 0 in J

- id: wall-bounce
  givens:
    m: 0.060 kg
    v1: 20 m/s
    v2: 10 m/s
  statement: A {m} ball hits a wall head on at {v1}, and bounces straight back.
  parts:
    - id: net
      kcs: [KC17]
      ask: It leaves the wall at {v2}. What is the net work on it during the bounce?
      number: 0.5*m*(v2^2 - v1^2) in J
      tolerance: 0.025

- id: two-slides
  statement: >-
    Two frictionless chutes lead from the same loft to the same floor. One is short and steep, and the other long and
    gentle. A sack is let go from rest on each. Ignore air resistance.
  parts:
    - id: speeds
      kcs: [KC27]
      ask: The sack on the gentle chute is the heavier. Which reaches the floor with the greater speed?
      choice:
        - The one on the steep chute
        - The one on the gentle chute
        - "Neither: the speeds are equal"
        - It depends on the masses
      right: ["Neither: the speeds are equal"]

- id: kite-flyers
  givens:
    E1: 40 J
    E2: -25 J
    E3: 100 J
    KE: 12 J
  statement: Kim and Lee describe the same kite. They use different zero levels for gravitational potential energy.
  parts:
    - id: convert
      kcs: [KC25]
      ask: At one moment Kim's value is {E1} and Lee's is {E2}. Later Kim's is {E3}. What is Lee's then?
      number: E2 + E3 - E1 in J
      tolerance: 0.025

    - id: whose-higher
      kcs: [KC25]
      ask: Kim's value is positive at a moment when Lee's is negative. Where is the kite then?
      choice:
        - Above both zero levels
        - Above Kim's zero level and below Lee's
        - Above Lee's zero level and below Kim's
        - Below both zero levels
      right: [Above Kim's zero level and below Lee's]

- id: ice-boats
  statement: >-
    Two ice yachts start from rest on level, frictionless ice. One has twice the mass of the other. The same steady
    force pushes each for the same distance.
  parts:
    - id: energies
      kcs: [KC17]
      ask: How does the heavy yacht's kinetic energy then compare with the light one's?
      choice: [It is half as much, It is twice as much, It is a quarter as much, It is just as much]
      right: [It is just as much]

- id: skid-marks
  givens:
    s: 8.0 m
    v1: 30 km/h
    v2: 90 km/h
  statement: A car skids to rest in {s} from {v1} on a level road. The friction force is the same at any speed.
  parts:
    - id: faster
      kcs: [KC17]
      ask: How far would it skid from {v2}?
      number: s*(v2/v1)^2 in m
      tolerance: 0.025

- id: bouncing-ball
  givens:
    m: 0.50 kg
    h1: 2.0 m
    h2: 1.2 m
    g: 9.8 m/s^2
  statement: >-
    A {m} ball is dropped from rest {h1} above a floor. It bounces, and rises to {h2}. Ignore air resistance, and take g
    = {g}.
  parts:
    - id: lost
      kcs: [KC27]
      ask: What is the change in the ball's mechanical energy, from the drop to the top of the bounce?
      number: m*g*(h2 - h1) in J
      tolerance: 0.025

    - id: when
      kcs: [KC27]
      ask: When is the ball's mechanical energy constant?
      choice:
        - While it falls, but not while it rises
        - While it falls, and again while it rises
        - While it rises, but not while it falls
        - From the drop to the top of the bounce
      right: ["While it falls, and again while it rises"]

    - id: whole-trip
      kcs: [KC12]
      ask: How much work does gravity do on the ball, from the drop to the top of the bounce?
      number: m*g*(h1 - h2) in J
      tolerance: 0.025

- id: waiter
  statement: >-
    A waiter carries a glass on a level tray. The glass never slips. He walks in a straight line, and is speeding up.
  parts:
    - id: friction
      kcs: [KC12]
      ask: As seen from the room, what work does the tray's friction do on the glass?
      choice: [Positive work, Negative work, No work, It depends on the glass's mass]
      right: [Positive work]

- id: flying-cork
  givens:
    m: 0.10 kg
    KE1: 8.0 J
    TME: 3.0 J
    GPE: -2.0 J
    up: 5.0 m
    g: 9.8 m/s^2
  statement: A {m} cork is shot into the air. Ignore air resistance, and take g = {g}.
  parts:
    - id: kinetic
      kcs: [KC27]
      ask: >-
        For one choice of zero level, its mechanical energy at launch is {TME}. What is its kinetic energy later in the
        flight, when its gravitational potential energy is {GPE}?
      number: TME - GPE in J
      tolerance: 0.025

    - id: raised
      kcs: [KC25]
      ask: >-
        Its mechanical energy is {KE1} with the zero level at the ground. What is it with the zero level {up} above the
        ground?
      number: KE1 - m*g*up in J
      tolerance: 0.025

- id: hill-climb
  givens:
    m: 1000 kg
    v1: 20 m/s
    v2: 10 m/s
    h: 25 m
    g: 9.8 m/s^2
  statement: A {m} car drives up a hill {h} high. It slows from {v1} at the bottom to {v2} at the top. Take g = {g}.
  parts:
    - id: net
      kcs: [KC17]
      ask: What is the net work on the car, by all forces including gravity?
      number: 0.5*m*(v2^2 - v1^2) in J
      tolerance: 0.025

    - id: change
      kcs: [KC27]
      ask: What is the change in the car's mechanical energy?
      number: 0.5*m*(v2^2 - v1^2) + m*g*h in J
      tolerance: 0.025

- id: helicopter-rescue
  statement: >-
    A helicopter winches a sailor straight up on a taut cable. Near the top he is still rising, but slowing down. Ignore
    air resistance.
  parts:
    - id: cable
      kcs: [KC12]
      ask: While he slows, what are the signs of the cable's work and of gravity's work on him?
      choice:
        - Cable negative, gravity negative
        - Cable negative, gravity positive
        - Cable positive, gravity negative
        - Cable zero, gravity negative
      right: ["Cable positive, gravity negative"]

    - id: compare
      kcs: [KC17]
      ask: While he slows, what is the sign of the net work on him?
      choice: [Negative, Positive, Zero, It depends on his mass]
      right: [Negative]

- id: tripod
  givens:
    m: 4.0 kg
    GPE: -196 J
    wall: 2.0 m
    g: 9.8 m/s^2
  statement: >-
    A surveyor has chosen a zero level for gravitational potential energy. Her {m} tripod lies on the ground, where its
    potential energy is {GPE}. Take g = {g}.
  parts:
    - id: lifted
      kcs: [KC25]
      ask: What is its potential energy on a wall {wall} above the ground?
      number: GPE + m*g*wall in J
      tolerance: 0.025

    - id: distance
      kcs: [KC25]
      ask: What is the height h of the ground, measured from her zero level?
      number: GPE/(m*g) in m
      axis: up
      tolerance: 0.025

- id: satellite
  statement: A satellite coasts round the Earth, far above the air. Only the Earth's gravity acts on it.
  parts:
    - id: circle
      kcs: [KC12]
      ask: Its orbit is a circle. What work does gravity do on it over a quarter of an orbit?
      choice:
        - Positive work
        - Negative work
        - It depends on which quarter
        - No work
      right: [No work]

    - id: oval
      kcs: [KC27]
      ask: Its orbit is an oval. What happens as it climbs higher above the Earth?
      choice:
        - Kinetic energy falls; mechanical energy is constant
        - Kinetic energy falls; mechanical energy falls
        - Kinetic energy is constant; mechanical energy rises
        - Kinetic energy is constant; mechanical energy is constant
      right: [Kinetic energy falls; mechanical energy is constant]

- id: archery
  givens:
    m: 0.025 kg
    v1: 60 m/s
    W: -25 J
    F: 150 N
    s: 0.20 m
  statement: A {m} arrow flies level into a straw target.
  parts:
    - id: through
      kcs: [KC17]
      ask: >-
        In one shot it arrives at {v1} and passes right through. The net work on it is {W}. How fast does it come out?
      number: sqrt(v1^2 + 2*W/m) in m/s
      tolerance: 0.025

    - id: straw
      kcs: [KC12]
      ask: >-
        In one shot the straw resists with {F} while the arrow moves {s} into it. How much work does the straw do on the
        arrow?
      number: -F*s in J
      tolerance: 0.025

- id: hydro-dam
  givens:
    m: 1000 kg
    top: 420 m
    bottom: 380 m
    g: 9.8 m/s^2
  statement: Water runs from a lake {top} above sea level to a power station {bottom} above sea level. Take g = {g}.
  parts:
    - id: proposal
      kcs: [KC25]
      ask: >-
        An engineer suggests measuring heights from sea level, and not from the station. What would that do to the
        energy that the station can get from each tonne of water?
      choice: [Raise it about tenfold, Lower it about tenfold, Leave it as it was, Make it negative]
      right: [Leave it as it was]

    - id: station
      kcs: [KC25]
      ask: With the zero level at the lake, what is the gravitational potential energy of {m} of water at the station?
      number: m*g*(bottom - top) in J
      tolerance: 0.025

- id: charged-bead
  givens:
    KE1: 50 J
    F: 4.0 N
    s: 5.0 m
  statement: >-
    A charged bead slides along a level, frictionless rod. An electric force acts on it, and no other force does work.
  parts:
    - id: opposed
      kcs: [KC17]
      ask: >-
        The bead has {KE1} of kinetic energy. It then moves {s} against an electric force of {F}. What is its kinetic
        energy now?
      number: KE1 - F*s in J
      tolerance: 0.025

    - id: turning
      kcs: [KC12]
      ask: >-
        The force always points left. The bead slides right, stops, and slides back left. What is the sign of the
        force's work?
      choice:
        - Negative going out, negative coming back
        - Positive going out, negative coming back
        - Positive going out, positive coming back
        - Negative going out, positive coming back
      right: ["Negative going out, positive coming back"]

- id: pole-vault
  givens:
    m: 60 kg
    v1: 8.0 m/s
    v2: 1.0 m/s
    h: 4.5 m
    g: 9.8 m/s^2
  statement: >-
    A {m} pole-vaulter runs up at {v1}. She crosses the bar at {v2}, with her centre {h} higher than in the run. Ignore
    all losses, and take g = {g}.
  parts:
    - id: muscles
      kcs: [KC27]
      ask: How much mechanical energy did her muscles add during the vault?
      number: m*g*h + 0.5*m*(v2^2 - v1^2) in J
      tolerance: 0.025

- id: space-probe
  statement: A probe moves through deep space. Its thrusters can push it in any direction, and its mass hardly changes.
  parts:
    - id: most-work
      kcs: [KC17]
      ask: Which change of velocity takes the most net work?
      choice:
        - from rest to 4 m/s east
        - from 5 m/s east to 7 m/s east
        - from 6 m/s east to 6 m/s west
        - from 1 m/s west to 4 m/s west
      right: [from 5 m/s east to 7 m/s east]

    - id: zero-net
      kcs: [KC17]
      ask: Over one minute, the net work on it is zero. What must be true?
      choice: [Its velocity ends as it began, No force acted on it, Its speed ends as it began, It ends where it began]
      right: [Its speed ends as it began]

- id: fairground
  statement: Four things happen at a fairground. Ignore air resistance.
  parts:
    - id: which
      kcs: [KC27]
      ask: In which is the mechanical energy of the moving object conserved?
      choice:
        - A car is towed uphill at a steady speed
        - A mat slides down a chute at a steady speed
        - A puck is pushed faster over smooth ice
        - A hoop slows as it flies upward
      right: [A hoop slows as it flies upward]

- id: two-points
  givens:
    GPEa: -300 J
    GPEb: -800 J
  statement: >-
    A weight is carried between two points, P and Q. With one choice of zero level, the gravitational potential energy
    is {GPEa} at P and {GPEb} at Q.
  parts:
    - id: rezero
      kcs: [KC25]
      ask: The zero level is moved to Q. What is the potential energy at P now?
      number: GPEa - GPEb in J
      tolerance: 0.025

    - id: possible
      kcs: [KC25]
      ask: Which pair of values could another zero level give?
      choice:
        - 200 J at P and -300 J at Q
        - 300 J at P and 800 J at Q
        - -600 J at P and -1600 J at Q
        - -800 J at P and -300 J at Q
      right: [200 J at P and -300 J at Q]

- id: fishing-line
  givens:
    F: 12 N
    out: 5.0 m
    back: 2.0 m
  statement: An angler keeps a steady pull of {F} on a fish, always straight toward her.
  parts:
    - id: both-ways
      kcs: [KC12]
      ask: >-
        The fish swims {out} straight away from her, and is then drawn {back} straight back. How much work does the line
        do on the fish in all?
      number: F*(back - out) in J
      tolerance: 0.025

- id: stunt-rider
  givens:
    v1: 20 m/s
    v2: 16 m/s
    g: 9.8 m/s^2
  statement: A stunt rider leaves a ramp at {v1}, heading up at a slant. Ignore air resistance, and take g = {g}.
  parts:
    - id: top
      kcs: [KC27]
      ask: At the top of the flight the rider is moving at {v2}. How high is that above the end of the ramp?
      number: (v1^2 - v2^2)/(2*g) in m
      tolerance: 0.025

- id: force-log
  givens:
    W1: 30 J
    W2: -45 J
    KE1: 20 J
    KE2: 65 J
  statement: Exactly three forces act on a robot cart while its kinetic energy goes from {KE1} to {KE2}.
  parts:
    - id: third
      kcs: [KC17]
      ask: Two of the forces do {W1} and {W2} of work. How much does the third do?
      number: KE2 - KE1 - W1 - W2 in J
      tolerance: 0.025
