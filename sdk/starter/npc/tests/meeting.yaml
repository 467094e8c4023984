# The right answer wins the potion. To watch: katabasis scenario tests/meeting.yaml --show
game: ../game.yaml
room: selection
steps:
  - publish: {moveEntity: {entity: $player, x: 15, y: 20}}
  - wait: 0.2
  - press: interact
  - expect: {startDialogue: {dialogueId: myPluginOwl}}
  - choose: Steps.
  - readOn: true
  - expect: [{giveItem: {itemId: healthPotion}}, {npcInteractionFinished: {npcId: myPluginOwl}}]
  - state: {fact: {tag: myPlugin.solved}}
