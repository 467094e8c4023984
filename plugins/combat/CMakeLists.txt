kata_add_plugin(combat)
