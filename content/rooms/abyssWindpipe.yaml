# A trap run in four parts, which ends beside its own door. Each can be waited out and walked, or
# dashed through at the risk of a fall.
title: The Wrong Way Down
theme: abyss
map: {region: abyss, x: -1, y: 1}
shutsDoors: true
grace: 2
layout: |
  #############################################
  #############################################
  ####.............................############
  ###..............................###.....####
  ##.......................................####
  ##..,,,,,........................,,,,,,..####
  ##.......................................####
  ##...............................###.....####
  ##...............................###.....####
  ##.......############################..######
  ##.......############################..######
  ##.......###############...............######
  ##.......###############,,.............######
  ##...,,..###############,,.......############
  ##.......###############,,.................##
  ##.......###############...................##
  ##...,,..############################......##
  ##.......###############################.####
  ##.......###############################.####
  ##.......###############..##########.......##
  ##..,,,.......,....,....,,..........,,,,,,.##
  ##..,,,.......,....,....,,.................##
  ###......###############..##########.......##
  #############################################
  #############################################
entryPoints:
  - {id: east, x: 40, y: 4}
exits:
  - {id: back, x: 42, y: 4, to: abyss2, entry: west}
fixtures:
  # A wave of teeth that runs the player's way, and can be followed.
  - {kind: spikes, x: 34, y: 3}
  - {kind: spikes, x: 34, y: 4}
  - {kind: spikes, x: 33, y: 3, with: {phase: 0.22}}
  - {kind: spikes, x: 33, y: 4, with: {phase: 0.22}}
  - {kind: spikes, x: 32, y: 3, with: {phase: 0.44}}
  - {kind: spikes, x: 32, y: 4, with: {phase: 0.44}}
  - {kind: spikes, x: 31, y: 3, with: {phase: 0.66}}
  - {kind: spikes, x: 31, y: 4, with: {phase: 0.66}}
  - {kind: spikes, x: 30, y: 3, with: {phase: 0.88}}
  - {kind: spikes, x: 30, y: 4, with: {phase: 0.88}}
  - {kind: spikes, x: 29, y: 3, with: {phase: 1.1}}
  - {kind: spikes, x: 29, y: 4, with: {phase: 1.1}}
  - {kind: spikes, x: 28, y: 3, with: {phase: 1.32}}
  - {kind: spikes, x: 28, y: 4, with: {phase: 1.32}}
  - {kind: spikes, x: 27, y: 3, with: {phase: 1.54}}
  - {kind: spikes, x: 27, y: 4, with: {phase: 1.54}}
  - {kind: spikes, x: 26, y: 3, with: {phase: 1.76}}
  - {kind: spikes, x: 26, y: 4, with: {phase: 1.76}}
  # Three that run the other way, with one tile to stand on between them.
  - {kind: spikes, x: 20, y: 3, with: {phase: 1.8}}
  - {kind: spikes, x: 20, y: 4, with: {phase: 1.8}}
  - {kind: spikes, x: 21, y: 3, with: {phase: 1.95}}
  - {kind: spikes, x: 21, y: 4, with: {phase: 1.95}}
  - {kind: spikes, x: 22, y: 3, with: {phase: 2.1}}
  - {kind: spikes, x: 22, y: 4, with: {phase: 2.1}}
  - {kind: spikes, x: 23, y: 3, with: {phase: 2.25}}
  - {kind: spikes, x: 23, y: 4, with: {phase: 2.25}}
  - {kind: spikes, x: 15, y: 3, with: {phase: 0.9}}
  - {kind: spikes, x: 15, y: 4, with: {phase: 0.9}}
  - {kind: spikes, x: 16, y: 3, with: {phase: 1.05}}
  - {kind: spikes, x: 16, y: 4, with: {phase: 1.05}}
  - {kind: spikes, x: 17, y: 3, with: {phase: 1.2}}
  - {kind: spikes, x: 17, y: 4, with: {phase: 1.2}}
  - {kind: spikes, x: 18, y: 3, with: {phase: 1.35}}
  - {kind: spikes, x: 18, y: 4, with: {phase: 1.35}}
  - {kind: spikes, x: 10, y: 3}
  - {kind: spikes, x: 10, y: 4}
  - {kind: spikes, x: 11, y: 3, with: {phase: 0.15}}
  - {kind: spikes, x: 11, y: 4, with: {phase: 0.15}}
  - {kind: spikes, x: 12, y: 3, with: {phase: 0.3}}
  - {kind: spikes, x: 12, y: 4, with: {phase: 0.3}}
  - {kind: spikes, x: 13, y: 3, with: {phase: 0.45}}
  - {kind: spikes, x: 13, y: 4, with: {phase: 0.45}}
  # A bridge, with fire from each side by turns.
  - {kind: pit, x: 3, y: 6, with: {width: 2, height: 9}}
  - {kind: pit, x: 7, y: 6, with: {height: 9}}
  - {kind: pit, x: 2, y: 8, with: {height: 4}}
  - {kind: pit, x: 2, y: 14}
  - {kind: pit, x: 8, y: 6, with: {height: 3}}
  - {kind: pit, x: 8, y: 11}
  - {kind: flameJet, x: 2, y: 6, with: {direction: east, length: 7}}
  - {kind: flameJet, x: 2, y: 7, with: {direction: east, length: 7, phase: 0.3}}
  - {kind: flameJet, x: 8, y: 9, with: {direction: west, length: 7, phase: 2.4}}
  - {kind: flameJet, x: 8, y: 10, with: {direction: west, length: 7, phase: 2.7}}
  - {kind: flameJet, x: 2, y: 12, with: {direction: east, length: 7, phase: 1.2}}
  - {kind: flameJet, x: 2, y: 13, with: {direction: east, length: 7, phase: 1.5}}
  - {kind: pit, x: 8, y: 12, with: {height: 2}}
  - {kind: flameJet, x: 8, y: 14, with: {direction: west, length: 7, phase: 1.8}}
  # A causeway that winds under darts: change lanes halfway along. Each gap is one dash wide.
  - {kind: pit, x: 10, y: 16, with: {height: 6}}
  - {kind: pit, x: 13, y: 17, with: {height: 6}}
  - {kind: pit, x: 16, y: 16, with: {height: 6}}
  - {kind: pit, x: 19, y: 17, with: {height: 6}}
  - {kind: pit, x: 22, y: 16, with: {height: 6}}
  - {kind: pit, x: 25, y: 17, with: {height: 6}}
  - {kind: pit, x: 28, y: 16, with: {height: 6}}
  - {kind: pit, x: 31, y: 17, with: {height: 6}}
  - {kind: dartTrap, x: 11, y: 22, with: {direction: south, phase: 0.1}}
  - {kind: dartTrap, x: 12, y: 22, with: {direction: south, phase: 0.9}}
  - {kind: dartTrap, x: 14, y: 22, with: {direction: south, phase: 0.8}}
  - {kind: dartTrap, x: 15, y: 22, with: {direction: south, phase: 1.6}}
  - {kind: dartTrap, x: 17, y: 22, with: {direction: south, phase: 1.5}}
  - {kind: dartTrap, x: 18, y: 22, with: {direction: south, phase: 2.3}}
  - {kind: dartTrap, x: 20, y: 22, with: {direction: south, phase: 2.2}}
  - {kind: dartTrap, x: 21, y: 22, with: {direction: south, phase: 0.6}}
  - {kind: dartTrap, x: 23, y: 22, with: {direction: south, phase: 0.5}}
  - {kind: dartTrap, x: 24, y: 22, with: {direction: south, phase: 1.3}}
  - {kind: dartTrap, x: 26, y: 22, with: {direction: south, phase: 1.2}}
  - {kind: dartTrap, x: 27, y: 22, with: {direction: south, phase: 2}}
  - {kind: dartTrap, x: 29, y: 22, with: {direction: south, phase: 1.9}}
  - {kind: dartTrap, x: 30, y: 22, with: {direction: south, phase: 0.3}}
  # A race to the gate: round the hairpin, or over the pit between the flames.
  - {kind: floorPlate, x: 37, y: 14, with: &breath {name: abyssBreath, seconds: 11}}
  - {kind: floorPlate, x: 38, y: 14, with: *breath}
  - {kind: pit, x: 26, y: 11, with: {width: 7}}
  - {kind: flameJet, x: 32, y: 13, with: {direction: south, length: 5}}
  - {kind: flameJet, x: 31, y: 13, with: {direction: south, length: 5, phase: 0.2}}
  - {kind: flameJet, x: 28, y: 13, with: {direction: south, length: 5, phase: 0.9}}
  - kind: gate
    x: 35
    y: 9
    with: {opensWhen: lever.abyssBreath or lever.abyssCough, height: 2}
  - {id: chest, kind: chest, x: 41, y: 10, with: {loot: abyssTrial}}
  # The way back. It is a plate, as a lever could be shot through the bars.
  - {kind: floorPlate, x: 40, y: 7, with: {name: abyssCough, once: true}}
  - {kind: gate, x: 40, y: 6, with: {opensWhen: lever.abyssCough}}
  - {kind: urn, x: 3, y: 2}
  - {kind: urn, x: 40, y: 21}
