quests:
  - id: sisyphus
    title: A day off
    summary: Sisyphus has lost his stone. He would like to know where it is, so as not to go there.
    when: sisyphusAsked
    stages:
      - {text: Follow the groove east from the Nave of Skulls., until: seen.millstone}
      - {text: "Free the stone's new pusher, east of the Rotunda.", until: rescued.amazon}
      - {text: "Report to Sisyphus, in the Nave of Skulls.", until: sisyphusReported}
    publish: [{giveItem: {itemId: gold, count: 40}}]
