id: ski-tow
title: The rope tow
difficulty: 0.75
givens:
  m: 50 kg
  theta: 11 deg
  s: 10 m
  F: 0.16 kN
  mu: 0.080
  v1: 2.4 m/s
  g: 9.8 m/s^2
values:
  right_angle: 90 in deg
  s_tow: 0.25 in km
  rope_tilt: 30 in deg
  Fg: m*g in N
  Fn: Fg*cos(theta) in N
  Ff: mu*Fn in N
  h2: s*sin(theta) in m
  weight_angle: right_angle + theta in deg
  Wa: F*s in J
  Wg: -Fg*h2 in J
  Wf: -Ff*s in J
  Wnet: Wa + Wg + Wf in J
  KE1: 0.5*m*v1^2 in J
  KE2: KE1 + Wnet in J
  v2: sqrt(2*KE2/m) in m/s
  TME1: KE1 in J
  Wext: Wa + Wf in J
  TME2: TME1 + Wext in J
  GPE2: Fg*h2 in J
  F_steady: "-(Wg + Wf)/s in N"
  s_coast: KE2/F_steady in m
statement: >-
  A skier of mass {m} is towed up a beginners' slope that rises at {theta} to the horizontal. The rope is parallel to
  the slope and pulls with a steady {F}. The coefficient of kinetic friction between skis and snow is mu = {mu}. She
  passes a flag at {v1}. How fast is she moving at a second flag, {s} further along the slope? Ignore air resistance,
  and take g = {g}.
diagram: |2
                                    |> flag 2     v2 = ?
                   o  _.--> F       |
                  /|-'           _.-|             F = {F}
                  /|       _.--''   :             v1 = {v1}
   flag 1 |>    --'' _.--''         : h2          s = {s}
          |    _.--''   s           :             theta = {theta}
          |.-''  theta              :
     _.-''  - - - - - - - - - - - - '
