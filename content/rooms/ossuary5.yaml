# A chapel each for a Necromancer and a Lampad, with a guard before them: choose which to rush. Then
# a shield holds the middle while a Danaid throws and the floor opens.
title: The Twin Chapels
theme: ossuary
map: {region: ossuary, x: -1, y: 3}
shutsDoors: true
grace: 2
layout: |
  ##############################
  ##############################
  ###.........##.,.##.........##
  ###.........##.,.##.........##
  ###..,,,,,..##.,.##..,,,,,..##
  ###..,,,,,..##.,.##..,,,,,..##
  ###.#,,,,,#.##.,.##.#,,,,,#.##
  ###..,,,,,..##.,.##..,,,,,..##
  ###....,.......,.......,....##
  #####..,,,,,,,,,,,,,,,,,..####
  #####..........,..........####
  #####.........,,,.........####
  ##########....,,,....#########
  #############.,,,.############
  #############.,,,.############
  ##############################
entryPoints:
  - {id: south, x: 15, y: 3}
  - {id: north, x: 15, y: 12}
  - {id: crack, x: 10, y: 12}
exits:
  - {id: back, x: 15, y: 1, to: ossuary4, entry: north}
  - {id: onward, x: 15, y: 14, to: ossuaryCoven, entry: south, requiresClear: true}
  - id: secret
    x: 10
    y: 14
    to: ossuaryOfferings
    entry: south
    requiresClear: true
    secret: true
    when: lever.ossuaryCrack
enemySpawns:
  - {id: necromancer1, kind: necromancer, x: 7, y: 12}
  - {id: torchNymph1, kind: torchNymph, x: 23, y: 12}
  - {id: skeletonWarrior1, kind: skeletonWarrior, x: 7, y: 9}
  - {id: spartos1, kind: spartos, x: 23, y: 9}
  - {id: spartos2, kind: spartos, x: 11, y: 6, wave: 2, with: {statuses: [mending]}}
  - {id: skeletonWarrior6, kind: skeletonWarrior, x: 18, y: 5, wave: 2, with: {statuses: [rallying]}}
  - {id: danaid1, kind: danaid, x: 15, y: 12, wave: 2}
  - {id: eurynomos1, kind: eurynomos, x: 7, y: 10, wave: 2}
  - {id: torchNymph2, kind: torchNymph, x: 23, y: 11, wave: 2}
fixtures:
  - {kind: urn, x: 3, y: 11}
  - {kind: urn, x: 5, y: 4}
  - {kind: crackedWall, x: 10, y: 14, with: {name: ossuaryCrack}}
itemSpawns:
  - {id: potion, itemId: healthPotion, x: 15, y: 11}
triggers:
  - id: spring
    every: 0.4
    area: {x: 21, y: 13, radius: 2}
    requiresClear: true
    when: $self.health < $self.maxHealth
    publish:
      - heal: {target: $self, amount: 20}
      - emitParticles: {x: $self.x, y: $self.y, color: "#80f0d8"}
      - playSound: {sound: sounds/items/heart.wav}
props:
  - {id: spring, prop: spring, x: 21, y: 13}
  - {prop: altar, x: 6.5, y: 13}
  - {prop: altar, x: 23.5, y: 13}
  - {prop: candles, x: 3, y: 7}
  - {prop: candles, x: 27, y: 7}
  - {prop: covenBanner, x: 6, y: 14}
  - {prop: covenBanner, x: 8, y: 14}
  - {prop: covenBanner, x: 22, y: 14}
  - {prop: covenBanner, x: 24, y: 14}
  - {prop: ghostBrazier, x: 8, y: 4}
  - {prop: ghostBrazier, x: 22, y: 4}
  - {prop: ghostBrazier, x: 13, y: 1}
  - {prop: ghostBrazier, x: 17, y: 1}
  - {prop: ghostTorch, x: 4, y: 14}
  - {prop: ghostTorch, x: 20, y: 14}
  - {prop: ghostTorch, x: 26, y: 14}
  - {prop: ghostTorch, x: 12, y: 8}
  - {prop: ghostTorch, x: 18, y: 8}
  - {prop: skullPile, x: 3, y: 13}
  - {prop: skullPile, x: 11, y: 13}
  - {prop: skullPile, x: 19, y: 13, flip: true}
  - {prop: skullPile, x: 27, y: 13, flip: true}
  - {prop: skullPile, x: 10, y: 3}
  - {prop: skullPile, x: 20, y: 3, flip: true}
  - {prop: ashes, x: 20.3, y: 10, flip: true}
  - {prop: honeyDrips, x: 10, y: 13}
  - {prop: strayBee, x: 9.6, y: 13}
  - {prop: bones, x: 3, y: 8.8}
  - {prop: bones, x: 11, y: 11}
  - {prop: remains, x: 12, y: 3}
  - {prop: remains, x: 12.7, y: 7}
  - {prop: rubble, x: 22.7, y: 4}
  - {prop: skull, x: 17, y: 1.8}
  - {prop: skull, x: 26, y: 7}
