# Words that this unit adds to the course's, or uses more simply.
taut: A taut rope is pulled tight, so that it exerts a force.
slack: A slack rope hangs loose, and exerts no force.
headwind: A headwind blows against the way that you are going.
hover, hovering, hovers: To hover is to stay in one place in the air.
hub: The hub is the centre of a wheel.
radius: A circle's radius is the distance from its centre to its edge.
puck: A puck is a flat disc that slides over ice or a table.
shaft, mine shaft: A mine shaft is a deep, vertical hole.
conservation of mechanical energy, conservation of energy: >-
  Conservation of mechanical energy says that KE + GPE stays the same when gravity is the only force that does work.
total mechanical energy, mechanical energy, total energy, TME: >-
  Mechanical energy is the kinetic energy and the gravitational potential energy taken together.
platform: A platform is a raised floor to stand on.
hoist, hoists: To hoist something is to raise it on a rope.
cruise, cruises, cruising: To cruise is to travel at a steady speed.
barbell: A barbell is a metal bar with weights at its ends.
