# Three timed levers on islands, for the bow. The middle one is behind a gate that the small one
# opens, so the small one is shot twice: great, small, middle, small.
title: The Three Hearts
theme: abyss
map: {region: abyss, x: 0, y: 2}
shutsDoors: true
grace: 2
layout: |
  ###############################
  ###############################
  ###....#############........###
  ##......####.....##..........##
  ##......####.....##.......,,.##
  ##......####.....##........,.##
  ##......######.#####.......,.##
  ##......######.###########.,.##
  ##..,...##....,............,.##
  ##..,,,,..,,,,,,,,,,,,,,,,,,.##
  ##......##....,..............##
  ##########.........############
  ##########.........############
  ##########.........############
  ##########.........############
  ##########.........############
  ###########.......#############
  ###############################
entryPoints:
  - {id: east, x: 26, y: 8}
exits:
  - {id: back, x: 28, y: 8, to: abyss4, entry: west}
fixtures:
  # An island has no room beside its lever, so whoever reaches one falls back to the shore.
  - {kind: lever, x: 22, y: 13, with: {name: abyssGreat, seconds: 15}}
  - {kind: pit, x: 19, y: 11, with: {width: 7, height: 2}}
  - {kind: pit, x: 19, y: 13, with: {width: 3}}
  - {kind: pit, x: 23, y: 13, with: {width: 3}}
  - {kind: pit, x: 19, y: 14, with: {width: 7, height: 2}}
  - {kind: lever, x: 4, y: 13, with: {name: abyssMiddle, seconds: 6}}
  - {kind: pit, x: 2, y: 10, with: {width: 6, height: 3}}
  - {kind: pit, x: 2, y: 13, with: {width: 2}}
  - {kind: pit, x: 5, y: 13, with: {width: 3}}
  - {kind: pit, x: 2, y: 14, with: {width: 6, height: 2}}
  - {kind: lever, x: 14, y: 3, with: {name: abyssSmall, seconds: 3}}
  - {kind: pit, x: 10, y: 1, with: {width: 9, height: 2}}
  - {kind: pit, x: 10, y: 3, with: {width: 4}}
  - {kind: pit, x: 15, y: 3, with: {width: 4}}
  - {kind: pit, x: 10, y: 4, with: {width: 9, height: 3}}
  # Each gate has a plate close behind it, so that it shuts nobody in.
  - {kind: gate, x: 9, y: 8, with: {opensWhen: lever.abyssSmall or lever.abyssGallery}}
  - {kind: floorPlate, x: 8, y: 8, with: {name: abyssGallery, seconds: 1}}
  - kind: gate
    x: 14
    y: 10
    with:
      opensWhen: (lever.abyssGreat and lever.abyssMiddle and lever.abyssSmall) or lever.abyssVault
  - {kind: floorPlate, x: 14, y: 11, with: {name: abyssVault, once: true}}
  - {id: chest, kind: richChest, x: 14, y: 14, with: {loot: abyssPuzzle}}
  - {kind: urn, x: 16, y: 12}
triggers:
  - id: inscription
    area: {x: 23, y: 8.5, radius: 2}
    when: not lever.abyssVault
    cooldown: 20
    publish: {showStatus: {text: All three must beat at once. The greatest beats longest.}}
props:
  - {prop: heartGreat, x: 22, y: 13.4, when: not lever.abyssGreat}
  - {prop: heartGreatBeating, x: 22, y: 13.4, when: lever.abyssGreat}
  - {prop: heartMiddle, x: 4, y: 13.4, when: not lever.abyssMiddle}
  - {prop: heartMiddleBeating, x: 4, y: 13.4, when: lever.abyssMiddle}
  - {prop: heartSmall, x: 14, y: 3.4, when: not lever.abyssSmall}
  - {prop: heartSmallBeating, x: 14, y: 3.4, when: lever.abyssSmall}
  - {prop: pulseGreat, x: 11.6, y: 10, when: not lever.abyssGreat}
  - {prop: pulseGreatBeating, x: 11.6, y: 10, when: lever.abyssGreat}
  - {prop: pulseMiddle, x: 12.8, y: 10, when: not lever.abyssMiddle}
  - {prop: pulseMiddleBeating, x: 12.8, y: 10, when: lever.abyssMiddle}
  - {prop: pulseSmall, x: 15.2, y: 10, when: not lever.abyssSmall}
  - {prop: pulseSmallBeating, x: 15.2, y: 10, when: lever.abyssSmall}
  - {prop: pulseSmall, x: 9, y: 9.3, when: not lever.abyssSmall}
  - {prop: pulseSmallBeating, x: 9, y: 9.3, when: lever.abyssSmall}
  - {prop: heartStone, x: 23, y: 9}
  - {prop: crystal, x: 2, y: 7}
  - {prop: crystal, x: 12, y: 14}
  - {prop: crystal, x: 16, y: 14}
  - {prop: crystal, x: 28, y: 14}
  - {prop: crystal, x: 20, y: 7}
  - {prop: eye, x: 4, y: 16}
  - {prop: eye, x: 14, y: 15}
  - {prop: eye, x: 18, y: 10}
  - {prop: eye, x: 21, y: 16}
  - {prop: eye, x: 26, y: 16}
  - {prop: fang, x: 7, y: 7}
  - {prop: fang, x: 28, y: 11}
  - {prop: lostName, x: 11, y: 3}
  - {prop: lostName, x: 17, y: 3.6}
  - {prop: lostName, x: 16, y: 1.6}
  - {prop: lostName, x: 6.4, y: 12}
  - {prop: bones, x: 5.6, y: 7.2}
  - {prop: skull, x: 12.3, y: 12.3}
  - {prop: skull, x: 24.6, y: 7.1, flip: true}
  - {prop: fissure, x: 11.6, y: 7.3}
  - {prop: fissure, x: 17.4, y: 9, flip: true}
  - {prop: pages, x: 2.6, y: 8.8}
  - {prop: pages, x: 21, y: 9}
  - {prop: pages, x: 26.4, y: 11.4, flip: true}
