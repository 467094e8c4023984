npcs:
  - id: myPluginOwl
    name: the Owl
    atlas: images/my-plugin/owl.atlas
    animation: idle
    width: 1         # in tiles: its frames are 24 pixels wide
    dialogueId: myPluginOwl
