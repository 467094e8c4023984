# A Black Ox turns a blow from the front, but not once its charge has missed.
plugins: [monsters, player]
room:
  layout: |
    ##############
    #............#
    #............#
    #............#
    #............#
    #............#
    ##############
  entryPoints: [{id: start, x: 5, y: 2}]
steps:
  - {hold: right, for: 0.05}
  - publish: {spawnEntity: {entity: $ox, kind: blackOx, x: 6.8, y: 2}}
  - press: attack
  - expect: {damageBlocked: {entity: $ox}}
  - expect: {shape: {entity: $ox, tag: warning, form: LANE}}
    within: 2
  - {hold: up, for: 0.35}
  - expect: {sprite: {entity: $ox, animation: stunned}}
  - {hold: down, for: 0.1}
  - press: attack
  - expect: {damageTaken: {entity: $ox, source: $player}}
  - state: {updateHealth: {entity: $player, health: 100}}
