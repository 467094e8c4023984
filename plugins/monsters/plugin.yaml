id: monsters
version: 1.1.0
description: Each dungeon's own creatures and its mid-boss, written with no code.
requires: {creatures: ^1.1, rooms: ^1.0}
optional: {bestiary: ^1.1, items: ^1.0, traps: ^1.0}
provides:
  kinds: [styxFrog, whelp, blackOx, strix, menoetes,
          spartos, torchNymph, danaid, eurynomos, lamia,
          amphisbaena, amphisbaenaHalf, cinder, empusa, ker, campe,
          wardLamp, akko, mormo, gello, nameless,
          charon, drownedHand, alecto, megaera, tisiphone]
