# With nothing to play its dialogue, an NPC finishes at once, and is then used up.
plugins: [npcs, player]
room:
  layout: |
    #########
    #.......#
    #.......#
    #.......#
    #########
  entryPoints: [{id: start, x: 4, y: 2}]
  npcSpawns: [{npcId: wanderingSpirit, x: 5, y: 2}]
steps:
  - expect: {npcIndicatorShown: {npc: $spirit}}
  - wait: 0.1
  - press: interact
  - expect: {npcInteractionFinished: {npcId: wanderingSpirit, npc: $spirit, completed: true}}
  - state: {fact: {tag: completed.wanderingSpirit}}
  - press: interact
  - never: {npcInteractionStarted: {}}
    for: 0.5
