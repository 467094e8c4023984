# The bees come out only after the fight. They follow, are never doubled, and return here if they fall.
room: abyssTooth
steps:
  - publish: {moveEntity: {entity: $player, x: 13, y: 7.2}}
  - wait: 0.1
  - press: interact
  - expect: {showStatus: {text: {contains: will not come out}}}
  - &slay {publish: {hitArea: {faction: human, x: 16, y: 7, radius: 30, amount: 5000}}}
  - wait: 1.8
  - *slay
  - wait: 1.8
  - *slay
  - wait: 1.8
  - *slay
  - wait: 1.8
  - *slay
  - wait: 1.8
  - state: {fact: {tag: cleared.abyssTooth}}
  - publish: {moveEntity: {entity: $player, x: 13, y: 7.2}}
  - wait: 0.1
  - press: interact
  - choose: 1
  - readOn: true
  - state: [{fact: {tag: rescued.bees}}, {fact: {tag: has.honeycomb}}, {entityKind: {kind: bees}}]
    within: 0.5

  - publish: {enterRoom: {roomId: abyssWindpipe}}
  - wait: 0.5
  - state: {entityKind: {kind: bees}}
  - publish: {enterRoom: {roomId: abyssTooth}}
  - wait: 2
  - state: {entityKind: {entity: $bees, kind: bees}}
  - publish: {dealDamage: {target: $bees, amount: 500}}
  - wait: 2
  - noState: {entityKind: {kind: bees}}
  - publish: {enterRoom: {roomId: abyssTooth}}
  - state: {entityKind: {kind: bees}}
    within: 0.5
