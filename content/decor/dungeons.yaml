themes:
  - id: ossuary
    tiles: images/tiles/ossuary.atlas
    ambient: "#c4c4cc"
    music: sounds/music/ossuary.ogg
    weights: &mostlyPlain
      floor: [9, 9, 9, 9, 1, 1, 1, 1]
      wall_face: [4, 4, 4, 1, 1, 1]
    wallExit: boneDoor
    floorExit: stairs
    sconce: ghostTorch
  - id: abyss
    tiles: images/tiles/abyss.atlas
    ambient: "#d8c4d4"
    music: sounds/music/abyss.ogg
    weights: *mostlyPlain
    wallExit: maw
    floorExit: stairs
    sconce: eye

props:
  # The Kennels
  - {<<: &standing {image: images/dungeons.atlas}, id: cage, animation: cage, solid: 0.45}
  - {<<: *standing, id: eggs, animation: eggs, solid: 0.4, light: {radius: 2.5, color: "#9be05a60"}}
  - {<<: &flat {image: images/dungeons.atlas, layer: floor, depth: -8}, id: straw, animation: straw}

  # The Ossuary
  - <<: &glowing {image: images/dungeons.atlas, luminous: true}
    id: ghostTorch
    animation: ghostTorch
    light: {radius: 5.5, color: "#80f0d880", flicker: 0.25, y: -0.4}
  - <<: *glowing
    id: ghostBrazier
    animation: ghostBrazier
    solid: 0.35
    light: {radius: 6, color: "#80f0d888", flicker: 0.2, y: 0.4}
  - {<<: *standing, id: altar, animation: altar, solid: 0.65, light: {radius: 3.5, color: "#80f0d880"}}
  - {<<: *standing, id: covenBanner, animation: covenBanner}
  - {<<: *standing, id: skullPile, animation: skullPile, solid: 0.45}
  - {<<: *standing, id: mourner, animation: mourner, solid: 0.4}
  - {<<: *flat, id: ritualCircle, animation: ritualCircle, depth: -16, luminous: true}
  - {<<: *flat, id: remains, animation: remains}
  - {<<: *flat, id: ashes, animation: ashes}
  - {<<: *standing, id: boneDoorOpen, animation: boneDoorOpen, light: &draught {radius: 3, color: "#70e8d890", y: -0.4}}
  - {<<: *standing, id: boneDoorShut, animation: boneDoorShut}
  - {<<: *standing, id: keyDoorShut, animation: keyDoorShut}

  # The Abyss
  - {<<: *glowing, id: eye, animation: eye, fps: 4, light: {radius: 5.5, color: "#ffa07090", flicker: 0.1, y: -0.4}}
  - {<<: *glowing, id: crystal, animation: crystal, fps: 4, solid: 0.4, light: {radius: 5.5, color: "#d0a0ff90", y: 0.3}}
  - {<<: *glowing, id: lostName, animation: lostName, light: {radius: 3, color: "#ffe0a080", flicker: 0.15, y: 0.6}}
  - {<<: *standing, id: stele, animation: stele0, solid: 0.4}
  - {<<: *standing, id: bittenStele, animation: stele1, solid: 0.4}
  - {<<: *standing, id: feast, animation: feast, solid: 0.65}
  - {<<: *standing, id: hive, animation: hive, solid: 0.4, light: {radius: 6, color: "#ffe8a0b0"}}
  - {<<: *standing, id: olive, animation: olive, solid: 0.4, shadow: 0.6}
  - {<<: *flat, id: lawn, animation: lawn, depth: -16}
  - {<<: *flat, id: meadow, animation: meadow}
  - {<<: *flat, id: pages, animation: pages}
  - {<<: *flat, id: fissure, animation: fissure, luminous: true, light: {radius: 2.5, color: "#ff804060", flicker: 0.2}}
  - {<<: *flat, id: hunger, animation: hunger, depth: -16}
  - {<<: *standing, id: mawOpen, animation: mawOpen, light: *draught}
  - {<<: *standing, id: mawShut, animation: mawShut}

exitLooks:
  - {id: boneDoor, open: boneDoorOpen, shut: boneDoorShut}
  - {id: keyDoor, open: boneDoorOpen, shut: keyDoorShut}
  - {id: maw, open: mawOpen, shut: mawShut}
