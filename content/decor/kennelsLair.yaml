props:
  - {<<: &lair {image: images/kennelsLair.atlas}, id: houndGate, animation: gate, depth: -0.5}
  - {<<: *lair, id: houndSeal, animation: seal, layer: floor, depth: -16}
  - {<<: *lair, id: clawMarks, animation: claws, layer: floor, depth: -8}
  - {<<: *lair, id: bonePile, animation: bonePile, solid: 0.55}
