# The model that wrote the unit worked these out a second time, without the keys' expressions.
hoisted-bucket/kinetic-at-window: 44 J
water-slide/speed-off-slide: 9.899 m/s
lift-to-basement/cable-work: -49000 J
keys-to-window/kinetic-of-keys: 4.12 J
braking-downhill/lost-in-brakes: 4720 J
garden-swing/speed-at-lowest: 3.96 m/s
crate-on-truck/friction-from-theorem: 48 N
parachute/air-work: -68600 J
coaster-hills/speed-on-second-hill: 10.68 m/s
high-dive/water-work: -4116 J
air-hockey/speed-after-push: 4 m/s
barbell/lifter-work: -588 J
three-stones/splash-speed-of-b: 19.85 m/s
escape-ramp/gravel-work: -302000 J
ferris-wheel/seat-work: 9800 J
up-and-down-ramp/back-at-start: 26 J
moon-lander/thrust-work: -64000 J
airport-suitcase/suitcase-speed: 2.236 m/s
toy-loop/speed-at-loop-top: 2.8 m/s
delivery-drone/cord-work: 187 J
mine-shaft/tub-speed: 4 m/s
test/piano-crane/cable: -5880 J
test/piano-crane/total: d
test/library-book/on-floor: -11.76 J
test/library-book/on-shelf: 17.64 J
test/library-book/gravity: -17.64 J
test/go-kart/slowing: -960 J
test/go-kart/boost: 6 m/s
test/toboggan/icy: 10.17 m/s
test/toboggan/slushy: 636 J
test/toboggan/normal: b
test/dog-leash/dog-east: -120 J
test/dog-leash/dog-west: 75 J
test/flowerpot/change: -117.6 J
test/flowerpot/agree: d
test/towed-boat/final: 650 J
test/towed-boat/steady: 0 J
test/trapeze/rise: 1.837 m
test/trapeze/why: a
test/escalator/net: c
test/escalator/change: 2940 J
test/escalator/upper-floor: -1470 J
test/goalkeeper/force: 150 N
test/goalkeeper/signs: b
test/cave/climb: 10290 J
test/cave/meaning: d
test/hailstone/change: -9.8 J
test/hailstone/signs: a
test/garden-roller/slanted: -150 J
test/garden-roller/weight: 0 J
test/wall-bounce/net: -9 J
test/two-slides/speeds: c
test/kite-flyers/convert: 25 J
test/kite-flyers/whose-higher: b
test/ice-boats/energies: d
test/skid-marks/faster: 72 m
test/bouncing-ball/lost: 3.92 J
test/bouncing-ball/when: b
test/bouncing-ball/whole-trip: 3.92 J
test/waiter/friction: a
test/flying-cork/kinetic: 5 J
test/flying-cork/raised: 3.1 J
test/hill-climb/net: -150000 J
test/hill-climb/change: 95000 J
test/helicopter-rescue/cable: c
test/helicopter-rescue/compare: a
test/tripod/lifted: -117.6 J
test/tripod/distance: 5 m
test/satellite/circle: d
test/satellite/oval: a
test/archery/through: 40 m/s
test/archery/straw: -30 J
test/hydro-dam/proposal: c
test/hydro-dam/station: -392000 J
test/charged-bead/opposed: 30 J
test/charged-bead/turning: d
test/pole-vault/muscles: 246 J
test/space-probe/most-work: b
test/space-probe/zero-net: c
test/fairground/which: d
test/two-points/rezero: 500 J
test/two-points/possible: a
test/fishing-line/both-ways: -36 J
test/stunt-rider/top: 7.347 m
test/force-log/third: 60 J
