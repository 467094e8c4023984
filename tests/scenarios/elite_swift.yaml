# A swift creature crosses the room sooner. One that is out of view names itself as it comes.
plugins: [monsters, player]
room:
  layout: |
    ####################
    #..................#
    #..................#
    #..................#
    #..................#
    #..................#
    #..................#
    #..................#
    ####################
  entryPoints: [{id: start, x: 5, y: 4}]
steps:
  - publish: {spawnEntity: {entity: $it, kind: nameless, x: 17, y: 4, with: {statuses: [swift]}}}
  - never: {floatText: {text: Swift}}
  - expect: {floatText: {text: Swift}}
  - state: {updateMaxHealth: {entity: $it, maxHealth: 30}}
  - expect: {shape: {entity: $it, tag: warning}}
    within: 2.7
