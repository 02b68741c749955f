# Four of the course's KCs, each stated as widely as this unit practises and tests it.
KC12:
  name: Sign of work
  kind: concept
  statement: A force's work is positive when it has a part along the motion, negative when it has a part against it, and
    zero when it is at right angles or nothing moves.
KC17:
  name: Work-energy theorem
  kind: principle
  statement: The net work on an object equals the change in its kinetic energy.
KC25:
  name: Zero level
  kind: skill
  statement: Potential energy is m*g*h, with h measured from any one level; the choice changes potential energies but not
    their differences.
KC27:
  name: Conservation of mechanical energy
  kind: principle
  statement: Mechanical energy stays the same when gravity alone does work, and otherwise changes by the work of the other
    forces.
