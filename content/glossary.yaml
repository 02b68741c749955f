# The words that the judge knows. Endings need no entries: "conserve" covers "conserved" and "conservation".
# A phrase listed under two terms takes the sense that the key uses, and otherwise the first.
version: 1

abbreviations:
  kinetic energy: [KE, K.E., Ek, KE1, KE2, KE3]
  potential energy: [PE, P.E., Ep, pot energy]
  gravity potential energy: [GPE, G.P.E., PEg, Ug, GPE1, GPE2, GPE3]
  spring potential energy: [SPE, EPE, PEs, SPE1, SPE2, SPE3]
  total mechanical energy: [TME, TME1, TME2, TME3]
  mechanical: [mech]
  energy: [nrg]
  conserve: [cons, consv, conserv]
  conserve energy: [CoE, conversation of energy]
  conserve mechanical energy: [CoME]
  work energy: [WET, work kinetic energy, WE theorem, W-E theorem, work energy equation]
  total work: [Wnet]
  outside work: [Wext]
  total force: [Fnet]
  newton: [N]
  gravity: [Fg, grav, mg]
  normal: [Fn, N, norm]
  friction: [Ff, fric]
  spring force: [Fs]
  perpendicular: [perp]
  positive: [pos, +ve, +]
  negative: [neg, -ve, "-"]
  velocity: [vel, velo]
  direction: [dir]
  opposite: [opp]
  same: [const]
  isolated: [iso]
  outside: [ext]
  change: [diff]
  acceleration: [accel]
  increase: [inc, incr]
  decrease: [dec, decr]
  theorem: [thm]
  positive work: [pos work]
  negative work: [neg work]
  sine: [sin]
  cosine: [cos]
  maximum: [max]
  minimum: [min]
  joule: [J]
  kilojoule: [kJ]
  newton metre: [Nm]
  watt: [W]
  work: [W]
  metre: [m]
  centimetre: [cm]
  kilogram: [kg, kgs, kilo]
  gram: [gm]
  metre per second: [m/s, mps]
  degree: [deg]

