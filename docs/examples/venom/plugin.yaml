id: venom
version: 1.0.0
name: Venom
description: A serpent's den under the library, with a poison, a pike and a hound.
requires: {combat: ^1.1, creatures: ^1.1, enemies: ^1.1, items: ^1.1, player: ^1.1, rooms: ^1.1}
