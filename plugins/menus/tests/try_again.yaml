# After a death, the first entry brings a new player into the same room.
plugins: [menus, player, rooms]
room:
  title: Arena
  layout: |
    ############
    #..........#
    #..........#
    #..........#
    #..........#
    #..........#
    ############
  entryPoints: [{id: start, x: 2, y: 2}]
steps:
  - publish: {dealDamage: {target: $player, amount: 1000}}
  - expect: {menuOpened: {menu: gameOver}}
    within: 1.5
  - press: [dash, confirm]
  - expect: {restartRoom: {}}
  - expect: {updateHealth: {health: 100}}
  - never: {menuOpened: {}}
    for: 2
