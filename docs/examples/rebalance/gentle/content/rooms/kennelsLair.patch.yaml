itemSpawns: [{id: mercy, itemId: healthPotion, x: 12, y: 2}]
enemySpawns: [{id: cerberus, with: {toss: 0}}]
