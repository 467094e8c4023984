id: boss-rush
extends: default
content: [content]
plugins:
  rooms: {start: hound}
  player: {startItems: [healthPotion, healthPotion, shieldPotion]}
  cerberus: {health: 300}
  quests: false
