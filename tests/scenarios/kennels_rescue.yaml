# The first Ox charges into a pit. Argos is freed only after the fight, follows, and waits here if he falls.
room: kennelsPound
steps:
  - expect: {spawnEntity: {entity: $ox, kind: blackOx}}
  - publish: {moveEntity: {entity: $player, x: 13, y: 12.5}}
  - wait: 0.1
  - press: interact
  - expect: {showStatus: {text: {contains: until the yard is quiet}}}
  - publish:
      - moveEntity: {entity: $player, x: 5.5, y: 8}
      - moveEntity: {entity: $ox, x: 12, y: 8}
  - expect: {damageTaken: {entity: $ox, via: trap, killed: true}}
    within: 5
  - expect:
      - spawnEntity: {entity: $second, kind: blackOx}
      - spawnEntity: {entity: $whelp, kind: whelp, x: 20}
      - spawnEntity: {entity: $other, kind: whelp, x: 23}
    within: 4
  - publish:
      - dealDamage: {target: $second, amount: 999}
      - dealDamage: {target: $whelp, amount: 999}
      - dealDamage: {target: $other, amount: 999}
  - expect: roomCleared
    within: 3
  - publish: {moveEntity: {entity: $player, x: 13, y: 12.5}}
  - wait: 0.3
  - press: interact
  - readOn: true
  - expect: {spawnEntity: {kind: argos}}
  - state: {fact: {tag: rescued.argos}}
    within: 1

  - publish: {enterRoom: {roomId: kennelsShrine}}
  - wait: 0.5
  - reload: true
  - state: {entityKind: {entity: $argos, kind: argos}}
    within: 1
  - publish: {dealDamage: {target: $argos, amount: 999}}
  - expect: {showStatus: {text: {contains: gone back to wait}}}
  - wait: 2
  - noState: {entityKind: {kind: argos}}
  - publish: {enterRoom: {roomId: kennelsPound}}
  - state: {entityKind: {kind: argos}}
    within: 1
