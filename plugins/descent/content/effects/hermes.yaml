effects:
  - id: hermesBlur
    name: Elsewhere
    seconds: 2.5
    modifiers: {stat: damage_taken, via: attack, blocks: true, charges: 1}
    look: {image: &art images/descent/hermes.atlas, animation: blur, lift: 0}
    icon: {image: *art, animation: icon_blur}
    sound: sounds/descent/hermes/blur.wav
  - id: onStolenTime
    name: Stolen Hour
    seconds: 7
    modifiers: [{stat: attack_speed, factor: 1.5}, {stat: move_speed, factor: 1.2}]
    look: {image: *art, animation: hourglass, lift: 0}
    icon: {image: *art, animation: icon_hour}
    sound: sounds/descent/hermes/hour.wav
  - id: feeOwed
    name: Fee Owed
    permanent: true # until the fight is won
    look: {image: *art, animation: purse, lift: 0}
    icon: {image: *art, animation: icon_fee}
    sound: sounds/descent/hermes/letter.wav
