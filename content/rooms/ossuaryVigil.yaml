# Which levers to pull. Each flips the lamps that its channels run to, and the gate opens when all
# five burn. No two levers will do it: the middle lamp must be lit, put out and lit again.
title: The Vigil
theme: ossuary
map: {region: ossuary, x: -2, y: 2}
shutsDoors: true
grace: 2
layout: |
  #############################
  #############################
  ###########...,...###########
  ###########...,...###########
  ##############,##############
  ##############,##############
  ######........,........######
  ######.,,,,,,,,,,,,,,,.######
  ######.................######
  ######.....................##
  ######.................,,,.##
  ######.....................##
  ######.................######
  #######...............#######
  #############################
entryPoints:
  - {id: east, x: 24, y: 4}
exits:
  - {id: back, x: 26, y: 4, to: ossuary4, entry: west}
fixtures:
  - {kind: lever, x: 8, y: 3, with: {name: vigilRed}}
  - {kind: lever, x: 11, y: 3, with: {name: vigilBlue}}
  - {kind: lever, x: 14, y: 3, with: {name: vigilGold}}
  - {kind: lever, x: 17, y: 3, with: {name: vigilViolet}}
  - {kind: lever, x: 20, y: 3, with: {name: vigilGreen}}
  - kind: gate
    x: 14
    y: 9
    with:
      opensWhen: >-
        lever.vigilLatch or lever.vigilRed and lever.vigilGold and lever.vigilViolet
        and not lever.vigilBlue and not lever.vigilGreen
  # It lets out whoever shoots a lever from inside.
  - {kind: floorPlate, x: 14, y: 10, with: {name: vigilLatch, seconds: 2}}
  - {id: chest, kind: richChest, x: 14, y: 12, with: {loot: ossuaryPuzzle}}
  - {kind: urn, x: 6, y: 5}
triggers:
  - id: inscription
    area: {x: 23, y: 5, radius: 2}
    cooldown: 12
    publish: {showStatus: {text: "Five must burn. What one hand lights, the next puts out."}}
  - id: allBurn
    once: true
    when:
      - lever.vigilRed != lever.vigilBlue
      - lever.vigilBlue != lever.vigilGold
      - (lever.vigilRed != lever.vigilGold) != lever.vigilViolet
      - lever.vigilGold != lever.vigilGreen
      - lever.vigilViolet != lever.vigilGreen
    publish:
      - playSound: {sound: sounds/ossuary/lamps.wav}
      - showStatus: {text: The vigil is kept.}
props:
  - {prop: vigilTablet, x: 23, y: 5}
  - {prop: mourner, x: 6, y: 8}
  - {prop: mourner, x: 22, y: 8, flip: true}
  - {prop: mourner, x: 12, y: 12}
  - {prop: mourner, x: 16, y: 12, flip: true}
  - {prop: skullPile, x: 6, y: 2}
  - {prop: skullPile, x: 22, y: 2, flip: true}
  - {prop: covenBanner, x: 9.5, y: 9}
  - {prop: covenBanner, x: 18.5, y: 9}
  - {prop: covenBanner, x: 14, y: 13}
  - {prop: chains, x: 7, y: 9}
  - {prop: chains, x: 21, y: 9}
  - {prop: ghostTorch, x: 25, y: 6}
  - {prop: ghostTorch, x: 13, y: 13}
  - {prop: ghostTorch, x: 15, y: 13}
  - {prop: candles, x: 7, y: 1}
  - {prop: candles, x: 21, y: 1}
  - {prop: candles, x: 12.5, y: 1}
  - {prop: candles, x: 15.5, y: 1}
  - {prop: candles, x: 11, y: 11}
  - {prop: candles, x: 17, y: 11}
  - {prop: candles, x: 6, y: 6.5}
  - {prop: ashes, x: 9.4, y: 8}
  - {prop: ashes, x: 19, y: 8, flip: true}
  - {prop: remains, x: 10, y: 1.2}
  - {prop: skull, x: 18, y: 1.2, flip: true}
  - {prop: skull, x: 25.6, y: 3}
  - {prop: vigilLamp, x: 8, y: 7}
  - {prop: vigilFlame, x: 8, y: 7, when: lever.vigilRed != lever.vigilBlue}
  - {prop: vigilLamp, x: 11, y: 7}
  - {prop: vigilFlame, x: 11, y: 7, when: lever.vigilBlue != lever.vigilGold}
  - {prop: vigilLamp, x: 14, y: 7}
  - {prop: vigilFlame, x: 14, y: 7, when: (lever.vigilRed != lever.vigilGold) != lever.vigilViolet}
  - {prop: vigilLamp, x: 17, y: 7}
  - {prop: vigilFlame, x: 17, y: 7, when: lever.vigilGold != lever.vigilGreen}
  - {prop: vigilLamp, x: 20, y: 7}
  - {prop: vigilFlame, x: 20, y: 7, when: lever.vigilViolet != lever.vigilGreen}
  - {prop: redChannel, x: 8, y: 3, when: not lever.vigilRed}
  - {prop: redChannelLit, x: 8, y: 3, when: lever.vigilRed}
  - {prop: blueChannel, x: 11, y: 3, when: not lever.vigilBlue}
  - {prop: blueChannelLit, x: 11, y: 3, when: lever.vigilBlue}
  - {prop: goldChannel, x: 14, y: 3, when: not lever.vigilGold}
  - {prop: goldChannelLit, x: 14, y: 3, when: lever.vigilGold}
  - {prop: violetChannel, x: 17, y: 3, when: not lever.vigilViolet}
  - {prop: violetChannelLit, x: 17, y: 3, when: lever.vigilViolet}
  - {prop: greenChannel, x: 20, y: 3, when: not lever.vigilGreen}
  - {prop: greenChannelLit, x: 20, y: 3, when: lever.vigilGreen}
