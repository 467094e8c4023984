id: combat
version: 1.1.0
description: Health, damage, status effects, area hits and projectiles.
library: combat
essential: true
requires: {physics: ^1.0}
provides:
  facts: [kills.*]
  stats:
    [damage_dealt, damage_taken, max_health, critical_chance, critical_damage, attack_speed, reach,
     projectile_count, piercing, bounces]
  factions: [human, monster, trap]
  means: [attack, heavyAttack, effect, trap, item] # a blow's `via`
settings:
  image: images/effects.atlas # holds every animation named below

  difficulty: # a row of the settings screen; its value multiplies all damage to the player
    page: Game
    label: Difficulty
    order: 10
    standard: normal
    choices:
      - {id: gentle, label: Gentle, value: 0.5}
      - {id: normal, label: Normal, value: 1}
      - {id: harsh, label: Harsh, value: 1.5}

  # On these levels each death multiplies that by `factor`, until a room is cleared.
  easing: {levels: [gentle], factor: 0.8, mostDeaths: 8}

  damageAssist: # likewise, on top of the difficulty
    page: Assists
    label: Damage taken
    order: 60
    standard: "100"
    choices:
      - {id: "0", label: None, value: 0}
      - {id: "25", label: 25%, value: 0.25}
      - {id: "50", label: 50%, value: 0.5}
      - {id: "75", label: 75%, value: 0.75}
      - {id: "100", label: 100%, value: 1}

  criticalChance: 0 # everyone's, before modifiers of critical_chance
  criticalDamage: 2 # what a critical hit multiplies a blow by, before those of critical_damage

  # Statuses are content, under effects/. One that brings no art is drawn with these, in its colour.
  statuses: {animation: motes, icon: icon_status}

  hits: # how a blow looks and sounds when it lands
    animation: hit
    seconds: 0.18
    lift: 0.25 # units above the victim's centre
    flash: "#ffffff"
    flashTime: 0.12
    sparks: 6 # particles, thrown along the blow
    sparkColor: "#ffe2a0"
    sparkSpeed: 4.5
    sparkArc: 100
    numbers: true # whether damage and healing are shown as numbers
    numberLift: 0.9
    numberColor: "#fff4d6"
    heavyColor: "#ffc94a" # of a blow that interrupts
    playerColor: "#ff6252" # of a blow to the player, and of its flash
    healColor: "#8fe388"
    sound: sounds/combat/hit.wav
    heavySound: sounds/combat/hit_heavy.wav
    healSound: sounds/combat/heal.wav
    criticalAnimation: critical
    criticalColor: "#ff9a3c"
    criticalText: "{amount}!"
    criticalSound: sounds/combat/critical.wav
    blockAnimation: block # also where armour turns the whole blow
    blockSound: sounds/combat/block.wav

  shots:
    animation: shot # for a shot that brings no look of its own
    impact: shot_impact
    impactTime: 0.25
    lift: 0.25 # it is drawn this far above its place on the floor
    shadow: 0.12
    glowRadius: 1.8
    fanStep: 8 # degrees between shots that are launched together with no `spread`
    landingColor: "#ff503c" # marks where a lobbed shot will come down
    friendlyLandingColor: "#78c8ff" # one that spares the player
    missSound: sounds/combat/shot_miss.wav # it ends on a wall, or spent
    blastSound: sounds/combat/blast.wav
