# The shipped game. Another game builds on it with `extends: default`.
plugins:
  audio: true
  bestiary: true
  breakables: true
  cerberus: true
  bosses: true
  combat: true
  creatures: true
  display: true
  enemies: true
  facts: true
  hud: true
  items: true
  lua: true
  menus: true
  minimap: true
  monsters: true
  narrative: true
  notices: true
  npcs: true
  physics: true
  player: true
  preferences: true
  quests: true
  rooms: true
  saves: true
  traps: true
