# A heavy blow during the wind-up stops the slam.
game: ../game.yaml
plugins: [my-plugin, player]
room:
  layout: |
    #########
    #.......#
    #.......#
    #.......#
    #########
  entryPoints: [{id: start, x: 2, y: 2}]
steps:
  - publish: {spawnEntity: {entity: $it, kind: myPlugin, x: 4, y: 2}}
  - expect: {shape: {entity: $it, tag: warning}}
    within: 2
  - publish: {dealDamage: {target: $it, amount: 1, interrupts: true}}
  - never: myPluginSlammed
    for: 1
