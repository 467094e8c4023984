quenched: 1
when: lampad.quenched
blessing: {stat: move_speed, factor: 1.1}
publish:
  - giveItem: {itemId: lampadOil, count: 2}
  - heal: {target: $player, amount: 10}
  - showStatus: {text: Her light goes with you.}
