# Each lever opens one gate of its sign and shuts the other, so the choice is which to undo, and from
# which side. Paw, moon, bone, paw, bone reaches the chest. The paw's lever is screened from arrows,
# which would skip half of that. Whoever a stray shot shuts in can reach the plate, which opens all.
title: The Sorting Pens
map: {region: kennels, x: 1, y: 1}
shutsDoors: true
grace: 2
layout: |
  ###########################
  ###########################
  ###########################
  ##..#.,,,#..#....#..,,,..##
  ##..#.,,,#..#....#..,,,..##
  ##..#.,,,#.......#..,,,..##
  ##.......................##
  ##.......................##
  ######..#####..######..####
  ##.......#.......#.......##
  ##.......#.......#.......##
  ##...,,,,,,,,,,..#.......##
  ##...,,,,,,,,,,.......#..##
  ##.......#............#..##
  ###########################
  ###########################
entryPoints:
  - {id: north, x: 7, y: 11}
exits:
  - {id: back, x: 7, y: 13, to: kennels4, entry: south}
fixtures:
  - {kind: lever, x: 2.5, y: 11.5, with: {name: kennelsPaw}}
  - {kind: gate, x: 9, y: 8, with: {opensWhen: lever.kennelsPaw or lever.kennelsPens, height: 2}}
  - {kind: gate, x: 17, y: 8, with: {opensWhen: not lever.kennelsPaw or lever.kennelsPens, height: 2}}
  - {kind: lever, x: 10.5, y: 11.5, with: {name: kennelsMoon}}
  - {kind: gate, x: 17, y: 2, with: {opensWhen: lever.kennelsMoon or lever.kennelsPens, height: 2}}
  - {kind: gate, x: 21, y: 7, with: {opensWhen: not lever.kennelsMoon or lever.kennelsPens, width: 2}}
  - {kind: lever, x: 23.5, y: 2.5, with: {name: kennelsBone}}
  - {kind: gate, x: 6, y: 7, with: {opensWhen: lever.kennelsBone or lever.kennelsPens, width: 2}}
  - {kind: gate, x: 13, y: 7, with: {opensWhen: not lever.kennelsBone or lever.kennelsPens, width: 2}}
  - {kind: floorPlate, x: 21, y: 11, with: {name: kennelsPens, once: true}}
  - {id: chest, kind: richChest, x: 21, y: 12, with: {loot: kennelsPuzzle}}
  - {kind: urn, x: 16, y: 6}
triggers:
  - id: rule
    when: not lever.kennelsPens
    publish: {showStatus: {text: Each lever opens one gate of its sign and shuts the other. Pull it again to undo it.}}
  - id: nudge
    when: [lever.kennelsBone, not lever.kennelsPens]
    publish: {showStatus: {text: "A keeper has scratched a rule here: what you pulled first, put back."}}
  - id: freed
    once: true
    when: lever.kennelsPens
    publish: {showStatus: {text: "The plate sinks, and every pen stands open."}}
props:
  - {prop: signPaw, x: 2.5, y: 10.5}
  - {prop: signPaw, x: 8, y: 8.5}
  - {prop: signPaw, x: 10, y: 8.5}
  - {prop: signPaw, x: 16, y: 8.5}
  - {prop: signPaw, x: 18, y: 8.5}
  - {prop: signMoon, x: 10.5, y: 10.5}
  - {prop: signMoon, x: 16, y: 2.5}
  - {prop: signMoon, x: 18, y: 2.5}
  - {prop: signMoon, x: 21.5, y: 8.4}
  - {prop: signMoon, x: 21.5, y: 6}
  - {prop: signBone, x: 23.5, y: 3.7}
  - {prop: signBone, x: 6.5, y: 8.4}
  - {prop: signBone, x: 6.5, y: 6}
  - {prop: signBone, x: 13.5, y: 8.4}
  - {prop: signBone, x: 13.5, y: 6}
  - {prop: brazier, x: 19, y: 12}
  - {prop: brazier, x: 23, y: 12}
  - {prop: cage, x: 16, y: 12, flip: true}
  - {prop: cage, x: 15, y: 12, flip: true}
  - {prop: cage, x: 2, y: 6}
  - {prop: cage, x: 24, y: 6, flip: true}
  - {prop: trough, x: 11, y: 6}
  - {prop: trough, x: 2, y: 8}
  - {prop: bowls, x: 13.6, y: 12}
  - {prop: bowls, x: 19.4, y: 5.8}
  - {prop: leashes, x: 14, y: 13}
  - {prop: leashes, x: 4, y: 7}
  - {prop: leashes, x: 19, y: 7}
  - {prop: banner, x: 21, y: 13}
  - {prop: torch, x: 2, y: 13}
  - {prop: torch, x: 5, y: 13}
  - {prop: torch, x: 11, y: 13}
  - {prop: torch, x: 13, y: 13}
  - {prop: torch, x: 3, y: 7}
  - {prop: torch, x: 8, y: 7}
  - {prop: torch, x: 11, y: 7}
  - {prop: torch, x: 16, y: 7}
  - {prop: torch, x: 23, y: 7}
  - {prop: chains, x: 3, y: 13}
  - {prop: chains, x: 10, y: 13}
  - {prop: chains, x: 18, y: 13}
  - {prop: chains, x: 24, y: 13}
  - {prop: candles, x: 7, y: 2}
  - {prop: candles, x: 12, y: 2}
  - {prop: candles, x: 20.6, y: 2}
  - {prop: straw, x: 15.4, y: 11}
  - {prop: straw, x: 3.2, y: 4.8, flip: true}
  - {prop: straw, x: 23.4, y: 9.4}
  - {prop: straw, x: 11, y: 2.6}
  - {prop: straw, x: 20, y: 4.6, flip: true}
  - {prop: bones, x: 3.6, y: 2.6}
  - {prop: bones, x: 15, y: 5, flip: true}
  - {prop: pawPrints, x: 6.4, y: 4}
  - {prop: pawPrints, x: 11.6, y: 4.2}
  - {prop: moss, x: 3.4, y: 9}
  - {prop: moss, x: 24, y: 5}
  - {prop: puddle, x: 10.6, y: 5}
  - {prop: web, x: 24, y: 12, flip: true}
