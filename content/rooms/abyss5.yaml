# Three courses, served between two long tables: the meat with its coals, the birds, and the cooks.
# Each asks which to kill first.
title: The Last Table
theme: abyss
map: {region: abyss, x: 1, y: 3}
shutsDoors: true
grace: 2
layout: |
  ###############################
  ###############################
  ########.......,,,.......######
  ######.........,,,.........####
  ######.........,,,.........####
  ####...........,,,...........##
  ####...........,,,...........##
  ####...........,,,...........##
  ####...........,,,...........##
  ####...........,,,...........##
  ######.........,,,.........####
  ######.........,,,.........####
  ########.......,,,.......######
  ##############.,,,.############
  ##############.,,,.############
  ##############.,,,.############
  ###############################
entryPoints:
  - {id: south, x: 16, y: 3}
  - {id: north, x: 16, y: 13}
  - {id: crack, x: 25, y: 12}
exits:
  - {id: back, x: 16, y: 1, to: abyss4, entry: north}
  - {id: onward, x: 16, y: 15, to: abyssThrone, entry: south, requiresClear: true}
  - {id: secret, x: 25, y: 14, to: abyssKitchen, entry: west, requiresClear: true,
     secret: true, when: lever.abyssCrack}
enemySpawns:
  - {id: amphisbaena1, kind: amphisbaena, x: 14, y: 11}
  - {id: amphisbaena2, kind: amphisbaena, x: 18, y: 11}
  - {id: cinder1, kind: cinder, x: 6, y: 9}
  - {id: cinder2, kind: cinder, x: 26, y: 9}
  - {id: spider1, kind: spider, x: 8, y: 12}
  - {id: ker1, kind: ker, x: 6, y: 10, wave: 2, with: {statuses: [mending, vengeful]}}
  - {id: ker2, kind: ker, x: 26, y: 10, wave: 2}
  - {id: skeletonWarrior2, kind: skeletonWarrior, x: 16, y: 10, wave: 2, with: {statuses: [armoured, rallying]}}
  - {id: rat5, kind: rat, x: 10, y: 5, wave: 2}
  - {id: rat6, kind: rat, x: 22, y: 5, wave: 2}
  - {id: empusa1, kind: empusa, x: 10, y: 13, wave: 3}
  - {id: empusa2, kind: empusa, x: 22, y: 13, wave: 3}
  - {id: necromancer1, kind: necromancer, x: 16, y: 12, wave: 3}
  - {id: cinder3, kind: cinder, x: 6, y: 8, wave: 3}
  - {id: cinder4, kind: cinder, x: 26, y: 8, wave: 3}
fixtures:
  - {id: chest, kind: chest, x: 24, y: 4}
  - {kind: urn, x: 6, y: 13}
  - {kind: urn, x: 6, y: 5}
  - {id: crack, kind: crackedWall, x: 25, y: 14, with: {name: abyssCrack}}
itemSpawns:
  - {id: potion, itemId: healthPotion, x: 20, y: 14}
triggers:
  - id: spring
    every: 0.4
    area: {x: 22, y: 14, radius: 2}
    requiresClear: true
    when: $self.health < $self.maxHealth
    publish:
      - heal: {target: $self, amount: 20}
      - emitParticles: {x: $self.x, y: $self.y, color: "#80f0d8"}
      - playSound: {sound: sounds/items/heart.wav}
props:
  - {id: spring, prop: spring, x: 22, y: 14}
  - {prop: bonePile, x: 8, y: 4}
  - {prop: brazier, x: 4, y: 11}
  - {prop: brazier, x: 28, y: 11}
  - {prop: brazier, x: 4, y: 7}
  - {prop: brazier, x: 28, y: 7}
  - {prop: chains, x: 12, y: 15}
  - {prop: chains, x: 20, y: 15}
  - {prop: crystal, x: 8, y: 14}
  - {prop: crystal, x: 24, y: 14}
  - {prop: crystal, x: 14, y: 1}
  - {prop: crystal, x: 18, y: 1}
  - {prop: eye, x: 9, y: 15}
  - {prop: eye, x: 14, y: 15}
  - {prop: eye, x: 18, y: 15}
  - {prop: eye, x: 23, y: 15}
  - {prop: eye, x: 6, y: 14}
  - {prop: shutEye, x: 26.2, y: 14}
  - {prop: eye, x: 4, y: 12}
  - {prop: eye, x: 28, y: 12}
  - {prop: feast, x: 9.5, y: 11}
  - {prop: feast, x: 11.5, y: 11}
  - {prop: feast, x: 20.5, y: 11}
  - {prop: feast, x: 22.5, y: 11}
  - {prop: feast, x: 9.5, y: 7}
  - {prop: feast, x: 11.5, y: 7}
  - {prop: feast, x: 20.5, y: 7}
  - {prop: feast, x: 22.5, y: 7}
  - {prop: lostName, x: 6, y: 9}
  - {prop: lostName, x: 26, y: 9}
  - {prop: bones, x: 12, y: 14}
  - {prop: bones, x: 13.7, y: 12}
  - {prop: bones, x: 20.3, y: 5, flip: true}
  - {prop: fissure, x: 13.3, y: 5.8}
  - {prop: fissure, x: 25.3, y: 10}
  - {prop: pages, x: 4.7, y: 7}
  - {prop: pages, x: 6.7, y: 5}
  - {prop: pages, x: 24.3, y: 7}
  - {prop: skull, x: 17.7, y: 10.2, flip: true}
  - {prop: skull, x: 18.3, y: 14}
  - {prop: skull, x: 23, y: 13.2, flip: true}
