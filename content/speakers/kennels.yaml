speakers:
  - id: houndkeeper
    name: The Houndkeeper
    atlas: images/npcs/houndkeeper.atlas
    animation: portrait
    color: "#f7802f"
    pitch: 1.05
