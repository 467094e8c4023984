# After the gift, blows are critical for a while. So too after a kill.
room:
  layout: |
    ##############
    #............#
    #............#
    #............#
    #............#
    #............#
    #............#
    #............#
    ##############
  entryPoints: [{id: start, x: 4, y: 4}]
steps:
  - publish:
      - aim: {angle: 0}
      - grantBoon: {boonId: huntersMoon}
      - body: {entity: $near, x: 5, y: 4, layer: enemy}
      - fighter: {entity: $near, faction: monster, health: 25}
  - wait: 0.2
  - publish: {giveItem: {itemId: invisibility}}
  - wait: 0.1
  - press: ability
  - wait: 0.2
  - press: attack
  - expect: {damageTaken: {entity: $near, amount: 20, critical: true}}
  - noState: {statusEffect: {tag: moonlit}}
    within: 3.5
  - press: attack
  - state: {statusEffect: {tag: moonlit}}
    within: 1
