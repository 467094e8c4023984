kata_add_plugin(player)
