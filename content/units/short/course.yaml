# A unit for one period. Each half of a problem has one step on each of the four KCs, so practice is even
# wherever the time runs out.
format: 1
title: Work and energy
problems:
  - hoisted-bucket
  - water-slide
  - lift-to-basement
  - keys-to-window
  - braking-downhill
  - garden-swing
  - crate-on-truck
  - parachute
  - coaster-hills
  - high-dive
  - air-hockey
  - barbell
  - three-stones
  - escape-ramp
  - ferris-wheel
  - up-and-down-ramp
  - moon-lander
  - airport-suitcase
  - toy-loop
  - delivery-drone
  - mine-shaft
