id: room-listener
version: 1.0.0
description: Stands in for the plugins that serve NPCs and items, and provide facts and rooms.
library: room-listener
provides: {facts: [defeated.boss], rooms: [arena]}
