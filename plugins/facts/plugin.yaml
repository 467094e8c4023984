id: facts
version: 1.1.0
description: Remembers how far the story has come, and runs the triggers that stand in no room.
library: facts
