# The props of the Abyss's side rooms.
props:
  - {<<: &standing {image: images/abyss.atlas}, id: fang, animation: fang, solid: 0.4}
  - {<<: *standing, id: shutEye, animation: shutEye, fps: 4}
  - {<<: &flat {image: images/abyss.atlas, layer: floor, depth: -8}, id: honeySpill,
     animation: honeySpill, light: {radius: 3, color: "#ffd07060"}}

  # The Three Hearts. A heart stands by each lever, and its pulse shows by the gates that it opens.
  - {<<: *standing, id: heartStone, animation: heartStone, solid: 0.4,
     light: {radius: 3, color: "#ffe0c070"}}
  - {<<: &still {image: images/abyss.atlas, luminous: true}, id: heartSmall, animation: heart0}
  - {<<: *still, id: heartMiddle, animation: heart1}
  - {<<: *still, id: heartGreat, animation: heart2}
  - {<<: *still, id: pulseSmall, animation: lamp0}
  - {<<: *still, id: pulseMiddle, animation: lamp1}
  - {<<: *still, id: pulseGreat, animation: lamp2}
  - <<: &beating {<<: *still, light: {radius: 4, color: "#ff705890", flicker: 0.2}}
    id: heartSmallBeating
    animation: heartBeats0
  - {<<: *beating, id: heartMiddleBeating, animation: heartBeats1}
  - {<<: *beating, id: heartGreatBeating, animation: heartBeats2}
  - {<<: *beating, id: pulseSmallBeating, animation: lampBeats0}
  - {<<: *beating, id: pulseMiddleBeating, animation: lampBeats1}
  - {<<: *beating, id: pulseGreatBeating, animation: lampBeats2}

  # Her kitchen
  - {<<: *flat, id: flagstones, animation: flagstones, depth: -16}
  - {<<: *flat, id: fleshHollow, animation: hollow, depth: -16}
  - {<<: *standing, id: hearth, animation: hearth, solid: 0.6,
     light: {radius: 8, color: "#ffc880c0", flicker: 0.15, y: -0.5}}
  - {<<: *standing, id: supper, animation: supper, fps: 5, solid: 0.65}
  - {<<: *standing, id: doorframe, animation: doorframe, light: {radius: 4, color: "#ffe0a080"}}
  - {<<: *standing, id: veil, animation: veil, solid: 0.4}
  - {<<: *standing, id: honeyJars, animation: honeyJars, solid: 0.4}
