kata_add_plugin(minimap)
