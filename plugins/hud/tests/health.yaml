# The real player's health and the room's title reach the screen.
plugins: [hud, player, rooms]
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
  - state: {screenText: {tag: roomTitle, text: Arena}}
    within: 1
  - publish: {dealDamage: {target: $player, amount: 30}}
  - state: {screenText: {tag: health, text: 70/100}}
    within: 1
