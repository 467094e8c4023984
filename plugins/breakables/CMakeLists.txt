kata_add_plugin(breakables)
