props:
  # Standing
  - <<: &standing {image: images/props.atlas}
    id: brazier
    animation: brazier
    solid: 0.35
    luminous: true
    light: {radius: 6, color: "#ffc080a0", flicker: 0.25, y: 0.4}
  - <<: *standing
    id: candles
    animation: candles
    luminous: true
    light: {radius: 3.5, color: "#ffd090a0", flicker: 0.2}
  - {<<: *standing, id: statue, animation: statue, solid: 0.4}
  - {<<: *standing, id: brokenColumn, animation: broken_column, solid: 0.4}
  - {<<: *standing, id: amphora, animation: amphora, solid: 0.25}
  - {<<: *standing, id: amphorae, animation: amphorae, solid: 0.4}
  - {<<: *standing, id: table, animation: table, solid: 0.5}
  - {<<: *standing, id: scrollRack, animation: scroll_rack, solid: 0.45}
  - {<<: *standing, id: sarcophagus, animation: sarcophagus, solid: 0.65}

  # On the face of a wall
  - <<: *standing
    id: torch
    animation: torch
    luminous: true
    light: {radius: 5.5, color: "#ffc08098", flicker: 0.3, y: -0.4}
  - {<<: *standing, id: banner, animation: banner}
  - {<<: *standing, id: chains, animation: chains}
  - {<<: *standing, id: bookshelf, animation: bookshelf_closed}
  - <<: *standing
    id: bookshelfOpen
    animation: bookshelf_open
    luminous: true
    light: {radius: 4.5, color: "#70e8d8a0", flicker: 0.15}
  - {<<: *standing, id: doorShut, animation: door_closed}
  - <<: *standing
    id: doorOpen
    animation: door_open
    light: {radius: 3, color: "#70e8d890", y: -0.4}

  # Flat on the floor. The depth puts them under whatever else lies there.
  - {<<: &flat {image: images/props.atlas, layer: floor, depth: -8}, id: bones, animation: bones}
  - {<<: *flat, id: skull, animation: skull}
  - {<<: *flat, id: rubble, animation: rubble}
  - {<<: *flat, id: web, animation: web}
  - {<<: *flat, id: moss, animation: moss}
  - {<<: *flat, id: puddle, animation: puddle}
  - {<<: *flat, id: grate, animation: grate}
  - {<<: *flat, id: mosaic, animation: mosaic, depth: -16}
  - {<<: *flat, id: stairsShut, animation: stairs_closed}
  - {<<: *flat, id: stairsOpen, animation: stairs_open, light: {radius: 3, color: "#70e8d890"}}
  - {<<: *flat, id: omen, animation: omen, fps: 12, depth: 0, luminous: true, light: {radius: 2.5, color: "#c583eea0"}}
