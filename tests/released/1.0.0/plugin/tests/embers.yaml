# One who stands still is burned, slowed and then frozen. Oil turns the fire on her.
plugins: [lampad, player]
settings: {lampad: {hurl: {cooldown: 0.5}}}
room:
  layout: |
    #########
    #.......#
    #.......#
    #.......#
    #########
  entryPoints: [{id: start, x: 2, y: 2}]
steps:
  - publish: {spawnEntity: {entity: $her, kind: lampad, x: 4, y: 2}}
  - expect: {lampadHurled: {entity: $her, effect: BURN}}
    within: 2
  - expect: {statusEffect: {entity: $player, tag: burn, effect: BURN}}
  - expect: {statusEffect: {entity: $player, tag: slow, effect: SLOW}}
    within: 3
  - expect: {statusEffect: {entity: $player, tag: freeze, effect: FREEZE}}
    within: 5
  - publish: {giveItem: {itemId: lampadOil}}
  - wait: 1
  - press: usePotion
  - state:
      - statusEffect: {entity: $her, effect: BURN}
      - modifier: {entity: $her, tag: lampadVeil, stat: DAMAGE_TAKEN, factor: 0.5}
    within: 1