synonyms:
  # Energy
  kinetic energy: [kinetic, energy of motion, motion energy, movement energy, energy of movement]
  potential energy: [potential, stored energy]
  gravity potential energy: [gravitational energy, gravity energy, grav energy, gravitational potential, height energy]
  spring potential energy: [spring energy, elastic energy, energy stored in the spring, stored in the spring,
    strain energy, spring potential, elastic potential]
  mechanical energy: [mechanical]
  thermal energy: [thermal, heat, heat energy, warmth, internal energy, heats up, warms up, warmer, hotter, lost as heat,
    lost to heat]
  sound: [noise, sound energy]
  convert: [transform, conversion]
  convert to: [turn into, turned to, turns to, change into, changed to, changes to, become, became, goes into, went into, went to,
    turn it into, turn it to]
  transfer: [pass on, hand over, carry]
  isolated: [closed system]
  count: [account for, include, charge for, factor in, cover]
  count double: [double count]
  both direction: [both ways, either way, each way, both times, up and down]
  outside: [external, outer]
  inside: [internal, within, internal to]
  inside system: [in the system, in our system, part of the system, part of our system]
  total: [net, sum, overall, combined, resultant, altogether]

  # Forces
  gravity: [gravitational, gravitation, weight, gravity force, gravitational force, weight force, force of gravity,
    force due to gravity, gravitational pull, pull of gravity, pull of the Earth, Earth's pull, Earth's gravity]
  normal: [normal force, normal push, normal reaction, normal reaction force, normal contact force, reaction force, support force]
  friction: [frictional, friction force, frictional force, force of friction, kinetic friction, sliding friction,
    kinetic friction force, rubbing]
  no friction: [frictionless]
  drag: [air resistance, air friction, air drag, wind resistance, drag force]
  tension: [tension force]
  spring: [elastic]
  spring force: [restoring force]
  cancel: [balance, offset, counteract, cancel out, balance out]
  compress: [squeeze, squash, squish]
  stretch: [extend, extension, elongate]
  relaxed: [unstretched, uncompressed, natural length, relaxed length, rest length]

  # Motion and place
  motion: [has gone, velocity, disp, move, movement, displacement, travel, path, slide, arc, trajectory]
  rest: [stationary, motionless, standstill, stop, not moving, doesn't move, halt, standing, sitting still, does not move, no motion, no movement,
    no displacement, standing still, zero speed, zero velocity, speed zero, velocity zero, speed is zero, velocity is zero, no speed, no velocity]
  speed: [how fast, velocity, v]
  increase speed: [faster, quicker, gains speed, picks up speed, speeds up, speeding up, sped up]
  decrease speed: [slower, slows, slows down, slowing down, slowed down, decelerate]
  height: [h, hight, altitude, elevation, how high]
  distance: [how far]
  same distance: [same long, same far, same length]
  same speed: [same fast, same quickly]
  same height: [same high]
  increase distance: [farther, further]
  increase mass: [heavier]
  decrease mass: [lighter]
  ground: [floor, ground level, floor level]
  earth: [planet]
  air: [atmosphere]
  top: [highest point, peak, apex, summit, maximum height, max height]
  bottom: [lowest point, foot, base]
  start: [begin, began, beginning, initial, outset, early]
  touch: [hit, strike]
  touch ground: [land, impact, touchdown, reach the ground]
  pass: [go past, go by]
  long: [far]
  hold: [held]
  large: [big]
  small: [tiny]
  too large: [too high]
  too small: [too low]
  1000 joule: [1 kJ, 1 kilojoule]
  wrong: [error, mistake]
  grip: [grab, take hold of]
  choose: [pick, chose, chosen, select, decide]
  end: [final, finish]
  slope: [ramp, incline, hill]
  down slope: [downhill]
  up slope: [uphill]
  decrease than: [lower than, below]
  increase than: [higher than, above]
  below: [beneath, underneath, lower than]
  above: [higher than]
  quick: [fast, brief, rapid]
  run out: [ran out]
  missing: [left out, leave out, forgot, forget, omit, ignore]
  rough stretch: [rough part, rough portion, rough patch, rough section]
  halfway: [midway, midpoint, middle]
  rope: [string, cord, cable]
  centre: [center, middle]
  size: [magnitude]
  portion: [section]
  part: [some, partly, component, portion]
  scalar: [scaler]
  no direction: [scalar]
  metre: [meter]
  centimetre: [centimeter]

  # Directions
  up: [upward, straight up, positive y, vertically up, vertically upward, skyward, goes up, going up]
  down: [downward, straight down, negative y, minus y, vertically down, vertically downward, goes down, going down, toward the ground,
    towards the ground, to the ground]
  forward: [ahead]
  backward: [back, behind]
  leftward: [left, to the left]
  rightward: [right, to the right]
  horizontal: [sideways, horiz]
  vertical: [vert]
  perpendicular: [right angle, 90 degrees, 90 deg, 90, 90 degrees to, orthogonal, normal to, perpendicular to, right angle to]
  no part parallel: [perpendicular, perpendicular to, right angle to, 90 degrees to]
  parallel: [along, same direction, same way, in line, in the direction of]
  opposite: [oppose, against, antiparallel, resist, reverse, flip, other way, 180 degrees, 180 deg]

  # Amounts
  increase: [more, greater, grater, bigger, larger, higher, stronger, longer, over, grow, grew, rise, gain, raise, add,
    goes up, going up, went up, up, builds up, put in, harder, boost, strengthen]
  decrease: [less, fewer, smaller, lower, weaker, shorter, under, shrink, reduce, drop, fall, lose, loose, lost, loss, diminish, remove,
    lessen, goes down, going down, went down, down, take away, takes out, use up, uses it up,
    take, get rid of, drain, steal, sap, dwindle, weaken, fade, dies down]
  same: [equal, identical, unchanged, constant, steady, unaffected, no change, not change, never changes, no different,
    as it was, no difference, not different, not make a difference, makes no difference,
    no effect, stays, remains, stays the same, remains the same, stays constant,
    remains constant, nothing happens, nothing changes, conserved, nothing, neither, tie, same much]
  conserve: [preserve, same, constant, unchanged, not change, never changes, no change, stays the same, remains the same,
    stays constant, remains constant]
  change: [different, differ, difference, vary, delta]
  positive: [plus, above zero, greater than zero, more than zero, bigger than zero]
  negative: [minus, below zero, under zero, less than zero, smaller than zero, lower than zero]
  zero: [none, nothing, zilch, no work, zero work, not do work, not do any work, 0 J, 0 joules, neither]
  motion down: [fall]
  release: [let go, lets it go, letting go, let go of, drop, start, begin]
  maximum: [greatest, largest, biggest, highest, most]
  minimum: [least, smallest, lowest]
  double: [twice, 2 times, 2x, x2, times 2, factor of 2, double increase, increase double, increase by double]
  triple: [3 times, 3x, x3, times 3, factor of 3, triple increase, increase triple, increase by triple]
  quadruple: [4 times, 4x, x4, times 4, factor of 4, fourfold, quadruple increase, increase quadruple,
    increase by quadruple, up 4 times, goes up 4 times]
  half: [halve, 1/2, 0.5 times, decrease by half, decrease to half, cut in half]
  quarter: [1/4, a fourth]
  independent: [not depend, not matter, irrelevant, regardless]
  vanish: [disappear, destroyed, gone]
  first: [1st]
  second: [2nd]
  third: [3rd]

