# Rats. The middle is open, so that a charge can be seen coming and sidestepped.
title: The Gnawed Pens
map: {region: kennels, x: 0, y: 0}
shutsDoors: true
grace: 2
layout: |
  ###########################
  ###########################
  ######......,,,......######
  ##..........,,,..........##
  ##..........,,,..........##
  ##.......#..,,,..#.......##
  ##..........,,,..........##
  ######......,,,......######
  ######......,,,......######
  ##..........,,,..........##
  ##..........,,,..........##
  ##..........,,,..........##
  ##..........,,,..........##
  ###########.,,,.###########
  ###########.,,,.###########
  ###########################
entryPoints:
  - {id: south, x: 13, y: 3}
  - {id: north, x: 13, y: 12}
  - {id: east, x: 22, y: 5}
exits:
  - {id: back, x: 13, y: 1, to: selection, entry: kennels}
  - {id: onward, x: 13, y: 14, to: kennels2, entry: south, requiresClear: true}
  - {id: side, x: 24, y: 5, to: kennelsLarder, entry: west, requiresClear: true}
enemySpawns:
  - {id: rat1, kind: rat, x: 12, y: 12}
  - {id: rat2, kind: rat, x: 19, y: 8}
  - {id: rat3, kind: rat, x: 7, y: 7}
  - {id: rat4, kind: rat, x: 4, y: 10, wave: 2}
  - {id: rat5, kind: rat, x: 22, y: 10, wave: 2}
npcSpawns:
  - {id: houndkeeper, npcId: houndkeeper, x: 4, y: 5}
fixtures:
  - {kind: urn, x: 2, y: 10}
  - {kind: urn, x: 2, y: 3}
triggers:
  - id: restorePoint
    when: not seen.kennels
    publish: {checkpoint: {restorePoint: Entering the Kennels}}
  - id: arrival
    requiresClear: true    # so that the banner hides no enemy
    when: not seen.kennels
    publish:
      - showBanner: {title: The Kennels, subtitle: Something is howling}
      - setFact: {name: seen.kennels}
  - id: attackHint
    when: not cleared.kennels1
    publish: {say: {entity: $player, text: "{key:attack} attack   {key:dash} dash", seconds: 4}}
  - id: dashHint
    on: hurt
    cooldown: 60
    when: $self.health > 0
    publish: {showStatus: {text: "Red marks show where a blow will land. Dash out with {key:dash}."}}
  - id: heavyHint
    when: [kills.rat >= 3, not seen.ossuary, visits.kennels2 == 0]
    publish: {showStatus: {text: "A heavy attack, {key:heavyAttack}, breaks an enemy's wind-up."}}
props:
  - {prop: houndBed, x: 6, y: 4.4, when: [houndThingsGiven, not houndBedAtGate]}
  - {prop: brazier, x: 11, y: 1}
  - {prop: brazier, x: 15, y: 1}
  - {prop: cage, x: 2, y: 12}
  - {prop: cage, x: 3, y: 12}
  - {prop: cage, x: 23, y: 12, flip: true}
  - {prop: cage, x: 24, y: 12, flip: true}
  - {prop: cage, x: 2, y: 6}
  - {prop: candles, x: 6, y: 3}
  - {prop: candles, x: 20, y: 3}
  - {prop: chains, x: 9, y: 14}
  - {prop: chains, x: 17, y: 14}
  - {prop: chains, x: 5, y: 13}
  - {prop: chains, x: 21, y: 13}
  - {prop: chains, x: 2, y: 7}
  - {prop: chains, x: 24, y: 7}
  - {prop: grate, x: 9, y: 6}
  - {prop: grate, x: 17, y: 6}
  - {prop: straw, x: 3, y: 11}
  - {prop: straw, x: 23, y: 11}
  - {prop: straw, x: 3, y: 4}
  - {prop: torch, x: 7, y: 14}
  - {prop: torch, x: 11, y: 14}
  - {prop: torch, x: 15, y: 14}
  - {prop: torch, x: 19, y: 14}
  - {prop: torch, x: 3, y: 13}
  - {prop: torch, x: 23, y: 13}
  - {prop: torch, x: 4, y: 7}
  - {prop: torch, x: 22, y: 7}
  - {prop: web, x: 6, y: 13}
  - {prop: bones, x: 16.3, y: 8.2}
  - {prop: bones, x: 20.7, y: 5.2, flip: true}
  - {prop: moss, x: 9.3, y: 7}
  - {prop: moss, x: 14.7, y: 13}
  - {prop: puddle, x: 23, y: 9, flip: true}
  - {prop: rubble, x: 4, y: 9}
  - {prop: rubble, x: 8, y: 4.2, flip: true}
  - {prop: skull, x: 7, y: 12.2}
  - {prop: skull, x: 19, y: 13, flip: true}
  - {prop: straw, x: 11.3, y: 3}
  - {prop: straw, x: 17.3, y: 3.8, flip: true}
