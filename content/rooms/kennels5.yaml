# A first taste of Skeleton Warriors, who come round both sides of the tombs. Then whom to kill
# first: the Frog whose mud slows the player for the Whelps, and the Strix behind the Ox.
title: Hall of the Houndkeepers
map: {region: kennels, x: 1, y: 3}
shutsDoors: true
grace: 2
layout: |
  #############################
  #############################
  #####........,,,........#####
  #####........,,,........#####
  #####........,,,........#####
  ##......###..,,,..###......##
  ##......###..,,,..###......##
  ##...........,,,...........##
  ##.,,,,,,,,,,,,,,,,,,,,,,,.##
  ##...........,,,...........##
  ##......###..,,,..###......##
  ##......###..,,,..###......##
  #####........,,,........#####
  #####........,,,........#####
  #####........,,,........#####
  ############.,,,.############
  ############.,,,.############
  ############.,,,.############
  #############################
entryPoints:
  - {id: south, x: 14, y: 3}
  - {id: north, x: 14, y: 15}
  - {id: crack, x: 22, y: 15}
exits:
  - {id: back, x: 14, y: 1, to: kennels4, entry: north}
  - {id: onward, x: 14, y: 17, to: kennelsLair, entry: south, requiresClear: true}
  - {id: secret, x: 22, y: 17, to: kennelsHoard, entry: south, requiresClear: true,
     secret: true, when: lever.kennelsCrack}
enemySpawns:
  - {id: skeletonWarrior1, kind: skeletonWarrior, x: 6, y: 10}
  - {id: skeletonWarrior2, kind: skeletonWarrior, x: 22, y: 10}
  - {id: whelp1, kind: whelp, x: 6, y: 15, wave: 2, with: {statuses: [swift]}}
  - {id: whelp2, kind: whelp, x: 22, y: 15, wave: 2}
  - {id: styxFrog1, kind: styxFrog, x: 14, y: 14, wave: 2}
  - {id: blackOx1, kind: blackOx, x: 14, y: 10, wave: 3}
  - {id: strix1, kind: strix, x: 14, y: 15, wave: 3, with: {statuses: [vengeful]}}
  - {id: skeletonWarrior3, kind: skeletonWarrior, x: 5, y: 8, wave: 3}
npcSpawns:
  - {id: houndkeeper, npcId: houndkeeper, x: 7.5, y: 16}
fixtures:
  - {kind: crackedWall, x: 22, y: 17, with: {name: kennelsCrack}}
  - {kind: urn, x: 5, y: 16}
  - {kind: urn, x: 6, y: 4}
itemSpawns:
  - {id: potion, itemId: healthPotion, x: 18, y: 16}
triggers:
  - id: spring
    every: 0.4
    area: {x: 10, y: 16, radius: 2}
    requiresClear: true
    when: $self.health < $self.maxHealth
    publish:
      - heal: {target: $self, amount: 20}
      - emitParticles: {x: $self.x, y: $self.y, color: "#80f0d8"}
      - playSound: {sound: sounds/items/heart.wav}
  - id: crackHint
    area: {x: 22, y: 16, radius: 2}
    requiresClear: true
    when: not lever.kennelsCrack
    publish: {showStatus: {text: "A draught comes through the crack. Strike the wall with {key:attack}."}}
props:
  - {prop: houndBed, x: 12, y: 15.6, when: houndBedAtGate}
  - {prop: pawPrints, x: 20.8, y: 15.2}
  - {prop: pawPrints, x: 21.8, y: 15.9}
  - {id: spring, prop: spring, x: 10, y: 16}
  - {prop: banner, x: 10, y: 17}
  - {prop: banner, x: 18, y: 17}
  - {prop: brazier, x: 12, y: 1}
  - {prop: brazier, x: 16, y: 1}
  - {prop: candles, x: 2, y: 9}
  - {prop: candles, x: 26, y: 9}
  - {prop: candles, x: 5, y: 4}
  - {prop: candles, x: 23, y: 4}
  - {prop: chains, x: 8, y: 12}
  - {prop: chains, x: 10, y: 12}
  - {prop: chains, x: 18, y: 12}
  - {prop: chains, x: 20, y: 12}
  - {prop: chains, x: 8, y: 7}
  - {prop: chains, x: 10, y: 7}
  - {prop: chains, x: 18, y: 7}
  - {prop: chains, x: 20, y: 7}
  - {prop: grate, x: 14, y: 10}
  - {prop: sarcophagus, x: 2.5, y: 13}
  - {prop: sarcophagus, x: 25.5, y: 13}
  - {prop: sarcophagus, x: 2.5, y: 7}
  - {prop: sarcophagus, x: 25.5, y: 7}
  - {prop: statue, x: 2, y: 10}
  - {prop: statue, x: 26, y: 10, flip: true}
  - {prop: torch, x: 7, y: 17}
  - {prop: torch, x: 12, y: 17}
  - {prop: torch, x: 16, y: 17}
  - {prop: torch, x: 20, y: 17}
  - {prop: torch, x: 3, y: 14}
  - {prop: torch, x: 25, y: 14}
  - {prop: torch, x: 9, y: 12}
  - {prop: torch, x: 19, y: 12}
  - {prop: torch, x: 9, y: 7}
  - {prop: torch, x: 19, y: 7}
  - {prop: bones, x: 19.3, y: 14.8}
  - {prop: bones, x: 20, y: 9}
  - {prop: moss, x: 12, y: 2}
  - {prop: moss, x: 26, y: 12.2}
  - {prop: puddle, x: 3.7, y: 8.2, flip: true}
  - {prop: puddle, x: 11.7, y: 14.2, flip: true}
  - {prop: rubble, x: 5, y: 15.2, flip: true}
  - {prop: rubble, x: 16, y: 11}
  - {prop: skull, x: 9.7, y: 11}
  - {prop: skull, x: 23, y: 6.2}
  - {prop: straw, x: 12, y: 8, flip: true}
  - {prop: straw, x: 19, y: 4, flip: true}