# In each group, naming one rules out the others.
opposites:
  - [increase, decrease, same]
  - [same, change]
  - [positive, negative, zero]
  - [double, triple, quadruple, half, quarter, same]
  - [maximum, minimum]
  - [up, down, horizontal]
  - [up, down, forward, backward]
  - [up, down, leftward, rightward]
  - [vertical, horizontal]
  - [perpendicular, parallel, opposite]
  - [top, bottom]
  - [above, below]
  - [start, end]
  - [before, after]
  - [first, second, third]
  - [inside, outside]
  - [isolated, open]
  - [rest, motion]
  - [compress, stretch, relaxed]
  - [push, pull]
  - [conserve, vanish, create]
  - [conserve, decrease, increase]
  - [scalar, vector]
  - [kinetic, potential, thermal, chemical, electrical, nuclear]
  - [energy, momentum, mass, charge, power]
  - [gravity, normal, friction, drag, tension, spring, electric, magnetic]
  - [speed, acceleration, height, mass]
  - [joule, newton, watt, kilogram, metre, pascal, calorie]

# What else students write for a symbol in a formula. A subscript may follow: "PE1" for GPE1.
symbols:
  m: [mass]
  g: [gravity]
  h: [height, deltah]
  v: [speed, velocity]
  k: [spring constant]
  d: [x, deltax, distance, compression, stretch, displacement]
  s: [d, x, deltax, distance, displacement]
  F: [force]
  W: [work]
  mu: [u, muk, uk]
  theta: [angle, th, thetha, teta, tetha]
  omega: [w]
  KE: [K, E, Ek, kinetic energy, kinetic]
  GPE: [PE, E, U, Ug, Ep, PEg, gravitational potential energy, potential energy, potential]
  SPE: [PE, E, U, Us, EPE, PEs, spring potential energy, elastic potential energy, potential energy]
  TME: [E, ME, total mechanical energy, mechanical energy, total energy]
  Fg: [weight]
  Fn: [N, normal force]
  Ff: [friction, friction force]
  Wnet: [W, Wtotal, Wtot, net work]
  Wext: [W]
  Wf: [W, Wfric, Wfriction, work]
  Wg: [W, Wgrav, Wgravity, work]
  Wa: [W, work]

# The unit of each symbol, which a student may write after a formula for it.
units:
  J: [KE, GPE, SPE, TME, W, Wnet, Wext, Wf, Wg, Wa]
  N: [F, Fg, Fn, Ff, Fnet]
  m/s: [v]

# Amounts that students give in words.
amounts:
  0 m/s: [rest, stationary, stopped, stops, not moving]
  0 deg: [parallel, same direction]
  90 deg: [right angle, perpendicular]
  180 deg: [opposite, opposite direction, antiparallel]

# What questions are about. A student may add one to a whole answer: "negative work" for "negative".
topics: [work, energy, force, speed, velocity, motion, momentum, angle, convert, store, dissipate]

# Words that add nothing to an answer.
generic: [law, principle, theorem, rule, concept, quantity, type, kind, form, object, thing, act, exert, point, direction,
  directed, sign, value, amount, unit, called, use, apply, straight, directly, exactly, happen, way, system, pair, due,
  call, measure, name, case, problem, situation, stuff, instant, bit, relation]

# Words whose endings matter, since a shorter form means something else.
distinct: [position, conversion, conservative, relative, generate, university, equation]

# More words of the subject. They are never taken for misspellings, and never passed over in an answer.
words: [conservation, compression, time, inertia, impulse, pressure, temperature, torque, angular, linear, rotational,
  static, magnetic, electric, light, matter, volume, density, area, length, width, surface, air, water, wind, fraction,
  consume, reserve, observe, contract, expand, square, root, cube, inverse, proportional, divide,
  multiply, subtract, cosine, sine, tangent, component, equilibrium, accelerate, insulated, absorb, release,
  little, infinite, high, low, big, small, large, fast, slow, heavy,
  hand, head, wall, table, track, hill, ball, block, box, cart, halfway, level, sprint, salt, scale, sector, eight]
