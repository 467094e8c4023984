# Sisyphus's quest in order, by the first choice each time, and what he says after the coven.
room: ossuary1
steps:
  - publish: {moveEntity: {entity: $player, x: 20, y: 10.4}}
  - wait: 0.5
  - press: interact
  - expect: {showStatus: {text: {contains: on his break}}}
  - publish: &smite
      - hitArea: {except: $player, x: -40, y: 8, radius: 99, amount: 999, throughWalls: true}
      - hitArea: {except: $player, x: 70, y: 8, radius: 99, amount: 999, throughWalls: true}
  - wait: 2.6
  - publish: *smite
  - wait: 2.6
  - publish: *smite
  - wait: 2.6
  - publish: {moveEntity: {entity: $player, x: 20, y: 10.4}}
  - wait: 0.5
  - press: interact
  - choose: 1
  - choose: 1
  - readOn: true
  - state: {fact: {tag: quest.sisyphus.stage, number: 1}}
    within: 0.5
  - publish: {moveEntity: {entity: $player, x: 21, y: 6}}
  - wait: 0.5
  - press: interact
  - expect: {roomEntered: {roomId: ossuaryMill}}
  - publish: {moveEntity: {entity: $player, x: 8, y: 19}}
  - wait: 0.5
  - readOn: true
  - state: {fact: {tag: quest.sisyphus.stage, number: 2}}
    within: 0.5
  - publish: {enterRoom: {roomId: ossuaryYard}}
  - wait: 0.3
  - publish: *smite
  - wait: 2.6
  - publish: *smite
  - wait: 2.6
  - publish: {moveEntity: {entity: $player, x: 16, y: 8}}
  - wait: 0.5
  - press: interact
  - choose: 1
  - readOn: true
  - state: {fact: {tag: quest.sisyphus.stage, number: 3}}
    within: 0.5
  - publish: {enterRoom: {roomId: ossuary1}}
  - wait: 0.3
  - publish: {moveEntity: {entity: $player, x: 20, y: 10.4}}
  - wait: 0.5
  - press: interact
  - choose: 1
  - readOn: true
  - expect: {giveItem: {itemId: gold, count: 40}}
  - state: {fact: {tag: quest.sisyphus.done}}
    within: 0.2
  - state: {fact: {tag: has.strengthPotion}}
  - publish: {setFact: {name: defeated.coven}}
  - publish: {moveEntity: {entity: $player, x: 20, y: 10.4}}
  - wait: 0.5
  - press: interact
  - expect: {dialogueLine: {text: {contains: whistling has stopped}}}
  - choose: 1
  - readOn: true
  - never: giveItem
