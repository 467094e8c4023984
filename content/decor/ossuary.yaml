props:
  # The Name Mill
  - <<: &standing {image: images/ossuary.atlas}
    id: millstone
    animation: millstone
    solid: 1.1
    light: {radius: 5, color: "#ffe0a080", flicker: 0.1}
  - {<<: *standing, id: mealSacks, animation: mealSacks, solid: 0.45}
  - {<<: *standing, id: headstones, animation: headstones, solid: 0.45}
  - {<<: &flat {image: images/ossuary.atlas, layer: floor, depth: -8}, id: meal, animation: meal}
  - {<<: *flat, id: hollow, animation: hollow}
  - {<<: *flat, id: groove, animation: groove}

  # The Vigil. A flame is a prop of its own, since only what is not solid follows its `when`.
  - {<<: *standing, id: vigilLamp, animation: vigilLamp, solid: 0.35, shadow: 0.35}
  - <<: *standing
    id: vigilFlame
    animation: vigilFlame
    depth: 0.1
    luminous: true
    light: {radius: 4.5, color: "#80f0d890", flicker: 0.2, y: 0.6}
  - {<<: *standing, id: vigilTablet, animation: vigilTablet, solid: 0.4}
  - {<<: *flat, id: redChannel, animation: redChannel, luminous: true}
  - {<<: *flat, id: redChannelLit, animation: redChannelLit, luminous: true}
  - {<<: *flat, id: blueChannel, animation: blueChannel, luminous: true}
  - {<<: *flat, id: blueChannelLit, animation: blueChannelLit, luminous: true}
  - {<<: *flat, id: goldChannel, animation: goldChannel, luminous: true}
  - {<<: *flat, id: goldChannelLit, animation: goldChannelLit, luminous: true}
  - {<<: *flat, id: violetChannel, animation: violetChannel, luminous: true}
  - {<<: *flat, id: violetChannelLit, animation: violetChannelLit, luminous: true}
  - {<<: *flat, id: greenChannel, animation: greenChannel, luminous: true}
  - {<<: *flat, id: greenChannelLit, animation: greenChannelLit, luminous: true}

  # Unclaimed Offerings
  - {<<: *standing, id: offerings, animation: offerings0, solid: 0.65}
  - {<<: *standing, id: moreOfferings, animation: offerings1, solid: 0.65}
  - <<: *standing
    id: honeyTable
    animation: honeyTable
    solid: 0.65
    light: {radius: 5, color: "#ffe8a070"}
  - {<<: *standing, id: beeVeil, animation: beeVeil, solid: 0.35, shadow: 0.3}
  - {<<: *standing, id: strayBee, animation: strayBee, layer: air, luminous: true}
  - {<<: *flat, id: honeyDrips, animation: honeyDrips}
