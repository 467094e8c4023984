id: rebalance
extends: default
pluginDirs: [.]
plugins:
  gentle: true
  enemies: {rat: {damage: 4}, necromancer: {maxSummons: 3}}
  player: {health: 150}
