# Cover. Every pillar and stub of wall breaks a Spider's line of sight, but the Styx Frogs that
# follow throw over them. Then both, so that no hiding place is good for long.
title: The Weavers' Gallery
map: {region: kennels, x: 0, y: 1}
shutsDoors: true
grace: 2
layout: |
  ###########################
  ###########################
  #####.......,,,.......#####
  #####.......,,,.......#####
  ##..........,,,..........##
  ##....#...#.,,,.#...#....##
  ##.......................##
  ##.......................##
  #####.......###.......#####
  #####...#...###...#...#####
  ##.......................##
  ##.......................##
  ##....#...#.....#...#....##
  ##..........,,,..........##
  ##..........,,,..........##
  ##########..,,,..##########
  ##########..,,,..##########
  ##########..,,,..##########
  ###########################
entryPoints:
  - {id: south, x: 13, y: 3}
  - {id: north, x: 13, y: 15}
  - {id: west, x: 4, y: 6}
exits:
  - {id: back, x: 13, y: 1, to: kennels1, entry: north}
  - {id: onward, x: 13, y: 17, to: kennels3, entry: south, requiresClear: true}
  - {id: course, x: 2, y: 6, to: kennelsCourse, entry: east, requiresClear: true}
enemySpawns:
  - {id: spider2, kind: spider, x: 4, y: 12}
  - {id: spider3, kind: spider, x: 22, y: 12}
  - {id: styxFrog1, kind: styxFrog, x: 8, y: 12, wave: 2}
  - {id: styxFrog2, kind: styxFrog, x: 18, y: 12, wave: 2}
  - {id: spider4, kind: spider, x: 7, y: 15, wave: 3}
  - {id: styxFrog3, kind: styxFrog, x: 13, y: 6, wave: 3}
fixtures:
  - {kind: urn, x: 2, y: 13}
  - {kind: urn, x: 2, y: 4}
triggers:
  - id: weaponHint
    when: not cleared.kennels2
    publish: {showStatus: {text: "{key:weapon3} takes the bow, {key:weapon2} the knife and {key:weapon1} the sword."}}
  - id: potionHint
    on: hurt
    cooldown: 60
    when: [has.healthPotion, $self.health > 0, $self.health <= $self.maxHealth / 2]
    publish: {say: {entity: $player, text: "{key:usePotion} drink a potion", seconds: 4}}
props:
  - {prop: brazier, x: 10, y: 1}
  - {prop: brazier, x: 16, y: 1}
  - {prop: brokenColumn, x: 2, y: 11}
  - {prop: brokenColumn, x: 24, y: 11, flip: true}
  - {prop: candles, x: 13, y: 11}
  - {prop: candles, x: 8, y: 4}
  - {prop: candles, x: 18, y: 4}
  - {prop: eggs, x: 5, y: 16}
  - {prop: eggs, x: 21, y: 16, flip: true}
  - {prop: eggs, x: 2, y: 7}
  - {prop: eggs, x: 24, y: 5, flip: true}
  - {prop: torch, x: 7, y: 17}
  - {prop: torch, x: 11, y: 17}
  - {prop: torch, x: 15, y: 17}
  - {prop: torch, x: 19, y: 17}
  - {prop: torch, x: 3, y: 15}
  - {prop: torch, x: 23, y: 15}
  - {prop: torch, x: 3, y: 9}
  - {prop: torch, x: 13, y: 9}
  - {prop: torch, x: 23, y: 9}
  - {prop: web, x: 2, y: 8}
  - {prop: web, x: 24, y: 8, flip: true}
  - {prop: web, x: 2, y: 14}
  - {prop: web, x: 24, y: 14, flip: true}
  - {prop: bones, x: 2, y: 8, flip: true}
  - {prop: bones, x: 11.3, y: 5.2, flip: true}
  - {prop: bones, x: 14.7, y: 15}
  - {prop: moss, x: 4.3, y: 5.8}
  - {prop: moss, x: 18, y: 6}
  - {prop: moss, x: 23, y: 11}
  - {prop: puddle, x: 5, y: 14.2, flip: true}
  - {prop: puddle, x: 9, y: 13.8}
  - {prop: puddle, x: 19.7, y: 14, flip: true}
  - {prop: rubble, x: 9, y: 8, flip: true}
  - {prop: rubble, x: 17.3, y: 11}
  - {prop: rubble, x: 23.3, y: 5.2}
  - {prop: skull, x: 11.3, y: 1}
  - {prop: skull, x: 16, y: 8.2}
  - {prop: skull, x: 21, y: 7}
