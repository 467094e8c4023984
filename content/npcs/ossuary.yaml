npcs:
  - id: sisyphus
    name: Sisyphus
    atlas: images/npcs/ossuary.atlas
    animation: sisyphus
    width: 2
    shadow: 0.55
    glow: "#ffc87860"
    dialogueId: sisyphus
    remarks: sisyphus_remarks
    requiresRoomCleared: true
    unavailableMessage: He is on his break, and will talk when the noise stops.
    news: [seen.millstone and rescued.amazon, defeated.coven]

  # The post stays when she has left it. The ally is the kind `amazon`, of the plugin `allies`.
  - id: captiveAmazon
    name: the Amazon
    promptVerb: Free
    atlas: images/npcs/ossuary.atlas
    animation: captive
    completedAnimation: freed
    width: 2
    shadow: 0
    glow: "#7de8d870"
    facesPlayer: false
    dialogueId: amazon
    once: true
    requiresRoomCleared: true
    when: cleared.ossuaryYard    # a yard that is empty because a plugin is off frees nobody
    unavailableMessage: '"Them first," she says. "I am not going anywhere."'
    completedMessage: The chains are empty. If she falls, she will wait for you here.
