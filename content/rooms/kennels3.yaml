# Spikes. Two bands cross a long yard, each with a gap. A pack of Whelps comes through the gaps;
# the Black Ox does not look for them, and neither do the Rats that run with the second.
title: The Run
map: {region: kennels, x: 0, y: 2}
shutsDoors: true
grace: 2
layout: |
  ####################################
  ####################################
  ##########....................######
  ##.......#....................######
  ##........................#.......##
  ##................................##
  ##..,,,,,,,,,,,,,,,,,,,,,,,,,,,,,.##
  ##..,,,...........................##
  ##..,,,...................#.......##
  ##..,,,..#....................######
  ###.,,,.##....................######
  ###.,,,.############################
  ####################################
entryPoints:
  - {id: south, x: 5, y: 3}
  - {id: east, x: 31, y: 6}
  - {id: north, x: 25, y: 9}
exits:
  - {id: back, x: 5, y: 1, to: kennels2, entry: north}
  - {id: onward, x: 33, y: 6, to: kennels4, entry: west, requiresClear: true}
  - {id: pound, x: 25, y: 11, to: kennelsPound, entry: south, requiresClear: true}
enemySpawns:
  - {id: whelp1, kind: whelp, x: 18, y: 9}
  - {id: whelp2, kind: whelp, x: 19, y: 6}
  - {id: whelp3, kind: whelp, x: 18, y: 3}
  - {id: blackOx1, kind: blackOx, x: 27, y: 6, wave: 2}
  - {id: blackOx2, kind: blackOx, x: 12, y: 6, wave: 3}
  - {id: rat4, kind: rat, x: 24, y: 9, wave: 3}
  - {id: rat6, kind: rat, x: 18, y: 4, wave: 3}
fixtures:
  - {kind: spikes, x: 15, y: 10}
  - {kind: spikes, x: 21, y: 10, with: {phase: 1.4}}
  - {kind: spikes, x: 15, y: 9}
  - {kind: spikes, x: 21, y: 9, with: {phase: 1.4}}
  - {kind: spikes, x: 15, y: 8}
  - {kind: spikes, x: 21, y: 8, with: {phase: 1.4}}
  - {kind: spikes, x: 21, y: 7, with: {phase: 1.4}}
  - {kind: spikes, x: 15, y: 6}
  - {kind: spikes, x: 21, y: 6, with: {phase: 1.4}}
  - {kind: spikes, x: 15, y: 5}
  - {kind: spikes, x: 15, y: 4}
  - {kind: spikes, x: 21, y: 4, with: {phase: 1.4}}
  - {kind: spikes, x: 15, y: 3}
  - {kind: spikes, x: 21, y: 3, with: {phase: 1.4}}
  - {kind: spikes, x: 15, y: 2}
  - {kind: spikes, x: 21, y: 2, with: {phase: 1.4}}
  - {kind: urn, x: 27, y: 10}
  - {kind: urn, x: 8, y: 9}
  - {kind: urn, x: 28, y: 2}
props:
  - {prop: brazier, x: 3, y: 1}
  - {prop: brazier, x: 7, y: 1}
  - {prop: cage, x: 10, y: 10}
  - {prop: cage, x: 29, y: 10, flip: true}
  - {prop: cage, x: 2, y: 9}
  - {prop: cage, x: 10, y: 2}
  - {prop: cage, x: 29, y: 2, flip: true}
  - {prop: candles, x: 8, y: 3}
  - {prop: candles, x: 13, y: 2}
  - {prop: candles, x: 24, y: 2}
  - {prop: chains, x: 14, y: 11}
  - {prop: chains, x: 20, y: 11}
  - {prop: chains, x: 27, y: 11}
  - {prop: chains, x: 3, y: 10}
  - {prop: chains, x: 7, y: 10}
  - {prop: straw, x: 11, y: 2}
  - {prop: torch, x: 11, y: 11}
  - {prop: torch, x: 17, y: 11}
  - {prop: torch, x: 23, y: 11}
  - {prop: torch, x: 29, y: 11}
  - {prop: torch, x: 5, y: 10}
  - {prop: torch, x: 32, y: 9}
  - {prop: bones, x: 23, y: 4}
  - {prop: bones, x: 24, y: 8.2}
  - {prop: moss, x: 8, y: 5.2}
  - {prop: moss, x: 17.3, y: 7.8, flip: true}
  - {prop: puddle, x: 2, y: 4.2, flip: true}
  - {prop: puddle, x: 5.7, y: 7.2}
  - {prop: rubble, x: 10, y: 3, flip: true}
  - {prop: rubble, x: 28.3, y: 3.8}
  - {prop: skull, x: 2.7, y: 9, flip: true}
  - {prop: skull, x: 12, y: 8.8}
  - {prop: straw, x: 19, y: 3}
  - {prop: straw, x: 30, y: 6.8}
