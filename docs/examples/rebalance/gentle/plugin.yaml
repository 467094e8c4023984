id: gentle
version: 1.0.0
description: Stronger potions, and one of them before the hound.
requires: {items: ^1.0, rooms: ^1.0}
