props:
  - <<: &inlay {image: images/descent/props.atlas, layer: floor, depth: -16}
    id: tetherRing
    animation: tetherRing
  - {<<: *inlay, id: pawMedallion, animation: pawMedallion}
  - {<<: *inlay, id: yardDrain, animation: yardDrain}
  - {<<: *inlay, id: boneWheel, animation: boneWheel}
  - {<<: *inlay, id: whorl, animation: whorl}
  - {<<: *inlay, id: milkTeeth, animation: milkTeeth}
  - {id: drool, image: images/descent/props.atlas, animation: drool, fps: 5}