drawing: ski-tow.svg
solve:
  - id: first-system
    kcs: [KC18]
    difficulty: 0.35
    say: We will solve this twice, and the two answers had better agree. First, by the work-energy theorem.
    ask: Which system goes with that method, and how does gravity enter?
    choice:
      - the skier alone; gravity does work
      - the skier alone; gravity is left out
      - skier and Earth; gravity does work
      - skier and slope; gravity is left out
    right: [the skier alone; gravity does work]
    tell: >-
      For the theorem our system is the skier alone, skis and all. The Earth is outside, so gravity does work on her and
      we use no potential energy.
    hint:
      - The theorem is about one object, and counts the work of every force on it.
      - Recall the system that we used with this theorem for the tossed ball, and how its weight came into the equation.
    mistakes:
      - when: the skier alone; gravity is left out
        reply: The Earth still pulls on her, whether it is in the system or not.
    finds: "Method 1: skier alone"

  - id: time-points
    kcs: [KC19, KC7]
    difficulty: 0.25
    say: T2 will be the moment she passes the second flag, where the unknown speed is.
    ask: Which moment should be T1?
    choice: [when she stands waiting for the tow, when she first grips the rope, when she passes the first flag]
    right: [when she passes the first flag]
    tell: >-
      T1 is the moment she passes the first flag, since we know her speed there and the distance from there. Note that
      she does not start from rest.
    hint:
      - We need a moment for which the problem gives both her speed and her position.
      - >-
        We are finding her speed at the second flag from a speed that we know. The problem gives just one, {v1}, so
        where is she then?
    mistakes:
      - when: when she stands waiting for the tow
        reply: Her speed is known then, but we are told nothing about how far back that was.
    finds: v1 = {v1}

  - id: convert-tension
    kcs: [KC8]
    difficulty: 0.2
    say: The rope's pull is given in kilonewtons, and our formulas need newtons.
    ask: What is {F} in newtons?
    choice: ["{F/1000000 in N}", "{F/10 in N}", "{F in N}", "{10*F in N}"]
    right: ["{F in N}"]
    tell: The prefix kilo means a thousand, so the rope pulls with F = {F in N}.
    hint:
      - The prefix means the same here as in "kilometre".
      - Kilo means a thousand, so multiply by 1000. That moves the decimal point three places to the right.
    mistakes:
      - when: "{F/1000000 in N}"
        reply: You have divided. A newton is the smaller unit, so there must be more of them.
    finds: F = {F in N}

  - id: forces
    kcs: [KC5]
    difficulty: 0.35
    ask: Besides the rope's pull, which forces act on the skier? Choose all that do.
    choice: [her weight, her pull on the rope, the normal force, the force of her motion, friction]
    right: [her weight, the normal force, friction]
    tell: >-
      Four forces act on her: the rope's pull, her weight, and the snow's normal force and friction. We need the work
      done by each.
    hint:
      - Take the Earth first, then the snow. A rough surface acts in two ways.
      - >-
        List only forces that act on her, and not those that she exerts on something else. For each option, name the
        object that would be exerting it.
    mistakes:
      - when: her pull on the rope
        reply: That is a real force, but it acts on the rope, not on her.
      - when: the force of her motion
        reply: Motion is not a force. No object exerts it.

  - id: friction-direction
    kcs: [KC3]
    difficulty: 0.25
    ask: Which way does friction point?
    text: [down the slope, downhill, against the motion, opposite to her motion, backward along the slope, backward,
      opposite to the rope, down the hill, toward the first flag, toward flag 1, down and to the left,
      parallel to the slope and downward, down along the slope, back down the slope, opposite to the way she goes,
      "down the slope, against her motion"]
    wrong: [up the slope, straight down, at right angles to the slope, uphill, forward, up the hill, into the slope,
      with the rope, perpendicular, with her motion, horizontal, up, along the rope]
    tell: Her skis slide uphill, so friction points down the slope.
    hint:
      - Friction acts along the snow, so say which way along it. Which way are her skis sliding?
      - >-
        Kinetic friction opposes the sliding that is really happening, and not the way that she would slide without the
        rope. She is being towed uphill.
    mistakes:
      - when: straight down
        reply: Straight down is the direction of her weight.
      - when: [up the slope, uphill, up the hill]
        reply: It would if she were sliding downhill. Check which way she is going.

  - id: weight
    kcs: [KC1]
    difficulty: 0.15
    say: To get friction's size we need the normal force, and for that we need her weight.
    ask: How much does the skier weigh?
    number: Fg
    axis: down
    tell: Her weight is Fg = {m} * {g} = {Fg}, straight down. The slope makes no difference to that.
    hint:
      - We want the Earth's whole pull on her, as a force.
      - The kilograms give her mass. Weight is that mass times g, with no angle, so use {m} and {g}.
    mistakes:
      - when: m
        reply: That is her mass. In physics, weight is a force.
    finds: Fg = {Fg}

  - id: normal-balances
    kcs: [KC2]
    difficulty: 0.5
    say: The snow pushes at right angles to the slope, just hard enough to keep her from sinking in.
    ask: What does this normal force have to balance?
    choice:
      - the whole of her weight
      - the part of her weight along the slope
      - the part of her weight into the slope
      - her weight and the rope's pull together
    right: [the part of her weight into the slope]
    tell: >-
      The normal force balances only the part of her weight that presses into the slope. The rope and friction act along
      the slope, so they do not come into it.
    hint:
      - Consider only the direction at right angles to the snow.
      - >-
        The rope runs along the slope, so it presses her neither in nor out. Her weight is at a slant to the surface, so
        split it in two.
    mistakes:
      - when: the whole of her weight
        reply: That is so on level ground. Here some of her weight acts to drag her downhill instead.

  - id: into-slope-part
    kcs: [KC10]
    difficulty: 0.55
    ask: Write the normal force Fn in terms of her weight Fg and the slope's angle theta.
    formula: Fn = Fg*cos(theta)
    also: [Fn = m*g*cos(theta)]
    symbols: [Fn, Fg, theta, m, g, mu]
    signed: []
    tell: >-
      The part of her weight into the slope is Fg*cos(theta), so Fn = Fg*cos(theta). As a check, level ground has theta
      = 0, which gives the whole weight.
    hint:
      - It is a sine or a cosine. Which one gives the right result when the ground is level?
      - >-
        On level ground, where theta is 0, the normal force is the whole weight. Find sin(0) and cos(0), and see which
        fits.
    mistakes:
      - when: Fn = Fg*sin(theta)
        reply: Try theta = 0. Your formula says that level ground would not support her at all.
      - when: Fn = Fg/cos(theta)
        reply: That would make a part of her weight larger than the whole.

  - id: normal-size
    kcs: [KC2, KC10]
    difficulty: 0.35
    ask: How hard, then, does the snow push on her at right angles to the slope?
    number: Fn
    tell: The normal force is Fn = {Fg} * cos({theta}) = {Fn}, a little less than her weight.
    hint:
      - Put in her weight and the slope's angle, with your calculator set to degrees.
      - Multiply {Fg} by the cosine of {theta}. On so gentle a slope, expect a little less than her weight.
    mistakes:
      - when: Fg
        reply: That is her whole weight. On a slope the snow supports a little less.
      - when: Fg*sin(theta)
        reply: That is the part of her weight along the slope.
    finds: Fn = {Fn}

  - id: friction-size
    kcs: [KC3]
    difficulty: 0.35
    ask: How large is the friction force on her skis?
    number: Ff
    axis: down
    tell: Friction has size Ff = mu*Fn = {mu} * {Fn} = {Ff}.
    hint:
      - The coefficient says what fraction of the normal force the friction is.
      - Take {mu} of the normal force, {Fn}. On a slope that is not the same as her weight.
    mistakes:
      - when: mu*Fg
        reply: You have used her weight. On a slope that differs from the normal force.
      - when: mu*F
        reply: Friction depends on how hard the surfaces press together, not on the rope's pull.
    finds: Ff = {Ff}

  - id: rope-angle
    kcs: [KC11]
    difficulty: 0.5
    say: Now the four works, beginning with the rope. Take care over which angle goes into the work formula.
    ask: For the rope's work, we need the angle between the rope and what?
    text: [her direction of motion, her displacement, the motion, the slope, her path, her velocity,
      the direction she moves, the way she goes, the snow, the hill, the surface of the slope, the way she moves,
      "the way she moves, up the slope", her displacement along the slope, the distance she moves,
      the direction of travel, the displacement vector]
    wrong: [the horizontal, the vertical, her weight, the normal force, level ground, gravity, friction, the x axis,
      flat ground]
    tell: >-
      The angle in the work formula lies between the force and the displacement. Both point up the slope, so for the
      rope it is 0 degrees, not {theta}.
    hint:
      - The cosine picks out the part of a force that can speed her up. Along which direction is that?
      - >-
        The problem's angle is measured from the horizontal, but work takes no notice of the horizontal. In W =
        F*s*cos(theta), which two arrows does theta lie between?
    mistakes:
      - when: [the horizontal, level ground]
        reply: That would do if she were moving horizontally, but she is going up a slope.
    remedial: work
    explain: >-
      Work depends only on how the force lines up with the motion. Where the horizontal happens to lie does not matter.

  - id: rope-work
    kcs: [KC11, KC8]
    difficulty: 0.35
    ask: How much work, Wa, does the rope do on her between the flags?
    number: Wa
    tell: The whole pull lies along her motion, so Wa = F*s = {F in N} * {s} = {Wa}.
    hint:
      - Use the pull in newtons and the distance along the slope.
      - >-
        The rope is parallel to her motion, so the cosine is 1 and the slope's angle is not used. Multiply {F in N} by
        {s}.
    mistakes:
      - when: Wa/1000
        reply: Kilonewtons times metres give kilojoules, not joules.
      - when: Wa*cos(theta)
        reply: The slope's angle has crept in. The rope is parallel to her motion.
      - when: F*h2
        reply: That uses the height gained, but the rope pulls along the whole length of the slope.
    finds: Wa = {Wa}
    remedial: work
    explain: >-
      This is the energy that the tow's motor hands to her along the rope. It says nothing yet about her speed, because
      other forces are taking energy at the same time.
    follow_up:
      short:
        ask: >-
          How much work would the same pull do over the same {s} on a steeper slope, with the rope still parallel to it?
        number: Wa
        tell: The force, the distance and the angle between them are unchanged, so the work is still {Wa}.
      why:
        ask: Why does the slope's angle play no part in the rope's work?
        choice:
          - The slope is too gentle to matter
          - The rope and her path tilt together
          - The normal force cancels the tilt
        right: [The rope and her path tilt together]
        tell: The rope tilts just as her path does, so the angle between the two is zero on any slope.

  - id: kilonewton-metre
    kcs: [KC8, KC23]
    difficulty: 0.35
    say: Had we left the pull in kilonewtons, that work would have come out in kilonewtons times metres.
    ask: What is one kilonewton metre the same as?
    choice: [one joule, a thousand joules, a thousandth of a joule, a thousand watts]
    right: [a thousand joules]
    tell: >-
      A newton metre is a joule, so a kilonewton metre is a thousand joules, or one kilojoule (kJ). The rope's work
      could equally be written {Wa in kJ}.
    hint:
      - Replace "kilo" by its number, and recall what a newton times a metre is.
      - >-
        A newton times a metre is a unit of energy, and a kilonewton is 1000 newtons. Watts measure power, which is
        something else.

  - id: which-does-none
    kcs: [KC13]
    difficulty: 0.35
    ask: One of the four forces does no work on her at all. Which?
    text: [the normal force, normal, Fn, the normal reaction, the support force, the force perpendicular to the slope,
      the snow's push at right angles]
    wrong: [her weight, friction, the rope's pull, gravity, tension, the rope]
    tell: >-
      The normal force does no work: Wn = 0 J. Although it points mostly upward and she is rising, it is at right angles
      to her path.
    hint:
      - Look for a force at right angles to the slope.
      - >-
        A force does work if any part of it is along her motion or against it. She is climbing, so even a vertical force
        has such a part. Which points straight out of the snow?
    mistakes:
      - when: [her weight, gravity]
        reply: That would be so on level ground, but she is gaining height.
    finds: Wn = 0 J

  - id: gravity-sign
    kcs: [KC12, KC14]
    difficulty: 0.3
    say: Gravity is next.
    ask: What sign do you expect for its work as she goes up?
    text: [negative, minus, less than zero, "-"]
    wrong: [positive, zero, plus, it has no sign]
    tell: She rises while gravity pulls down, so gravity's work is negative.
    hint:
      - Is gravity helping her up the slope or holding her back?
      - >-
        Going up does not itself make work positive. A force with a part along the motion does positive work, and one
        with a part against it negative.
    mistakes:
      - when: positive
        reply: >-
          You may be thinking of potential energy, which grows as she rises. We want the work done by a downward force.
      - when: zero
        reply: Gravity would be at right angles to her motion only if she stayed at one height.
    remedial: work-sign
    explain: Part of her weight points down the slope, against her motion, so gravity takes kinetic energy from her.

  - id: height-formula
    kcs: [KC10]
    difficulty: 0.45
    say: Gravity's work depends only on the change in height. Call her rise between the flags h2.
    ask: Write h2 in terms of s and theta.
    formula: h2 = s*sin(theta)
    symbols: [h2, s, theta]
    signed: []
    tell: >-
      The slope is the long side of a right triangle and the rise is the side opposite the angle, so h2 = s*sin(theta).
    hint:
      - Draw the right triangle. The distance s is its longest side; where is the rise, relative to theta?
      - >-
        The rise must vanish when the slope is level, and be the whole of s when it is vertical. Which function of theta
        does that?
    mistakes:
      - when: h2 = s*cos(theta)
        reply: That is the side next to the angle, the horizontal distance.
      - when: h2 = s*tan(theta)
        reply: That would work if s were measured horizontally, but it runs along the slope.

  - id: height
    kcs: [KC10]
    difficulty: 0.3
    ask: How much higher is the second flag than the first?
    number: h2
    tell: She rises by h2 = {s} * sin({theta}) = {h2}.
    hint:
      - Use the expression for h2, with your calculator in degrees.
      - >-
        Multiply {s} by the sine of {theta}. The result must be positive and well under {s}, or your calculator is set
        to radians.
    mistakes:
      - when: s*cos(theta)
        reply: That is how far she moves horizontally.
    finds: h2 = {h2}

  - id: gravity-formula
    kcs: [KC14]
    difficulty: 0.45
    ask: Write gravity's work Wg on the climb in terms of m, g and h2.
    formula: Wg = -m*g*h2
    also: [Wg = -Fg*h2, Wg = -m*g*s*sin(theta)]
    symbols: [Wg, m, g, h2, s, theta, Fg]
    tell: Gravity does work m*g times the height lost. She gains height instead, so Wg = -m*g*h2.
    hint:
      - Multiply her weight by the vertical part of her displacement, and give it the sign we expected.
      - >-
        Her weight is m*g, and h2 already is the vertical rise, so no angle is needed. Gravity opposes the rise, and you
        must write that sign yourself.
    mistakes:
      - when: Wg = m*g*h2
        reply: That is gravity's work on someone going down by h2.
      - when: Wg = -m*g*s
        reply: Only the vertical part of her displacement counts.
    explain: >-
      Think of the slope as a staircase of tiny steps. Gravity does no work along the level treads, and the risers add
      up to h2.
    follow_up:
      short:
        ask: How much work would gravity do if she went up to the second flag and then came back down to the first?
        number: 0 in J
        tell: Gravity would do 0 J in all, since she would end at the height where she began.
      why:
        ask: Why does the horizontal part of her journey not appear in Wg?
        choice:
          - It is too small to matter here
          - The weight is at right angles to it
          - Friction has already accounted for it
        right: [The weight is at right angles to it]
        tell: The weight is vertical, so moving horizontally takes her neither with it nor against it.

  - id: gravity-work
    kcs: [KC14, KC23]
    difficulty: 0.35
    ask: What does gravity's work come to?
    number: Wg
    tell: Gravity's work is Wg = -({Fg} * {h2}) = {Wg}.
    hint:
      - Use her weight and the height she gains, and keep the sign.
      - She weighs {Fg} and rises {h2}. Gravity opposes the rise.
    mistakes:
      - when: -Fg*s
        reply: That would be a vertical climb of {s}. Use the height she really gains.
      - when: -Wg
        reply: The size is right, but gravity opposes a climb.
      - when: -m*h2
        reply: You have used her mass where you need her weight.
    finds: Wg = {Wg}

  - id: gravity-angle
    kcs: [KC11, KC10]
    difficulty: 0.75
    say: The general work formula ought to give the same result, once we know which angle to put in it.
    ask: What is the angle, in degrees, between her weight and her displacement?
    number: weight_angle
    tolerance: 0.005
    tell: >-
      From straight down to horizontal is 90 degrees, and the slope adds {theta}, making {weight_angle}. Sure enough,
      {Fg} * {s} * cos({weight_angle}) = {Wg}.
    hint:
      - Start with an arrow pointing straight down. Turn it to the horizontal, then on until it points up the slope.
      - >-
        From straight down to the horizontal is a right angle. She moves {theta} above the horizontal, which is further
        from straight down still.
    mistakes:
      - when: right_angle - theta
        reply: That is the angle to the downhill direction. She is moving uphill.
      - when: theta
        reply: That is the angle between the slope and the horizontal. Her weight is vertical.
      - when: right_angle
        reply: That would be so on level ground.

  - id: friction-distance
    kcs: [KC15]
    difficulty: 0.35
    say: That leaves friction.
    ask: Which distance goes into its work?
    choice: [the distance along the slope, the height that she gains, the horizontal distance covered]
    right: [the distance along the slope]
    tell: >-
      Friction acts along the snow for every metre that her skis slide, so its work uses the full {s} along the slope.
    hint:
      - Where does the rubbing take place?
      - >-
        Height is what counts for gravity, which is vertical. Each force works over the distance along its own line, so
        along what line does friction act?
    mistakes:
      - when: the height that she gains
        reply: That short cut belongs to gravity, because gravity is vertical. Friction is not.

  - id: friction-work
    kcs: [KC15]
    difficulty: 0.35
    ask: How much work does friction do on her between the flags?
    number: Wf
    tell: Friction points straight against her motion, so Wf = -Ff*s = -({Ff} * {s}) = {Wf}.
    hint:
      - Multiply the friction force by the distance slid, and think about the sign.
      - >-
        The size is {Ff} times {s}, with no sine or cosine of the slope. Friction opposes the motion, and the sign must
        show that.
    mistakes:
      - when: -Wf
        reply: That would mean the snow was helping her along.
      - when: -Ff*h2
        reply: You have used the height. Her skis rub along the whole slope.
      - when: -mu*Fg*s
        reply: That takes the normal force to be her whole weight. Use the friction force we found.
    finds: Wf = {Wf}
    remedial: work-sign
    explain: >-
      Unlike gravity's work, this would not be handed back if she turned round. Friction opposes whichever way she
      slides.

  - id: net-work
    kcs: [KC16]
    difficulty: 0.45
    ask: What is the net work on the skier from T1 to T2?
    number: Wnet
    tolerance: 0.02
    tell: With nothing from the normal force, Wnet = Wa + Wg + Wf = {Wa} + ({Wg}) + ({Wf}) = {Wnet}.
    hint:
      - Add the works of all four forces, each with its sign.
      - The normal force does none. The other three are {Wa}, {Wg} and {Wf}.
    mistakes:
      - when: Wa + Wf
        reply: You have left out gravity. With the skier alone as the system, its work counts.
      - when: Wa + Wg
        reply: You have left out friction.
      - when: Wa - Wg - Wf
        reply: You have added the sizes, but two of these forces take energy away.
      - when: Wa - Wg + Wf
        reply: Check the sign of gravity's work.
    finds: Wnet = {Wnet}
    remedial: net-work
    explain: Most of what the rope supplies is taken by gravity and friction. Only the remainder can change her speed.
    follow_up:
      short:
        ask: What would the net work be if the snow had no friction?
        number: Wa + Wg in J
        tell: Without friction it would be {Wa} + ({Wg}) = {Wa + Wg in J}.
      why:
        ask: The forces point in four different directions. Why may we simply add their works?
        choice:
          - The slope is gentle enough to ignore
          - The four forces balance each other
          - Work is a scalar with no direction
        right: [Work is a scalar with no direction]
        tell: Each work is a scalar. The directions were dealt with when we found each force's angle to the motion.

  - id: predict-speed
    kcs: [KC17]
    difficulty: 0.3
    ask: Before any more arithmetic, what does the sign of the net work say about her speed?
    text: [it increases, she speeds up, faster, goes up, she accelerates, she gains speed, v2 > v1, "faster than {v1}",
      she is faster at the second flag, faster at flag 2, "it is positive, so she speeds up"]
    wrong: [it decreases, it stays the same, it falls to zero, she slows down, constant, v2 < v1, "slower than {v1}",
      nothing, it is negative]
    tell: >-
      The net work is positive, so her kinetic energy grows. She must pass the second flag faster than {v1}, even though
      she is climbing.
    hint:
      - Net work tells you the change in kinetic energy.
      - >-
        Going uphill does not settle it, since gravity is already counted in the net work. We found {Wnet}, so is she
        gaining kinetic energy or losing it?
    mistakes:
      - when: [it decreases, she slows down]
        reply: Climbing alone would slow her, but the net work has already allowed for gravity.

  - id: kinetic-at-first-flag
    kcs: [KC20]
    difficulty: 0.3
    ask: What is her kinetic energy at the first flag?
    number: KE1
    tell: She already has KE1 = 0.5 * {m} * ({v1})^2 = {KE1}.
    hint:
      - Use half her mass times the square of her speed there.
      - She is already moving, at {v1}, and her mass is {m}. In 0.5*m*v1^2 both the half and the square are needed.
    mistakes:
      - when: "0"
        reply: She is already moving when she passes that flag.
      - when: 0.5*m*v1
        reply: The speed has to be squared.
      - when: 2*KE1
        reply: You have dropped the factor of 0.5.
    finds: KE1 = {KE1}
    remedial: kinetic-energy

  - id: theorem-with-speeds
    kcs: [KC17, KC20]
    difficulty: 0.55
    ask: Write the work-energy theorem for her, using Wnet, m, v1 and v2.
    formula: Wnet = 0.5*m*v2^2 - 0.5*m*v1^2
    also: [Wnet = KE2 - KE1, Wnet = 0.5*m*v2^2 - KE1]
    symbols: [Wnet, m, v1, v2, g, h2, KE1, KE2]
    tell: >-
      The net work is her change in kinetic energy: Wnet = 0.5*m*v2^2 - 0.5*m*v1^2.
    hint:
      - Write the kinetic energy at each flag separately, then take the change.
      - >-
        A change is the later value minus the earlier. Square each speed in its own term, since the square of a
        difference is something else.
    mistakes:
      - when: Wnet = 0.5*m*(v2 - v1)^2
        reply: The square of a difference is not the difference of the squares. Square each speed first.
      - when: Wnet = 0.5*m*v2^2
        reply: That is for a start from rest.
      - when: Wnet = 0.5*m*v2^2 - 0.5*m*v1^2 + m*g*h2
        reply: Gravity is already in the net work, so it must not appear again as potential energy.
    remedial: work-energy-theorem
    explain: >-
      Net work does not give the kinetic energy itself, only the change. What she had at T1 is still there to be added
      to.
    follow_up:
      short:
        ask: >-
          Had she passed the first flag faster, with the same forces on her, how much kinetic energy would she have
          gained by the second?
        number: Wnet
        tell: She would gain the same {Wnet}, since the forces and the distance are the same.
      why:
        ask: She is climbing, so why is there no potential energy in this equation?
        choice:
          - Gravity is counted in the net work
          - The rise is small enough to ignore
          - The rope cancels the potential energy
        right: [Gravity is counted in the net work]
        tell: Her climb is already in the equation, as gravity's negative work inside Wnet.

  - id: kinetic-at-second-flag
    kcs: [KC17]
    difficulty: 0.4
    ask: How much kinetic energy does she have at the second flag?
    number: KE2
    tell: At the second flag she has KE2 = KE1 + Wnet = {KE1} + {Wnet} = {KE2}.
    hint:
      - The net work is added to what she already had.
      - >-
        Net work is the change in kinetic energy, not the final amount. She starts with {KE1}, and the net work is
        {Wnet}.
    mistakes:
      - when: Wnet
        reply: That is what she gained. She had some to begin with.
      - when: Wnet - KE1
        reply: Check your rearranging. Her starting energy should raise the result.
    finds: KE2 = {KE2}
    remedial: work-energy-theorem
    explain: >-
      Of the rope's {Wa}, only {Wnet} has gone into her motion. The theorem counts what is left once every force has had
      its turn.

  - id: final-speed
    kcs: [KC31, KC20]
    difficulty: 0.45
    ask: So how fast is she moving there?
    number: v2
    axis: up
    tell: Her speed is v2 = sqrt(2*KE2/m) = sqrt(2 * {KE2} / {m}) = {v2}.
    hint:
      - Solve KE2 = 0.5*m*v2^2 for the speed.
      - Double {KE2}, divide by {m}, and take the square root. Her starting speed is already counted in that energy.
    mistakes:
      - when: v2^2
        reply: You still need the square root.
      - when: sqrt(2*Wnet/m)
        reply: That uses only the energy she gained. Use all of her kinetic energy.
      - when: v1 + sqrt(2*Wnet/m)
        reply: Energies add, but the speeds that go with them do not.
    finds: v2 = {v2}

  - id: sense-check
    kcs: [KC9]
    difficulty: 0.5
    say: >-
      We expected a gain in speed, and {v2} is a believable pace for a fast tow. Suppose a friend got
      {sqrt(2*(KE1 + Wa - Wg + Wf)/m) in m/s}, though even the rope acting alone would bring her only to
      {sqrt(2*(KE1 + Wa)/m) in m/s}.
    ask: Which slip could explain your friend's answer?
    choice:
      - leaving out the work of friction
      - leaving out her starting speed
      - leaving out the work of gravity
      - making gravity's work positive
    right: [making gravity's work positive]
    tell: >-
      To beat the rope acting alone, some other force must have been counted as helping. Your friend made gravity's work
      positive. Comparing with an easier case is a good way to catch such slips.
    hint:
      - Leaving out a force that holds her back cannot make her faster than the rope alone would. What could?
      - Try each slip in turn on KE2 = KE1 + Wa + Wg + Wf. Which one gives more than KE1 + Wa?

  - id: second-system
    kcs: [KC18, KC29]
    difficulty: 0.3
    say: Now the second method, with total mechanical energy. For that we want potential energy.
    ask: What must join the skier in the system?
    text: [the Earth, earth, the planet, skier and Earth, add the Earth]
    wrong: [the rope, the snow, the tow's motor, nothing, the air, the slope, the hill, the tow, friction, her skis]
    tell: >-
      We add the Earth, since gravitational potential energy belongs to the skier-Earth pair. The rope and the snow stay
      outside.
    hint:
      - Gravitational potential energy belongs to a pair. What pulls her down?
      - >-
        We want an object, and not a force. It is the one at the other end of her weight, and not anything that touches
        her.
    mistakes:
      - when: the rope
        reply: The rope pulls her, but the two share no potential energy.
      - when: gravity
        reply: That is a force. Which object exerts it?
    finds: "Method 2: skier+Earth"

  - id: zero-level
    kcs: [KC25]
    difficulty: 0.3
    ask: Where should we put h = 0, so that our system begins with no potential energy?
    text: [at the first flag, flag 1, the lower flag, at the start, her position at T1, her starting height, at T1,
      where she starts, the first one, her initial position]
    wrong: [at the second flag, at sea level, at the top of the slope, flag 2, at T2, at the top, where she ends,
      the end, halfway]
    tell: >-
      We measure heights from the snow at the first flag. Then GPE1 = 0 J, and her height at T2 is the h2 we already
      know.
    hint:
      - We are free to choose any level. Where is she at our first time point?
      - >-
        GPE is zero when she is at the zero level. Our system "begins" at our earlier time point, which is not where the
        slope or the tow begins.
    mistakes:
      - when: [at the bottom of the slope, the bottom, the ground]
        reply: We do not know how far below her the bottom of the hill is. Pick a place that the problem marks.
    finds: h = 0 at flag 1

  - id: total-at-first-flag
    kcs: [KC24]
    difficulty: 0.3
    ask: What is the system's total mechanical energy at T1?
    number: TME1
    tell: >-
      At the first flag the energy is all kinetic: TME1 = KE1 + GPE1 = {KE1} + 0 J = {TME1}.
    hint:
      - Add the kinetic and potential energies at the first flag.
      - >-
        She is at the zero level, so there is no GPE. But she is moving, and we have already found her kinetic energy
        there.
    mistakes:
      - when: "0"
        reply: The potential energy is zero there, but she is moving.
    finds: TME1 = {TME1}
    remedial: total-energy

  - id: is-it-isolated
    kcs: [KC26]
    difficulty: 0.3
    ask: Is the skier-Earth system isolated between the flags?
    text: ["no", not isolated, it is not, non-isolated, no because the rope and friction do work]
    wrong: ["yes", it is isolated, only at the first flag]
    tell: Forces from outside do work on this system, so it is not isolated, and we cannot expect TME2 to equal TME1.
    hint:
      - Does anything outside the system put energy in or take it out?
      - >-
        The system is only the skier and the Earth, so the rope and the snow are outside. Look back at the works that we
        found for them.
    remedial: isolated
    explain: >-
      Bringing the Earth inside removes gravity from the list of outside forces, but it does nothing about the others.

  - id: which-are-outside
    kcs: [KC28, KC26]
    difficulty: 0.6
    say: Since the system is not isolated, we need Wext, the work done on the system by outside forces.
    ask: Which of these belong in Wext? Choose all that do.
    choice: [the rope's work, gravity's work, friction's work]
    right: [the rope's work, friction's work]
    tell: >-
      Wext holds the rope's work and friction's work. Gravity now acts inside the system, and we count it as potential
      energy instead.
    hint:
      - For each force, name the object that exerts it, and ask whether that object is in the system.
      - >-
        The system is now the skier and the Earth. The sign of a work does not decide whether it belongs, and nothing
        may be counted twice.
    mistakes:
      - when: gravity's work
        reply: That counted when the skier was alone. Where is the Earth now?
    remedial: outside-work
    explain: >-
      Gravity must be counted exactly once, either as work or as potential energy. The choice of system decides which.
    follow_up:
      short:
        ask: Which other force comes from outside the system, yet adds nothing to Wext?
        text: [the normal force, normal, Fn, the support force, the snow's normal push]
        wrong: [her weight, friction, the rope's pull, gravity]
        tell: The normal force comes from the snow, which is outside, but it does no work.
      why:
        ask: What would go wrong if we kept gravity's work and used potential energy too?
        choice:
          - The climb would be charged for twice
          - The climb would be left out altogether
          - The units would no longer match
        right: [The climb would be charged for twice]
        tell: The climb would be charged for twice, and her kinetic energy would come out {GPE2} too low.

  - id: outside-work
    kcs: [KC28]
    difficulty: 0.45
    say: We found earlier that Wa = {Wa}, Wg = {Wg} and Wf = {Wf}.
    ask: What is Wext between the flags?
    number: Wext
    tell: The rope puts energy in and friction takes some out, so Wext = {Wa} + ({Wf}), or about {Wext}.
    hint:
      - Add the two outside works, with their signs.
      - The rope and the snow are outside, so add {Wa} and {Wf}. Gravity is inside now, and its work is left out.
    mistakes:
      - when: Wnet
        reply: That is the net work, which includes gravity's.
      - when: Wa - Wf
        reply: Friction's work is negative, so it should make the total smaller.
      - when: Wa
        reply: The rope is not the only outside force doing work.
    finds: Wext = {Wext}
    remedial: outside-work
    explain: >-
      Wext is larger than the net work because gravity's negative work is no longer in it. The cost of the climb will
      turn up as potential energy instead.

  - id: energy-equation
    kcs: [KC28, KC24]
    difficulty: 0.7
    ask: >-
      Write the energy equation for this system from T1 to T2, using KE1, KE2, GPE2 and whichever of Wa, Wf and Wg you
      need.
    formula: KE1 + Wa + Wf = KE2 + GPE2
    also: [KE1 + GPE1 + Wa + Wf = KE2 + GPE2, KE1 + Wext = KE2 + GPE2]
    symbols: [KE1, KE2, GPE1, GPE2, Wa, Wf, Wg, Wext]
    signed: [Wf]
    tell: Written out, TME1 + Wext = TME2 becomes KE1 + Wa + Wf = KE2 + GPE2.
    hint:
      - Start from TME1 + Wext = TME2, and replace each of the three terms.
      - The Earth is in the system, so GPE2 already counts gravity. The total at T1 is all kinetic.
    mistakes:
      - when: KE1 + Wa + Wf + Wg = KE2 + GPE2
        reply: Gravity is in there twice, once as work and once as potential energy.
      - when: KE1 + Wa - Wf = KE2 + GPE2
        reply: Wf is already negative, so it should be added like any other work.
      - when: KE1 + Wa + Wf + Wg = KE2
        reply: That is true, but it is our first method. With the Earth in the system, use potential energy for gravity.
      - when: KE1 = KE2 + GPE2
        reply: That would be for an isolated system.
    remedial: outside-work
    explain: >-
      The left side is what the system had, plus what crossed its boundary. The right side shows the forms in which that
      energy ends up.
    follow_up:
      short:
        ask: By how much does the total mechanical energy rise between the flags?
        number: Wext
        tell: The total rises by the outside work, {Wext}.
      why:
        ask: Why can the mechanical energy rise, although friction is acting?
        choice:
          - Friction does positive work going uphill
          - Potential energy is made by the climb
          - The rope adds more than friction removes
        right: [The rope adds more than friction removes]
        tell: Only the sum of the outside works matters, and the rope's outweighs friction's.

  - id: total-at-second-flag
    kcs: [KC28]
    difficulty: 0.4
    ask: What is the total mechanical energy at T2?
    number: TME2
    tell: At the second flag, TME2 = TME1 + Wext = {TME1} + {Wext} = {TME2}.
    hint:
      - Add the outside work to the total that the system started with.
      - >-
        The total began at {TME1}, and outside forces have done {Wext} since. Gravity's work is not added, as the GPE
        counts it.
    mistakes:
      - when: TME1
        reply: The total would stay the same only if the system were isolated.
      - when: Wext
        reply: That is the change in the total. Add what was there at T1.
      - when: KE2
        reply: That is only the kinetic part.
    finds: TME2 = {TME2}

  - id: gpe-at-second-flag
    kcs: [KC21]
    difficulty: 0.3
    ask: How much potential energy does the skier-Earth pair have at T2?
    number: GPE2
    tell: The pair has GPE2 = m*g*h2 = {m} * {g} * {h2} = {GPE2}.
    hint:
      - Use her vertical height above the zero level.
      - >-
        Multiply her weight, {Fg}, by her rise, {h2}. GPE is not gravity's work: it grows when she climbs.
    mistakes:
      - when: m*g*s
        reply: That uses the distance along the slope, where you need the height.
      - when: -GPE2
        reply: That is gravity's work. She is above the zero level, so what sign has the potential energy?
    finds: GPE2 = {GPE2}
    remedial: gravitational-pe

  - id: kinetic-again
    kcs: [KC24]
    difficulty: 0.4
    ask: By this method, how much of TME2 is left as kinetic energy?
    number: KE2
    also: [TME2 - GPE2]
    tolerance: 0.02
    tell: >-
      What is not potential is kinetic: KE2 = {TME2} - {GPE2}. Apart from rounding, that is the {KE2} we found before,
      so again v2 = {v2}.
    hint:
      - The total at T2 has two parts, and you have just found one.
      - The total is {TME2}, and {GPE2} of it is potential energy. The kinetic energy is what is left over.
    mistakes:
      - when: TME2 + GPE2
        reply: The potential energy is part of the total, not an addition to it.

  - id: why-they-agree
    kcs: [KC14, KC21]
    difficulty: 0.6
    say: The agreement is no accident. Look at what each method did with gravity.
    ask: Write gravity's work Wg in terms of GPE1 and GPE2.
    formula: Wg = GPE1 - GPE2
    also: [Wg = -GPE2]
    symbols: [Wg, GPE1, GPE2]
    tell: >-
      Gravity's work is minus the change in potential energy: Wg = GPE1 - GPE2. The two methods are one equation, with
      the gravity term moved to the other side.
    hint:
      - Compare our value of Wg with the amount by which the potential energy changed.
      - >-
        Gravity's work was negative while the GPE rose, by the same amount. Write a difference of the two GPEs, and
        check its sign with our values.
    mistakes:
      - when: Wg = GPE2 - GPE1
        reply: The potential energy went up, while gravity's work was negative.
    explain: >-
      Potential energy is a record of gravity's work. What gravity takes on the way up, it is ready to give back on the
      way down.

discuss:
  - id: third-share
    kcs: [KC30]
    difficulty: 0.3
    say: Let us follow the rope's {Wa}. Of that, {GPE2} became potential energy and {Wnet} became extra kinetic energy.
    ask: What did the rest become?
    text: [thermal energy, heat, thermal, heat from friction, internal energy, it warmed the snow and skis,
      lost as heat, heat and sound, thermal energy from friction]
    wrong: [more potential energy, more kinetic energy, it was destroyed, spring energy, friction, chemical energy,
      work, it disappeared, momentum]
    tell: >-
      The remaining {-Wf in J} became thermal energy where skis rub on snow. Every joule that the rope supplied is
      accounted for.
    hint:
      - One force took energy without storing it. What does rubbing do to surfaces?
      - >-
        Energy is never destroyed, and friction is a force, not a form of energy. Think what happens to the temperature
        of things that rub, and name the energy that goes with it.
    mistakes:
      - when: friction
        reply: That force is responsible. What form of energy does it produce?

  - id: steady-works
    kcs: [KC16, KC17]
    difficulty: 0.5
    say: >-
      A real tow soon settles down. Suppose the pull drops just enough for her to climb the next {s} at a constant
      speed.
    ask: Write the rope's work Wa over that stretch in terms of Wg and Wf.
    formula: Wa = -Wg - Wf
    symbols: [Wa, Wg, Wf]
    signed: [Wg, Wf]
    tell: >-
      At constant speed the net work is zero, so Wa + Wg + Wf = 0 and Wa = -Wg - Wf. The rope supplies exactly what
      gravity and friction take.
    hint:
      - Her kinetic energy does not change. What must the three works add up to?
      - >-
        At a constant speed the net work is zero, so the rope must cancel the other two together. Each symbol carries
        its own sign, so treat those two alike.
    mistakes:
      - when: Wa = Wg + Wf
        reply: Wg and Wf are both negative, so that would make the rope's work negative too.
      - when: Wa = -Wf
        reply: That would do on level ground, but she is still climbing.
    remedial: net-work

  - id: steady-pull
    kcs: [KC11, KC16]
    difficulty: 0.75
    say: Over that steady {s}, gravity and friction do the same work as before, {Wg} and {Wf}.
    ask: How hard must the rope be pulling?
    number: F_steady
    axis: up
    tell: The rope must do {-Wg in J} + {-Wf in J} of work in {s}. Dividing work by distance gives a pull of {F_steady}.
    hint:
      - Find the work that the rope has to do, then use Wa = F*s.
      - The rope must make up the {-Wg - Wf in J} that gravity and friction take over that distance.
    mistakes:
      - when: Ff
        reply: That would match friction, but she is also being hauled upward against gravity.
      - when: Fg*sin(theta)
        reply: That would do on frictionless snow.
      - when: Fg + Ff
        reply: The rope need not hold her whole weight. The snow carries most of it.

  - id: steady-total
    kcs: [KC28, KC24]
    difficulty: 0.65
    ask: While she climbs at constant speed, what happens to the skier-Earth system's total mechanical energy?
    text: [it increases, goes up, rises, grows, it gets bigger]
    wrong: [it stays the same, it decreases, it is zero, it is conserved, constant]
    tell: >-
      At constant speed the total still increases, because the potential energy grows while the kinetic energy holds
      steady. The net work on her is zero, but Wext is not.
    hint:
      - Take the kinetic and the potential energy one at a time.
      - >-
        A constant speed fixes only the kinetic energy. She is still getting higher, so what does the GPE do, and so the
        sum?
    mistakes:
      - when: [it stays the same, it is conserved, constant]
        reply: Her kinetic energy stays the same. What about the other part of the total?
    remedial: outside-work
    explain: >-
      Net work, which includes gravity's, changes the kinetic energy. Outside work, which leaves gravity out, changes
      the total.
    follow_up:
      short:
        ask: What is Wext over that steady stretch of {s}?
        number: GPE2
        also: [F_steady*s + Wf]
        tell: >-
          Wext equals the gain in the total, which is all potential energy: {GPE2}.
      why:
        ask: Why does a constant speed not show that a system is isolated?
        choice:
          - Outside work can go into potential energy
          - An isolated system must always be at rest
          - Outside work can only change the speed
        right: [Outside work can go into potential energy]
        tell: Energy can flow in from outside and be stored as potential energy, with no change of speed at all.

  - id: whole-tow
    kcs: [KC8, KC11]
    difficulty: 0.45
    say: Suppose the rope keeps up that steady pull of {F_steady} for another {s_tow}, to the top of the tow.
    ask: How much work does it do on her over that distance?
    number: F_steady*s_tow in J
    tell: >-
      In metres the distance is {s_tow in m}, so the rope does {F_steady} * {s_tow in m} of work. With the pull left
      unrounded, that comes to {F_steady*s_tow in kJ}.
    hint:
      - Newtons times metres give joules, so convert the distance first.
      - >-
        A kilometre is 1000 m. Multiply the distance in metres by the steady pull, {F_steady}, and not by the earlier
        one.
    mistakes:
      - when: F_steady*s_tow/1000
        reply: The distance is in kilometres. A joule is a newton times a metre.
      - when: F*s_tow
        reply: That uses the stronger pull she had between the flags.

  - id: let-go-isolated
    kcs: [KC26]
    difficulty: 0.4
    say: >-
      Suppose instead that she drops the rope at the second flag and coasts on uphill. The skier-Earth system is still
      not isolated.
    ask: Which force is to blame?
    text: [friction, kinetic friction, the friction force, Ff, friction from the snow]
    wrong: [gravity, the normal force, the rope's pull, her weight, tension, air resistance, momentum]
    tell: >-
      Friction still does work from outside as she coasts, so the mechanical energy now falls. Only on frictionless snow
      would letting go isolate the system.
    hint:
      - We want a force that comes from outside the system and also does work.
      - >-
        The rope is gone, and the Earth is inside the system. The snow still exerts two forces, so which of them does
        work?
    mistakes:
      - when: [gravity, her weight]
        reply: That does slow her, but it acts within the skier-Earth system.
      - when: the normal force
        reply: That comes from outside, but does it do any work?
    remedial: isolated

  - id: coasting-distance
    kcs: [KC17, KC31]
    difficulty: 0.85
    say: >-
      She lets go with {KE2} of kinetic energy. Gravity and friction go on acting as they did between the flags, where
      they did {Wg} and {Wf} of work in {s}.
    ask: How far up the slope does she coast before she stops?
    number: s_coast
    axis: up
    also: [0.5*m*v2^2/F_steady]
    tell: >-
      To stop her, the net work must be {-KE2 in J}. Between them, gravity and friction take {F_steady*s in J} in {s},
      so they hold her back with {F_steady}. She coasts {KE2} / {F_steady} = {s_coast}.
    hint:
      - >-
        What net work brings her kinetic energy to zero? Work out how much gravity and friction together take in each
        metre.
      - Gravity and friction take {F_steady in J/m} between them, and she has {KE2} to lose.
    mistakes:
      - when: KE2/Ff
        reply: Friction is not slowing her by itself. She is still climbing.
      - when: KE2/(Fg*sin(theta))
        reply: That leaves out friction.
      - when: TME2/F_steady
        reply: Only her kinetic energy is used up in coasting. The potential energy already gained stays.
    remedial: work-energy-theorem
    explain: With the rope gone, every metre takes the same bite out of her kinetic energy, until none is left.

  - id: downhill-signs
    kcs: [KC12]
    difficulty: 0.5
    say: Later she skis straight back down from the second flag to the first, with no rope.
    ask: Think of gravity and friction. Compared with the climb, whose work changes sign?
    choice: [gravity's only, friction's only, both of them, neither of them]
    right: [gravity's only]
    tell: >-
      Going down, gravity's work turns positive, since gravity keeps its direction while her motion reverses. Friction
      turns round with the motion, so its work stays negative.
    hint:
      - Her motion has reversed. For each force, ask whether it has reversed too.
      - >-
        The sign says whether a force is with the motion or against it. One of these keeps its direction when she turns
        round, and the other turns round with her.
    mistakes:
      - when: both of them
        reply: Does friction ever help her skis to slide?
    remedial: work-sign
    explain: Gravity gives back on the way down what it took on the way up. Friction takes its share in both directions.

  - id: downhill-net-work
    kcs: [KC16, KC12]
    difficulty: 0.6
    say: On the climb, gravity did {Wg} of work and friction did {Wf}.
    ask: What is the net work on her during the run down, from the second flag to the first?
    number: -Wg + Wf in J
    tell: On that run gravity gives her {-Wg in J} and friction takes {-Wf in J}, so the net work is {-Wg + Wf in J}.
    hint:
      - Both works have the same size as on the climb. Give each its new sign and add.
      - There is no rope now. Going down, gravity is with her motion, while friction is still against it.
    mistakes:
      - when: -Wg - Wf
        reply: That has friction helping her down.
      - when: -Wnet
        reply: This is not simply the climb in reverse. The rope is gone, and friction still opposes her.
      - when: Wg + Wf
        reply: Gravity is on her side now.
    remedial: net-work

  - id: zigzag-gravity
    kcs: [KC14]
    difficulty: 0.5
    say: On her next run she weaves down from the second flag to the first in wide turns, on a path twice as long.
    ask: How does gravity's work compare with its work on the straight run down?
    text: [it is the same, same, no change, unchanged, equal, "{-Wg in J}"]
    wrong: [it is twice as large, it is half as large, it is zero, doubles, more, less]
    tell: >-
      Gravity does the same {-Wg in J} as on the straight run down. She loses the same height, and the path makes no
      difference.
    hint:
      - Which distance does gravity's work depend on?
      - >-
        Sideways motion is at right angles to gravity, and adds no work, so neither length nor steepness counts. Compare
        the height lost on the two runs.
    mistakes:
      - when: [it is twice as large, doubles, more]
        reply: The path is twice as long, but has she dropped twice as far?
    explain: The extra distance is all sideways, at right angles to her weight, so gravity does no work along it.

  - id: zigzag-friction
    kcs: [KC15]
    difficulty: 0.5
    say: Suppose the friction force keeps its size of {Ff} all along that doubled path.
    ask: What work does friction do on the weaving run?
    number: 2*Wf in J
    tell: >-
      Friction opposes her along every metre of the path, so twice the distance gives twice the work: {2*Wf in J}.
    hint:
      - Unlike gravity, friction turns to face her wherever she heads.
      - >-
        Friction works along the whole path, which is now twice {s}. It opposes the motion all the way, and the sign
        must show that.
    mistakes:
      - when: Wf
        reply: The end points are the same, but her skis have rubbed over more snow.

  - id: why-weave
    kcs: [KC30, KC28]
    difficulty: 0.55
    ask: Why does weaving get her to the lower flag at a gentler speed?
    choice:
      - Less potential energy is released
      - More energy is turned into warmth
      - Energy is stored up in the turns
      - Her weight is smaller on a gentler path
    right: [More energy is turned into warmth]
    tell: >-
      The drop releases the same potential energy by either path, but weaving turns more of it into thermal energy. Less
      is left for kinetic energy, so weaving holds her speed down.
    hint:
      - Compare the two runs. Whose work changed, and where does that energy go?
      - >-
        She loses the same height either way, and her weight never changes. Friction acts over a longer path, so what
        does it make of the energy that it takes?
    mistakes:
      - when: Less potential energy is released
        reply: She starts and ends at the same heights as before.

  - id: other-zero-level
    kcs: [KC21, KC25]
    difficulty: 0.6
    say: Back to the climb. Suppose we had put h = 0 at the second flag instead, {h2} above the first.
    ask: What would GPE1, the potential energy at the first flag, have been?
    number: -GPE2 in J
    tell: >-
      The first flag would be {h2} below zero, so GPE1 = {-GPE2 in J}. The potential energy would still rise by {GPE2}
      on the climb, and v2 would be unchanged.
    hint:
      - Is the first flag above or below the new zero level, and by how much?
      - >-
        A place below the zero level has a negative height. Multiply her weight, {Fg}, by the first flag's height with
        its sign.
    mistakes:
      - when: GPE2
        reply: Heights below the zero level count as negative.
      - when: "0"
        reply: That was with the old zero level.

  - id: slanting-rope
    kcs: [KC11]
    difficulty: 0.6
    say: >-
      Some tows pull from an overhead cable. Suppose the same {F} acted at {rope_tilt} above the slope, which itself
      still rises at {theta}.
    ask: How much work would that pull do between the flags?
    number: Wa*cos(rope_tilt) in J
    tell: >-
      She moves along the slope, so the angle that counts is {rope_tilt}: the work is {F in N} * {s} * cos({rope_tilt})
      = {Wa*cos(rope_tilt) in J}.
    hint:
      - Use the angle between the pull and her direction of travel.
      - >-
        She moves along the slope, so the slope's own angle drops out. Multiply {F in N} by {s}, and by the cosine of
        the angle to the slope.
    mistakes:
      - when: Wa*cos(rope_tilt + theta)
        reply: You have used the angle to the horizontal, but she moves along the slope.
      - when: Wa
        reply: The pull is no longer wholly along her motion.
    remedial: work

  - id: chairlift
    kcs: [KC13, KC12]
    difficulty: 0.75
    say: >-
      At the end of the day she rides a chairlift up the hill. Its level seat pushes straight up on her with a normal
      force.
    ask: Does that normal force do work on her?
    choice:
      - "No: a normal force never does work"
      - "No: it is balanced by her weight"
      - "Yes: she moves partly along it"
      - "Yes: every contact force does work"
    right: ["Yes: she moves partly along it"]
    tell: >-
      The seat's normal force does positive work, because it points up and she is rising. The snow's did none only
      because she moved at right angles to it.
    hint:
      - Do not go by the force's name. Compare its direction with her motion.
      - >-
        An option needs the right reason as well as the right result. A force does work if the motion has a part along
        it, whatever other forces do. This push is straight up.
    mistakes:
      - when: "No: a normal force never does work"
        reply: That holds for a surface that stays still. This one is moving.
      - when: "No: it is balanced by her weight"
        reply: Balanced forces give zero net work, but each can still do work of its own.
