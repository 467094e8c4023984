kata_add_plugin(enemies)
