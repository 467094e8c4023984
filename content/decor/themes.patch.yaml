themes:
  - {id: crypt, music: sounds/music/kennels.ogg}
  - {id: library, music: sounds/music/hub.ogg}
