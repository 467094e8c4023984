# Two kills at once raise one shade, which fights and then fades.
plugins: [items, player, relics, creatures, enemies]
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
      - giveItem: {itemId: tiresiasBowl}
      - spawnEntity: {entity: $one, kind: rat, x: 5, y: 4, with: {speed: 0, health: 5}}
      - spawnEntity: {entity: $two, kind: rat, x: 5, y: 4.8, with: {speed: 0, health: 5}}
      - spawnEntity: {entity: $other, kind: rat, x: 9, y: 4, with: {speed: 0, health: 500}}
  - wait: 0.2
  - press: attack
  - expect: {spawnEntity: {entity: $shade, kind: thirstyShade}}
  - never: {spawnEntity: {}}
    for: 0.5
  - expect: {damageTaken: {entity: $other, source: $shade, amount: 7}}
    within: 4
  - expect: {entityDied: {entity: $shade}}
    within: 8
