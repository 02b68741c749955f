- title: Work and kinetic energy
  text: |
    Work is the energy that a force gives to a moving object, or takes from it. Work and energy are measured in joules (J). A steady force F, acting over a distance s at an angle theta to the motion, does

      W = F*s*cos(theta)

    So a force along the motion does positive work, F*s. One against the motion does negative work, -F*s. One at right angles does none.

    An object of mass m and speed v has kinetic energy

      KE = 0.5*m*v^2

    The net work is the work of all the forces, added with their signs. The work-energy theorem says that it is the change in kinetic energy:

      net work = final KE - initial KE

- title: Potential and mechanical energy
  text: |
    Gravity pulls an object down with its weight, m*g, where g = 9.8 m/s^2. Raising the object stores gravitational potential energy:

      GPE = m*g*h

    The height h is measured up from a zero level, which we are free to choose. Below that level, h is negative.

    Mechanical energy is the two energies together:

      mechanical energy = KE + GPE

    It is conserved, which means that it stays the same, when gravity is the only force that does work. Otherwise it changes by the work of the other forces.

    Type a number with its unit, and with its sign if it is negative: -40 J.
