weapons:
  pike:
    base: knife
    granted: false
    slot: {label: Pike, image: images/venom/gear.atlas, icon: icon_spear}
    image: images/venom/gear.atlas
    animation: spear
    carried: {angle: 60}
    quick: {windup: 0.1, recovery: 0.3, damage: 7, reach: 2.2, arc: 24, maxTargets: 0,
            effect: envenomed, trail: thrust, sound: sounds/venom/thrust.wav}
    heavy: {windup: 0.45, damage: 20, reach: 2.8, arc: 24, maxTargets: 0, effect: dazed,
            trail: thrust_heavy}
