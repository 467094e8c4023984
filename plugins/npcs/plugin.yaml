id: npcs
version: 1.1.0
description: Friendly NPCs, defined in content, who ask for a dialogue or a cutscene when spoken to.
library: npcs
requires: {physics: ^1.0, rooms: ^1.0}
provides:
  facts: [completed.*]
settings:
  prompt: "Press {key:interact} — {promptVerb} {name}"
  priority: 300        # of an NPC's offer: above items and exits
  radius: 0.4          # of its body
  layer: npc           # its physics layer
  fps: 8               # of its animations
  noticeRange: 3       # with the player this near, it stands still and turns to look
  glowRadius: 3.5      # of the light of one that has a `glow`
  glowFlicker: 0.1
  marker:              # over the NPC that the interact key would speak to
    image: images/npcMarker.atlas
    animation: bob
    news: news         # over any other that has something new to say; empty for none
    fps: 10
    gap: 0             # above the top of the NPC's frames
    light: "#ffd98a48"
    lightRadius: 1.8
  wander:              # for one that has a `wander` radius
    speed: 0.9
    shortestRest: 1.5  # seconds between strolls
    longestRest: 4.5
  remarks:             # for one that has them
    rest: 30           # seconds before it makes another
    gap: 4             # and before anyone does
  sounds:
    greet: sounds/npcs/greet.wav     # an interaction starts
    refuse: sounds/npcs/refuse.wav   # an unavailable NPC gives its message
