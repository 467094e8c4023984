# A trap run, west along the south lane and back along the north. Each part has a way for one who
# waits, and a quicker one for one who runs with the spikes' ripple or dashes the pits.
title: The Puppy Course
map: {region: kennels, x: -1, y: 1}
shutsDoors: true
grace: 2
layout: |
  ############################################
  ############################################
  ###..............................#........##
  ##..................,,,.............,,,,,.##
  ##..,,,,............,,,.............,,,,,.##
  ##..,...............,,,.............,,,,,.##
  ##..,............................#....,...##
  ##..,..###############################,#####
  ##..,..###############################,#####
  ##..,..............,,...........,,....,...##
  ##..,..............,,...........,,....,...##
  ##..,,,............,,...........,,..,,,,,.##
  ##.................,,...........,,........##
  ###................,,...........,,........##
  ############################################
  ############################################
entryPoints:
  - {id: east, x: 39, y: 4}
exits:
  - {id: back, x: 41, y: 4, to: kennels2, entry: west}
fixtures:
  - {kind: pit, x: 34, y: 2, with: {height: 5}}

  # North of the trench there is floor between the spikes. South of it they ripple at running pace.
  - {kind: pit, x: 22, y: 4, with: {width: 9}}
  - {kind: spikes, x: 30, y: 5}
  - {kind: spikes, x: 30, y: 6}
  - {kind: spikes, x: 26, y: 5, with: {phase: 1.9}}
  - {kind: spikes, x: 26, y: 6, with: {phase: 1.9}}
  - {kind: spikes, x: 22, y: 5, with: {phase: 1}}
  - {kind: spikes, x: 22, y: 6, with: {phase: 1}}
  - {kind: spikes, x: 30, y: 2}
  - {kind: spikes, x: 30, y: 3}
  - {kind: spikes, x: 29, y: 2, with: {phase: 0.22}}
  - {kind: spikes, x: 29, y: 3, with: {phase: 0.22}}
  - {kind: spikes, x: 28, y: 2, with: {phase: 0.44}}
  - {kind: spikes, x: 28, y: 3, with: {phase: 0.44}}
  - {kind: spikes, x: 27, y: 2, with: {phase: 0.66}}
  - {kind: spikes, x: 27, y: 3, with: {phase: 0.66}}
  - {kind: spikes, x: 26, y: 2, with: {phase: 0.88}}
  - {kind: spikes, x: 26, y: 3, with: {phase: 0.88}}
  - {kind: spikes, x: 25, y: 2, with: {phase: 1.1}}
  - {kind: spikes, x: 25, y: 3, with: {phase: 1.1}}
  - {kind: spikes, x: 24, y: 2, with: {phase: 1.32}}
  - {kind: spikes, x: 24, y: 3, with: {phase: 1.32}}
  - {kind: spikes, x: 23, y: 2, with: {phase: 1.54}}
  - {kind: spikes, x: 23, y: 3, with: {phase: 1.54}}
  - {kind: spikes, x: 22, y: 2, with: {phase: 1.76}}
  - {kind: spikes, x: 22, y: 3, with: {phase: 1.76}}

  # Walk round the pits and across the darts, or dash straight over.
  - {kind: pit, x: 17, y: 2, with: {height: 3}}
  - {kind: pit, x: 13, y: 4, with: {height: 3}}
  - {kind: pit, x: 9, y: 2, with: {height: 3}}
  - {kind: dartTrap, x: 15, y: 6, with: {direction: south}}
  - {kind: dartTrap, x: 11, y: 6, with: {direction: south, phase: 1.2}}
  - {kind: dartTrap, x: 7, y: 6, with: {direction: south}}
  - {kind: urn, x: 2, y: 7}
  - {kind: urn, x: 2, y: 8}

  - {kind: flameJet, x: 9, y: 13, with: {direction: south, length: 5}}
  - {kind: flameJet, x: 12, y: 9, with: {direction: north, length: 5, phase: 1.8}}
  - {kind: flameJet, x: 15, y: 13, with: {direction: south, length: 5}}
  - {kind: flameJet, x: 18, y: 9, with: {direction: north, length: 5, phase: 1.8}}

  # The plate gives time to go round the pit and to wait once for the spikes.
  - {kind: floorPlate, x: 21, y: 11, with: {name: kennelsRace, seconds: 6}}
  - {kind: pit, x: 25, y: 9, with: {height: 4}}
  - {kind: spikes, x: 29, y: 9}
  - {kind: spikes, x: 29, y: 10}
  - {kind: spikes, x: 29, y: 11}
  - {kind: spikes, x: 29, y: 12}
  - {kind: spikes, x: 29, y: 13}
  - {kind: gate, x: 33, y: 10, with: {opensWhen: lever.kennelsRace or lever.kennelsHome, height: 3}}
  - {kind: floorPlate, x: 35, y: 11, with: {name: kennelsRace, seconds: 6}}

  # The lever is round a corner from its gate, where no arrow from the start can find it.
  - {id: chest, kind: chest, x: 38, y: 13, with: {loot: kennelsTrial}}
  - {kind: lever, x: 40, y: 9, with: {name: kennelsHome, once: true}}
  - {kind: gate, x: 38, y: 7, with: {opensWhen: lever.kennelsHome}}
