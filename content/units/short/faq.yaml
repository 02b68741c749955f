# Questions that students are expected to ask in this unit, beside those of the whole course.

# The four ideas
- ask: [how do I tell the sign of work, when is work negative, how do I know if work is positive or negative,
    when is work positive, how do I know if it is positive or negative]
  reply: >-
    Compare the force with the motion. A force with a part along the motion does positive work, one with a part against
    it does negative work, and one at right angles does none.
  at: [KC12, KC17, KC25, KC27]
- ask: [isn't down negative, is up positive, which direction is positive, does the axis matter for work]
  reply: >-
    The sign of work does not come from up, down, left or right. It comes from whether the force is with the motion or
    against it.
  at: [KC12, KC17, KC25, KC27]
- ask: [what does negative work mean, how can work be negative, how can work have a sign,
    what does the sign of work mean]
  reply: Negative work means that the force takes energy from the object.
  at: [KC12, KC17, KC25, KC27]
- ask: [do I need a minus sign, should I include the sign, do you want the size or the sign]
  reply: Give a work, a change or a GPE with its sign. A speed, a distance or an amount lost is a positive number.
  at: [KC12, KC17, KC25, KC27]
- ask: [is net work the same as the work of one force, difference between work and net work,
    does net work include gravity]
  reply: >-
    Net work adds up the work of every force, gravity included. One force's work can have a different sign from that
    total.
  at: [KC12, KC17, KC25, KC27]
- ask: [why is there no potential energy in the theorem, do I add GPE to the net work, am I counting gravity twice]
  reply: >-
    Count gravity once. Either put its work in the net work, which changes the kinetic energy, or use GPE and leave its
    work out.
  at: [KC12, KC17, KC25, KC27]
- ask: [why is the net work zero at constant speed, how can there be no net work when it rises,
    why is the net work zero, how can the net work be zero if it moves]
  reply: >-
    Net work is the change in kinetic energy. If the speed ends as it began, the positive and negative works have
    cancelled.
  at: [KC12, KC17, KC25, KC27]
  gives_away: [KC17]
- ask: [can kinetic energy be negative, why can't KE be negative, does energy have a direction, is work a vector,
    does direction matter, does the direction matter for kinetic energy]
  reply: Kinetic energy is 0.5*m*v^2. It is never negative, and is the same whichever way the object moves.
  at: [KC12, KC17, KC25, KC27]
  gives_away: [round-the-bend, up-and-back, bounce-off-rail, fastest-stone]
- ask: [why can't I add the speeds, why not subtract the speeds first, can I square the difference]
  reply: >-
    Work changes the kinetic energy, which goes with v^2. So turn each speed into an energy first, and add or subtract
    those.
  at: [KC12, KC17, KC25, KC27]
- ask: [which way round do I subtract, is it final minus initial, what does change mean]
  reply: A change is the final value minus the initial one, so a loss is a negative change.
  at: [KC12, KC17, KC25, KC27]
- ask: [where is the zero level, where is h = 0, where are we measuring from, what is our reference level]
  reply: >-
    In these problems the zero level moves from step to step. Use the one that was named last. A change in GPE needs
    none.
  at: [KC12, KC17, KC25, KC27]
  gives_away: [gpe-change-of-bar]
- ask: [isn't the ground always zero, why not measure from the ground, why do we keep moving the zero level]
  reply: The ground is only one choice among many. We move the zero level to see what depends on it and what does not.
  at: [KC25]
- ask: [whose GPE is it, does the GPE belong to the object or the Earth, what is the system]
  reply: >-
    Strictly, GPE belongs to the object and the Earth together, and so does the mechanical energy. We say "its GPE" for
    short.
  at: [KC12, KC17, KC25, KC27]
- ask: [when is mechanical energy conserved, how do I know if energy is conserved, when can I use conservation]
  reply: >-
    List the forces other than gravity. If none of them does work, mechanical energy is conserved. Otherwise it changes
    by the work that they do.
  at: [KC12, KC17, KC25, KC27]
- ask: [isn't energy always conserved, I thought energy was always conserved, how can energy be lost,
    where does the energy go, where does the extra energy come from]
  reply: >-
    Energy of all kinds together is always conserved. Mechanical energy is only a part: friction can turn it into
    thermal energy, and a motor or a muscle can add to it.
  at: [KC12, KC17, KC25, KC27]
- ask: [why doesn't gravity change the mechanical energy, why doesn't gravity count,
    gravity does work so why is it conserved]
  reply: >-
    Gravity's work only moves energy between GPE and kinetic energy. Both are in the total, so the total does not
    change.
  at: [KC12, KC17, KC25, KC27]
- ask: [is it conserved if there is no friction, doesn't no friction mean conserved, is it conserved at constant speed]
  reply: Neither a lack of friction nor a steady speed settles it. Ask whether any force other than gravity does work.
  at: [KC27]
- ask: [what about springs, is gravity the only conservative force]
  reply: >-
    A spring also has a potential energy, and is then treated just like gravity. There are no springs in these problems.
  at: [KC27]
- ask: [what is mechanical energy, what counts as mechanical energy, formula for mechanical energy]
  reply: "Here mechanical energy is the kinetic energy plus the GPE: 0.5*m*v^2 + m*g*h."
  at: [KC12, KC17, KC25, KC27]
- ask: [do I count air resistance, does air count, what about drag, is there air resistance, do we ignore the air,
    why do we ignore air resistance]
  reply: >-
    Leave the air out where the problem says to ignore it. Elsewhere it pushes against the motion, and counts like any
    other force.
  at: [KC12, KC17, KC25, KC27]
- ask: [what is the normal force, why do we need the normal force, what is the normal force for]
  reply: The normal force is a surface's push on whatever touches it, at right angles to the surface.
  at: [KC12, KC17, KC25, KC27]
- ask: [why does a perpendicular force do no work, why does the normal force do no work, does the normal force do work,
    why do the ropes do no work, does tension do work, why is the work zero, why doesn't gravity do work here,
    how can a big force do no work]
  reply: >-
    Only the part of a force along or against the motion does work. A force at right angles to the motion has no such
    part, however large it is.
  at: [KC12, KC17, KC25, KC27]
  gives_away: [slide-push, swing-ropes, bed-holds-up, weight-on-level, carrying-level, track-in-loop]
- ask: [does the path matter, why does gravity's work only depend on height, does the sideways distance matter,
    do I use the height or the length]
  reply: >-
    Sideways motion is at right angles to gravity, and adds no work. So gravity's work and the GPE depend only on the
    change in height.
  at: [KC12, KC17, KC25, KC27]
  gives_away: [gravity-on-slider, sideways-gust, gravity-on-three]
- ask: [does the zero level matter, does it matter where zero is, why are we allowed to pick where zero is,
    can I put the zero anywhere, won't a different zero change the answer, can I use the top instead]
  reply: >-
    Any level will do, so long as you keep to it. Moving it shifts every GPE by the same amount, so changes in GPE,
    works and speeds stay as they were.
  at: [KC12, KC17, KC25, KC27]
  gives_away:
    - zero-at-slide-top
    - gain-from-ground
    - from-sea-level
    - who-is-right
    - gpe-change-of-bar
    - ramp-in-mountains
    - hub-or-ground
    - zero-in-basement
- ask: [what is a zero level, what is a reference level, what does zero level mean]
  reply: The zero level is the place that we choose to measure heights from. There h = 0.
  at: [KC12, KC17, KC25, KC27]
- ask: [what was the starting speed, initial speed, what is the initial velocity, how fast is it going at the start]
  reply: At the start, {v1}.
  at: [KC12, KC17, KC25, KC27]
- ask: [what was the force, what is the pull, how hard is the push, how big is the force]
  reply: The force is {F}.
  at: [hoisted-bucket, air-hockey, airport-suitcase]
- ask: [is friction's work always negative, isn't friction always negative, can friction do positive work,
    why does friction point forward, which way does friction point, is friction always opposite to the motion,
    formula for friction's work]
  reply: >-
    Friction opposes slipping between two surfaces. The crate would slip backward on the bed, so friction pushes it
    forward, along its motion, and does positive work.
  at: [crate-on-truck]
  gives_away: [friction-forward, gpe-on-truck]
- ask: [is this static or kinetic friction, what about static friction, difference between static and kinetic friction]
  reply: >-
    Static friction holds things that are not sliding, as with a load that rides on a truck. Kinetic friction acts while
    they slide.
  at: [KC12, KC17, KC25, KC27]
- ask: [do I count air resistance, does air count, is there air resistance, what is the drag force, what about drag]
  reply: The air matters here. It pushes up on the parachute, and that is why she sinks so slowly.
  at: [parachute]
- ask: [how far does she fall, what was the height, what was the distance]
  reply: We follow her for the last stretch, {drop}.
  at: [parachute]
- ask: [what is g, where does 1.6 come from]
  reply: The Moon pulls with 1.6 newtons on each kilogram, so here g is 1.6 m/s^2.
  at: [moon-lander]
- ask: [is friction's work always negative, why is friction's work negative, which way does friction point,
    is friction always opposite to the motion, formula for friction's work]
  reply: >-
    On something that slides over a fixed surface, friction points against the motion. Its work is then minus its size
    times the distance slid.
  at: [water-slide, escape-ramp, up-and-down-ramp, airport-suitcase, braking-downhill, toy-loop]
  gives_away: [friction-going-up, gravel-as-towed, which-changes-sign]
- ask: [do I use 12 or 5, which distance do I use]
  reply: Gravity points straight down, so only the vertical height counts.
  at: [water-slide]
  gives_away: [gravity-on-slider]
- ask: [doesn't slowing down mean negative work, it is slowing so isn't the work negative,
    it speeds up so isn't the work positive, does the speed matter for the sign]
  reply: >-
    A change of speed gives the sign of the net work, of all the forces together. For one force, look only at whether it
    is along the motion or against it.
  at: [KC12]
- ask: [it is going down so isn't it negative, the force is up so isn't it positive, up is positive,
    it is going left so isn't it negative, it goes up so isn't the work positive]
  reply: >-
    Up, down, left and right do not set the sign of work. One force's work is positive along the motion and negative
    against it, and the net work follows the speed.
  at: [KC12, KC17]
- ask: [isn't turning an acceleration, doesn't changing direction take work, the velocity changes so isn't there work]
  reply: >-
    Turning is an acceleration, and takes a force. But net work follows the kinetic energy, which depends on the speed
    and not on the direction.
  at: [KC12, KC17]
- ask: [why do my arms get tired, doesn't it take effort, it burns fuel so isn't there work, isn't holding it work]
  reply: >-
    Muscles and engines spend energy just to keep up a force. Work on the object counts only its motion along or against
    that force.
  at: [KC12]
- ask: [does GPE depend on speed, does speed matter for potential energy, does it matter that it is moving]
  reply: GPE depends on the mass, g and the height above the zero level. Speed belongs to the kinetic energy.
  at: [KC25]
- ask: [why not mgh, isn't the net work mgh, why doesn't the height matter, don't I need the forces,
    don't I need the distance]
  reply: >-
    Gravity's work, of size m*g*h, is only one force's share. The net work takes in every force, and can also be found
    from the change in kinetic energy alone.
  at: [KC17]
- ask: [is mechanical energy the same as kinetic energy, it speeds up so doesn't the energy increase,
    it slows down so doesn't the energy decrease, it is falling so doesn't it lose energy,
    it goes higher so doesn't it gain energy]
  reply: >-
    Mechanical energy is the kinetic energy and the GPE together, so one part does not settle it. The sum changes only
    by the work of forces other than gravity.
  at: [KC27]
- ask: [why can't I use kinematics, can I use suvat, can I use F = ma instead]
  reply: >-
    Where the acceleration is constant, kinematics gives the same result. Energy also works on curved paths, and is what
    we are practising.
  at: [KC12, KC17, KC25, KC27]
- ask: [why not just double it, doesn't twice the speed mean twice the energy, why is the speed squared]
  reply: Kinetic energy is 0.5*m*v^2, so it grows with the square of the speed, and not in step with it.
  at: [KC17]

# The situations
- ask: [how high is the window, how far does the bucket go, what was the height]
  reply: The window is {h} above the ground.
  at: [hoisted-bucket]
- ask: [why is the pull bigger than the weight, shouldn't the pull equal the weight, is it going at constant speed]
  reply: >-
    The pull equals the weight only at a steady speed. Up to the window she pulls harder than that, so the bucket speeds
    up.
  at: [hoisted-bucket]
- ask: [what does hoist mean, what is hoisting]
  reply: To hoist something is to lift it with a rope.
  at: [hoisted-bucket]
- ask: [do we need the length of the slide, what is the 12 m for, does the shape of the slide matter]
  reply: With no friction, the length and shape play no part. The energy depends on the vertical height alone.
  at: [water-slide]
- ask: [how high is the slide, what was the height]
  reply: The slide is {h} high.
  at: [water-slide]
- ask: [what is a trough]
  reply: The trough is a long, shallow, level channel of water at the end of the slide.
  at: [water-slide]
- ask: [how far does the lift go, what is the total distance, how far does it drop]
  reply: It goes from 6.0 m above the street to 4.0 m below it. Add the two for the distance.
  at: [lift-to-basement]
- ask: [do we need the speed, what is the speed for, why are we given the speed]
  reply: >-
    For the trip down, all that matters is that the speed is steady. Its value would matter if the lift sped up or
    stopped.
  at: [lift-to-basement]
- ask: [what about the counterweight, what about the motor]
  reply: >-
    The motor, the brake and any counterweight are at the cable's other end. They act on the lift only through the
    cable.
  at: [lift-to-basement]
- ask: [what about the force of the throw, doesn't my hand still push them, what keeps them going up]
  reply: >-
    Your hand's force ends when the keys leave it. They keep rising because they are already moving, and no force is
    needed for that.
  at: [keys-to-window]
- ask: [how high is the window, what was the height]
  reply: The window is {h} above your hand.
  at: [keys-to-window]
- ask: [how steep is the hill, how long is the road, don't we need the braking force, what is the friction]
  reply: >-
    We need neither the road's length nor the braking force. The speeds and the drop in height give the energies at both
    ends.
  at: [braking-downhill]
- ask: [what about the spinning wheels, do the wheels have energy]
  reply: >-
    Spinning wheels do hold a little kinetic energy. We leave it out, and treat her and the bike as one simple object.
  at: [braking-downhill]
- ask: [how long are the ropes, don't we need the angle, do we need the length of the rope]
  reply: We need neither the ropes' length nor their angle. Her two heights tell us how the GPE changes.
  at: [garden-swing]
- ask: [what if she pumps her legs, why does she sit still, is someone pushing her]
  reply: By pumping her legs she could add energy from her muscles. Here she sits still and nobody pushes.
  at: [garden-swing]
- ask: [what is the coefficient of friction, don't we need mu, why not use mu times the normal force,
    how do I get friction with no mu]
  reply: >-
    The rule mu*Fn is for surfaces that slide. The crate does not slip, so friction is just as large as is needed to
    keep it with the truck.
  at: [crate-on-truck]
- ask: [what is the bed, what is a flat bed]
  reply: The bed is the flat floor at the back of the truck, where the load stands.
  at: [crate-on-truck]
- ask: [doesn't the engine push the crate, what about the engine's force]
  reply: The engine does not touch the crate. The truck can act on it only through the bed.
  at: [crate-on-truck]
- ask: [why doesn't she speed up, why is the speed steady, is this terminal velocity]
  reply: >-
    The air's upward push has grown to match her weight, so the forces balance. That steady speed is called terminal
    velocity.
  at: [parachute]
- ask: [how big is the air resistance, don't we need the drag force]
  reply: We can do without it. The air's work follows from what happens to her energy.
  at: [parachute]
- ask: [does the car have a motor, what drives the car, what does coast mean]
  reply: The car has no motor. Once over the first hill it just rolls, which is what coasting means.
  at: [coaster-hills]
- ask: [how high are the hills, what was the height]
  reply: The first hilltop is at {h1}, and the second at {h2}, both from the ground.
  at: [coaster-hills]
- ask: [what about buoyancy, does the water's work include upthrust, does he float]
  reply: The water's work here covers everything that the water does to him, both its drag and its buoyant push.
  at: [high-dive]
- ask: [why treat him as a point, does his height matter, does he jump]
  reply: He simply drops, without jumping. Treating him as a point gives him one height at each moment.
  at: [high-dive]
- ask: [what is an air table, why is there no friction]
  reply: An air table blows air through tiny holes, so the puck floats and slides with almost no friction.
  at: [air-hockey]
- ask: [is the velocity negative, should I use a minus for left, is the force negative]
  reply: >-
    Along x, the velocity, the force and the displacement are all negative. Kinetic energy uses the speed, and work
    compares the force with the motion.
  at: [air-hockey]
- ask: [what is a barbell, what is the bar]
  reply: A barbell is a steel bar with weights on both ends. We call it the bar for short.
  at: [barbell]
- ask: [how fast does she lower it, is the speed constant, what force does she use]
  reply: We are not told how she moves it, and need not know. It is at rest at the start and at the end.
  at: [barbell]
- ask: [what is the angle of the throw, don't we need the angles, do I need components]
  reply: We are not told the angles. Energy is a scalar, so there is nothing to split into components.
  at: [three-stones]
- ask: [how high is the cliff, what was the height]
  reply: The stones leave the hand {h} above the sea.
  at: [three-stones]
- ask: [what is an escape ramp, what is the gravel for]
  reply: An escape ramp is a side track of deep gravel, built to stop a vehicle whose brakes have failed.
  at: [escape-ramp]
- ask: [can I answer in kJ, the numbers are huge]
  reply: Joules and kilojoules are both fine. One kJ is 1000 J.
  at: [escape-ramp]
- ask: [what about the centripetal force, doesn't he accelerate, is the net force zero]
  reply: >-
    The net force is not zero: it points to the hub, and turns him. At a steady speed it is always at right angles to
    his motion.
  at: [ferris-wheel]
  gives_away: [ferris-wheel/net-work-on-rider]
- ask: [what is the radius, how big is the wheel, how high is the top]
  reply: The radius is {R}, so the top is twice that far above the bottom.
  at: [ferris-wheel]
- ask: [what is the angle of the ramp, how high does it go, don't we need the slope]
  reply: We are not told the slope, and can do without it. The energies tell us all that we need.
  at: [up-and-down-ramp]
- ask: [why doesn't it stay at the top, why does it slide back]
  reply: The ramp is steep enough for gravity's pull along it to beat friction.
  at: [up-and-down-ramp]
- ask: [what is thrust, what does thrust mean]
  reply: Thrust is the push that a rocket engine gives to its craft.
  at: [moon-lander]
- ask: [what is g here, do I use 9.8 on the moon]
  reply: On the Moon, use 1.6 m/s^2 in place of the Earth's 9.8 m/s^2.
  at: [moon-lander]
- ask: [why cosine, sine or cosine]
  reply: >-
    The angle is between the pull and the motion. The part of the pull along the motion is next to that angle, so it
    goes with the cosine.
  at: [airport-suitcase]
- ask: [does the strap lift the case, what about the upward part of the pull]
  reply: The upward part is far less than the weight, so the case stays on the floor.
  at: [airport-suitcase]
- ask: [why doesn't it fall off, will it make it round the loop]
  reply: At the top it is fast enough to stay pressed against the track. You may take it that it gets round.
  at: [toy-loop]
- ask: [what is the radius of the loop, how high is the loop]
  reply: The top of the loop is at {h2}. Only its height matters here.
  at: [toy-loop]
- ask: [what is the tension, how hard does the cord pull, what is the force of the cord]
  reply: We are not told the cord's pull. Its work follows from what happens to the parcel's energy.
  at: [delivery-drone]
- ask: [how high is the mark, where is the ground]
  reply: We are not told how high the mark is, and need not know. Only the {h} climb matters.
  at: [delivery-drone]
- ask: [does mgh work underground, is g the same in a mine]
  reply: Over a few tens of metres g hardly changes, so m*g*h works below the ground as it does above.
  at: [mine-shaft]
- ask: [what is a winch, what is ore, what is a tub]
  reply: The tub is a big bucket of rock. The winch is the motor and drum that wind its cable in.
  at: [mine-shaft]
