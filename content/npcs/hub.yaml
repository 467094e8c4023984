# Those who wait in the hub. Each width is the art's frame at 24 pixels a unit.
npcs:
  - id: tutorialGuide
    name: Old Sage
    atlas: images/npcs/sage.atlas
    animation: idle
    width: 1.5
    dialogueId: tutorial_guide
    remarks: sage_remarks
    news: [defeated.cerberus, defeated.coven, opened.abyss, defeated.demon, quest.bookworms.stage == 2]

  - id: merchant
    name: Travelling Merchant
    atlas: images/npcs/merchant.atlas
    animation: idle
    width: 2
    shadow: 0.55
    glow: "#ffc87890"
    dialogueId: merchant
    remarks: merchant_remarks
    cutsceneId: merchant_wares

  - id: hecate
    name: Hecate
    atlas: images/npcs/hecate.atlas
    animation: idle
    width: 2
    shadow: 0.5
    glow: "#c58cf0b0"
    facesPlayer: false
    dialogueId: hecate
    remarks: hecate_remarks
    cutsceneId: hecate_gifts
    cutsceneTiming: DURING_DIALOGUE

  - id: wanderingSpirit
    name: Wandering Spirit
    atlas: images/npcs/spirit.atlas
    animation: idle
    width: 1.5
    walkAnimation: drift
    wander: 1
    shadow: 0
    glow: "#7de8d8a0"
    dialogueId: wandering_spirit
    cutsceneId: spirit_shows_the_way
    once: true
    completedMessage: She is humming. You almost know the tune.

  - id: sealedGuardian
    name: Sealed Guardian
    promptVerb: Wake the
    atlas: images/npcs/guardian.atlas
    animation: sealed
    completedAnimation: awake
    width: 2
    shadow: 0.65
    facesPlayer: false
    cutsceneId: guardian_wakes
    once: true
    requiresCompleted: [wanderingSpirit]
    requiresRoomCleared: true
    unavailableMessage: Cold stone. The Spirit may know how to wake it.
    completedMessage: The Guardian keeps his watch, and his word.

  - id: singer
    name: the Singer
    atlas: images/npcs/singer.atlas
    animation: idle
    completedAnimation: play
    width: 1.5
    glow: "#b8c8ff70"
    dialogueId: singer
    remarks: singer_remarks
    news: [has.lyre]
    once: true
    againWhen: has.lyre    # he has not been paid, nor the player, whatever a save says
    completedMessage: He plays with his eyes to the front.