triggers:
  - id: pitHint
    area: {x: 35, y: 2, width: 3, height: 5}
    when: not lever.kennelsHome
    publish: {showStatus: {text: "A dash clears a narrow pit. Press {key:dash} at the very edge."}}
  - id: plateHint
    area: {x: 19, y: 9, width: 3, height: 5}
    when: not lever.kennelsHome
    publish: {showStatus: {text: Step on the plate. The gate ahead stays open until the ring runs out.}}
  - id: leverHint
    area: {x: 36, y: 9, width: 6, height: 5}
    when: not lever.kennelsHome
    publish: {showStatus: {text: "Pull the lever with {key:interact}, or strike it, to open the short way back."}}
props:
  - {prop: brazier, x: 41, y: 2}
  - {prop: brazier, x: 2, y: 4}
  - {prop: brazier, x: 2, y: 11}
  - {prop: brazier, x: 36, y: 13}
  - {prop: brazier, x: 40, y: 13}
  - {prop: cage, x: 41, y: 6, flip: true}
  - {prop: cage, x: 41, y: 13, flip: true}
  - {prop: cage, x: 3, y: 13}
  - {prop: trough, x: 6, y: 13}
  - {prop: bowls, x: 36.6, y: 2.2}
  - {prop: leashes, x: 40, y: 7}
  - {prop: leashes, x: 4, y: 14}
  - {prop: leashes, x: 37, y: 14}
  - {prop: banner, x: 38, y: 14}
  - {prop: torch, x: 36, y: 7}
  - {prop: torch, x: 32, y: 7}
  - {prop: torch, x: 28, y: 7}
  - {prop: torch, x: 24, y: 7}
  - {prop: torch, x: 20, y: 7}
  - {prop: torch, x: 13, y: 7}
  - {prop: torch, x: 9, y: 7}
  - {prop: torch, x: 7, y: 14}
  - {prop: torch, x: 11, y: 14}
  - {prop: torch, x: 17, y: 14}
  - {prop: torch, x: 21, y: 14}
  - {prop: torch, x: 26, y: 14}
  - {prop: torch, x: 31, y: 14}
  - {prop: chains, x: 34, y: 7}
  - {prop: chains, x: 26, y: 7}
  - {prop: chains, x: 18, y: 7}
  - {prop: chains, x: 13, y: 14}
  - {prop: chains, x: 23, y: 14}
  - {prop: chains, x: 28, y: 14}
  - {prop: candles, x: 32, y: 2}
  - {prop: candles, x: 19, y: 2}
  - {prop: candles, x: 5, y: 2}
  - {prop: candles, x: 13, y: 2}
  - {prop: candles, x: 20, y: 9}
  - {prop: candles, x: 31, y: 9}
  - {prop: pawPrints, x: 36.2, y: 4.2, flip: true}
  - {prop: pawPrints, x: 32.4, y: 5.2, flip: true}
  - {prop: pawPrints, x: 19.6, y: 4.6, flip: true}
  - {prop: pawPrints, x: 4.2, y: 7.4}
  - {prop: pawPrints, x: 7, y: 11}
  - {prop: pawPrints, x: 23, y: 12.4}
  - {prop: pawPrints, x: 27, y: 12.6}
  - {prop: straw, x: 39.4, y: 5.8}
  - {prop: straw, x: 4, y: 12.4, flip: true}
  - {prop: straw, x: 3.4, y: 3}
  - {prop: straw, x: 35, y: 12.6}
  - {prop: bones, x: 28, y: 5.6}
  - {prop: bones, x: 13.6, y: 10.4, flip: true}
  - {prop: bones, x: 31, y: 11.6}
  - {prop: skull, x: 16, y: 2.4}
  - {prop: skull, x: 10.6, y: 12.6, flip: true}
  - {prop: moss, x: 5.6, y: 8.4}
  - {prop: moss, x: 24, y: 5.8}
  - {prop: moss, x: 40.6, y: 11}
  - {prop: puddle, x: 5.4, y: 12}
  - {prop: puddle, x: 20.4, y: 3, flip: true}
  - {prop: rubble, x: 12, y: 2.4}
  - {prop: rubble, x: 23.6, y: 9.4, flip: true}
  - {prop: rubble, x: 35.2, y: 5.8}
  - {prop: web, x: 3, y: 12}
  - {prop: web, x: 41, y: 12, flip: true}
