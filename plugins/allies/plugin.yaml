id: allies
version: 1.1.0
description: The companion that can be rescued in each dungeon, written with no code.
requires: {creatures: ^1.1, rooms: ^1.0}
optional: {traps: ^1.0}
provides: {kinds: [argos, amazon, bees]}
