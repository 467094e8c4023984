kata_add_plugin(rooms)
