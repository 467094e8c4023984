id: my-plugin
version: 0.1.0
description: An owl in the hub, with a riddle and a prize.
requires: {items: ^1.0, narrative: ^1.0, npcs: ^1.0}
provides:
  facts: [myPlugin.solved]
