# A dash leaves flames that burn whoever comes later, but only in a fight.
plugins: [items, player, relics]
room:
  layout: |
    ###############
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    ###############
  entryPoints: [{id: start, x: 4, y: 4}]
steps:
  - publish:
      - aim: {angle: 0}
      - giveItem: {itemId: phaethonsRein}
      - body: {entity: $foe, x: 10, y: 4, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 100}
  - wait: 0.2
  - hold: right
  - press: dash
  - release: right
  - never: {launchProjectile: {}}
  - publish: [{roomHold: {tag: fight}}, {moveEntity: {entity: $player, x: 4, y: 4}}]
  - wait: 0.3
  - hold: right
  - press: dash
  - release: right
  - wait: 1
  - publish: {moveEntity: {entity: $foe, x: 5, y: 4}}
  - state: {statusEffect: {entity: $foe, tag: burn}}
    within: 0.2
  - noState: {projectile: {}}
    within: 2
  - state: {updateHealth: {entity: $player, health: 100}}
