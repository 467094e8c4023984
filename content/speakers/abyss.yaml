speakers:
  - {id: tantalus, name: Tantalus, atlas: images/npcs/tantalus.atlas, animation: portrait,
     color: "#e39b6d", pitch: 0.85}