props:
  - {prop: crystal, x: 36, y: 2}
  - {prop: crystal, x: 42, y: 2}
  - {prop: crystal, x: 25, y: 2}
  - {prop: crystal, x: 8, y: 2}
  - {prop: crystal, x: 2, y: 20}
  - {prop: crystal, x: 2, y: 15}
  - {prop: crystal, x: 36, y: 21}
  - {prop: crystal, x: 40, y: 16}
  - {prop: crystal, x: 42, y: 8}
  - {prop: crystal, x: 24, y: 13}
  - {prop: eye, x: 37, y: 6}
  - {prop: eye, x: 32, y: 5}
  - {prop: eye, x: 28, y: 5}
  - {prop: eye, x: 21, y: 5}
  - {prop: eye, x: 16, y: 5}
  - {prop: eye, x: 11, y: 5}
  - {prop: eye, x: 6, y: 23}
  - {prop: eye, x: 10, y: 23}
  - {prop: eye, x: 16, y: 23}
  - {prop: eye, x: 22, y: 23}
  - {prop: eye, x: 28, y: 23}
  - {prop: eye, x: 34, y: 21}
  - {prop: eye, x: 38, y: 22}
  - {prop: eye, x: 26, y: 14}
  - {prop: eye, x: 30, y: 14}
  - {prop: eye, x: 35, y: 14}
  - {prop: eye, x: 39, y: 11}
  - {prop: fang, x: 24, y: 5}
  - {prop: fang, x: 2, y: 5}
  - {prop: fang, x: 4, y: 22}
  - {prop: fang, x: 36, y: 16}
  - {prop: fang, x: 42, y: 10}
  - {prop: bonePile, x: 8, y: 15}
  - {prop: lostName, x: 10, y: 18}
  - {prop: lostName, x: 19, y: 17.5}
  - {prop: lostName, x: 25, y: 19}
  - {prop: lostName, x: 31, y: 17.5}
  - {prop: lostName, x: 3.5, y: 10}
  - {prop: lostName, x: 29, y: 11}
  - {prop: bones, x: 37.3, y: 2.6}
  - {prop: bones, x: 5.4, y: 16.6, flip: true}
  - {prop: bones, x: 25, y: 9.2}
  - {prop: skull, x: 19, y: 4.2}
  - {prop: skull, x: 7, y: 21.3}
  - {prop: skull, x: 37.4, y: 8.3, flip: true}
  - {prop: fissure, x: 3.6, y: 4.4}
  - {prop: fissure, x: 6.4, y: 17.4, flip: true}
  - {prop: fissure, x: 38.6, y: 17.4}
  - {prop: fissure, x: 35.6, y: 12.4}
  - {prop: pages, x: 39, y: 2.4}
  - {prop: pages, x: 7, y: 4.8, flip: true}
  - {prop: pages, x: 4.4, y: 20.4}
  - {prop: pages, x: 37.6, y: 20.4}
  - {prop: pages, x: 38.4, y: 9.8, flip: true}
