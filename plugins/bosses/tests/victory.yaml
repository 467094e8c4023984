# Leaving in mid-fight starts it afresh; winning sets the fact, and the Demon does not come back.
plugins: [bosses, player]
room: abyssThrone
steps:
  - expect: {demonStateChanged: {entity: $first, state: TRANSFORM}}
  - publish: {dealDamage: {target: $first, amount: 100}}
  - expect: {shape: {form: CIRCLE, radius: 3}}
    within: 4
  - publish: {enterRoom: {roomId: selection}}
  - never: {dealDamage: {source: $first}}
    for: 3
  - noState: [{bossBar: {}}, {music: {priority: 100}}]
  - publish: {enterRoom: {roomId: abyssThrone, entry: south}}
  - expect: {demonStateChanged: {entity: $demon, state: TRANSFORM}}
  - state: {updateHealth: {entity: $demon, health: 1500}}
    within: 0.1
  - publish: {dealDamage: {target: $demon, amount: 1500}}
  - expect: {demonStateChanged: {entity: $demon, state: DEATH}}
  - never: {roomCleared: {roomId: abyssThrone}}
    for: 3.5
  - expect: {spawnEntity: {entity: $slime, kind: slimeyBoy, source: $demon}}
  - noState: {fact: {tag: defeated.demon}}
  - publish: {dealDamage: {target: $slime, amount: 240}}
  - expect: {fact: {tag: defeated.demon}}
  - expect: {roomCleared: {roomId: abyssThrone}}
  - publish: {restartRoom: {}}
  - never: {demonStateChanged: {}}
