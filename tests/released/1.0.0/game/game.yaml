# The Ferry: find the fare, and cross the river.
extends: default
campaign: false
content: [content]
plugins:
  rooms: {start: landing}
  player: {health: 60, startItems: [healthPotion]}
  enemies: {rat: {health: 8}}
  cerberus: false
  bosses: false
  menus:
    music: {title: "", ending: ""}
    pages: {ending: {heading: Across, text: The river closes behind you.}}
