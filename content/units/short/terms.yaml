# Words that this unit adds to the course's, or uses more simply.
taut: A taut rope is pulled tight, so that it exerts a force.
slack: A slack rope hangs loose, and exerts no force.
headwind: A headwind blows against the way that you are going.
hover, hovering, hovers: To hover is to stay in one place in the air.
hub: The hub is the centre of a wheel.
radius: A circle's radius is the distance from its centre to its edge.
puck: A puck is a flat disc that slides over ice or a table.
shaft, mine shaft: A mine shaft is a deep, vertical hole.
