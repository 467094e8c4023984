game: game.yaml
settings: {player: {health: 10000}}
steps:
  - expect: {cerberusAssembled: {left: $left, middle: $middle, right: $right}}
  - state: {updateMaxHealth: {entity: $middle, maxHealth: 300}}
  - publish:
      - dealDamage: {target: $left, amount: 9999}
      - dealDamage: {target: $right, amount: 9999}
  - publish: {dealDamage: {target: $middle, amount: 9999}}
  - expect: {roomCleared: {roomId: hound}}
    within: 10
  - publish: {moveEntity: {entity: $player, x: 7, y: 8}}
  - wait: 0.2
  - press: interact
  - expect: {spawnEntity: {entity: $demon, kind: demon}}
  - wait: 6
  - publish: {dealDamage: {target: $demon, amount: 9999}}
  - expect: endGame
    within: 60
