id: lua
version: 1.1.0
description: Runs the plugins that are written in Lua.
library: lua
provides:
  scripts: [lua]
