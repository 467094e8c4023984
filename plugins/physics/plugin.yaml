id: physics
version: 1.1.0
description: Moves bodies, and keeps them out of walls and of each other.
library: physics
provides: {stats: [move_speed]}
essential: true
reloadable: false # a world rebuilt from positions and velocities does not repeat exactly
settings:
  maxSpeed: 100 # units a second; anything faster is slowed to this
  pushTime: 0.07 # a push has gone about two thirds of its way after this many seconds
  maxPush: 12 # the farthest that pushes can carry a body, in units
  shoveRatio: 3 # a walking body shoves another only if it is at least this many times as heavy
  velocityIterations: 6 # Box2D's solver passes: more is stiffer and slower
  positionIterations: 3
