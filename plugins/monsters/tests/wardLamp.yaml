# A lamp rises, wards a monster from across the room until it is broken, and holds no door shut.
plugins: [monsters, player]
room:
  layout: |
    ########################
    #..........#...........#
    #..........#...........#
    #......................#
    ########################
  entryPoints: [{id: start, x: 1, y: 1}]
steps:
  - publish: {spawnEntity: {entity: $whelp, kind: whelp, x: 2, y: 3, with: {speed: 0}}}
  - publish: {spawnEntity: {entity: $lamp, kind: wardLamp, x: 21, y: 3, source: $whelp}}
  - expect: {sprite: {entity: $lamp, animation: rise}}
  - state: {sprite: {entity: $whelp, tag: warded, animation: warded}}
    within: 1.5
  - state: {statusEffect: {entity: $whelp, tag: warded, icon: icon_warded}}
  - noState: {roomHold: {entity: $lamp}}
  - publish: {dealDamage: {target: $whelp, amount: 10, via: attack}}
  - expect: {damageTaken: {entity: $whelp, amount: 1.5}}
  - publish: {dealDamage: {target: $lamp, amount: 40}}
  - expect: {entityDied: {entity: $lamp}}
  - wait: 0.4
  - publish: {dealDamage: {target: $whelp, amount: 10, via: attack}}
  - expect: {damageTaken: {entity: $whelp, amount: 10}}
