npcs:
  - id: boatman
    name: the Boatman
    atlas: images/ferry.atlas
    animation: boatman
    dialogueId: boatman
    once: true
    completedMessage: He nods at the boat.
