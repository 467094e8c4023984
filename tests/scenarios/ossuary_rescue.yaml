# The Amazon is freed only after the fight, follows, and waits in the yard if she falls.
room: ossuaryYard
steps:
  - expect: {playSound: {sound: sounds/ossuary/whistle.wav}}
  - publish: {moveEntity: {entity: $player, x: 16, y: 8}}
  - wait: 0.5
  - press: interact
  - expect: {showStatus: {text: {contains: Them first}}}
  - noState: {entityKind: {kind: amazon}}
  - publish: &smite
      - hitArea: {except: $player, x: -40, y: 8, radius: 99, amount: 999, throughWalls: true}
      - hitArea: {except: $player, x: 70, y: 8, radius: 99, amount: 999, throughWalls: true}
  - wait: 2.6
  - publish: *smite
  - wait: 2.6
  - publish: {moveEntity: {entity: $player, x: 16, y: 8}}
  - wait: 0.5
  - press: interact
  - choose: 1
  - readOn: true
  - state: [{fact: {tag: rescued.amazon}}, {entityKind: {kind: amazon}}]
    within: 0.2
  - publish: {enterRoom: {roomId: ossuaryVigil}}
  - wait: 0.3
  - state: {entityKind: {entity: $amazon, kind: amazon}}
  - publish: {dealDamage: {target: $amazon, amount: 999}}
  - wait: 2
  - noState: {entityKind: {kind: amazon}}
  - publish: {enterRoom: {roomId: ossuaryYard}}
  - wait: 0.3
  - state: {entityKind: {kind: amazon}}
