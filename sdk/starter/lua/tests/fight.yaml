# The slam hurts a player who stands still, and the room is clear when the automaton falls.
# To watch: katabasis scenario tests/fight.yaml --show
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
  - expect: [{myPluginSlammed: {entity: $it}}, {damageTaken: {entity: $player, source: $it}}]
    within: 2
  - publish: {setHealth: {target: $it, health: 0}}
  - expect: roomCleared
