# A scenario has no slot, but dying in it still undoes only what came after the last save.
plugins: [saves, menus, player, rooms]
room:
  layout: |
    ......
    ......
  entryPoints: [{id: start, x: 2, y: 1}]
steps:
  - publish: [{setFact: {name: kept}}, {checkpoint: {}}]
  - wait: 0.1
  - publish: [{setFact: {name: lost}}, {dealDamage: {target: $player, amount: 1000}}]
  - expect: {menuOpened: {menu: gameOver}}
    within: 1.5
  - press: confirm
  - expect: {gameStarted: {roomId: scenario}}
  - expect: {updateHealth: {health: 100}}
  - state: {fact: {tag: kept}}
  - noState: {fact: {tag: lost}}
  - never: {gameSaved: {}}
    for: 2
