kata_add_plugin(traps)
