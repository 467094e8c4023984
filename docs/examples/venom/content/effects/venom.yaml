effects:
  - id: envenomed
    name: Envenomed
    seconds: 4
    damage: 1 # each second, for each stack
    maxStacks: 5
    damageType: venom
    look: {image: images/venom/gear.atlas, animation: venom}
    icon: {image: images/venom/gear.atlas, animation: icon_venom}
  - {id: dazed, name: Dazed, base: freeze, seconds: 1, look: {animation: stars, lift: 0.9}}
  - id: shielded
    name: Shielded
    permanent: true # until its one charge is spent
    modifiers: {stat: damage_taken, blocks: true, charges: 1}
    look: {image: images/venom/gear.atlas, animation: ward, lift: 0.45}
    icon: {image: images/venom/gear.atlas, animation: icon_ward}
