# The cracked wall hides the offerings, whose story is told once.
room: ossuary5
steps:
  - wait: 0.2
  - publish: &smite
      - hitArea: {except: $player, x: -40, y: 8, radius: 99, amount: 999, throughWalls: true}
      - hitArea: {except: $player, x: 70, y: 8, radius: 99, amount: 999, throughWalls: true}
  - wait: 2.6
  - publish: *smite
  - wait: 2.6
  - publish: {moveEntity: {entity: $player, x: 10, y: 13}}
  - wait: 0.5
  - press: interact
  - never: {roomEntered: {roomId: ossuaryOfferings}}
  - publish: {aim: {angle: 90}}
  - press: attack
  - expect: {leverMoved: {name: ossuaryCrack}}
  - wait: 0.5
  - press: interact
  - expect: {roomEntered: {roomId: ossuaryOfferings}}
  - wait: 2.1
  - publish: {dealDamage: {target: $player, amount: 20}}
  - {hold: up, for: 0.6}
  - expect: {startDialogue: {dialogueId: ossuary_offerings}}
  - readOn: true
  - state: {updateHealth: {entity: $player, health: 100}}
    within: 0.2
  - publish: {moveEntity: {entity: $player, x: 13, y: 6}}
  - wait: 0.5
  - press: interact
  - expect: chestOpened
  - publish: {moveEntity: {entity: $player, x: 9, y: 2}}
  - wait: 0.5
  - press: interact
  - expect: {roomEntered: {roomId: ossuary5}}
  - publish: {enterRoom: {roomId: ossuaryOfferings}}
  - wait: 0.3
  - publish: {moveEntity: {entity: $player, x: 9, y: 6}}
  - wait: 0.5
  - never: startDialogue
