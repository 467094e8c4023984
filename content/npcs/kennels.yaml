npcs:
  # She stands in the first room and in the last, so that her errand needs no walk back to the start.
  - id: houndkeeper
    name: the Houndkeeper
    atlas: images/npcs/houndkeeper.atlas
    animation: idle
    width: 1.5
    glow: "#b8e8ff80"
    dialogueId: houndkeeper
    remarks: houndkeeper_remarks
    requiresRoomCleared: true
    unavailableMessage: '"See to those first," says the Houndkeeper.'
    news: [has.tugRope and has.pupBlanket, rescued.argos, completed.threeCakes, defeated.cerberus]

  - id: chainedArgos
    name: the old hound
    promptVerb: Unchain
    atlas: images/npcs/argos.atlas
    animation: chained
    completedAnimation: empty
    width: 2.1667
    shadow: 0
    facesPlayer: false
    dialogueId: argos
    once: true
    requiresRoomCleared: true
    when: cleared.kennelsPound    # a yard that is empty for want of a plugin has not been won
    unavailableMessage: The chain will have to wait until the yard is quiet.
    completedMessage: The straw is worn through on the side that faces the door.

  - id: threeCakes
    name: the three cakes
    promptVerb: Look at
    atlas: images/kennels.atlas
    animation: threeCakes
    width: 1.6667
    shadow: 0
    glow: "#ffe0a0c0"
    facesPlayer: false
    dialogueId: three_cakes
    once: true
    completedMessage: One each, and no squabbling.
