# A side room with no enemy. Darts cross the aisle one after another, with a safe tile between
# each two.
title: The Whelps' Shrine
map: {region: kennels, x: 2, y: 2}
shutsDoors: true
grace: 2
layout: |
  ##############################
  ##############################
  #####################.......##
  ########...........##..,,,..##
  ##....##...........##.,,,,,.##
  ##....................,,,,,.##
  ##.,,,,,,,,,,,,,,,,,,,,,,,,.##
  ##....................,,,,,.##
  ##....##...........##.,,,,,.##
  ########...........##.......##
  ##############################
entryPoints:
  - {id: west, x: 4, y: 4}
exits:
  - {id: back, x: 2, y: 4, to: kennels4, entry: east}
fixtures:
  - {id: chest, kind: chest, x: 26, y: 4}
  - {kind: dartTrap, x: 9, y: 7, with: {direction: south}}
  - {kind: dartTrap, x: 11, y: 7, with: {direction: south, phase: 0.44}}
  - {kind: dartTrap, x: 13, y: 7, with: {direction: south, phase: 0.88}}
  - {kind: dartTrap, x: 15, y: 7, with: {direction: south, phase: 1.32}}
  - {kind: dartTrap, x: 17, y: 7, with: {direction: south, phase: 1.76}}
  - {kind: urn, x: 21, y: 7}
itemSpawns:
  - {id: pomegranateSeed, itemId: pomegranateSeed, x: 24, y: 5}
triggers:
  - id: remark
    requiresClear: true
    when: not seen.shrine
    publish:
      - showStatus: {text: "Tiny tooth marks, always in threes. He was a puppy once."}
      - setFact: {name: seen.shrine}
  - id: spring
    every: 0.4
    area: {x: 24, y: 7, radius: 2}
    requiresClear: true
    when: $self.health < $self.maxHealth
    publish:
      - heal: {target: $self, amount: 20}
      - emitParticles: {x: $self.x, y: $self.y, color: "#80f0d8"}
      - playSound: {sound: sounds/items/heart.wav}
props:
  - {id: spring, prop: spring, x: 24, y: 7}
  - {prop: banner, x: 23, y: 9}
  - {prop: banner, x: 25, y: 9}
  - {prop: brazier, x: 2, y: 2}
  - {prop: brazier, x: 21, y: 1}
  - {prop: brazier, x: 27, y: 1}
  - {prop: brokenColumn, x: 8, y: 1}
  - {prop: brokenColumn, x: 18, y: 1, flip: true}
  - {prop: candles, x: 23, y: 8}
  - {prop: candles, x: 25, y: 8}
  - {prop: statue, x: 21, y: 8, flip: true}
  - {prop: statue, x: 27, y: 8, flip: true}
  - {prop: straw, x: 11, y: 5}
  - {prop: straw, x: 24, y: 1}
  - {prop: torch, x: 21, y: 9}
  - {prop: torch, x: 27, y: 9}
  - {prop: torch, x: 10, y: 8}
  - {prop: torch, x: 16, y: 8}
  - {prop: torch, x: 3, y: 7}
  - {prop: web, x: 5, y: 6, flip: true}
  - {prop: web, x: 18, y: 7, flip: true}
  - {prop: bones, x: 27, y: 6.2, flip: true}
  - {prop: moss, x: 16.3, y: 3}
  - {prop: puddle, x: 8.7, y: 3}
  - {prop: rubble, x: 14, y: 1}
  - {prop: skull, x: 22, y: 1}
  - {prop: straw, x: 5, y: 2, flip: true}
