id: facts
version: 1.1.0
description: Remembers how far the story has come.
library: facts
