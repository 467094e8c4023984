id: peaceful
extends: default
plugins:
  enemies: false
  monsters: false
  bosses: false
  cerberus: false
  traps: false
  player: {speed: 5.5}
