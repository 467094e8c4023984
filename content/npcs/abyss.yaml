npcs:
  - id: tantalus
    name: Tantalus
    atlas: images/npcs/tantalus.atlas
    animation: idle
    completedAnimation: fed
    width: 2.5
    shadow: 0
    glow: "#c8f0c0a0"
    facesPlayer: false
    interactionRange: 1.8
    dialogueId: tantalus
    remarks: tantalus_remarks
    news: [has.windfallFig and has.honeycomb, seen.kitchen, defeated.demon]
    requiresRoomCleared: true
    unavailableMessage: He is watching the fight as if it were a stew.

  - id: sweetTooth
    name: the tooth
    promptVerb: Knock on
    atlas: images/abyss.atlas
    animation: toothShut
    completedAnimation: toothOpen
    width: 2.3333
    shadow: 0
    glow: "#ffd890b0"
    facesPlayer: false
    interactionRange: 1.8
    dialogueId: sweet_tooth
    once: true
    requiresRoomCleared: true
    unavailableMessage: They will not come out while there is smoke about.
    completedMessage: The tooth is empty. You hope that it aches.
